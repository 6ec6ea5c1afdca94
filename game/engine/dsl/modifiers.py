"""Words that change a number or a permission: in a Constant, or as an effect with `until`."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import groupby

from game.engine import events
from game.engine.announcing import announce
from game.engine.context import ATTACK_END, GAME_END, PHASE_END, ROUND_END, Context, Standing
from game.engine.decisions import NO_CARD, NO_PLAYER
from game.engine.dsl.kinds import Kind
from game.engine.dsl.players import EACH_PLAYER, YOU
from game.engine.dsl.references import Chosen
from game.engine.facts import GRANTABLE_KEYWORDS, IMMUNITY, SPHERES
from game.engine.nodes import Amount, Cards, Condition, Effect, Modifier, Players, Subjects, evaluate, quantity
from game.engine.queries import (
    BEING_AFFECTED,
    BEING_AFFECTED_AT_ALL,
    COST,
    HAVING_TEXT,
    Act,
    Stat,
    forbidden,
)
from game.engine.standing import begin_lasting
from game.engine.state import State
from game.engine.wording import Wording, counted, listed
from game.engine.zones import RESOLVING

DURATIONS = {"": "", ATTACK_END: " for this attack", PHASE_END: " this phase", ROUND_END: " this round", GAME_END: ""}
_TIRELESSLY = " without exhausting"


def immune(s: State, ctx: Context, card: int) -> bool:
    if BEING_AFFECTED.cannot not in s.index or not forbidden(s, BEING_AFFECTED, card):
        return False
    return s.printed[ctx.source].is_player_card or (ctx.source != card and forbidden(s, BEING_AFFECTED_AT_ALL, card))


class Alters(Modifier):
    def __init__(self, subjects: Subjects, until: str) -> None:
        self.subjects = subjects
        self.until = until
        self.on_cards = isinstance(subjects, Cards)

    def covers(self, s: State, standing: Standing, subject: int, toward: int) -> bool:
        ctx = standing.context
        if standing.subjects is not None and standing.until:
            return subject in standing.subjects
        if not self.subjects.has(s, ctx, subject):
            return False
        may_be_immune = BEING_AFFECTED.cannot in s.index and self.on_cards and self.key != BEING_AFFECTED.cannot
        if may_be_immune and immune(s, ctx, subject):
            return False
        if standing.until:
            return True
        if HAVING_TEXT.cannot in s.index and self.key != HAVING_TEXT.cannot and forbidden(s, HAVING_TEXT, ctx.source):
            return False
        return ctx.ability.when is None or ctx.ability.when.holds(s, ctx)

    def _follows_the_game(self, s: State, ctx: Context) -> bool:
        """An encounter card's lasting effect covers later arrivals; a player card's is fixed as it resolves."""
        return self.subjects.open_ended and not s.printed[ctx.source].is_player_card

    def _present(self, s: State, ctx: Context) -> tuple[int, ...]:
        found = self.subjects.select(s, ctx)
        if not self.on_cards:
            return tuple(found)
        return tuple([c for c in found if (s.in_play(c) or s.zone[c] == RESOLVING) and not immune(s, ctx, c)])

    def fixed_amount(self, s: State, ctx: Context) -> int:
        return 0

    def who(self, w: Wording) -> str:
        """ "A character gets" would read as any character."""
        article, _, rest = (words := self.subjects.describe(w)).partition(" ")
        if not isinstance(self.subjects, Chosen):
            return words
        return f"a chosen {rest}" if article in ("a", "an") else words + " of your choice" * (article == "another")

    def duration(self) -> str:
        fixed = isinstance(self.subjects, Kind) and not self.subjects.open_ended
        return DURATIONS[self.until] + (" (later arrivals do not)" if fixed else "")

    def pattern(self) -> object:
        """Neighbours with equal patterns share one clause."""
        return self

    def sentence(self, w: Wording, together: Sequence[Effect], conjunction: str = "and") -> str:
        return f"{self.who(w)} {self.note(None, w)}"

    def note(self, standing: Standing | None, w: Wording) -> str:
        raise NotImplementedError

    def describe(self, w: Wording) -> str:
        return self.sentence(w, [self])

    def can(self, s: State, ctx: Context) -> bool:
        return self._follows_the_game(s, ctx) or bool(self._present(s, ctx))

    def run(self, s: State, ctx: Context) -> None:
        if not self.can(s, ctx):
            return
        subjects = None if self._follows_the_game(s, ctx) else self._present(s, ctx)
        standing = Standing(self, ctx, self.until, subjects, self.fixed_amount(s, ctx), len(s.attacks))
        begin_lasting(s, standing)
        if s.log is not None:
            covered = self._present(s, ctx) if self.on_cards else ()
            words = self.note(standing, s.printed[ctx.source].wording())
            announce(s, events.MODIFIED, NO_CARD, ctx.you, standing.amount, ctx.source, covered, words)


class Gets(Alters):
    """With `when`, a lasting bonus counts only while that holds."""

    when: Condition | None = None

    def __init__(
        self, subjects: Subjects, stat: Stat, amount: Amount | int, until: str = "", when: Condition | None = None
    ) -> None:
        super().__init__(subjects, until)
        if when:
            self.when = when
        self.stat = stat
        self.amount = amount
        self.changes = frozenset({stat.name})

    @property
    def key(self) -> str:
        return self.stat.name

    @cached_property
    def only_raises(self) -> bool:
        return isinstance(self.amount, int) and self.amount >= 0 and not self.sets

    def fixed_amount(self, s: State, ctx: Context) -> int:
        return evaluate(self.amount, s, ctx)

    def strength(self, s: State, standing: Standing) -> int:
        if self.when is not None and not self.when.holds(s, standing.context):
            return 0
        amount = self.amount
        if isinstance(amount, int):
            return amount
        return standing.amount if standing.is_fixed else amount.value(s, standing.context)

    def pattern(self) -> object:
        return self.subjects, self.until, self.stat.sentence, self.when

    def sentence(self, w: Wording, together: Sequence[Effect], conjunction: str = "and") -> str:
        who = self.who(w)
        amounts = [quantity(g.amount, w, g.stat.unit, g.stat.signed) for g in together if isinstance(g, Gets)]
        gain = self.stat.sentence.format(who=who, amount=listed(amounts, conjunction))
        return gain + self.duration() + self._while(w)

    def note(self, standing: Standing | None, w: Wording) -> str:
        if standing is None or not standing.is_fixed or self.stat.sentence != Stat("", "").sentence:
            return self.describe(w)
        return counted(standing.amount, self.stat.unit, signed=True) + DURATIONS[self.until] + self._while(w)

    def _while(self, w: Wording) -> str:
        return f" while {self.when.describe(w)}" if self.when else ""


class SetTo(Gets):
    """Whatever else would change the number is ignored."""

    sets = True

    def pattern(self) -> object:
        return SetTo, self.subjects, self.until, self.amount

    def sentence(self, w: Wording, together: Sequence[Effect], conjunction: str = "and") -> str:
        units = listed([other.stat.unit for other in together if isinstance(other, SetTo)])
        return f"{self.who(w)} has {units} fixed at {quantity(self.amount, w, '')}{self.duration()}"

    def note(self, standing: Standing | None, w: Wording) -> str:
        return f"{self.stat.unit} fixed at {quantity(self.amount, w, '')}{DURATIONS[self.until]}"


class Discount(Gets):
    """On the next of some cards to be played."""

    single_use = True

    def __init__(self, cards: Kind, amount: int, until: str) -> None:
        super().__init__(cards, COST, -amount, until)
        self.cards = cards
        self.saving = amount

    def _follows_the_game(self, s: State, ctx: Context) -> bool:
        return True

    def sentence(self, w: Wording, together: Sequence[Effect], conjunction: str = "and") -> str:
        return f"pay {self.saving} less for the next {self.cards.phrase(w)}{self.duration()}"


class Gains(Alters):
    """A trait, a keyword, or a sphere's resource icon."""

    def __init__(self, subjects: Cards, word: str, until: str = "") -> None:
        super().__init__(subjects, until)
        self.word = word
        self.changes = frozenset({word})

    @property
    def key(self) -> str:
        return self.word

    def pattern(self) -> object:
        return (Gains, self.subjects, self.until) if self.word in SPHERES else self

    def sentence(self, w: Wording, together: Sequence[Effect], conjunction: str = "and") -> str:
        if len(together) == 1:
            return super().sentence(w, together)
        icons = listed([f"[{other.word}]" for other in together if isinstance(other, Gains)], conjunction)
        return f"{self.who(w)} has the {icons} resource icon too{self.duration()}"

    def note(self, standing: Standing | None, w: Wording) -> str:
        if self.word in SPHERES:
            return f"has the [{self.word}] resource icon too{DURATIONS[self.until]}"
        return (
            f"has {self.word if self.word in GRANTABLE_KEYWORDS else f'the {self.word} trait'}{DURATIONS[self.until]}"
        )


