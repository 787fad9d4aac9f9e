"""Where something is: in a place, next to a piece, some steps from a space."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tabletop.language import building as make
from tabletop.language.building import PLACE, SEAT, Scope
from tabletop.language.faults import RuleError
from tabletop.language.phrasing.grammar import Syntax
from tabletop.language.tree import Phrase
from tabletop.model.inventory import Inventory

_RELATIVE = {"forward", "back", "left", "right", "sideways"}
_SEATS_ON = {"after": 1, "left": 1, "before": -1, "right": -1}
_ALONG = {"after": "forward", "before": "back"}


def region(
    relation: Syntax, operands: Sequence[Phrase], scope: Scope, inventory: Inventory
) -> Phrase:
    """`operands` are its branches, in order."""
    rule, ways, word = relation.rule, relation.ways, relation.tokens[0]
    if word.kind in ("IN", "OF"):
        return operands[0]
    if word.value in _SEATS_ON and operands[0].sort is SEAT:
        seats_on = make.number(_SEATS_ON[word.value])
        return make.for_each(operands[0], lambda it: Phrase("next", SEAT, (it, seats_on)))
    needs_a_board(word.text or "steps", inventory)
    if rule == "between":
        ends = [make.single(make.as_places(it)) for it in operands]
        return _spaces("between", None, *ends)
    if word.kind == "JOINED":
        everywhere = Phrase("family", PLACE, (), inventory.families["space"], True)
        return _spaces("joined", (), make.all_places(operands[0]), everywhere)
    if rule == "flanked":
        start = make.single(make.as_places(operands[0]))
        return _spaces("flanked", ways, start, make.all_places(operands[1]))
    if rule in ("simple", "next_to"):
        ways = ways if rule == "next_to" else (*ways, _ALONG.get(word.value, word.value))
        rule, operands = "stepped", [make.number(1), *operands]
    steps = [] if rule == "in_line" else [make.as_number(operands[0], inventory)]
    origin, *through = operands[len(steps) :]

    def around(one: Phrase) -> Phrase:
        parts = (
            make.as_places(one),
            *steps,
            _heading(one, ways, scope),
            *map(make.all_places, through),
        )
        return _spaces(rule.replace("_", " "), ways, *parts)

    return _from_each(origin, around)


def narrowed_to(found: Phrase, where: Phrase) -> Phrase | None:
    """`flanked` and `joined to` go over the very things that are looked for. None for others."""
    if where.op not in ("flanked", "joined"):
        return None
    start, *rest = where.args
    spaces = _spaces(
        where.op, where.value, start, make.all_places(found), *rest[: where.op == "flanked"]
    )
    return (
        spaces
        if found.sort is PLACE
        else make.like(found, "both", make.as_things(spaces), replace(found, singular=False))
    )


def needs_a_board(word: str, inventory: Inventory) -> None:
    if inventory.board is None:
        raise RuleError(
            "“{word}” is for a board, and this game has none; add board.yaml", word=word
        )


def _from_each(origin: Phrase, around: Callable[[Phrase], Phrase]) -> Phrase:
    if origin.sort is SEAT:
        raise make.wrong(origin, "a piece or a space", "name the player’s piece")
    return make.for_each(origin, around)


def _spaces(op: str, ways: tuple[str, ...] | None, *args: Phrase) -> Phrase:
    return Phrase(op, PLACE, args, ways, True)


def _heading(origin: Phrase, ways: Sequence[str], scope: Scope) -> Phrase:
    if not _RELATIVE.intersection(ways):
        return make.number(0)
    return make.amount("heading", make.named(scope.me) if origin.sort is PLACE else origin)
