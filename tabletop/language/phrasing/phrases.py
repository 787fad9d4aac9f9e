"""From a phrase's text to its typed tree."""

from collections.abc import Mapping
from dataclasses import replace

from tabletop.core.wording import advice_on
from tabletop.language import building as make
from tabletop.language.building import NUMBER, PLACE, SEAT, THING, Scope
from tabletop.language.faults import RuleError, UnknownWordError, at
from tabletop.language.phrasing.comparisons import Comparisons
from tabletop.language.phrasing.glossary import Definition, Glossary
from tabletop.language.phrasing.grammar import Syntax, parsed
from tabletop.language.phrasing.names import Names, first_that_reads
from tabletop.language.phrasing.regions import needs_a_board
from tabletop.language.phrasing.scales import value_on
from tabletop.language.phrasing.selections import NARROWINGS, Selections, narrowed_inside, opening
from tabletop.language.tokens import Token
from tabletop.language.tree import Phrase
from tabletop.model.inventory import Scale, Sort
from tabletop.model.limits import MAX_NESTING, MAX_PHRASE_PARTS

_CONDITIONS = ("identity", "location", "comparison", "sameness", "having", "existence")
_READINGS = 10 * MAX_PHRASE_PARTS  # of its parts, since some are tried in several ways
_DEPTH = 40


