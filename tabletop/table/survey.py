"""What a game's shape says about its table: how each place lies, and which counters show."""

from collections.abc import Collection, Iterable
from typing import Literal

from tabletop.language.secrets import Secrets
from tabletop.language.tree import Action, Phase, Phrase, Script, Step
from tabletop.model import inventory as names
from tabletop.model.inventory import Counter, Family, Sort
from tabletop.model.parts import Parts

Look = Literal["stack", "row", "trick", "pit", "dice", "supply"]


def families_in(phrases: Iterable[Phrase | None]) -> frozenset[str]:
    parts = (part for phrase in phrases if phrase for part in phrase.parts())
    return frozenset(part.value.name for part in parts if part.op == "family")


def hides_score(script: Script) -> bool:
    """Whether the score reads a counter that is not shown, and so waits for the end."""
    parts = script.score.parts() if script.score else ()
    return any(it.op == "counter" and it.value.entry and not it.value.entry.shown for it in parts)


def _all(steps: Iterable[Step]) -> list[Step]:
    return [inner for step in steps for inner in step.steps()]


def _may_open_alone(action: Action, phase: Phase) -> bool:
    """Whether it is a roll that can be all there is to do as a turn begins. Not where that
    hangs on what there is to pick, since a roll that made itself would tell of the hand."""
    if action.picks or action.entry.after or all(it.do != "roll" for it in action.steps):
        return False
    others = (it for it in phase.actions if it is not action)
    return all(it.entry.after or (it.entry.when and not it.picks) for it in others)


