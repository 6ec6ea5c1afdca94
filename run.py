#!/usr/bin/env python3
"""Run LotR Table from a checkout with nothing but Python 3.11 or later.

    python3 run.py            open the game; any arguments go to `lotr-table`
    python3 run.py test       run the tests; any further arguments go to pytest
    python3 run.py lint       check the code's style and types
    python3 run.py build      make the download in dist/
    python3 run.py benchmark  measure the speed figures

The first run installs the pinned dependencies into .venv, which needs a network. Later runs do not.
"""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# Each task: the extra that it needs, and the modules that it runs.
TASKS = {
    "test": ("test", [["pytest", "--numprocesses=auto", "--maxprocesses=4"]]),
    "lint": ("dev", [["ruff", "check", "."], ["ruff", "format", "--check", "."], ["mypy"]]),
    "build": ("dev", [["PyInstaller", "--noconfirm", "--log-level=WARN", "build.spec"]]),
    "benchmark": ("", [["benchmarks"]]),
}


def install(extra: str) -> None:
    pins = [ROOT / "pyproject.toml", ROOT / "constraints.txt"]
    wanted = hashlib.sha256(b"".join([os.fsencode(ROOT), *(path.read_bytes() for path in pins)])).hexdigest()
    stamp = ENVIRONMENT / f"installed-{extra or 'game'}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing the dependencies into .venv …", file=sys.stderr)
    if not (PYTHON.exists() and any(ENVIRONMENT.glob("installed-*"))):
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    project = f".[{extra}]" if extra else "."
    subprocess.run([*pip, "-c", "constraints.txt", "--editable", project], cwd=ROOT, stdout=sys.stderr, check=True)
    stamp.write_text(wanted)


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is the one that an older Python meets
        sys.exit(f"LotR Table needs Python 3.11 or later. This is {sys.version.split()[0]}.")
    task = TASKS.get(arguments[0]) if arguments else None
    try:
        install(task[0] if task else "")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"The dependencies could not be installed into {ENVIRONMENT}: {error}")
    if task is None:
        # Ctrl+C reaches the game too, and `call` would kill it before it had saved or printed its results.
        signal.signal(signal.SIGINT, lambda *_: None)
        return subprocess.call([PYTHON, "-P", "-m", "game", *arguments])  # -P: not a `game` in the current folder
    statuses = [subprocess.call([PYTHON, "-m", *module, *arguments[1:]], cwd=ROOT) for module in task[1]]
    return next(filter(None, statuses), 0)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
