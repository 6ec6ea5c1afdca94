from collections import namedtuple

import pytest

from game.cli import main

Result = namedtuple("Result", "exit_code stdout stderr")


@pytest.fixture
def run(capsys):
    """Runs `lotr-table` in this process."""

    def run(*arguments):
        with pytest.raises(SystemExit) as exit_:
            main([str(argument) for argument in arguments])
        return Result(exit_.value.code, *capsys.readouterr())

    return run
