"""A full picture cache without the minutes of painting, for the areas that time a game that has been played before."""

from game.content import library
from game.storage.folders import cache_folder
from game.ui.art.chart import ChartJob
from game.ui.art.gallery import backdrop_job, card_job
from game.ui.art.store import Store
from game.ui.sound.scores import scores


def fill_cache(for_4k_too: bool = False) -> None:
    """Each illustration is a copy of one real one of its size, and so takes as long to show."""
    store, made = Store(cache_folder() / "art"), dict[tuple[int, int], bytes]()
    for dense in {False, for_4k_too}:
        jobs = [backdrop_job(name, dense) for name in ("menu", *library().scenarios)]
        jobs += [card_job(card.info, side, dense) for card in library().cards.values() for side in (True, False)]
        for job in jobs:
            made[job.size] = made.get(job.size) or job.make()
            store.write(job.name, made[job.size])
        chart = ChartJob(1 + dense)
        store.write(chart.name, chart.make())
    for score in scores().values():
        Store(cache_folder() / "sounds").write(score.name, score.make())
