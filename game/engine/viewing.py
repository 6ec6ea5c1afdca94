"""Building one player's view of a game."""

from collections.abc import Collection

from game.engine import queries as q
from game.engine import zones as z
from game.engine.context import Standing
from game.engine.decisions import NO_CARD, NO_PLAYER, Decision
from game.engine.facts import GRANTABLE_KEYWORDS
from game.engine.rules.attacks import attack_totals
from game.engine.rules.enemy_attack import shadow_kept_for
from game.engine.rules.party import turn_to
from game.engine.rules.quest import cards_to_stage
from game.engine.state import State
from game.engine.view import AttackView, CardView, GroupView, LoomView, PileView, PlayerView, ShadowView, View
from game.engine.wording import capitalised

STATS = (q.COST, q.ENGAGEMENT_COST, q.THREAT, q.WILLPOWER, q.ATTACK, q.DEFENSE, q.HIT_POINTS, q.QUEST_POINTS)
_CARRIED = (z.ATTACHED, z.GUARDED, z.CAPTIVE, z.TAKEN)
_BEFORE_STAGING = ("0.0", "1.", "2.", "3.1", "3.2")


def knows(s: State, player: int, card: int) -> bool:
    return bool(s.known[card] >> player & 1)


def view_of(s: State, viewer: int) -> View:
    return _Viewer(s, viewer, {}).view()


