"""The names of one match's players, places and things."""

from collections import Counter as Tally
from collections.abc import Callable, Sequence

from tabletop.core.messages import Message, message, verbatim
from tabletop.language.sentences import grammar as g
from tabletop.language.sentences.grammar import Ref, ref
from tabletop.language.sentences.nouns import place_term
from tabletop.language.tree import Script, Variable
from tabletop.model.inventory import NONE, SPACE, Sort
from tabletop.model.parts import Parts
from tabletop.model.state import Value

_MOST_LISTED = 5  # cards by name in one line


class Naming:
    """`by` is the sentence's subject, whose own places and pieces are “their”."""

    def __init__(
        self,
        script: Script,
        parts: Parts,
        names: Sequence[str],
        space_name: Callable[[int], str] | None = None,
        team_name: Callable[[int], str] | None = None,
        shows_names: bool = True,
    ) -> None:
        """`space_name` is a host's own, and so is `team_name`, which takes a seat.

        Unless the board `shows_names`, `space_name` describes a space.
        """
        self._space_name, self._team_name = space_name, team_name
        self._has_cells = bool(shows_names and parts.board and parts.board.is_grid)
        self._script, self._parts, self._names = script, parts, names
        # An event does not say whose a piece is, so that is told only if it never changes.
        owners = parts.laid_out(0).owners
        self.owners = [NONE] * len(owners) if "give" in script.verbs else owners

    def player(self, seat: int) -> Ref:
        return ref(message("nobody") if seat == NONE else message("{name}", name=self._names[seat]))

    def team_of(self, seat: int) -> list[int]:
        parts = self._parts
        return [it for it in range(parts.seats) if parts.side(it) == parts.side(seat)]

    def side(self, seat: int) -> Ref:
        mates = self.team_of(seat)
        if self._team_name and len(mates) > 1:
            return ref(message("{name}", name=self._team_name(seat)))
        return ref(g.all_of(self._names[it] for it in mates), min(len(mates), 2))

    def _whose(self, owner: int, by: int) -> Message:
        return g.THEY.whose if owner == by else self.player(owner).whose

    def is_space(self, place: int) -> bool:
        return self._parts.places[place].family.name == SPACE

    def place(self, place: int, by: int = NONE) -> Message:
        """Such as `Ann’s hand`, `the deck` or `c4`."""
        family, owner, order = self._parts.places[place]
        if family.name == SPACE and (board := self._parts.board):
            return message(
                "{it}" if board.is_grid else "space {it}",
                it=(self._space_name or board.name)(order),
            )
        term = place_term(family)
        name = message("{it} {n}", it=term, n=order + 1) if family.count > 1 else g.named(term)
        if owner == NONE:
            return name if family.count > 1 else message("the {it}", it=name)
        if family.scope == "team" and by not in self.team_of(owner):
            return message("the {it} of {team}", it=name, team=self.side(owner).object)
        return g.spaced(self._whose(by if family.scope == "team" else owner, by), name)

    def thing(self, thing: int, by: int = NONE) -> Message:
        """Such as `the 2 of Clubs`, `Dumplings`, `a seed` or `Ann’s frog`."""
        if thing == NONE:
            return message("{it!a}", it=g.CARD)
        kind, owner = self._parts.kind(thing), self.owners[thing]
        if kind.form == "card":
            is_common = kind.entry.each or not kind.name[:1].isupper()
            is_one = kind.count + kind.each_player == 1 and " " in kind.name
            return message(
                ("the {it}" if is_one else "{it!a}") if is_common else "{it}", it=kind.term
            )
        if owner == NONE:
            return message("the {it}" if kind.count == 1 else "{it!a}", it=kind.term)
        if owner == by and kind.each_player != 1:
            return message("{it!a}", it=kind.term)
        return g.spaced(self._whose(owner, by), g.named(kind.term))

    def things(self, things: Sequence[int], by: int = NONE) -> Message:
        parts = self._parts
        if len(things) == 1:
            return self.thing(things[0], by)
        cards = [it for it in things if it < parts.cards]
        pieces = Tally(parts.kind(it).term for it in things if it >= parts.cards)
        said = [g.counted(count, term) for term, count in pieces.items()]
        if NONE in cards or len(cards) > _MOST_LISTED:
            return g.all_of([g.counted(len(cards), g.CARD), *said])
        return g.all_of([*map(self.thing, cards), *said] or [message("nothing")])

    def value(self, variable: Variable, value: Value) -> Message:
        """The label of what can be picked as this variable. It names a card, hidden or not."""
        if isinstance(value, tuple):
            each = [self.value(variable, it) for it in value]
            return g.all_of(each) if each else message("none")
        if variable.sort is Sort.NUMBER:
            return verbatim(variable.scale.word(value) if variable.scale else str(value))
        if value == NONE:
            return message("none")
        if variable.sort is Sort.PLACE:
            return self.place(value)
        is_seat = variable.sort is Sort.SEAT
        return self.player(value).subject if is_seat else g.named(self._parts.kind(value).term)
