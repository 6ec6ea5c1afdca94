"""As the area `memory`, but at 3840×2160 and for ten minutes' play, by when the pictures have filled their room."""

from benchmarks.memory import peak_memory


def measure() -> dict[str, float]:
    return peak_memory("4k", 600)
