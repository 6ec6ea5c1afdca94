"""The game's colours."""

from functools import lru_cache

INK, IVORY, MUTED, WHITE, BLACK = "#0b0f10", "#f4ead2", "#b4b7a6", "#ffffff", "#000000"
GOLD, BRASS, SEPIA, PARCHMENT = "#ecc879", "#94763f", "#2a2016", "#f6edd4"
LEGAL, DANGER, PROGRESS = "#72f2dc", "#f0654c", "#9ad66b"
ON_GOLD = "#241706"

FRAME_COLOURS = {
    "leadership": "#7d4aa6",
    "tactics": "#b5392f",
    "spirit": "#2d7fba",
    "lore": "#3f8b48",
    "neutral": "#7c7a70",
    "enemy": "#6b2a22",
    "location": "#58592f",
    "treachery": "#4b3557",
    "objective": "#2f6b6b",
    "quest": "#77602e",
}

ICON_COLOURS = {
    "willpower": "#ffd76a",
    "attack": "#ff9a72",
    "defense": "#9ccaf2",
    "threat": "#ff7a58",
    "progress": PROGRESS,
    "hit_points": "#e8504a",
    "victory": GOLD,
    "unique": GOLD,
}


def rgb(colour: str) -> tuple[int, int, int]:
    return int(colour[1:3], 16), int(colour[3:5], 16), int(colour[5:7], 16)


@lru_cache(maxsize=2048)
def mix(a: str, b: str, share: float) -> str:
    """The colour that lies `share` of the way from a to b."""
    return "#" + "".join(f"{round(p + (q - p) * share):02x}" for p, q in zip(rgb(a), rgb(b), strict=True))


def sphere_colour(sphere: str | None, light: float = 0.12) -> str:
    return mix(FRAME_COLOURS[sphere or "neutral"], WHITE, light)
