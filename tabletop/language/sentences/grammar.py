"""The parts that sentences are put together from.

A hole called `n` picks a verb's form, as in `{n:is|are}`: it is 1 for “it”, and 2 for “you”.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce

from tabletop.core.messages import NOTHING, Message, Term, message

CARD, PIECE, THING, PLACE = (Term.of(it) for it in ("card", "piece", "thing", "place"))
PLAYER, RIVAL, NUMBER, STEP, TURN = (
    Term.of(it) for it in ("player", "rival", "number", "step", "turn")
)


@dataclass(frozen=True)
class Ref:
    """How a sentence speaks of someone or something."""

    subject: Message
    object: Message
    whose: Message
    own: Message  # as in "a pawn of yours"
    n: int = 1
    is_pronoun: bool = False
    rival: "Ref | None" = None  # of a named player who has just one

    @property
    def has_a_short_possessive(self) -> bool:
        """As “the next player’s” is. A longer one is said with “of”."""
        return len(str(self.whose).split()) < 4


def _pronoun(subject: str, object: str, whose: str, own: str, n: int) -> Ref:
    return Ref(message(subject), message(object), message(whose), message(own), n, True)


YOU = _pronoun("you", "you", "your", "yours", 2)
THEY = _pronoun("they", "them", "their", "theirs", 2)
IT = _pronoun("it", "it", "its", "its own", 1)


def ref(words: Message, n: int = 1) -> Ref:
    whose = message("{who}’" if n > 1 and str(words).endswith("s") else "{who}’s", who=words)
    return Ref(words, words, whose, whose, n)


def called(template: str, n: int = 1, /, **holes: object) -> Ref:
    return ref(message(template, **holes), n)


def named(term: Term, n: int = 1) -> Message:
    return message("{it}" if abs(n) == 1 else "{it:many}", it=term)


def counted(count: int, term: Term) -> Message:
    return message("{count:,} {it}", count=count, it=named(term, count))


def chained(template: str, parts: Iterable[Message]) -> Message:
    """Joins `{a}` and `{b}` again and again. Empty parts are left out."""
    said = [it for it in parts if it]
    if len(said) > 2:  # in halves, so that a long list does not nest deeply
        said = [
            chained(template, half) for half in (said[: len(said) // 2], said[len(said) // 2 :])
        ]
    return reduce(lambda a, b: message(template, a=a, b=b), said) if said else NOTHING


def spaced(*parts: Message) -> Message:
    return chained("{a} {b}", parts)


def all_of(parts: Iterable[object]) -> Message:
    return message("{all}", all=tuple(parts))


def any_of(parts: Iterable[object]) -> Message:
    return message("{all:or}", all=tuple(parts))


def aside(*parts: Message) -> Message:
    said = chained("{a}, {b}", parts)
    return message("({it})", it=said) if said else NOTHING


def sentence(clause: Message) -> Message:
    return message("{clause!c}.", clause=clause) if clause else NOTHING


Tail = tuple[Message, Message]  # what follows a noun: after one, and after several


def tail(template: str, /, **holes: object) -> Tail:
    return message(template, n=1, **holes), message(template, n=2, **holes)


@dataclass(frozen=True)
class Noun:
    """A selection, before it is known whether a sentence needs “a”, “the”, “no” or a number."""

    term: Term
    before: tuple[Message, ...] = ()
    after: tuple[Tail, ...] = ()
    owner: Ref | None = None
    is_unique: bool = False  # its owner has just one

    def described(self, word: Message) -> "Noun":
        return replace(self, before=(word, *self.before))

    def followed(self, *tails: Tail) -> "Noun":
        return replace(self, after=(*self.after, *tails))

    def lying(self, template: str) -> "Noun":
        """With another word for “in”, as in “a card from your hand”."""
        tails = (
            (replace(one, template=template),) * 2 if one.template == "in {it}" else (one, many)
            for one, many in self.after
        )
        return replace(self, after=tuple((one, many) for one, many in tails))

    def _head(self, n: int) -> Message:
        return spaced(*self.before, named(self.term, n))

    def _tails(self, n: int) -> Message:
        return spaced(*(it[n != 1] for it in self.after))

    def bare(self, n: int = 1) -> Message:
        own = message("of {own}", own=self.owner.own) if self.owner else NOTHING
        return spaced(self._head(n), own, self._tails(n))

    def a(self) -> Message:
        if not self.owner:
            return message("{it!a}", it=self.bare())
        if self.is_unique:
            return self.the()
        return spaced(message("one of"), self.owner.whose, self._head(2), self._tails(1))

    def the(self, n: int = 1) -> Message:
        n = 1 if self.is_unique and self.owner else n
        whose = self.owner.whose if self.owner else message("the")
        return spaced(whose, self._head(n), self._tails(n))

    def every(self) -> Message:
        return message("all {them}", them=self.the(2) if self.owner or self.after else self.bare(2))

    def some(self, how_many: Message, n: int = 2) -> Message:
        if self.owner:
            return message("{how_many} of {them}", how_many=how_many, them=self.the(2))
        return spaced(how_many, self.bare(n))
