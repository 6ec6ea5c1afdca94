"""Writes the saves of the present format version to `saved/`: python -m tests.play.make_saves

Run it once, when the version is raised. The saves of a released version are never written again.
"""

import os
import random
import shutil
import tempfile
from pathlib import Path

from game.storage.folders import HOME_VARIABLE
from game.storage.saves import SAVE
from game.storage.shelf import latest_autosave
from tests.play.playing import move, play, start
from tests.support.records import read_records

SAVED = Path(__file__).parent / "saved"


def played_until(reached, **game):
    for seed in range(100):
        session, chance = start(seed=seed, keep=True, **game), random.Random(seed)
        while session.prompt:
            if session.game.round >= 2 and reached(session):
                session.close()
                return session
            move(session, chance)
        session.close()
    raise AssertionError("no game came to that")


def keep(path, name):
    shutil.copy(path, SAVED / f"v{SAVE.version}-{name}{path.suffix}")


def main():
    if any(SAVED.glob(f"v{SAVE.version}-*")):
        raise SystemExit(f"{SAVED} has the saves of version {SAVE.version} already, and they must stay as they are.")
    attack = played_until(lambda s: s.prompt.kind == "defend", players=2, scenario="journey-along-the-anduin")
    keep(attack.save_as("Inside an attack"), "inside-an-attack")
    ability = played_until(lambda s: not s.game.at_rest, players=3, scenario="escape-from-dol-guldur")
    keep(ability.save_as("Inside an ability"), "inside-an-ability")
    played_until(lambda s: s.prompt.kind == "response")
    keep(latest_autosave(), "autosave")
    play(start(keep=True), 2000).close()
    keep(read_records()[0].replay, "replay")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ[HOME_VARIABLE] = home
        main()
