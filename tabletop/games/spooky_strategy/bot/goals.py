"""How far each space is from what a bot wants, and what cards are worth to it.

Worth is in steps saved on the way to the next goal.
"""

from collections.abc import Collection, Iterable, Mapping
from statistics import fmean

from tabletop.core.components.grid import FAR
from tabletop.core.effects.programs import Program
from tabletop.core.effects.vocabulary import SPACE
from tabletop.core.ids import Card, Space
from tabletop.core.memo import Memo
from tabletop.games.spooky_strategy.content import SpookyEffect
from tabletop.games.spooky_strategy.rules.compiled import CompiledRules
from tabletop.games.spooky_strategy.rules.terrain import Terrain
from tabletop.language.hosting.worth import Worth

WIN = 1000.0
NEW_PART = 14.0
SPARE_PART = 6.0
STAT_CARD = 3.0
MOVE = 3.0  # what the vocabulary calls a worth of 1

STAT = 0.6  # of one point of a stat, as the vocabulary counts
_TIMES_IT_ACTS = {"land": 3, "turn_start": 3, "roll": 3, "attack": 1.2, "fight": 2}
_SHUT_STEPS = 25  # it may open later
_TELEPORT_STEPS = 2  # a walk that ends on a teleport wastes some of its roll


class Goals:
    def __init__(self, rules: CompiledRules, terrain: Terrain, shut: Collection[Space]) -> None:
        """`shut` are the spaces whose price the mover cannot meet now."""
        self._shut = shut
        self._rules, self.terrain, board, deck = rules, terrain, terrain.board, rules.deck
        self.shortcuts = board.shortcuts()
        self._entrances: dict[Space, list[Space]] = {}
        for entrance, exits in self.shortcuts.items():
            for end in exits:
                self._entrances.setdefault(end, []).append(entrance)
        self.teleport_spots = sorted({*self.shortcuts, *self._entrances})
        self.passed: Mapping[tuple[Space, Space], list[Program]] = Memo(self._passed, limit=30_000)
        self.steps_to: Mapping[Space, list[int]] = board.steps_to
        if self.shortcuts or shut:
            self.steps_to = Memo(lambda goal: self._steps_to([goal]))
        # By a mask of parts, from each space to the nearest of their red spaces.
        self.to_reds: Mapping[int, list[int]] = Memo(
            lambda mask: self._steps_to(at for at, part in board.reds.items() if mask >> part & 1)
        )
        self.stocked: Mapping[tuple[int, ...], int] = Memo(
            lambda piles: sum(1 << part for part, left in enumerate(piles) if left)
        )
        self.power = [self._power(kind) for kind in deck.kinds]  # beyond its stats
        self.kind_worth = [
            MOVE * STAT * sum(stats) + power
            for stats, power in zip(deck.stats, self.power, strict=True)
        ]
        self.power_among: Mapping[tuple[Card, ...], float] = Memo(
            lambda cards: sum(self.power[deck.kind_of[card]] for card in cards)
        )
        self.standing_on = {
            at: MOVE * rules.vocabulary.worth(_while_there(kind.effects), SPACE) / 2
            for at, kind in board.special.items()
        }
        self.tolls = {
            at: rules.vocabulary.worth_of_cost(board.own[at], SPACE) for at in terrain.tolls
        }
        self.loot = {it: self._loot(it) for it in rules.beasts}
        self.stat_card = self._pile_worth(deck.cards_in("stat"), STAT_CARD)
        self.spare_part = [
            self._pile_worth([it for it in deck.cards if deck.pile_of(it) == part], SPARE_PART)
            for part in deck.parts
        ]

    def _passed(self, ends: tuple[Space, Space]) -> list[Program]:
        terrain = self.terrain
        passed = (it for it in terrain.route[ends][1:-1] if it in terrain.passing_worth)
        return [terrain.powers[space].programs["pass"] for space in passed]

    def _loot(self, beast: int) -> float:
        rules = self._rules
        program = rules.script.programs.get(rules.parts.kind_of[beast])
        steps = program.by_trigger.get("die", ()) if program else ()
        worth = Worth(rules.script, rules.vocabulary.equipment.declared.counters).of(steps)
        return max(-NEW_PART, min(MOVE * worth, NEW_PART))

    def _power(self, kind: int) -> float:
        rules = self._rules
        holder, words = rules.deck.list_of[kind], rules.vocabulary
        total = MOVE * words.worth_of_cost(rules.deck.entries[kind], holder)
        for effect in rules.deck.entries[kind].powers:
            trigger = words.completed(effect, holder).trigger or ""
            total += MOVE * words.worth([effect], holder) * _TIMES_IT_ACTS.get(trigger, 1)
        return max(-NEW_PART, min(total, NEW_PART))

    def _pile_worth(self, cards: list[Card], usual: float) -> float:
        if not (self._rules.keeps_sheets and cards):
            return usual
        worth = fmean(self.kind_worth[self._rules.deck.kind_of[card]] for card in cards)
        return min(worth, usual)  # more would tempt a bot off its way

    def _steps_to(self, goals: Iterable[Space]) -> list[int]:
        board = self.terrain.board
        steps, queue = [FAR] * len(board.spaces), list(goals)
        for goal in queue:
            steps[goal] = 0
        for space in queue:
            ways = [
                (other, _SHUT_STEPS if space in self._shut else 1) for other in board.steps[space]
            ]
            ways += [(other, _TELEPORT_STEPS) for other in self._entrances.get(space, ())]
            for other, cost in ways:
                if steps[space] + cost < steps[other]:
                    steps[other] = steps[space] + cost
                    queue.append(other)
        return steps


def _while_there(effects: Iterable[SpookyEffect]) -> list[SpookyEffect]:
    return [it for it in effects if it.trigger in ("stay", "attack", "defend", "fight")]
