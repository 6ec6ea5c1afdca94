"""A campaign between its games: where it stands, who may set out next, and at what price."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from game.engine.definitions import Campaign, Part
from game.engine.facts import BURDEN, Deck, Earned, Legacy, LogNote, Options
from game.engine.game import Game
from game.engine.library import Library
from game.engine.rules.setup import SetupError, setup_problems
from game.engine.wording import listed
from game.play.session import Session
from game.storage.campaign_log import MAX_NAME, CampaignLog, Chapter, change_log, write_new_log
from game.storage.files import StorageError
from game.storage.saves import read_head
from game.storage.seats import Seat, default_seats
from game.storage.settings import Settings
from game.storage.shelf import autosaves

_MOVED_ON = "The campaign has moved on meanwhile. Open it again."


@dataclass(frozen=True)
class Progress:
    campaign: Campaign
    number: int  # of the part to play, from 0
    score: int
    fallen: tuple[str, ...]  # codes
    threat: tuple[int, ...]  # the penalty so far, by seat
    pool: tuple[Earned, ...]
    notes: tuple[LogNote, ...]
    wounds: dict[str, int]  # by title, in an expert campaign

    @property
    def part(self) -> Part | None:
        """None once the campaign is won."""
        return next(iter(self.campaign.parts[self.number :]), None)


@dataclass(frozen=True)
class Lineup:
    """What the players bring to the next quest."""

    decks: Sequence[Deck]
    healed: tuple[str, ...] = ()  # titles of heroes
    without_boons: tuple[int, ...] = ()  # seats that leave their earned cards out of their decks


@dataclass(frozen=True)
class Review:
    problems: tuple[str, ...]  # each keeps the lineup from setting out
    threat: tuple[int, ...] = ()  # the penalty by seat, with this lineup's changes
    starting_threat: tuple[int, ...] = ()


def new_log(
    library: Library,
    campaign: str,
    name: str,
    decks: Sequence[Deck],
    seats: Sequence[Seat] | None = None,
    easy: bool = False,
    expert: bool = False,
) -> CampaignLog:
    """Written at once. A blank name gives the campaign's own."""
    if campaign not in library.campaigns:
        raise SetupError(f"There is no campaign {campaign!r}. Choose from: {', '.join(library.campaigns)}.")
    _refuse(setup_problems(library, decks) + _seat_problems(seats, len(decks)))
    name = " ".join(name.split()) or library.campaigns[campaign].name
    if len(name) > MAX_NAME:
        raise SetupError(f"A campaign's name can have at most {MAX_NAME} characters.")
    seated = tuple(seats or default_seats(len(decks)))
    log = CampaignLog(name=name, campaign=campaign, easy=easy, expert=expert, seats=seated, decks=tuple(decks))
    write_new_log(log)
    return log


def progress(library: Library, log: CampaignLog) -> Progress:
    """StorageError if the log needs something that is not installed."""
    if log.campaign not in library.campaigns:
        raise StorageError(f"“{log.name}” needs the campaign {log.campaign}, which is not installed.")
    pool: list[Earned] = []
    wounds: dict[str, int] = {}
    for chapter in log.chapters:
        heroes = [code for seat in chapter.heroes for code in seat]
        for code in (*heroes, *chapter.fallen, *(earned.code for earned in chapter.earned)):
            if code not in library.cards:
                raise StorageError(f"“{log.name}” needs the card {code}, which is not installed.")
        lost = _titles(library, chapter.fallen)
        pool = [earned for earned in (*pool, *chapter.earned) if earned.hero not in lost]
        wounds = {title: damage for title, damage in (wounds | chapter.wounds).items() if damage and title not in lost}
    last = log.chapters[-1] if log.chapters else None
    return Progress(
        campaign=library.campaigns[log.campaign],
        number=len(log.chapters),
        score=sum(chapter.score for chapter in log.chapters),
        fallen=tuple(code for chapter in log.chapters for code in chapter.fallen),
        threat=last.threat if last else (0,) * len(log.seats),
        pool=tuple(pool),
        notes=last.notes if last else (),
        wounds=wounds if log.expert else {},
    )


def is_fallen(library: Library, so_far: Progress, title: str) -> bool:
    return title in _titles(library, so_far.fallen)


