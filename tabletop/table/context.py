"""What all parts of a table draw on: one match's fixed things, and one moment of it."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from tabletop.core.memo import Cache
from tabletop.core.table import TOGGLE, Pick, Player, Stage
from tabletop.language.model_rules import AnyModelRules
from tabletop.language.sentences.log import Log
from tabletop.language.view import SeatView
from tabletop.model.inventory import Counter
from tabletop.model.state import Move, State
from tabletop.table.art.game_art import GameArt
from tabletop.table.gestures import THING, Decision
from tabletop.table.survey import Survey
from tabletop.table.tablekit.picks import pick_of


class Outfit:
    most_apart = 4  # with more things on a space, like ones lie as one

    def __init__(
        self,
        rules: AnyModelRules,
        players: Sequence[Player],
        art: GameArt,
        story: Log,
        survey: Survey,
    ) -> None:
        self.rules, self.players, self.art = rules, players, art
        self.script, self.parts = rules.script, rules.parts
        self.inventory, self.palette = self.script.inventory, art.palette
        self.texts, self.story, self.survey = art.texts, story, survey
        self.cache = Cache(4096)
        self._decision: tuple[State, Decision] | None = None

    def moves(self, state: State) -> Sequence[Move]:
        return self.rules.moves(state)

    def decision(self, state: State) -> Decision:
        if self._decision is None or not (self._decision[0] is state or self._decision[0] == state):
            moves = () if state.result else self.moves(state)
            self._decision = state, Decision(self.rules, self.survey, state, moves, self.most_apart)
        self._decision = state, self._decision[1]
        return self._decision[1]

    def counters_on(self, state: State, thing: int) -> list[Counter]:
        form = self.parts.kind(thing).form
        return [it for it in self.survey.counters("thing") if it.entry.of == form]

    def count(self, state: State, counter: Counter, holder: int = 0) -> int:
        return state.numbers[self.parts.slots[counter.name][holder]]


class Moment:
    """One view, as it is being laid out."""

    def __init__(self, outfit: Outfit, view: SeatView[State], stage: Stage) -> None:
        self.outfit, self.view, self.stage, self.state = outfit, view, stage, view.public
        self.art, self.parts, self.survey = outfit.art, outfit.parts, outfit.survey
        self.to_act = outfit.rules.to_act(self.state)
        people = [seat for seat, player in enumerate(outfit.players) if not player.bot]
        usual = people[0] if len(people) == 1 and not stage.replay else self.to_act
        self.focus: int = usual if view.seat is None else view.seat  # whose places lie large
        self.reached: set[Pick] = set()  # picks that some item stands for, or will in its turn

    @cached_property
    def decision(self) -> Decision | None:
        return self.outfit.decision(self.state) if self.stage.offered else None

    @cached_property
    def known(self) -> set[int]:
        return self.view.known_cards()

    def sees(self, place: int) -> bool:
        return self.parts.sees(self.view.seat, place)

    def pick(self, what: str, number: int) -> Pick:
        """As a toggle, while several such are being picked."""
        plain = pick_of(what, number)
        pick = TOGGLE + plain if self._is_toggle(TOGGLE + plain) else plain
        self.reached.add(pick)
        return pick

    def _is_toggle(self, pick: Pick) -> bool:
        is_closed = pick in self.stage.picks and pick[1:] not in self.stage.offered
        return pick in self.stage.offered or is_closed

    def pick_among(self, things: Iterable[int]) -> Pick:
        """For one item that stands for several copies: the next of them to be picked."""
        picks, stage = [self.pick(THING, thing) for thing in things], self.stage
        return max(
            picks, key=lambda it: (it in stage.offered and it not in stage.picks, it in stage.picks)
        )

    def handle(self, key: str) -> Pick | None:
        """The action that a click on this place or thing takes, if it has no use of its own."""
        pick = self.decision.handles.get(key) if self.decision else None
        is_free = not (self.is_live(key) or self.is_live(TOGGLE + key))
        return pick if is_free and pick in self.stage.offered else None

    def is_live(self, pick: Pick) -> bool:
        return pick in self.stage.offered or pick in self.stage.picks