class Phrases:
    def __init__(self, glossary: Glossary) -> None:
        self._glossary, self.inventory = glossary, glossary.inventory
        self._names = Names(glossary, self._define)
        self._selections = Selections(self._names, self.inventory, self._read)
        self._comparisons = Comparisons(self._selections, self.inventory, self._read)
        self._defining: list[str] = []
        self._readings = self._depth = 0
        self.words_used: set[str] = set()

    def of(self, written: int | str, scope: Scope, hint: Scale | None = None) -> Phrase:
        if isinstance(written, int):
            return make.number(written, hint)
        self._readings = 0
        found = self._text(written, replace(scope, hint=hint))
        if sum(1 for _ in found.parts()) > MAX_PHRASE_PARTS or _depth(found) > _DEPTH:
            raise _too_long()
        return found

    def as_sort(
        self, sort: Sort, written: int | str, scope: Scope, hint: Scale | None = None
    ) -> Phrase:
        found = self.of(written, scope, hint)
        try:
            return make.fitted(found, sort, self.inventory)
        except RuleError as error:
            raise RuleError("“{text}”: {fault}", text=written, fault=error) from None

    def _text(self, text: str, scope: Scope) -> Phrase:
        tokens = self._glossary.lexer.tokens(text, scope.variables)
        if sum(token.kind in ("OPEN", "NOT", "MINUS", "OF", "IN") for token in tokens) > _DEPTH:
            raise _too_long()
        return self._read(parsed(tokens), scope)

    def _define(self, definition: Definition, scope: Scope) -> Phrase:
        self.words_used.add(definition.name)
        with at(definition.path):
            if definition.name in self._defining or len(self._defining) >= MAX_NESTING:
                template = "{name} is made of itself, or of words more than {most} deep"
                raise RuleError(template, name=definition.name, most=MAX_NESTING)
            if not definition.phrases:
                raise RuleError("{name} is empty; list its places", name=definition.name)
        self._defining.append(definition.name)
        try:
            return make.united([self._text(text, scope) for text in definition.phrases])
        except RuleError as error:
            if isinstance(error, UnknownWordError) or not self._glossary.speaks_of_it(definition):
                error.path = error.path or definition.path
            elif not error.path:
                raise RuleError("in {name}: {fault}", name=definition.name, fault=error) from None
            raise
        finally:
            self._defining.pop()

    def _read(self, syntax: Syntax, scope: Scope) -> Phrase:
        self._readings += 1
        self._depth += 1
        try:
            if self._readings > _READINGS or self._depth > _DEPTH:
                raise _too_long()
            return self._by_rule(narrowed_inside(syntax), scope)
        finally:
            self._depth -= 1

    def _by_rule(self, syntax: Syntax, scope: Scope) -> Phrase:
        rule, selections = syntax.rule, self._selections
        if rule in _CONDITIONS:
            return self._comparisons.condition(syntax, scope)
        if rule in NARROWINGS:
            return selections.narrowing(syntax, scope)
        if rule in ("run", "related"):
            return selections.run(syntax, scope)
        if rule in ("picked", "quantified"):
            return (selections.picked if rule == "picked" else selections.quantified)(syntax, scope)
        if rule in ("total", "lookup"):
            inner = replace(scope, is_broad=False, hint=None)
            return (self._total if rule == "total" else self._lookup)(syntax, inner)
        if rule == "join":
            return self._joined(syntax, scope)
        is_of_each = (
            syntax.branches[0].rule == "quantified"
            and syntax.branches[0].tokens[0].value == "every"
        )
        if rule in ("count", "count_inside") and is_of_each and scope.pending is None:
            raise RuleError(
                "“{text}” is several numbers; for their sum, write all", text=syntax.text
            )
        inner = replace(scope, is_broad=False)
        return self._of_parts(syntax, [self._read(it, inner) for it in syntax.branches])

    def _joined(self, syntax: Syntax, scope: Scope) -> Phrase:
        """`jacks or queens in my hand` share the hand, and `pawns in row 1 or row 2` the pawns."""
        left, right = narrowed_inside(syntax.branches[0]), syntax.branches[1]
        if left.rule == "without":  # except jacks and queens
            return self._read(left.with_part(0, left).with_part(-1, right), scope)
        one, other = self._read(left, scope), self._read(right, scope)
        if left.rule in ("count", "count_inside") and other.sort is not NUMBER:
            return self._read(left.with_part(-1, syntax.with_part(0, left.parts[-1])), scope)
        is_a_noun = (one.sort is THING and one.many) or (one.op == "number" and one.scale)
        if is_a_noun and left.rule == "run" and _is_somewhere(right) and other.sort is THING:
            one = self._read(right.with_part(0, left), scope)
        elif one.sort is THING and _is_somewhere(left) and other.sort is PLACE:
            other = self._read(left.with_part(1, left.branches[1].with_part(-1, right)), scope)
        return make.united([one, other])

    def _of_parts(self, syntax: Syntax, parts: list[Phrase]) -> Phrase:
        rule, word = syntax.rule, syntax.tokens[0]
        if rule == "conditional":
            return self._conditional(*parts)
        if rule == "logic":
            return make.test(word.value, *map(make.as_condition, parts))
        if rule == "negation":
            return make.negated(make.as_condition(parts[0]))
        if rule == "inside":
            return make.as_things(parts[0])
        if rule in ("count", "count_inside"):
            make.check_whose(parts[0])
            return self._count(
                make.as_noun(parts[0]), is_inside=rule == "count_inside", text=word.text
            )
        if rule in ("shape", "distance"):
            needs_a_board(word.text, self.inventory)
            start, spaces = map(make.as_places, parts[:-1]), make.all_places(parts[-1])
            return make.amount(word.value, *map(make.single, start), spaces, value=syntax.ways)
        numbers = [make.as_number(part, self.inventory) for part in parts]
        scale = next((it.scale for it in numbers if it.scale), None)
        if rule == "range":
            return Phrase("range", NUMBER, tuple(numbers), many=True, scale=scale)
        if rule == "negative":
            is_plain = numbers[0].op == "number"
            return (
                make.number(-numbers[0].value)
                if is_plain
                else make.amount("minus", make.number(0), *numbers)
            )
        return make.amount(
            word.value, *numbers, scale=scale if word.value in ("larger", "smaller") else None
        )

    def _count(self, counted: Phrase, is_inside: bool, text: str) -> Phrase:
        if counted.sort is NUMBER and not counted.many:
            return counted  # `count of my gold`
        is_pile = counted.sort is PLACE and not counted.many
        if is_pile and text == "number of" and counted.op != "family":
            return make.amount("position", counted, value="number")
        return make.amount(
            "count", make.several(make.as_things(counted) if is_inside or is_pile else counted)
        )

    def _conditional(self, one: Phrase, condition: Phrase, other: Phrase) -> Phrase:
        sort = (
            NUMBER
            if NUMBER in (one.sort, other.sort)
            else (other if one.op == "none" else one).sort
        )
        one, other = (
            it if it.sort is sort else make.fitted(it, sort, self.inventory) for it in (one, other)
        )
        if one.many or other.many:
            one, other = make.several(one), make.several(other)
        found = make.like(one, "if", make.as_condition(condition), one, other, many=one.many)
        return replace(found, form=one.form if one.form == other.form else None)

    def _lookup(self, syntax: Syntax, scope: Scope) -> Phrase:
        named, key = syntax.branches
        meanings = self._glossary.meanings(named.tokens[-1].key) if named.tokens else ()
        table = next((it.value for it in meanings if it.role == "table"), None)
        if table is None or len(named.parts) > 1:
            raise RuleError("“{text}” is no table; add it under tables", text=named.text)
        value = make.as_number(self._read(key, scope), self.inventory)
        with at(("game", "tables", table[0])):
            scales = [it for it in (value.scale, *self.inventory.scales.values()) if it]
            numbers, scale = _table_values(table[1], scales)
            rows = _table_rows(numbers, value.scale)
        looked_up = (table[0], rows, numbers.get("otherwise", 0))
        return make.amount("lookup", value, value=looked_up, scale=scale)

    def _total(self, syntax: Syntax, scope: Scope) -> Phrase:
        op, inner = syntax.tokens[0].value, syntax.branches[0]

        head = (opening(inner) or [None])[-1]
        nouns = self._glossary.meanings(head.key)[:1] if isinstance(head, Token) else ()
        is_of_cards = any(
            it.role == "word" or (it.role == "things" and it.value.form != "die") for it in nouns
        )
        if is_of_cards and op in ("highest", "lowest"):
            raise RuleError("say by what, as in {text} with {op} rank", text=inner.text, op=op)

        def over(among: Phrase, amount: Syntax | None, as_me: bool = False) -> Phrase:
            variable = make.one_of(among, "me" if as_me else "it")
            each = make.named(variable)
            if amount:
                about = replace(scope.about(variable), is_of_each=True)
                each = self._read(amount, Scope(variable, scope.variables) if as_me else about)
            if op != "different" or each.many or each.form == "die":
                each = make.as_number(each, self.inventory)
            if not make.uses(each, variable):
                raise RuleError(
                    "“{text}” is the same for each; use it, its or their", text=inner.text
                )
            scale = each.scale if op in ("highest", "lowest") else None
            return make.amount(op, among, each, value=variable, scale=scale)

        def of_a_selection() -> Phrase:
            amount, among = _split(inner)
            return over(
                self._selections.collection(
                    _things_if_piles(self._read(among, scope), amount, self._glossary)
                ),
                amount,
            )

        def of_several() -> Phrase:
            among = self._read(inner, scope)
            if among.sort is NUMBER and not among.many:
                raise RuleError("say of what, as in {text} in my hand", text=syntax.text)
            return over(self._selections.collection(among), None)

        return first_that_reads(
            [
                *([of_a_selection] if _has_selection(inner) else []),
                of_several,
                lambda: over(Phrase("players", SEAT, many=True), inner, as_me=True),
            ]
        )


