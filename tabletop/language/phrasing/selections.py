"""The phrases that find things, places and players."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tabletop.language import building as make
from tabletop.language.building import NUMBER, PLACE, SEAT, THING, Quantified, Scope
from tabletop.language.faults import RuleError
from tabletop.language.phrasing.grammar import Syntax
from tabletop.language.phrasing.names import Names, first_that_reads
from tabletop.language.phrasing.regions import narrowed_to, needs_a_board, region
from tabletop.language.tokens import Token
from tabletop.language.tree import Phrase, Variable
from tabletop.model.inventory import SPACE, Inventory

Word = Token | Syntax  # a bracket is a `Syntax`
Read = Callable[[Syntax, Scope], Phrase]

NARROWINGS = ("where", "best", "without")
_PREFIXES = ("quantified", "picked", "count", "count_inside", "inside", "shape", "total", "lookup")
POSSESSIVE = Token("POSSESSIVE", "'")


def opening(syntax: Syntax) -> tuple[Word, ...]:
    """The words that a selection begins with."""
    while syntax.rule in ("related", *NARROWINGS):
        syntax = syntax.branches[0]
    return syntax.parts if syntax.rule == "run" else ()


def reopened(syntax: Syntax, words: Sequence[Word]) -> Syntax:
    if syntax.rule == "run":
        return Syntax("run", tuple(words))
    return syntax.with_part(0, reopened(syntax.branches[0], words))


def stand_in(variable: Variable, scope: Scope) -> tuple[Token, Scope]:
    """A word for a variable that has no name of its own."""
    name = f"({len(scope.variables)})"
    scope = replace(scope, variables={**scope.variables, (name,): variable})
    return Token("NAME", name, article="the"), scope


def is_kind(word: Word, *kinds: str) -> bool:
    return isinstance(word, Token) and word.kind in kinds


def without_amount(syntax: Syntax) -> tuple[Syntax | None, Syntax]:
    """`3 cards in my hand`, as its amount and the rest."""
    first, *rest = opening(syntax) or [POSSESSIVE]
    if (
        not rest
        or is_kind(rest[0], "POSSESSIVE")
        or not (isinstance(first, Syntax) or first.kind == "NUMBER")
    ):
        return None, syntax
    return Syntax("run", (first,)), reopened(syntax, rest)


def narrowed_inside(syntax: Syntax) -> Syntax:
    """`count of cards where…` narrows the cards, and not the count."""
    if syntax.rule not in NARROWINGS:
        return syntax
    inner = narrowed_inside(syntax.branches[0])
    if inner.rule not in _PREFIXES:
        return syntax.with_part(0, inner)
    return inner.with_part(-1, narrowed_inside(syntax.with_part(0, inner.parts[-1])))


class Selections:
    def __init__(self, names: Names, inventory: Inventory, read: Read) -> None:
        self._names, self._inventory, self._read = names, inventory, read

    def run(self, syntax: Syntax, scope: Scope) -> Phrase:
        """Also one that goes on with a relation, such as `in my hand`."""
        count, syntax = without_amount(syntax)
        if count:
            return self._some("last", count, self.run(syntax, scope), scope)
        words, inner = opening(syntax), replace(scope, is_broad=False, hint=None)
        owner, words = self.owner(words, scope)
        if not words:
            raise RuleError("“{text}” stops short; say what of theirs is meant", text=syntax.text)
        if syntax.rule == "run":
            return self._nouns(words, scope, owner, None)
        relation = syntax.branches[1]
        where = self.region(relation, inner)
        if relation.tokens[0].kind == "OF" and owner is None:
            return self._nouns(words, inner, where, None)
        if where.op in ("flanked", "joined"):
            return narrowed_to(make.several(self._nouns(words, inner, owner, None)), where) or where
        return self._nouns(words, inner, owner, where)

    def region(self, relation: Syntax, scope: Scope) -> Phrase:
        operands = [self._read(branch, scope) for branch in relation.branches]
        return region(relation, operands, scope, self._inventory)

    def owner(self, words: Sequence[Word], scope: Scope) -> tuple[Phrase | None, tuple[Word, ...]]:
        """Whose the rest is, from `my`, `its` and each ’s."""
        owner, start = None, 0
        for index, word in enumerate(words):
            if is_kind(word, "MY", "ITS") and index == 0:
                owner, start = (
                    make.named(scope.me) if is_kind(word, "MY") else self._names.it(scope),
                    1,
                )
            elif is_kind(word, "POSSESSIVE") and index > start:
                owner, start = self._nouns(words[start:index], scope, owner, None), index + 1
            elif is_kind(word, "MY", "ITS", "POSSESSIVE"):
                assert isinstance(word, Token)
                raise RuleError("“{word}” is out of place; put of or in before it", word=word.text)
        return owner, tuple(words[start:])

    def _nouns(
        self, words: Sequence[Word], scope: Scope, owner: Phrase | None, where: Phrase | None
    ) -> Phrase:
        *describing, head = words
        if describing and not is_kind(head, "NAME"):
            return self._numbered(describing, self._word(head, scope), scope, owner, where)
        if describing and isinstance(head, Token) and head.article == "the":  # stall the number
            number = self._read(Syntax("run", (head,)), scope)
            return self._numbered(describing, number, scope, owner, where)
        if isinstance(head, Syntax) or head.kind == "NUMBER":
            if owner or where:
                raise RuleError("“{text}” cannot go on so; put a noun after it", text=head.text)
            return self._word(head, scope)
        is_bare = not (describing or owner or where)
        found = self._names.noun(head, scope, owner, where, is_bare)
        for word in describing:
            found = make.narrowed(found, self._describes(word, scope))
        return found

    def _describes(self, word: Word, scope: Scope) -> Callable[[Phrase], Phrase]:
        if isinstance(word, Syntax) or word.kind != "NAME":
            raise RuleError("“{text}” is out of place; put it first, or use where", text=word.text)
        return lambda it: self._names.adjective(word, it, scope)

    def _word(self, word: Word, scope: Scope) -> Phrase:
        if isinstance(word, Syntax):
            return self._read(word.branches[0], replace(scope, is_broad=False))
        return make.number(int(word.value))

    def _numbered(
        self,
        words: Sequence[Word],
        number: Phrase,
        scope: Scope,
        owner: Phrase | None,
        where: Phrase | None,
    ) -> Phrase:
        """`pit 3`, `player 1` and `row 8`."""
        number, last = make.as_number(number, self._inventory), words[-1]
        word = last.value if isinstance(last, Token) and len(words) == 1 else ""

        def nth() -> Phrase:
            is_seat = word in ("player", "seat")
            among = (
                Phrase("seats", SEAT, many=True)
                if is_seat
                else self._nouns(words, replace(scope, variables={}), owner, where)
            )
            if among.sort is NUMBER or not among.many:
                raise RuleError(
                    "a number cannot follow “{text}”; put is between them", text=last.text
                )
            return make.like(among, "nth", among, number, many=False)

        def line() -> Phrase:
            needs_a_board(word, self._inventory)
            spaces = Phrase("family", PLACE, (), self._inventory.families[SPACE], True)
            return make.narrowed(
                spaces,
                lambda it: make.test("equal", make.amount("position", it, value=word), number),
            )

        return first_that_reads([nth, line] if word in ("row", "column") else [nth])

    def picked(self, syntax: Syntax, scope: Scope) -> Phrase:
        count, rest = without_amount(syntax.branches[0])
        among, word = self._read(rest, replace(scope, hint=None)), syntax.tokens[0].value
        pile = among.args[0] if among.op == "where" else among
        places = pile.args[0] if pile.op == "contents" else pile
        is_face_down = places.op == "family" and places.value.seen_by == "nobody"
        op = (
            "first"
            if word == "bottom"
            else "last"
            if word == "first" and is_face_down and among.sort is THING
            else word
        )
        is_each = op == "last" or any(it.value == "every" for it in rest.leaves())
        if pile.op != "contents" or not places.many or places.singular or not is_each:
            return self._some(op, count, among, scope)

        def of_one(place: Phrase) -> Phrase:  # the top card of each stack
            own = replace(pile, args=(place,))
            return self._some(
                op,
                count,
                own if pile is among else replace(among, args=(own, among.args[1])),
                scope,
            )

        return make.for_each(places, of_one)

    def _some(self, op: str, count: Syntax | None, among: Phrase, scope: Scope) -> Phrase:
        among = self.collection(among)
        if count is None:
            return make.like(among, "one", make.like(among, op, among, make.number(1)), many=False)
        if among.sort is NUMBER and op == "last":
            raise RuleError("two numbers stand side by side; put times or plus between them")
        amount = make.as_number(self._read(count, scope), self._inventory)
        return replace(make.like(among, op, among, amount), singular=False)

    @staticmethod
    def collection(phrase: Phrase) -> Phrase:
        """One place stands for all that is in it."""
        phrase = make.as_noun(phrase)
        return make.several(
            make.as_things(phrase) if phrase.sort is PLACE and not phrase.many else phrase
        )

    def quantified(self, syntax: Syntax, scope: Scope, word: str = "") -> Phrase:
        word, rest = word or syntax.tokens[0].value, syntax.branches[0]
        broad = replace(scope, is_broad=word != "one of")
        if scope.pending is None or word in ("all", "one of"):
            if word == "no":
                raise RuleError("“no” needs a comparison; begin with there is no")
            found = self._read(rest, broad)
            return replace(found, singular=False) if found.many else found
        words = opening(rest)
        cut = next((at for at, it in enumerate(words) if is_kind(it, "POSSESSIVE")), None)
        among = make.several(self._read(rest if cut is None else Syntax("run", words[:cut]), broad))
        variable = make.one_of(among)
        scope.pending.append(Quantified(word, variable, among))
        if cut is None:
            return make.named(variable)
        token, scope = stand_in(variable, scope)
        return self._read(reopened(rest, [token, *words[cut:]]), scope)

    def narrowing(self, syntax: Syntax, scope: Scope) -> Phrase:
        inner = syntax.branches[0]
        attempts = [lambda: self._narrowed(syntax, self._read(inner, scope), scope)]
        if inner.rule == "related" and (relation := inner.branches[1]).tokens[0].kind == "OF":
            # In `owner of the card with highest rank`, it is the card that is narrowed.
            within = relation.with_part(-1, syntax.with_part(0, relation.parts[-1]))
            attempts.append(lambda: self._read(inner.with_part(1, within), scope))
            if not first_that_reads([lambda: self._read(inner, scope).many, lambda: False]):
                attempts.reverse()
        return first_that_reads(attempts)

    def _narrowed(self, syntax: Syntax, among: Phrase, scope: Scope) -> Phrase:
        among = make.as_noun(among)
        if not among.many and among.sort is not PLACE:
            raise make.wrong(among, "a selection of several", "add brackets round what is narrowed")
        among, last = self.collection(among), syntax.branches[1]
        if syntax.rule == "without":
            others = self._read(last, replace(scope, hint=among.scale, is_broad=False))
            others = others if among.sort is NUMBER else make.as_noun(others)
            others = (
                others
                if others.sort is among.sort
                else make.fitted(others, among.sort, self._inventory)
            )
            return make.like(among, "except", among, make.several(others))
        variable = make.one_of(among)
        read = self._read(last, scope.about(variable))
        if (
            syntax.rule == "best"
            and among.sort is SEAT
            and opening(last)
            and not make.uses(read, variable)
        ):
            theirs = reopened(last, [Token("ITS", "its"), *opening(last)])  # with most puddings
            read = self._read(theirs, scope.about(variable))
        if syntax.rule == "where":
            return make.like(among, "where", among, make.as_condition(read), value=variable)
        if read.sort is THING and read.form != "die":  # with most cards in their hand
            read = make.amount("count", make.several(read))
        amount = make.as_number(read, self._inventory)
        if not make.uses(amount, variable):
            raise RuleError("“{text}” is the same for each; use it, its or their", text=last.text)
        sign = 1 if syntax.tokens[-1].value == "highest" else -1
        return make.like(among, "best", among, amount, value=(variable, sign))

    def predicate(self, syntax: Syntax, subject: Phrase, scope: Scope) -> Phrase:
        """Whether words such as `my red piece` describe the subject."""
        if syntax.rule != "run":
            raise RuleError("“{text}” describes nothing", text=syntax.text)
        owner, words = self.owner(syntax.parts, scope)
        tests = [self._describes(word, scope)(subject) for word in words]
        return make.all_of([*tests, *([self._names.belongs(subject, owner)] if owner else [])])