class Cannot(Alters):
    """With `toward`, the ban holds only against those players. A lasting one fixes the player as it begins."""

    def __init__(self, subjects: Subjects, act: Act, until: str = "", toward: Players | None = None) -> None:
        super().__init__(subjects, until)
        self.act = act
        self.toward = toward
        self.changes = frozenset({act.cannot})

    @property
    def key(self) -> str:
        return self.act.cannot

    @property
    def topic(self) -> str:
        return IMMUNITY if self.act is BEING_AFFECTED else ""

    def fixed_amount(self, s: State, ctx: Context) -> int:
        return next(iter(self.toward.select(s, ctx)), NO_PLAYER) if self.toward else NO_PLAYER

    def covers(self, s: State, standing: Standing, subject: int, toward: int) -> bool:
        if self.toward is not None and not (
            toward == standing.amount if self.until else self.toward.has(s, standing.context, toward)
        ):
            return False
        return super().covers(s, standing, subject, toward)

    def note(self, standing: Standing | None, w: Wording) -> str:
        if self.act.banned:
            return self.act.banned.format(who="it") + DURATIONS[self.until]
        whom = " its player" if self.toward and self.until else self._whom(w)
        return f"cannot {self.act.words}{whom}{DURATIONS[self.until]}"

    def pattern(self) -> object:
        return self if self.act.banned or self.toward else (self.subjects, self.until)

    def sentence(self, w: Wording, together: Sequence[Effect], conjunction: str = "and") -> str:
        if self.act.banned:
            return self.act.banned.format(who=self.who(w)) + self.duration()
        who = "nobody can" if self.subjects is EACH_PLAYER else f"{self.who(w)} cannot"
        if who.startswith("each "):
            who = f"no {who.removeprefix('each ').removesuffix('not')}"
        acts = listed([ban.act.words for ban in together if isinstance(ban, Cannot)], "or")
        return f"{who} {acts}{self._whom(w)}{self.duration()}"

    def _whom(self, w: Wording) -> str:
        if self.toward is None:
            return ""
        by = " by" * self.act.words.startswith("be ")
        if self.until:
            return f"{by} {'you' if self.toward is YOU else 'that player'}"
        return f"{by} {self.toward.describe(w).replace('each', 'a', 1)}"


