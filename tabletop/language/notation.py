"""A move as text, such as `Step man 9 c4`. Saves, lessons and `--log` hold it."""

from collections import Counter
from collections.abc import Callable

from tabletop.language.tree import Phrase, Script
from tabletop.model.inventory import NONE, SPACE, Sort
from tabletop.model.parts import Parts
from tabletop.model.state import ANSWER, DECLINE, Move, Value


class Notation:
    def __init__(
        self, script: Script, parts: Parts, space_name: Callable[[int], str] | None = None
    ) -> None:
        self._space_name = space_name
        self._script, self._parts = script, parts
        copies, seen = Counter(parts.kind_of), Counter[int]()
        self._copy_numbers = []  # 0 for a thing that has no twin
        for kind in parts.kind_of:
            seen[kind] += 1
            self._copy_numbers.append(seen[kind] if copies[kind] > 1 else 0)
        self._cards_can_differ = any(
            it.scope == "thing" and it.entry for it in script.inventory.counters.values()
        )

    def of(self, move: Move) -> str:
        first, *answers = move
        if move == DECLINE:
            return "decline"
        if first == ANSWER:
            values = answers[0] if isinstance(answers[0], tuple) else answers
            return " ".join(["choose", *map(str, values)])
        assert isinstance(first, int)
        action = self._script.actions[first]
        words = (
            self.answer(pick.among, it) for pick, it in zip(action.picks, answers, strict=True)
        )
        return " ".join([action.name, *words])

    def answer(self, among: Phrase, answer: Value) -> str:
        if isinstance(answer, tuple):
            return f"({', '.join(self.answer(among, each) for each in answer)})"
        if among.sort is Sort.THING:
            name, copy = self._parts.kind(answer).name, self._copy_numbers[answer]
            is_plain = (
                answer < self._parts.cards
                and _is_of_one_place(among)
                and not self._cards_can_differ
            )
            return name if is_plain or not copy else f"{name} {copy}"
        if among.sort is Sort.PLACE:
            return self.place(answer)
        if among.sort is Sort.SEAT:
            return f"player {answer + 1}"
        return among.scale.word(answer) if among.scale else str(answer)

    def place(self, place: int) -> str:
        family, owner, order = self._parts.places[place]
        if family.name == SPACE and self._parts.board:
            return (self._space_name or self._parts.board.name)(order)
        name = f"{family.term} {order + 1}" if family.count > 1 else family.name
        return name if owner == NONE else f"{name} of player {owner + 1}"


def _is_of_one_place(things: Phrase) -> bool:
    if things.op == "contents":
        place = things.args[0]
        # In a shared place, copies differ by whose they were.
        return not place.many and place.op == "family" and place.value.scope != "table"
    return things.op in ("where", "best", "except") and _is_of_one_place(things.args[0])