class _Viewer:
    def __init__(self, s: State, viewer: int, cards: dict[int, CardView]) -> None:
        self.s = s
        self.viewer = viewer
        self.cards = cards
        self.noteworthy = [
            entry
            for key, entries in sorted(s.index.items())
            for entry in entries
            if (entry.until or key.startswith("cannot:")) and getattr(entry.node, "on_cards", False)
        ]

    def view(self) -> View:
        s = self.s
        groups = [self, *[self.turned_to(group.players[0]) for group in s.groups[1:]]]
        with_player = {player: group for group in groups for player in group.s.order}
        players = tuple(with_player.get(player, self).player(player) for player in range(len(s.threat)))
        here, holds = self.group(), self.holds()
        return View(
            viewer=self.viewer,
            round=s.round,
            phase=s.phase,
            step=s.step,
            first_player=s.living[0],
            last_player=s.order[-1],
            players=players,
            staging=here.staging,
            active_location=here.active_location,
            quest=here.quest,
            quest_blocks=tuple(holds.values()),
            quest_rules=self.quest_rules(holds),
            ways_to_lose=self.ways_to_lose(),
            rival_stages=self.rival_stages(),
            encounter_deck=self.hidden_pile(z.DECK, NO_PLAYER),
            encounter_discard=self.pile(z.DISCARD),
            victory_display=self.pile(z.VICTORY),
            set_aside=self.pile(z.SET_ASIDE),
            removed=self.pile(z.REMOVED),
            resolving=self.pile(z.RESOLVING),
            willpower=q.committed_willpower(s),
            staging_threat=here.staging_threat,
            to_reveal=cards_to_stage(s) if s.step.startswith(_BEFORE_STAGING) else s.to_reveal,
            attacks=tuple(AttackView(*attack, *attack_totals(s, attack)) for attack in s.attacks if attack.enemy >= 0),
            decision=s.decision and self.decision(s.decision),
            outcome=s.outcome,
            cards=self.cards,
            groups=tuple(group.group() for group in groups) if s.groups else (),
        )

    def turned_to(self, player: int) -> "_Viewer":
        elsewhere = self.s.copy()
        turn_to(elsewhere, player)
        return _Viewer(elsewhere, self.viewer, self.cards)

    def group(self) -> GroupView:
        active, quest = (next(iter(self.pile(zone)), None) for zone in (z.ACTIVE, z.QUEST))
        return GroupView(self.s.order, self.pile(z.STAGING), active, quest, q.staging_threat(self.s))

    def player(self, player: int) -> PlayerView:
        s = self.s
        characters = s.pile(z.TABLE, player) + s.pile(z.CAPTIVE, player)
        in_order = sorted(characters, key=lambda card: card if s.printed[card].type == "hero" else len(s.printed))
        return PlayerView(
            threat=s.threat[player],
            eliminated=player not in s.living or (s.outcome is not None and not s.outcome.won),
            characters=tuple(map(self.card, in_order)),
            engaged=self.pile(z.ENGAGED, player) + self.pile(z.ATTACKING, player),
            looming=tuple(self.loom(foe, player) for foe in q.foes_of(s, player) if s.zone[foe] == z.STAGING),
            hand=self.hidden_pile(z.HAND, player),
            deck=self.hidden_pile(z.DECK, player)._replace(attachments=self.pile(z.ATTACHED, player)),
            discard=self.pile(z.DISCARD, player),
        )

    def loom(self, enemy: int, player: int) -> LoomView:
        s = self.s
        kept = [s.tallies.get(shadow_kept_for(enemy, seat), 0) for seat in range(len(s.threat))]
        attacked = any(attack.by_enemy and (attack.enemy, attack.player) == (enemy, player) for attack in s.attacks)
        in_use = max(0, len(s.hosted(z.SHADOW, enemy)) - sum(kept)) if attacked else 0
        return LoomView(enemy, kept[player] + in_use)

    def pile(self, zone: int, holder: int = NO_PLAYER) -> tuple[CardView, ...]:
        return tuple(map(self.card, self.s.pile(zone, holder)))

    def hidden_pile(self, zone: int, holder: int) -> PileView:
        return PileView(tuple(map(self.if_known, self.s.pile(zone, holder))))

    def if_known(self, card: int) -> CardView | None:
        return self.card(card) if knows(self.s, self.viewer, card) else None

    def card(self, card: int) -> CardView:
        s = self.s
        printed, zone = s.printed[card], s.zone[card]
        info = printed.info
        live = zone <= z.LAST_IN_PLAY or zone == z.HAND
        numbers = tuple(
            (stat.name, q.value(s, stat, card) if live else printed.numbers[stat.name])
            for stat in STATS
            if getattr(info, stat.name) is not None and not (stat is q.COST and info.cost == "X")
        )
        view = CardView(
            card,
            info,
            z.NAMES[zone],
            s.controller[card],
            numbers,
            info.keywords,
            face_up=bool(s.face_up[card]) if zone == z.QUEST else zone != z.CAPTIVE,
            damage=s.damage[card],
            resources=s.resources[card],
        )
        self.cards[card] = view = self.with_state_in_play(view) if zone <= z.LAST_IN_PLAY or zone == z.CAPTIVE else view
        return view

    def with_state_in_play(self, view: CardView) -> CardView:
        s, card = self.s, view.id
        granted = [word for word in GRANTABLE_KEYWORDS if word not in view.keywords and q.has(s, card, word)]
        return view._replace(
            keywords=(*view.keywords, *granted),
            exhausted=bool(s.exhausted[card]),
            committed=card in s.committed,
            progress=s.progress[card],
            tokens=tuple(sorted((name, count) for (holder, name), count in s.tokens.items() if holder == card)),
            attachments=tuple(map(self.card, (c for zone in _CARRIED for c in s.hosted(zone, card)))),
            shadows=tuple(ShadowView(self.if_known(c), bool(s.face_up[c])) for c in s.hosted(z.SHADOW, card)),
            immune=q.forbidden(s, q.BEING_AFFECTED, card),
            cards_under=len(s.hosted(z.UNDER, card)),
            notes=tuple(
                self.note(entry)
                for entry in self.noteworthy
                if (entry.until or entry.context.source != card) and entry.node.covers(s, entry, card, s.holder[card])
            ),
        )

    def note(self, entry: Standing) -> str:
        source = self.s.printed[entry.context.source]
        return f"{capitalised(entry.node.note(entry, source.wording()))} ({source.name})"

    def rival_stages(self) -> int:
        s = self.s
        stages = [s.printed[card] for card in s.pile(z.QUEST)]
        waiting = s.pile(z.QUEST_DECK)[sum(stage.stand_in for stage in stages) :]  # a stand-in shows the top card
        return sum(s.printed[card].facts.stage == stage.facts.stage for stage in stages for card in waiting)

    def holds(self) -> dict[str, str]:
        """The lines that hold the stage back for now, each with its condition."""
        s, found = self.s, {}
        for stage in s.pile(z.QUEST):
            for entry in s.index.get(q.BEING_DEFEATED.cannot, ()):
                source, ability = s.printed[entry.context.source], entry.context.ability
                if (ability.when or entry.context.source != stage) and entry.node.covers(s, entry, stage, NO_PLAYER):
                    when = ability.when and f"{ability.when.conjunction} {ability.when.describe(source.wording())}"
                    found[source.line(ability)] = when or f"by {source.name}"
        return found

    def quest_rules(self, holds: Collection[str]) -> tuple[str, ...]:
        s = self.s
        faces = [s.printed[card] for card in s.pile(z.QUEST) if s.face_up[card] or s.printed[card].stand_in]
        return tuple(
            line
            for face in faces
            for line in (face.info.back_text or face.info.text * face.stand_in).splitlines()
            if line not in holds and line not in face.spent_lines
        )

    def ways_to_lose(self) -> tuple[str, ...]:
        s = self.s
        campaign = [card for card in s.pile(z.SET_ASIDE) if s.printed[card].type == "campaign"]
        return tuple(line for card in (*campaign, *s.cards_in(z.TABLE)) for line in s.printed[card].losing_lines)

    def decision(self, decision: Decision) -> Decision:
        s = self.s
        if decision.player == self.viewer:
            return decision
        named = [*decision.shown, *[option.card for option in decision.options if option.card != NO_CARD]]
        about_hand = decision.kind in ("action", "planning", "response") and not s.setup.options.open_hands
        if about_hand or not all(knows(s, self.viewer, card) for card in named):
            return decision._replace(options=(), shown=())
        return decision
