"""Which decks get mixed in play, so that their backs must not tell them apart."""

from collections.abc import Collection, Iterator

from tabletop.language.tree import Phrase, Script, Variable
from tabletop.model.inventory import Sort

# Of these, only some arguments give what the phrase stands for.
_FIRST_ONLY = ("where", "best", "first", "last", "random", "nth", "except", "both")


def back_groups(script: Script, closed: Collection[str] = ()) -> dict[str, tuple[str, ...]]:
    """By deck, all that have its back. In doubt a card is taken to be able to go anywhere, but for
    the families that are `closed`: a host's own."""
    families = script.inventory.families
    decks = list(dict.fromkeys(it.deck for it in script.inventory.kinds if it.form == "card"))
    holds = {name: {name} if name in decks else set() for name in families}
    ways = {it for it in _Ways(script).all() if not {*it} & {*closed}} if decks[1:] else set()
    while news := [(start, end) for start, end in ways if not holds[start] <= holds[end]]:
        for start, end in news:
            holds[end] |= holds[start]
    groups = {deck: {deck} for deck in decks}
    for name, held in holds.items():
        if families[name].seen_by != "everyone":
            joined = {other for deck in held for other in groups[deck]}
            groups |= dict.fromkeys(joined, joined)
    return {deck: tuple(it for it in decks if it in groups[deck]) for deck in decks}


class _Ways:
    """From which family of places to which a card can go."""

    def __init__(self, script: Script) -> None:
        self._script, self._families = script, script.inventory.families
        picks = [pick for action in script.actions for pick in action.picks]
        picks += [step.value[0] for step in script.steps() if step.do == "pick"]
        self._origins: dict[Variable, Phrase] = {pick.variable: pick.among for pick in picks}
        for step in script.steps():
            if step.variable and step.do == "draw":
                self._origins[step.variable] = step.parts["into"]

    def all(self) -> Iterator[tuple[str, str]]:
        yield from ((it.refill, it.name) for it in self._families.values() if it.refill)
        for step in self._script.steps():
            start = step.parts.get("what") or step.parts.get("from")
            end = step.parts.get("into") or step.parts.get("with") or step.parts.get("along")
            if start and end and start.form in (None, "card"):
                pairs = [(one, other) for one in self._named(start) for other in self._named(end)]
                yield from pairs
                yield from ((other, one) for one, other in pairs if step.do == "swap")

    def _named(self, phrase: Phrase) -> set[str]:
        if phrase.op == "family":
            return {phrase.value.name}
        if phrase.op == "variable" and (
            origin := self._origins.get(phrase.value) or phrase.value.origin
        ):
            return self._named(origin)
        args = phrase.args[:1] if phrase.op in _FIRST_ONLY else phrase.args
        inner = [self._named(it) for it in args if it.sort in (Sort.THING, Sort.PLACE)]
        return set().union(*inner) if inner else set(self._families)
