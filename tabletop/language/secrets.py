"""Which phrases read what a player cannot see."""

from tabletop.language.building import PLACE, THING
from tabletop.language.tree import Kinds, Phrase, Script, Variable
from tabletop.model.inventory import LAST_PLACE, Counter, Family

_READS_ITS_ARGUMENT = ("property", "is", "playable", "place of", "owner")
NARROWS_ITS_FIRST = ("where", "best", "first", "last", "random", "nth", "except", "defined")


class Secrets:
    """`viewer` is the variable of the player who looks, or None for an onlooker."""

    def __init__(
        self, script: Script, viewer: Variable | None, following: frozenset[Counter] = frozenset()
    ) -> None:
        self._viewer, self._following = viewer, following  # counters, which can be set in a ring
        families = script.inventory.families.values()
        self._hidden = [
            it for it in families if it.seen_by != "everyone" and it.name in script.in_use
        ]
        self._script = script
        self._cards = {at for at, kind in enumerate(script.inventory.kinds) if kind.form == "card"}

    def read_by(self, phrase: Phrase) -> Family | None:
        """A hidden place, if the phrase's value may tell something of the cards in it."""
        for part in phrase.parts() if self._hidden else ():
            if part.op in ("is", "owned") and not self._tells_cards_apart(part.value):
                continue
            if part.op == "variable" and (family := self.remembered_in(part.value)):
                return family
            hidden = [self.hiding(arg) for arg in part.args if arg.sort is THING]
            if part.op == "owned" and (family := self.hiding(part)):
                return family
            if part.op in _READS_ITS_ARGUMENT and any(hidden):
                return hidden[0]
            if part.op in ("among", "equal", "both", "except") and hidden and all(hidden):
                return hidden[0]
        return None

    def remembered_in(self, variable: Variable) -> Family | None:
        """A hidden place, if this is a number, a place or a player that was worked out from it."""
        origin = variable.origin
        is_remembered = origin and origin.many == variable.many and variable.sort is not THING
        return self.read_by(origin) if origin and is_remembered else None

    def _set_from(self, counter: Counter) -> Family | None:
        """A hidden place, if the counter can be given one, or a card that lies in one."""
        steps = (it for it in self._script.steps() if it.do == "set" and it.value[0] is counter)
        values = [it.parts["amount"] for it in steps]
        onlooker = Secrets(self._script, None, self._following | {counter})
        return next(filter(None, map(onlooker.hiding, values)), None)

    def _tells_cards_apart(self, kinds: Kinds) -> bool:
        return bool(kinds.numbers & self._cards) and not kinds.numbers >= self._cards

    def hiding(self, phrase: Phrase) -> Family | None:
        """A hidden place that the things may be in, or that the places may be."""
        op, args = phrase.op, phrase.args
        if phrase.sort not in (THING, PLACE) or phrase.form in ("piece", "die"):
            return None
        if op == "variable":
            return self.hiding(phrase.value.origin) if phrase.value.origin else None
        if op == "family":
            return phrase.value if self._is_hidden(phrase.value, args) else None
        if op in ("things", "owned"):
            families = [it for it in self._hidden if op == "things" or it.scope != "table"]
            return next((it for it in families if self._is_hidden(it, args)), None)
        if op == "opposite":
            inner = [part.value for part in args[0].parts() if part.op == "family"]
            return self.hiding(args[0]) or next((it for it in inner if it in self._hidden), None)
        if op == "counter":
            if phrase.value.name == LAST_PLACE:
                return next(iter(self._hidden), None)
            return None if phrase.value in self._following else self._set_from(phrase.value)
        if op == "both":
            return self.hiding(args[0]) and self.hiding(args[1])
        args = args[:1] if op in NARROWS_ITS_FIRST else args[1:] if op == "gather" else args
        return next(filter(None, map(self.hiding, args)), None)

    def _is_hidden(self, family: Family, owner: tuple[Phrase, ...]) -> bool:
        if family.seen_by in ("everyone", "nobody"):
            return family.seen_by == "nobody"
        return not (owner and self._is_viewer(owner[0], family.seen_by == "team"))

    def _is_viewer(self, seat: Phrase, or_partner: bool) -> bool:
        if seat.op == "variable":
            origin = seat.value.origin
            return seat.value is self._viewer or bool(
                origin and self._is_viewer(origin, or_partner)
            )
        is_the_same = seat.op in ("one", "several") or (
            or_partner and seat.op in ("team", "partners")
        )
        return is_the_same and self._is_viewer(seat.args[0], or_partner)