def review(library: Library, log: CampaignLog, lineup: Lineup) -> Review:
    so_far, decks = progress(library, log), lineup.decks
    if so_far.part is None:
        return Review(("This campaign is won.",))
    if len(decks) != len(log.seats):
        return Review((f"This campaign needs a deck for each of its players: {len(log.seats)}, not {len(decks)}.",))
    if problems := setup_problems(library, decks):
        return Review(tuple(problems))

    fallen, parties = _titles(library, so_far.fallen), [_titles(library, deck.heroes) for deck in decks]
    before = [_titles(library, heroes) for heroes in log.chapters[-1].heroes] if log.chapters else parties
    newcomers = 0
    for seat, deck, party, earlier in zip(log.seats, decks, parties, before, strict=True):
        unique = {library.cards[code].name for code in (*deck.heroes, *deck.cards) if library.cards[code].unique}
        problems += [f"{title} has fallen, and takes no further part." for title in sorted(unique & fallen)]
        arrivals, benched = len(party - earlier), len(earlier - party - fallen)
        if max(benched, arrivals - len(earlier & fallen)) > 1:
            problems.append(f"{seat.name} may change only one hero, besides replacing the fallen.")
        newcomers += arrivals
    present = set().union(*parties)
    problems += [f"{hero} is to be the {role}, so must stay." for role, hero in so_far.notes if hero not in present]
    problems += _wound_problems(library, so_far, lineup)

    healed = {title for title in lineup.healed if title in so_far.wounds}
    threat = tuple(old + newcomers + len(party & healed) for old, party in zip(so_far.threat, parties, strict=True))
    printed = [sum(library.cards[code].numbers["threat_cost"] for code in deck.heroes) for deck in decks]
    return Review(tuple(problems), threat, tuple(map(sum, zip(printed, threat, strict=True))))


def _wound_problems(library: Library, so_far: Progress, lineup: Lineup) -> list[str]:
    """Armour may have kept a hero alive, and it does not carry over."""
    heroes = [library.cards[code] for deck in lineup.decks for code in deck.heroes]
    return [
        f"{hero.name} is too badly hurt to set out without healing."
        for hero in heroes
        if hero.name not in lineup.healed and so_far.wounds.get(hero.name, 0) >= hero.numbers["hit_points"]
    ]


def begin(
    library: Library,
    log: CampaignLog,
    lineup: Lineup,
    seed: int,
    options: Options | None = None,
    seats: Sequence[Seat] | None = None,
    settings: Settings | None = None,
) -> Session:
    """The next quest. Its autosave enters a win in the log; until then the lineup's changes cost nothing."""
    so_far, verdict = progress(library, log), review(library, log, lineup)
    _refuse([*verdict.problems, *_seat_problems(seats, len(log.seats))])
    assert so_far.part
    legacy = Legacy(
        campaign=log.campaign,
        log=log.id,
        after=log.latest,
        pool=tuple(earned for earned in so_far.pool if earned.player not in lineup.without_boons),
        notes=so_far.notes,
        threat=verdict.threat,
        wounds=tuple(wound for wound in so_far.wounds.items() if wound[0] not in lineup.healed),
    )
    options = replace(options or Options(), easy=log.easy, legacy=legacy)
    game = Game.start(library, so_far.part.scenario, lineup.decks, seed, options)
    seated = tuple(seats or log.seats)
    if not change_log(log.id, log.latest, lambda _: {"decks": tuple(lineup.decks), "seats": seated}):
        raise StorageError(_MOVED_ON)
    return Session.of(game, seated, settings, keep=True)


def unfinished_game(log: CampaignLog) -> Path | None:
    """The newest autosave of the quest that the log is waiting for."""
    for path in autosaves():
        with suppress(StorageError):
            legacy = read_head(path).setup.options.legacy
            if legacy and (legacy.log, legacy.after) == (log.id, log.latest):
                return path
    return None


def take_back(log: CampaignLog) -> CampaignLog:
    """Strike out the last win, so that its quest can be played again."""
    if changed := change_log(log.id, log.latest, lambda stored: {"chapters": stored.chapters[:-1]}):
        return changed
    raise StorageError(_MOVED_ON)


def chronicle(library: Library, log: CampaignLog, chapter: Chapter) -> list[str]:
    """What a win wrote in the log."""
    lines = [f"{library.cards[code].name} has fallen." for code in chapter.fallen]
    owners = Counter(earned.code for earned in chapter.earned if earned.player >= 0)
    for code, count in owners.items():
        seats = [log.seats[earned.player].name for earned in chapter.earned if earned.code == code]
        who = "You earn" if len(log.seats) == 1 else f"{listed(seats)} {'each earn' if count > 1 else 'earns'}"
        lines.append(f"{who} {library.cards[code].name}.")
    for code, player, hero in chapter.earned:
        card = library.cards[code]
        if hero:
            lines.append(f"{hero} keeps {card.name}.")
        elif player < 0:
            place = "encounter deck" if card.facts.subtype == BURDEN else "campaign pool"
            lines.append(f"{card.name} joins the {place}.")
    lines += [f"{hero} will be the {role}." for role, hero in chapter.notes]
    hurt = [f"{title} {damage}" for title, damage in chapter.wounds.items() if damage]
    return lines + ([f"Damage carries over: {', '.join(hurt)}."] if log.expert and hurt else [])


def _titles(library: Library, codes: Iterable[str]) -> set[str]:
    """Two versions of a hero are one person."""
    return {library.cards[code].name for code in codes}


def _seat_problems(seats: Sequence[Seat] | None, players: int) -> list[str]:
    return [f"This campaign has {players} seats, not {len(seats)}."] if seats and len(seats) != players else []


def _refuse(problems: Sequence[str]) -> None:
    if problems:
        raise SetupError(" ".join(problems))
