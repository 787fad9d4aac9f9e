"""What one name means in a phrase: as a noun, and as a word that describes something."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from tabletop.language import building as make
from tabletop.language.building import NUMBER, PLACE, SEAT, THING, TRUTH, Scope
from tabletop.language.faults import RuleError
from tabletop.language.phrasing.glossary import Definition, Glossary, Meaning
from tabletop.language.tokens import Token, key_of
from tabletop.language.tree import SEEN_FROM_ME, Kinds, Phrase
from tabletop.model.inventory import HOLDERS, NAME, SPACE, Counter, Family, Form, Scale

T = TypeVar("T")


def first_that_reads(attempts: Iterable[Callable[[], T]]) -> T:
    """If none makes sense, the fault of the first is the one that is told."""
    faults = []
    for attempt in attempts:
        try:
            return attempt()
        except RuleError as fault:
            faults.append(fault)
    raise next((fault for fault in faults if fault.path), faults[0])


class Names:
    def __init__(self, glossary: Glossary, define: Callable[[Definition, Scope], Phrase]) -> None:
        self._glossary, self._define = glossary, define
        self._inventory = glossary.inventory

    def _meanings(self, token: Token, scope: Scope) -> Sequence[Meaning]:
        def is_hinted(meaning: Meaning) -> bool:
            return meaning.role == "word" and meaning.value[0] is scope.hint

        return sorted(self._glossary.meanings(token.key), key=lambda it: not is_hinted(it))

    def noun(
        self, token: Token, scope: Scope, owner: Phrase | None, region: Phrase | None, is_bare: bool
    ) -> Phrase:
        """`region` is where it is. A bare noun has no owner, region or describing word."""
        variable, meanings = scope.variables.get(token.key), self._meanings(token, scope)
        is_plain = is_bare and token.article != "a" and not scope.is_broad
        if variable and (is_plain or not meanings):
            if owner:
                raise RuleError("“{word}” is already one thing; write the {word}", word=token.text)
            return self._within(make.named(variable), region)
        if not meanings:  # a pick's name, where only the game's own words are looked at
            raise RuleError("“{word}” cannot stand here; write the {word} alone", word=token.text)

        def attempt(meaning: Meaning) -> Callable[[], Phrase]:
            def noun() -> Phrase:
                found = self._noun(token, meaning, scope, owner, region, is_bare)
                if found.op == "rivals" and self._inventory.most_seats > 2:
                    found = replace(found, value=make.SEVERAL_RIVALS)
                is_open = found.many and meaning.role != "definition"
                return replace(found, singular=not meaning.is_plural) if is_open else found

            return noun

        return first_that_reads(map(attempt, meanings))

    def _noun(
        self,
        token: Token,
        meaning: Meaning,
        scope: Scope,
        owner: Phrase | None,
        region: Phrase | None,
        is_bare: bool,
    ) -> Phrase:
        role, value, is_plural = meaning
        if role == "word" and is_bare:
            things = first_that_reads(
                [lambda: self._things(self._having(*value), None, None), lambda: None]
            )
            bearers = things and replace(things, singular=not is_plural)
            return replace(make.number(value[1], value[0]), bearers=bearers)
        if role in ("things", "word"):
            return self._things(value if role == "things" else self._having(*value), owner, region)
        if role == "ground":
            spaces = self._places(self._inventory.families[SPACE], scope, owner, region, True)
            return make.narrowed(spaces, lambda it: make.test("is", it, value=value))
        if role == "family":
            return self._places(value, scope, owner, region, is_plural)
        if role == "own":
            return self._own(token, value, scope, owner, region)
        if role == "definition":
            return self._within(self._defined(value, scope, owner), region)
        holder = owner or (make.named(scope.it) if scope.it and not (region or is_plural) else None)
        is_marked_things = role == "counter" and value.is_mark and value.scope == "thing"
        if is_marked_things and not (holder and holder.sort is THING):  # my kings
            bearers = self._things(self._of_form(value.entry.of), owner, region)
            return make.narrowed(bearers, lambda it: make.counter_of(value, it))
        holders = owner or region
        if role == "property" and is_plural and holders and (holders.many or region):
            return self._values_among(value, make.several(make.as_things(holders)))
        if region:
            template = "“{word}” is not in a place; write {word} of it, or sum of {word} in them"
            raise RuleError(template, word=token.text)
        if role == "counter":
            return self._counter(value, scope, owner)
        if role == "property" and owner:
            return make.for_each(owner, lambda it: self.property_of(value, it))
        if role == "property":
            return self._bare_property(token, value, scope)
        if role == "table" or owner:
            how = f"{token.text} for a value" if role == "table" else f"{token.text} alone"
            raise RuleError("“{word}” cannot stand so; write {how}", word=token.text, how=how)
        return Phrase("rule", TRUTH if isinstance(value[1], bool) else NUMBER, value=value)

    def _bare_property(self, token: Token, scale: Scale, scope: Scope) -> Phrase:
        """That of `it`; or, as `suits` or `any suit`, all its values."""
        name = self._name_of(scale)
        is_all = scope.is_broad or token.article == "a"
        is_all = is_all or (token.key != key_of(name) and not scope.is_of_each)
        if scope.it and scope.it.sort in (THING, PLACE) and not is_all:
            return make.for_each(self.it(scope), lambda it: self.property_of(scale, it))
        if not is_all and token.key != key_of(scale.term.many):
            template = "say whose {name} it is, as in {name} of the card; or write {term:many}"
            raise RuleError(template, name=name, term=scale.term)
        return Phrase("values", NUMBER, many=True, scale=scale)

    def _values_among(self, scale: Scale, things: Phrase) -> Phrase:
        each = make.one_of(things)
        value = make.several(self.property_of(scale, make.named(each)))
        return make.like(value, "gather", things, value, value=each)

    def _of_form(self, form: Form) -> Kinds:
        kinds = enumerate(self._inventory.kinds)
        return Kinds(form, frozenset(at for at, kind in kinds if kind.form == form), form)

    def it(self, scope: Scope) -> Phrase:
        if scope.it is None:
            raise RuleError("nothing is “it” here; name what you mean, such as the card")
        return make.named(scope.it)

    def _within(self, found: Phrase, region: Phrase | None) -> Phrase:
        if region is None:
            return found
        region = (
            make.fitted(region, found.sort, self._inventory) if found.sort is not NUMBER else region
        )
        return make.like(found, "both", make.several(found), make.several(region))

    def _having(self, scale: Scale, value: int) -> Kinds:
        name = self._name_of(scale)
        kinds = self._inventory.kinds
        numbers = frozenset(at for at, it in enumerate(kinds) if it.properties.get(name) == value)
        forms = {kinds[number].form for number in numbers}
        if not forms:
            raise RuleError(
                "no card or piece is “{word}”; put a noun after it", word=scale.word(value)
            )
        return Kinds(scale.word(value), numbers, forms.pop() if len(forms) == 1 else None)

    def _name_of(self, scale: Scale) -> str:
        return next(name for name, it in self._inventory.scales.items() if it is scale)

    def _things(self, kinds: Kinds, owner: Phrase | None, region: Phrase | None) -> Phrase:
        if owner and owner.sort is not SEAT and not region:
            owner, region = None, owner
        if region is None:
            if owner is None:
                return Phrase("things", THING, (), kinds, True, form=kinds.form)
            return make.for_each(
                owner, lambda it: Phrase("owned", THING, (it,), kinds, True, form=kinds.form)
            )
        found = make.as_things(region)
        found = replace(
            make.narrowed(found, lambda it: make.test("is", it, value=kinds)), form=kinds.form
        )
        return make.narrowed(found, lambda it: self.belongs(it, owner)) if owner else found

    def belongs(self, owned: Phrase, owner: Phrase) -> Phrase:
        if owned.sort not in (THING, PLACE) or owner.sort is not SEAT:
            raise make.wrong(owned, "something that a player can own")
        return make.test("among" if owner.many else "equal", make.as_seats(owned), owner)

    def _places(
        self,
        family: Family,
        scope: Scope,
        owner: Phrase | None,
        region: Phrase | None,
        is_plural: bool,
    ) -> Phrase:
        is_board, is_one = family.name == SPACE, family.count == 1 and family.name != SPACE
        if is_board and owner and owner.sort is THING:
            return self._within(make.as_places(owner), region)
        if is_board and region and not owner:
            return make.as_places(region)
        if owner and owner.sort is not SEAT:
            raise make.wrong(owner, f"a player, to own the {family.name},", "write owner of it")
        if owner and family.scope == "table" and not is_board:
            template = (
                "the {name} belongs to nobody; leave the owner out, or give it each_player: 1"
            )
            raise RuleError(template, name=family.name)
        is_everyones = scope.is_broad or (is_plural and is_one and family.name != family.term.many)
        if not owner and family.scope != "table" and not is_everyones:
            owner = scope.player
        if owner is None:
            found = Phrase("family", PLACE, (), family, not is_one or family.scope != "table")
        else:
            found = make.for_each(
                owner, lambda it: Phrase("family", PLACE, (it,), family, not is_one)
            )
        return self._within(found, region)

    def _counter(self, counter: Counter, scope: Scope, owner: Phrase | None) -> Phrase:
        if counter.scope == "table":
            if owner:
                raise RuleError("{name} is the table’s; write it alone", name=counter.name)
            return make.counter_of(counter)
        sort = HOLDERS[counter.scope]
        if owner is None and sort is not SEAT and scope.it is None:
            raise RuleError("say whose {name} it is, as in {name} of the piece", name=counter.name)
        owner = owner or (scope.player if sort is SEAT else self.it(scope))
        if sort is THING and owner.sort is not THING:
            raise make.wrong(owner, f"a card or a piece, to have {counter.name},")
        holders = make.fitted(owner, sort, self._inventory)
        is_one_team = holders.op == "team" or (
            holders.op == "rivals" and self._inventory.teams == 2
        )
        if counter.scope == "team" and is_one_team:
            holders = make.single(replace(holders, singular=True, value=None))
        return make.for_each(holders, lambda it: make.counter_of(counter, it))

    def property_of(self, scale: Scale, holder: Phrase) -> Phrase:
        name = self._name_of(scale)
        counter = self._inventory.counters.get(name)
        if holder.sort is THING and counter and counter.scope == "thing":
            return make.counter_of(counter, holder)
        if holder.sort is PLACE and any(
            name in it.properties for it in self._inventory.space_kinds
        ):
            return make.amount("property", holder, value=name, scale=scale)
        if holder.sort is PLACE:
            return self.property_of(scale, _topmost(holder))
        if holder.sort is not THING:
            raise make.wrong(holder, f"a card or a piece, to have a {name},")
        return make.amount("property", holder, value=name, scale=scale)

    def _defined(self, definition: Definition, scope: Scope, owner: Phrase | None) -> Phrase:
        scope = Scope(scope.me, scope.variables, scope.it)
        is_mine = definition.name.startswith(SEEN_FROM_ME)
        if owner is None and (is_mine or not (scope.it and scope.it.sort is SEAT)):
            body = self._define(definition, scope)
            return replace(body, op="defined", args=(body,), value=(definition.name, None))

        def of_one(holder: Phrase) -> Phrase:
            variable = make.one_of(holder)
            body = None
            if holder.sort is not SEAT or self._glossary.speaks_of_it(definition):
                body = self._define(definition, scope.about(variable))
            if body is None or not make.uses(body, variable):
                if holder.sort is not SEAT:
                    template = "{name} does not speak of “it”, so it cannot be of something"
                    raise RuleError(template, name=definition.name)
                variable = make.one_of(holder, "me")
                body = self._define(definition, Scope(variable, scope.variables))
            return replace(
                body, op="defined", args=(body, holder), value=(definition.name, variable)
            )

        return make.for_each(owner or scope.player, of_one)

    def _own(
        self, token: Token, name: str, scope: Scope, owner: Phrase | None, region: Phrase | None
    ) -> Phrase:
        me = make.named(scope.me)
        if name in ("row", "column", "number", "owner", "opposite", NAME):
            holder = owner or (self.it(scope) if scope.it or name != "number" else me)
            return make.for_each(holder, lambda it: self._attribute(name, it))
        if name == "place" and (owner or region):
            return (
                self._within(make.as_places(owner), region)
                if owner
                else make.as_places(region or me)
            )
        if name in ("rival", "partner", "team", "next player", "previous player", "other"):
            return self._within(
                make.for_each(make.as_seats(owner or me), lambda it: _seats(name, it)), region
            )
        if name == "player" and region:
            return make.as_seats(region)
        plain = {
            "me": me,
            "none": make.none(THING),
            "true": make.test("truth", value=True),
            "false": make.test("truth", value=False),
            "player": Phrase("players", SEAT, many=True),
            **{op: Phrase(op, SEAT) for op in ("current", "starter")},
            **{op: make.amount(op) for op in ("round", "turn", "seat count")},
        }
        if owner is None and (name == "it" or name in plain):
            return self._within(self.it(scope) if name == "it" else plain[name], region)
        raise RuleError("“{word}” cannot stand here; say what is {word}", word=token.text)

    def _attribute(self, name: str, holder: Phrase) -> Phrase:
        if name == NAME:
            return make.amount("property", _topmost(holder), value=NAME)
        if name == "owner":
            return make.as_seats(holder)
        if name == "number" and holder.sort is SEAT:
            return make.amount("position", holder, value=name)
        if name == "opposite":
            return Phrase("opposite", PLACE, (make.as_places(holder),))
        if name != "number" and not self._inventory.board:
            raise RuleError("only a board has a {name}; add board.yaml", name=name)
        return make.amount("position", make.as_places(holder), value=name)

    def adjective(self, token: Token, subject: Phrase, scope: Scope) -> Phrase:
        """Whether the word describes the one thing, place, player or number."""

        def attempt(meaning: Meaning) -> Callable[[], Phrase]:
            return lambda: self._adjective(token, meaning, subject, scope)

        attempts = [*map(attempt, self._glossary.meanings(token.key))]
        if (variable := scope.variables.get(token.key)) and variable.scale and not variable.many:
            attempts.insert(0, lambda: self._matches(subject, make.named(variable)))
        return first_that_reads(attempts or [attempt(Meaning("rule", None))])

    def _matches(self, subject: Phrase, value: Phrase) -> Phrase:
        assert value.scale is not None
        return make.test("equal", self.property_of(value.scale, subject), value)

    def _adjective(self, token: Token, meaning: Meaning, subject: Phrase, scope: Scope) -> Phrase:
        role, value, _ = meaning
        sort = subject.sort
        if (role, sort) in (("things", THING), ("ground", PLACE)):
            return make.test("is", subject, value=value)
        if role == "word" and sort in (THING, PLACE):
            return self._matches(subject, make.number(value[1], value[0]))
        if role == "property" and sort in (THING, PLACE) and not value.words:
            return make.test("over", self.property_of(value, subject), make.number(0))
        if role == "counter" and value.is_mark and HOLDERS.get(value.scope) is sort:
            return make.counter_of(value, subject)
        if role == "counter" and value.scale and value.entry and sort is THING:
            return self._matches(subject, self._counter(value, scope, None))
        if role == "family" and sort is PLACE:
            return make.test("among", subject, Phrase("family", PLACE, (), value, True))
        if role == "definition":
            found = self._defined(value, scope, subject)
            if found.sort is TRUTH:
                return found
            if found.many and found.sort is sort:
                return make.test("among", subject, found)
        if role == "own" and (own := self._own_adjective(value, subject, scope)):
            return own
        raise RuleError("{what} cannot be “{word}”", what=make.described(subject), word=token.text)

    def _own_adjective(self, name: str, subject: Phrase, scope: Scope) -> Phrase | None:
        me, sort = make.named(scope.me), subject.sort
        if name in ("empty", "occupied") and sort is PLACE:
            empty = make.test("empty", subject)
            return empty if name == "empty" else make.negated(empty)
        if name in ("even", "odd") and (sort is NUMBER or subject.form == "die"):
            even = make.test("even", make.as_number(subject, self._inventory))
            return even if name == "even" else make.negated(even)
        if name in ("mine", "rival", "neutral") and sort in (THING, PLACE):
            owners = {"mine": me, "rival": _seats("rival", me), "neutral": make.none(SEAT)}
            return self.belongs(subject, owners[name])
        if (name, sort) in (("out", SEAT), ("playable", THING)):
            return make.test(name, subject, *([me] if name == "playable" else []))
        return None


def _topmost(holder: Phrase) -> Phrase:
    """A place has the properties of what lies on top."""
    things = make.as_things(holder)
    if holder.sort is THING:
        return things
    return make.like(things, "one", make.like(things, "last", things, make.number(1)), many=False)


def _seats(name: str, seat: Phrase) -> Phrase:
    if name in ("next player", "previous player"):
        return Phrase("next", SEAT, (seat, make.number(1 if name == "next player" else -1)))
    if name == "other":
        around = Phrase("around", SEAT, (seat,), many=True)
        return make.like(around, "except", around, make.several(seat))
    return Phrase(
        {"rival": "rivals", "partner": "partners"}.get(name, name), SEAT, (seat,), many=True
    )
