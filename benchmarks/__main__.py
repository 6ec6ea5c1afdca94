"""`python -m benchmarks [--json] [AREA ...]` prints the speed figures that the docs state."""

import importlib
import json
import os
import pkgutil
import subprocess
import sys
import tempfile
from pathlib import Path

import click

from game.storage.folders import HOME_VARIABLE

_ROOT = Path(__file__).resolve().parent.parent


def areas() -> list[str]:
    """The modules here that measure something."""
    folder = Path(__file__).parent
    names = [module.name for module in pkgutil.iter_modules([str(folder)]) if not module.name.startswith("_")]
    return [name for name in names if hasattr(importlib.import_module(f"benchmarks.{name}"), "measure")]


def _measured_apart(area: str) -> dict[str, float]:
    """In a process of its own, which no other area has warmed up or filled."""
    code = f"import json, benchmarks.{area} as area; print(json.dumps(area.measure()))"
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        environment = os.environ | {HOME_VARIABLE: home}
        run = subprocess.run([sys.executable, "-c", code], cwd=_ROOT, env=environment, stdout=subprocess.PIPE)
    if run.returncode:
        raise click.ClickException(f"The area {area} could not be measured.")
    figures: dict[str, float] = json.loads(run.stdout.splitlines()[-1])
    return figures


@click.command()
@click.argument("wanted", metavar="[AREA]...", nargs=-1)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def main(wanted: tuple[str, ...], as_json: bool) -> None:
    """Measure every AREA, or those named. The player's own data is left alone."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    known = areas()
    if unknown := set(wanted) - set(known):
        raise click.UsageError(f"There is no area {min(unknown)}. The areas are {', '.join(known)}.")
    figures: dict[str, float] = {}
    for area in wanted or known:
        click.echo(f"Measuring {area} …", err=True)
        found = _measured_apart(area)
        figures |= found
        if not as_json:
            click.echo("\n".join(f"{name:<36}{figure:>12,.2f}" for name, figure in found.items()))
    if as_json:
        click.echo(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
