"""Resources, and paying them out of heroes' pools."""

from collections.abc import Iterator

from game.engine import events
from game.engine.announcing import announce
from game.engine.context import Context
from game.engine.decisions import NO_CARD, Decision, Option
from game.engine.machine import ask, step
from game.engine.queries import COLLECTING, COST, PAYING_FOR, forbidden, has, modifier_terms
from game.engine.state import State
from game.engine.wording import counted
from game.engine.zones import RESOLVING, TABLE

Split = tuple[tuple[int, int], ...]
REBATE = "rebate"


def change_resources(s: State, card: int, amount: int, cause: int = NO_CARD) -> None:
    if amount > 0 and forbidden(s, COLLECTING, card):
        return
    if amount := max(amount, -s.resources[card]):
        s.resources[card] += amount
        s.unsettled = True
        announce(s, events.RESOURCES_CHANGED, card, s.controller[card], amount, cause)


def payers(s: State, player: int, sphere: str | None) -> list[int]:
    """A player's heroes: those of a sphere, unless it is none or neutral."""
    heroes = []
    for card in s.piles[player][TABLE]:
        printed = s.printed[card]
        if printed.type == "hero" and (
            sphere in (printed.sphere, None, "neutral") or (sphere in s.index and has(s, card, sphere))
        ):
            heroes.append(card)
    return heroes


def purses(s: State, player: int, sphere: str | None, card: int) -> list[int]:
    """The heroes of a sphere, and any other character that a card lets pay."""
    heroes = payers(s, player, sphere)
    if PAYING_FOR not in s.index:
        return heroes
    rules = [rule for rule in s.index[PAYING_FOR] if rule.node.serves(s, sphere, card)]
    return [
        other
        for other in s.pile(TABLE, player)
        if other in heroes or any(rule.node.covers(s, rule, other, player) for rule in rules)
    ]


def budget(s: State, player: int, sphere: str | None, card: int = NO_CARD) -> int:
    """What a player can spend on a sphere; −1 if no hero matches it, since even cost 0 needs a match."""
    heroes = purses(s, player, sphere, card)
    total = 0 if heroes else -1
    for hero in heroes:
        total += s.resources[hero]
    return total


def rebate(s: State, ctx: Context) -> int:
    """What discounts take off the payment for a card that costs X. Playing it fixes this, and X itself is unchanged."""
    if s.printed[ctx.source].facts.cost != "X":
        return 0
    if REBATE in ctx.bound:
        return ctx.bound[REBATE][0]
    return max(0, -sum([term.amount for term in modifier_terms(s, COST, ctx.source)]))


def splits(s: State, player: int, sphere: str | None, price: int, pools: int, card: int) -> list[Split]:
    """Every way to pay from at least so many pools, the most flexible remainder first."""
    heroes = [hero for hero in purses(s, player, sphere, card) if s.resources[hero]]
    found = [split for split in _shares(s, heroes, price) if len(split) >= pools]
    if len(found) > 1:
        found.sort(key=lambda split: _inflexibility(s, player, dict(split)))
    return found


def _shares(s: State, heroes: list[int], price: int) -> Iterator[Split]:
    if price == 0:
        yield ()
    elif heroes:
        hero, *rest = heroes
        least = max(0, price - sum([s.resources[other] for other in rest]))
        for share in range(min(price, s.resources[hero]), least - 1, -1):
            for others in _shares(s, rest, price - share):
                yield ((hero, share), *others) if share else others


def _inflexibility(s: State, player: int, spent: dict[int, int]) -> tuple[int, int]:
    """Lower when what is left is spread over more spheres, and then over more heroes."""
    left = {hero: s.resources[hero] - spent.get(hero, 0) for hero in payers(s, player, None)}
    by_sphere: dict[str | None, int] = {}
    for hero, count in left.items():
        by_sphere[s.printed[hero].sphere] = by_sphere.get(s.printed[hero].sphere, 0) + count
    return sum([count * count for count in by_sphere.values()]), sum([count * count for count in left.values()])


@step
def pay(s: State, player: int, card: int, sphere: str | None, price: int, pools: int) -> None:
    played = card if s.zone[card] == RESOLVING else NO_CARD  # what pays for a card need not pay for its abilities
    ways = splits(s, player, sphere, price, pools, played)
    if len(ways) > 1:
        options = tuple([Option("pay", split=split) for split in ways])
        topic = f"Pay {counted(price, 'resource')} for {s.printed[card].name}"
        ask(s, Decision(player, "pay", options, card), (_spend, card), topic)
    elif ways:
        _spend(s, Option("pay", split=ways[0]), card)


def _spend(s: State, option: Option, card: int) -> None:
    for hero, share in option.split:
        change_resources(s, hero, -share, card)