class Survey:
    def __init__(self, script: Script, parts: Parts, elsewhere: Collection[str] = ()) -> None:
        """The counters `elsewhere` are shown by a host's own table."""
        self._script, self._parts = script, parts
        inventory = script.inventory
        self.families = [
            it
            for it in inventory.families.values()
            if it.name in script.in_use and it.name != names.SPACE
        ]
        self.looks: dict[str, Look] = {it.name: self._look(it) for it in self.families}
        self.private = [
            it for it in self.families if it.seen_by in ("owner", "team") and it.scope != "table"
        ]
        self.pits, self.store = self._mancala()
        self.is_all_dice = (
            not (parts.cards or parts.board or self.pits) and names.TRAY in self.looks
        )
        self._counters = [
            it
            for it in inventory.counters.values()
            if it.entry and it.entry.shown and it.name not in elsewhere
        ]
        # A view's hidden cards are stand-ins, so a score that reads them would come out wrong.
        self.can_read_score = bool(script.score and not Secrets(script, None).read_by(script.score))
        self.hides_score = hides_score(script)
        self.score_counter = _counter_of(script.score)
        with_picks = [action for action in script.actions if action.picks]
        self.destinations = families_in(map(self.destination, with_picks))
        self.picked_from = families_in(pick.among for it in with_picks for pick in it.picks)
        asked = [step.value[0] for step in script.steps() if step.do == "pick"]
        self._picks_dice = any(
            it.among.form == "die" or names.TRAY in families_in([it.among])
            for it in (*asked, *(pick for action in with_picks for pick in action.picks))
        )
        self.opening_rolls = {
            action.number
            for phase in script.phases
            for action in phase.actions
            if _may_open_alone(action, phase)
        }
        # The box shows if things are taken back from it, or if it holds nothing but captures.
        has_only_pieces = all(kind.form == "piece" for kind in inventory.kinds)
        self.shows_box = names.BOX in self.picked_from or (has_only_pieces and bool(parts.board))

    def counters(self, *scopes: str) -> list[Counter]:
        return [it for it in self._counters if it.scope in scopes]

    def look(self, place: int) -> Look:
        return self.looks.get(self._parts.places[place].family.name, "stack")

    def destination(self, action: Action) -> Phrase | None:
        """Where the action puts the thing that it picks first, if that is sure."""
        variable = action.picks[0].variable
        for step in action.steps:
            if step.do in ("put", "play"):
                what = [it.value for it in step.parts["what"].parts() if it.op == "variable"]
                into = list(step.parts["into"].parts())
                named = {it.value for it in into if it.op == "variable"}
                is_sure = named <= {self._script.me} and all(it.op != "random" for it in into)
                if what == [variable] and is_sure:
                    return step.parts["into"]
        return None

    def handle(self, action: Action) -> Phrase | None:
        """The pile that an action with no pick draws from, or the dice that it rolls."""
        if action.picks or not action.steps:
            return None
        first = action.steps[0]
        if first.do == "roll" and self._picks_dice:
            return None  # a click that was meant to pick a die must never roll it
        found = first.parts.get({"draw": "from", "roll": "what"}.get(first.do, ""))
        named = [it for it in found.parts() if it.op in ("variable", "random")] if found else []
        return found if all(it.value is self._script.me for it in named) else None

    def _look(self, family: Family) -> Look:
        built_in: dict[str, Look] = {
            names.TRAY: "dice",
            names.SUPPLY: "supply",
            names.COMMON_SUPPLY: "supply",
            names.BOX: "stack",
        }
        hint: Look | Literal["fan"] | None = getattr(family.entry, "look", None)
        if hint:
            return "row" if hint == "fan" else hint
        if family.entry is None and family.name in built_in:
            return built_in[family.name]
        if family.seen_by == "nobody":
            return "stack"
        inventory, forms = self._script.inventory, self._forms_put_into(family)
        is_deck = any(kind.deck == family.name for kind in inventory.kinds)
        if "die" in forms or not (
            self._parts.cards or any(it.form == "piece" for it in inventory.kinds)
        ):
            return "dice"
        if not is_deck and (family.starts_with or "piece" in forms or not self._parts.cards):
            return "pit"
        if family.seen_by != "everyone":
            return "row"
        if self._is_trick(family):
            return "trick"
        if self._is_picked_from(family):
            return "row"
        refills = {it.refill for it in inventory.families.values()}
        is_a_pile = is_deck or family.name in (names.DISCARDS, *refills)
        return "stack" if is_a_pile or self._is_read_from_the_top(family) else "row"

    def _puts_into(self, family: Family, steps: Iterable[Step]) -> list[Step]:
        puts = (step for step in steps if step.do in ("put", "play"))
        return [step for step in puts if family.name in families_in([step.parts["into"]])]

    def _forms_put_into(self, family: Family) -> set[str | None]:
        return {it.parts["what"].form for it in self._puts_into(family, self._script.steps())}

    def _is_trick(self, family: Family) -> bool:
        """One place of the table's, which each plays to, and which the phase's end empties."""
        for phase in self._script.phases if family.scope == "table" and family.count == 1 else ():
            played = _all(step for action in phase.actions for step in action.steps)
            taken = families_in(it.parts["what"] for it in _all(phase.end) if it.do == "put")
            if self._puts_into(family, played) and family.name in taken and not phase.until:
                return family.name != names.DISCARDS
        return False

    def _is_picked_from(self, family: Family) -> bool:
        picks = [pick for action in self._script.actions for pick in action.picks]
        wholes = (
            it.among
            for it in picks
            if it.among.sort is Sort.THING and all(part.op != "last" for part in it.among.parts())
        )
        return family.name in families_in(wholes) and family.name != names.DISCARDS

    def _is_read_from_the_top(self, family: Family) -> bool:
        parts = (part for phrase in self._script.phrases() for part in phrase.parts())
        tops = families_in(part.args[0] for part in parts if part.op == "last")
        return family.name in tops or family.count > 4

    def _mancala(self) -> tuple[Family | None, Family | None]:
        """Each player's row of pits that is sown along, and the store at its end."""
        sown = families_in(it.parts["along"] for it in self._script.steps() if it.do == "sow")
        own = [it for it in self.families if it.scope == "player" and self.looks[it.name] == "pit"]
        own = [
            it
            for it in own
            if self._parts.seats <= (2 if self.private else 4) and not self._parts.board
        ]
        pits = next((it for it in own if 2 <= it.count <= 12 and it.name in sown), None)
        return pits, next((it for it in own if it.count == 1 and pits), None)


def _counter_of(score: Phrase | None) -> Counter | None:
    """The player's or the team's counter that the score merely repeats."""
    while score and score.op == "defined":
        score = score.args[0]
    if score and score.op == "counter" and score.value.scope in ("player", "team"):
        counter: Counter = score.value
        return counter if counter.entry and counter.entry.shown else None
    return None