class Can(Alters):
    def __init__(self, subjects: Subjects, act: Act, until: str = "") -> None:
        super().__init__(subjects, until)
        self.act = act
        self.changes = frozenset({act.may})

    @property
    def key(self) -> str:
        return self.act.may

    def note(self, standing: Standing | None, w: Wording) -> str:
        return f"may {self.act.words}{DURATIONS[self.until]}"

    def pattern(self) -> object:
        return (Can, self.subjects, self.until) if self.act.words.endswith(_TIRELESSLY) else self

    def sentence(self, w: Wording, together: Sequence[Effect], conjunction: str = "and") -> str:
        if len(together) > 1:
            acts = listed([can.act.words.removesuffix(_TIRELESSLY) for can in together if isinstance(can, Can)])
            return f"{self.who(w)} may {acts}{_TIRELESSLY}{self.duration()}"
        return self.act.granted.format(who=self.who(w)) if self.act.granted else super().sentence(w, together)


def clauses_of(effects: Iterable[Effect]) -> list[list[Effect]]:
    """Bonuses for the same cards and time share one clause, and so do bans."""
    runs = groupby(effects, lambda effect: effect.pattern() if isinstance(effect, Alters) else effect)
    return [list(run) for _, run in runs]


def describe_all(effects: Iterable[Effect], w: Wording, joined: bool = False) -> str:
    """Under a condition or a subject they are `joined` by "and": what follows a semicolon would seem to stand alone."""
    clauses = [
        words
        for run in clauses_of(effects)
        for words in ([run[0].sentence(w, run)] if isinstance(run[0], Alters) else [e.describe(w) for e in run])
    ]
    return listed(clauses) if joined and clauses else "; ".join(clauses)