def _is_somewhere(syntax: Syntax) -> bool:
    return syntax.rule == "related" and syntax.branches[1].tokens[0].kind != "OF"


def _has_selection(syntax: Syntax) -> bool:
    while syntax.rule in ("lookup", *NARROWINGS):
        syntax = syntax.branches[-1 if syntax.rule == "lookup" else 0]
    return syntax.rule == "related" and syntax.branches[1].tokens[0].kind in ("IN", "OF")


def _split(syntax: Syntax) -> tuple[Syntax, Syntax]:
    """`rank in my hand`, as what is read of each, and the selection."""
    if syntax.rule == "related":
        return syntax.branches[0], syntax.branches[1].branches[0]
    if syntax.rule == "lookup":
        amount, among = _split(syntax.branches[-1])
        return syntax.with_part(-1, amount), among
    amount, among = _split(syntax.branches[0])
    return amount, syntax.with_part(0, among)


def _things_if_piles(among: Phrase, amount: Syntax, glossary: Glossary) -> Phrase:
    """Places stand for what is in them, unless they are a board's or have what is read."""
    if among.sort is not PLACE:
        return among
    inventory = glossary.inventory
    of_places = {name for kind in inventory.space_kinds for name in kind.properties}
    of_places |= {name for name, it in inventory.counters.items() if it.scope == "place"}
    of_places |= {"row", "column", "number", "position", "count"}
    return among if any(it.value in of_places for it in amount.leaves()) else make.as_things(among)


def _table_values(
    written: Mapping[str, int | str], scales: list[Scale]
) -> tuple[dict[str, int], Scale | None]:
    """Its values as numbers, and the property whose words they are."""
    words = [it for it in written.values() if isinstance(it, str)]
    scale = next((it for it in scales if words and all(value_on(it, word) for word in words)), None)
    if words and not scale:
        raise RuleError(
            "a table gives numbers, or words of one property; {words} are not", words=words
        )
    return {
        key: value if isinstance(value, int) else (scale and value_on(scale, value)) or 0
        for key, value in written.items()
    }, scale


def _table_rows(written: Mapping[str, int], scale: Scale | None) -> dict[int, int]:
    rows = {}
    for key, value in written.items():
        number = value_on(scale, key) if scale else None
        number = int(key[:10]) if key.removeprefix("-").isdecimal() else number
        if number is not None:
            rows[number] = value
        elif key != "otherwise":
            advice = (
                advice_on(key, scale.words.values()) if scale and scale.words else "write a number"
            )
            raise RuleError("{key}: no such value; {advice}", key=key, advice=advice)
    return rows


def _depth(phrase: Phrase) -> int:
    return 1 + max(map(_depth, phrase.args), default=0)


def _too_long() -> RuleError:
    return RuleError("this phrase is too involved; split it into steps with remember")
