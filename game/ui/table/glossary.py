"""What the keywords and terms on a card mean."""

from collections.abc import Sequence

from game.engine.facts import IMMUNITY, LAST_IN_ORDER, LOCATING, LOST, CardInfo

KEYWORDS = {
    "Ambush": "as it enters play, each player in turn makes an engagement check against it.",
    "Doomed": "when it is revealed, every player raises their threat by that much.",
    "Escape": "what it adds against you when it is dealt for an escape test.",
    "Guarded": "when it is revealed, the next encounter card guards it. It cannot be claimed until that card is gone.",
    "Indestructible": "no amount of damage destroys it.",
    "Pass": "turned up in a locate test, it passes that test.",
    "Permanent": "it starts each game of a campaign on its hero, and cannot be discarded.",
    "Ranged": "it may attack enemies engaged with other players.",
    "Regenerate": "it heals that much damage in the refresh phase, before the chance to act.",
    "Restricted": "a character can bear two Restricted attachments at most.",
    "Secrecy": "it costs that much less while your threat is 20 or lower.",
    "Sentinel": "it may defend attacks against other players.",
    "Surge": "when it is revealed, another encounter card is revealed too.",
    "Victory": "once defeated, it goes to the victory display and improves the score.",
}
TOPICS = {
    IMMUNITY: "your cards cannot choose it, change it or attach to it.",
    LOCATING: "each card you discard turns up an encounter card. Find a PASS, or fail.",
    LOST: "it does nothing until a card makes the Lost effects resolve.",
}


def meanings(info: CardInfo, granted: Sequence[str] = (), face_up: bool = True, last_player: str = "") -> list[str]:
    """A line for each. `last_player` says who that is, if it is known."""
    victory = [f"Victory {info.victory}"] if info.victory and (face_up or info.type != "quest") else []
    lines = [
        f"*{keyword[0].upper()}{keyword[1:]}:* {rule}"
        for keyword in dict.fromkeys((*info.keywords, *granted, *victory))
        if (rule := KEYWORDS.get(keyword.split()[0].capitalize()))
    ]
    lines += [f"*{topic}:* {rule}" for topic, rule in TOPICS.items() if topic in info.topics]
    if LAST_IN_ORDER in info.topics:
        lines.append(f"*{LAST_IN_ORDER}:* whoever comes last in turn order{last_player and ': '}{last_player}.")
    return lines
