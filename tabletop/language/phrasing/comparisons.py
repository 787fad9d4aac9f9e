"""The phrases that are conditions: is, has, there is, and the comparisons of numbers."""

from collections.abc import Callable
from dataclasses import replace

from tabletop.language import building as make
from tabletop.language.building import NUMBER, PLACE, SEAT, THING, TRUTH, Quantified, Scope
from tabletop.language.faults import RuleError
from tabletop.language.phrasing.grammar import Syntax
from tabletop.language.phrasing.names import first_that_reads
from tabletop.language.phrasing.selections import (
    POSSESSIVE,
    Read,
    Selections,
    is_kind,
    narrowed_inside,
    opening,
    reopened,
    stand_in,
    without_amount,
)
from tabletop.language.tokens import Token
from tabletop.language.tree import Phrase
from tabletop.model.inventory import Inventory

Claim = Callable[[Phrase, Scope], Phrase]  # about one subject


class Comparisons:
    def __init__(self, selections: Selections, inventory: Inventory, read: Read) -> None:
        self._selections, self._inventory, self._read = selections, inventory, read

    def condition(self, syntax: Syntax, scope: Scope) -> Phrase:
        scope = replace(scope, pending=None, is_broad=False, hint=None)
        if syntax.rule == "existence":
            return _closed(scope, lambda inner: self._existence(syntax, syntax.branches[0], inner))
        return _closed(scope, lambda inner: self._about_a_subject(syntax, inner))

    def _about_a_subject(self, syntax: Syntax, scope: Scope) -> Phrase:
        left, right = narrowed_inside(syntax.branches[0]), syntax.branches[-1]
        if left.rule == "quantified" and left.tokens[0].value == "all":
            subject = self._selections.quantified(left, scope, "every")
        else:
            subject = self._read(left, scope)
        is_denied = syntax.tokens[0].value in ("is not", "has not")
        if syntax.rule == "sameness":
            same = _closed(scope, lambda inner: self._sameness(syntax, subject, inner))
            return make.negated(same) if is_denied else same
        if (
            syntax.rule == "identity"
            and right.text in ("none", "nothing", "nobody")
            and subject.many
        ):
            exists = make.test("exists", subject)
            return exists if is_denied else make.negated(exists)
        claims: dict[str, Claim] = {
            "identity": lambda it, inner: self._identity(it, right, inner),
            "location": lambda it, inner: self._location(it, right, inner),
            "comparison": lambda it, inner: self._compared(
                syntax.tokens[-1].value, it, right, inner
            ),
            "having": lambda it, inner: self._having(syntax, it, inner),
        }
        one = self._one_subject(subject, left, scope)
        if scope.it is None and one.op == "variable":  # any player has a queen in their hand
            scope = replace(scope, it=one.value)
        claim = _closed(scope, lambda inner: claims[syntax.rule](one, inner))
        return make.negated(claim) if is_denied else claim

    def _one_subject(self, subject: Phrase, syntax: Syntax, scope: Scope) -> Phrase:
        """What is said of several holds for each, and what is said of `a card` for any."""
        if not subject.many:
            return subject
        first = next(iter(opening(syntax)), None)
        is_any = isinstance(first, Token) and first.article == "a"
        is_any = is_any or (syntax.rule == "join" and syntax.tokens[0].value == "or")
        if subject.form == "die" and not is_any and syntax.rule == "run":
            return make.as_number(subject, self._inventory)  # the dice are over 7
        if subject.singular and not is_any and subject.sort is not SEAT:
            return make.single(subject)
        assert scope.pending is not None
        variable = make.one_of(subject)
        scope.pending.append(
            Quantified("any" if subject.singular or is_any else "every", variable, subject)
        )
        return make.named(variable)

    def _identity(self, subject: Phrase, right: Syntax, scope: Scope) -> Phrase:
        if right.rule == "join":
            op = "or" if right.tokens[0].value == "or" or right.tokens[0].kind == "ALSO" else "and"
            return make.test(op, *(self._identity(subject, it, scope) for it in right.branches))
        if subject.sort is TRUTH:
            states = {"yes": True, "true": True, "false": False}
            if right.text not in states:
                raise RuleError("this is a condition by itself; write it alone, or after not")
            return subject if states[right.text] else make.negated(subject)
        words = opening(right)
        head = words[-1] if words else None
        attempts = [
            lambda: self._selections.predicate(right, subject, scope),
            lambda: self._equal(subject, self._read(right, replace(scope, hint=subject.scale))),
        ]
        is_named = isinstance(head, Token) and head.key in scope.variables and head.article != "a"
        is_place = subject.sort is PLACE and len(words) > 1 and is_kind(words[0], "MY")
        if (
            right.rule != "run"
            or not (head and is_kind(head, "NAME", "POSSESSIVE"))
            or subject.sort is NUMBER
            or (is_named and len(words) == 1)
            or is_place
        ):
            attempts.reverse()
        return first_that_reads(attempts)

    def _equal(self, one: Phrase, other: Phrase) -> Phrase:
        if other.op == "none":
            return make.test("equal", one, make.fitted(other, one.sort, self._inventory))
        are_dice = one.form == other.form == "die" and not other.many
        if are_dice and "variable" in (one.op, other.op):
            raise RuleError(
                "compare their faces, as in its face is face of the other; "
                "to leave a die out, write except"
            )
        if NUMBER in (one.sort, other.sort) or are_dice:
            one = make.as_number(one, self._inventory)
            if not (other.many and other.sort is NUMBER):
                other = make.as_number(other, self._inventory)
            _check_scales(one, other)
        if one.sort is not other.sort:
            advice = "; write is in, or has" * ({one.sort, other.sort} == {THING, PLACE})
            template = "{one} is never {other}{advice}"
            raise RuleError(
                template, one=make.described(one), other=make.described(other), advice=advice
            )
        return make.test("among" if other.many else "equal", one, other)

    def _compared(self, op: str, subject: Phrase, right: Syntax, scope: Scope) -> Phrase:
        other = self._read(right, replace(scope, hint=subject.scale))
        if op == "equal":
            return self._equal(subject, other)
        one, other = (make.as_number(it, self._inventory) for it in (subject, other))
        _check_scales(one, other)
        return make.test(op, one, other)

    def _location(self, subject: Phrase, relation: Syntax, scope: Scope) -> Phrase:
        if relation.rule == "between" and subject.sort is NUMBER:
            low, high = relation.branches
            ends = (
                self._compared("at least", subject, low, scope),
                self._compared("at most", subject, high, scope),
            )
            return make.all_of(ends)
        if subject.sort is NUMBER and relation.tokens[0].value in ("up", "down"):
            op = "over" if relation.tokens[0].value == "up" else "under"
            return self._compared(op, subject, relation.branches[0], scope)
        where = self._selections.region(relation, scope)
        if where.op in ("flanked", "joined"):
            raise RuleError(
                "say what the line is made of, as in my pieces {text}", text=relation.text
            )
        if subject.sort is SEAT and where.sort is not SEAT:
            raise make.wrong(subject, "a piece", "name the player’s piece")
        if subject.sort is not where.sort:
            subject, where = (
                make.as_places(subject),
                make.all_places(where) if where.many else make.as_places(where),
            )
        return make.test("among" if where.many else "equal", subject, where)

    def _sameness(self, syntax: Syntax, subject: Phrase, scope: Scope) -> Phrase:
        name = next(token for token in syntax.tokens if token.kind == "NAME")

        def of(holder: Phrase) -> Phrase:
            token, inner = stand_in(variable := make.one_of(holder), scope)
            own = self._read(Syntax("run", (token, POSSESSIVE, name)), inner)
            return replace(own, op="defined", args=(own, holder), value=("", variable))

        if len(syntax.branches) == 2:
            other = make.single(self._read(syntax.branches[1], scope))
            return self._equal(of(make.single(subject)), of(other))
        among = self._selections.collection(subject)
        variable = make.one_of(among)
        values = make.amount("different", among, of(make.named(variable)), value=variable)
        return make.test("at most", values, make.number(1))

    def _having(self, syntax: Syntax, subject: Phrase, scope: Scope) -> Phrase:
        def held(what: Syntax, inner: Scope) -> Phrase:
            if subject.sort is PLACE:
                return make.narrowed(
                    make.as_things(subject), lambda it: self._identity(it, what, inner)
                )
            if not opening(what):
                raise RuleError("“{text}” cannot be had; name a thing or a counter", text=what.text)
            token, inner = stand_in(variable := make.one_of(subject), inner)
            own = self._read(reopened(what, [token, POSSESSIVE, *opening(what)]), inner)
            return replace(own, op="defined", args=(own, subject), value=("", variable))

        if (wanted := syntax.branches[1]).rule == "join" and subject.sort is not PLACE:
            either = (
                self._having(syntax.with_part(-1, it), subject, scope) for it in wanted.branches
            )
            return make.test(wanted.tokens[0].value, *either)
        first, *rest = opening(syntax.branches[1]) or [POSSESSIVE]
        if (
            syntax.branches[1].rule == "run"
            and rest
            and is_kind(first, "NAME")
            and not syntax.tokens[1:]
        ):
            # `it has rank 3`, unless that names a thing, as `it has red cards` does.
            def valued() -> Phrase:
                own = make.as_number(held(Syntax("run", (first,)), scope), self._inventory)
                return self._equal(
                    own, self._read(Syntax("run", tuple(rest)), replace(scope, hint=own.scale))
                )

            return first_that_reads(
                [lambda: self._existence(syntax, syntax.branches[1], scope, held), valued]
            )
        return self._existence(syntax, syntax.branches[1], scope, held)

    def _existence(
        self, syntax: Syntax, what: Syntax, scope: Scope, read: Read | None = None
    ) -> Phrase:
        what, read = narrowed_inside(what), read or self._read
        if what.rule == "quantified" and what.tokens[0].value in ("no", "any"):
            found = self._existence(syntax, what.branches[0], scope, read)
            return make.negated(found) if what.tokens[0].value == "no" else found
        count, what = without_amount(what)
        words = [it for it in syntax.tokens if it.kind in ("COMPARE", "EXACTLY")]
        if words and not count:
            raise RuleError(
                "a number must follow “{word}”; put any other amount in brackets",
                word=words[0].text,
            )
        if count and not words and syntax.rule == "having":
            raise RuleError("write at least {n} or exactly {n}", n=count.text)
        found = read(what, replace(scope, is_broad=not count and syntax.rule == "existence"))
        found = make.as_noun(found)
        if found.sort is TRUTH:
            return found
        if found.op == "number":
            raise RuleError("say what is {text}, as in any die is {text}", text=what.text)
        is_amount = found.sort is NUMBER and not found.many
        if not count:
            return (
                make.test("over", found, make.number(0))
                if is_amount
                else make.test("exists", found)
            )
        amount = found if is_amount else make.amount("count", make.several(found))
        op = words[0].value if words and words[0].kind == "COMPARE" else "equal"
        return make.test(op, amount, make.as_number(self._read(count, scope), self._inventory))


def _closed(scope: Scope, condition: Callable[[Scope], Phrase]) -> Phrase:
    """With each `any`, `every` and `no` that came up in it."""
    pending: list[Quantified] = []
    found = condition(replace(scope, pending=pending))
    for each in reversed(pending):
        if make.uses(found, each.variable):  # a reading that was given up may have left one
            op = "every" if each.word == "every" else "any"
            found = make.test(op, each.among, found, value=each.variable)
            found = make.negated(found) if each.word == "no" else found
    return found


def _check_scales(one: Phrase, other: Phrase) -> None:
    mine, theirs = one.scale, other.scale
    if mine and theirs and mine.words and theirs.words and mine.words != theirs.words:
        raise RuleError("a {one} is not compared with a {other}", one=mine.term, other=theirs.term)
