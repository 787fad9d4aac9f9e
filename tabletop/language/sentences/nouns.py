"""Things, places and players in words: “an empty space next to your pawn”."""

import re
from dataclasses import replace
from itertools import islice

from tabletop.core.messages import NOTHING, Message, Term, message, verbatim
from tabletop.core.terms import term
from tabletop.language.sentences import grammar as g
from tabletop.language.sentences.english import describes, is_an_adjective, is_plural
from tabletop.language.sentences.grammar import Noun, Ref, Tail, called, ref, tail
from tabletop.language.sentences.speaker import Speaker
from tabletop.language.tree import SEEN_FROM_ME, Kinds, Phrase
from tabletop.model.inventory import (
    DISCARDS,
    LAST_PLACE,
    SPACE,
    SUPPLY,
    Counter,
    Family,
    Inventory,
    Sort,
)

REGIONS = ("stepped", "within", "in line", "between", "flanked", "joined")
_MANNERS = ("straight", "diagonally")
_BESIDE = {
    (): "next to {it}",
    ("diagonally",): "diagonally next to {it}",
    ("forward",): "just ahead of {it}",
    ("diagonally", "forward"): "diagonally ahead of {it}",
    ("back",): "just behind {it}",
    ("left",): "just left of {it}",
    ("right",): "just right of {it}",
    ("up",): "just above {it}",
    ("down",): "just below {it}",
}
_FIXED = {
    "current": "the current player",
    "starter": "the first player",
}
_ON_SQUARES = {  # by the slants of a line
    (0,): "along a row or column",
    (45,): "along a diagonal",
    (0, 45): "along a row, column or diagonal",
}
_COURT = ("jack", "queen", "king", "ace", "joker")
_NOTHING = {Sort.SEAT: "nobody", Sort.THING: "nothing", Sort.PLACE: "nowhere"}
_SOME = {  # by op, and whether it is of a pile
    ("first", False): "{whose} first {them}",
    ("last", False): "{whose} last {them}",
    ("first", True): "{whose} bottom {them}",
    ("last", True): "{whose} top {them}",
}


def place_term(family: Family) -> Term:
    """A single place keeps its name as it was typed: “the wares”."""
    if family.name == DISCARDS:
        return Term.of("discard pile")
    is_heap = family.scope == "table" and is_plural(family.name)
    if (
        family.count == 1
        and not family.name.endswith(SUPPLY)
        and (is_heap or describes(family.name))
    ):
        return Term(f"{family.name} pile", f"{family.name} piles")
    return family.term


def with_a_noun(name: str, noun: str) -> str:
    """A name that only describes needs one: “the led suit”."""
    return f"{name} {noun}" if is_an_adjective(name) and not name.endswith("ing") else name


def counter_name(counter: Counter) -> str:
    if counter.term.themed and counter.sort is Sort.NUMBER and not counter.scale:
        return format(counter.term, "many" * is_plural(counter.name))
    if counter.scale:
        return with_a_noun(counter.name, counter.scale.term.one)
    return with_a_noun(counter.name, "player") if counter.sort is Sort.SEAT else counter.name


def is_a_turn_up(family: Family) -> bool:
    """Its name already says that a card is turned up there."""
    return not {"turn", "turned", "turnup", "up", "upcard"}.isdisjoint(re.split(r"\W", family.name))


def space_called(name: str) -> Noun:
    if name.lower().endswith((SPACE, "square", "tile")):
        return Noun(Term.of(name))
    return Noun(Term.of(SPACE), (verbatim(name),))


def term_of_kinds(inventory: Inventory, numbers: frozenset[int] | set[int]) -> Term:
    kinds = [inventory.kinds[it] for it in numbers]
    if len(kinds) == 1 and kinds[0].form != "card":
        return kinds[0].term
    forms = {kind.form for kind in kinds}
    return Term.of(forms.pop()) if len(forms) == 1 else g.THING


def held_in(inventory: Inventory, family: Family | None) -> Term:
    """What most likely lies in such a place."""
    kinds = inventory.kinds
    cards = {at for at, it in enumerate(kinds) if it.form == "card"}
    pieces = {at for at, it in enumerate(kinds) if it.form == "piece"}
    if family and family.starts_with:
        return term_of_kinds(inventory, set(family.starts_with))
    if family and (family.name == SPACE or family.name.endswith("supply")):
        return term_of_kinds(inventory, pieces or cards)
    if family and (family.seen_by != "everyone" or family.name == DISCARDS):
        return g.CARD
    return term_of_kinds(inventory, cards | pieces or set(range(len(kinds))))


def _is_aimed(ways: tuple[str, ...]) -> bool:
    return not set(ways) <= {*_MANNERS, "any way"}


class Nouns(Speaker):
    def refer(self, phrase: Phrase) -> Ref:
        phrase = self.plain(phrase)
        if phrase.sort is Sort.NUMBER and not phrase.many and phrase.op != "variable":
            return ref(self.amount(phrase))
        if whole := self.named_rival(phrase) or self._whole(phrase):
            return whole
        noun = self.noun(phrase)
        if phrase.op == "rivals" and not (noun.owner or phrase.singular):
            noun = replace(noun, owner=self.refer(phrase.args[0]))
        if not phrase.many or (noun.is_unique and (noun.owner or phrase.op == "things")):
            return ref(noun.the())
        return ref(noun.a()) if phrase.singular and phrase.op != "best" else ref(noun.the(2), 2)

    def named_rival(self, phrase: Phrase) -> Ref | None:
        phrase = self.plain(phrase)
        return self.refer(phrase.args[0]).rival if phrase.op == "rivals" else None

    def spoken(self, phrase: Phrase) -> Message:
        return self.refer(phrase).object

    def _whole(self, phrase: Phrase) -> Ref | None:
        """For a phrase whose words take no article."""
        op, args = phrase.op, phrase.args
        match op:
            case "variable":
                return self.name_of(phrase.value)
            case "none":
                return called(_NOTHING.get(phrase.sort, "none"))
            case "current" | "starter":
                return called(_FIXED[op])
            case "counter":
                return self._remembered(phrase)
            case "defined" if phrase.value[0].startswith(SEEN_FROM_ME) and not args[1:]:
                return called("the {it}", it=" ".join(map(term, phrase.value[0].split())))
            case "defined" if not self.is_written_out(phrase):
                name = self.name_of_word(phrase)
                mine = (
                    it for it in args[0].parts() if it.op == "variable" and it.value.name == "me"
                )
                holder = args[1:] or tuple(islice(mine, int(name not in self.script.loops)))
                if name.startswith("other ") and not args[1:]:  # it is none of mine
                    holder = ()
                if phrase.scale or phrase.sort is not Sort.NUMBER:
                    head = self.head(args[0])
                    name = with_a_noun(name, head.many if phrase.many else head.one)
                return ref(self.attribute(name, holder), 1 + is_plural(name))
            case "defined" if not phrase.many:
                speaker, body = self.opened(phrase)
                return speaker.refer(body)
            case "if":
                a, b = (self.spoken(it) for it in args[1:])
                is_last = self.plain(args[2]).op != "if"
                template = "{a} if {test}, and otherwise {b}" if is_last else "{a} if {test}, {b}"
                return called(template, 1 + phrase.many, a=a, b=b, test=self.claim(args[0]))
            case "one":
                return self._one(self.plain(args[0]))
            case "first" | "last" | "random":
                return self._some(phrase)
            case "nth":
                return self._nth(phrase)
            case "union":
                return ref(g.all_of(self._member(it) for it in args), 2)
            case "place of":
                return called("{whose} {it}", whose=self.refer(args[0]).whose, it=self.head(phrase))
            case "opposite":
                return called(
                    "the {it} opposite {other}", it=self.head(phrase), other=self.at(args[0])
                )
            case "owner":
                return called("the owner of {it}", it=self.spoken(args[0]))
            case "next":
                return self._next(phrase)
            case "team":
                return called("{whose} {@team}", whose=self.refer(args[0]).whose)
            case "range":
                low, high = map(self.amount, args)
                return called("a number from {low} to {high}", low=low, high=high)
        return None

    def _member(self, phrase: Phrase) -> Message:
        phrase = self.plain(phrase)
        return self.spoken(replace(phrase, singular=False) if phrase.op == "gather" else phrase)

    def _remembered(self, phrase: Phrase) -> Ref:
        counter = phrase.value
        if counter.name == LAST_PLACE and counter.entry is None:
            return called("the last {it} reached", it=self.head(phrase))
        return ref(self.attribute(counter_name(counter), phrase.args))

    def attribute(self, name: object, holder: tuple[Phrase, ...]) -> Message:
        """Such as “the pot”, “your gold” or “the rank of the card”."""
        if not holder:
            return message("the {name}", name=name)
        who = self.refer(holder[0])
        if who.is_pronoun or (holder[0].sort is Sort.SEAT and who.has_a_short_possessive):
            return message("{whose} {name}", whose=who.whose, name=name)
        return message("the {name} of {it}", name=name, it=who.object)

    def _one(self, many: Phrase) -> Ref:
        if many.op in ("first", "last", "random") or not many.many:
            return self.refer(many)
        if many.op == "team" or self.named_rival(many):
            return self.refer(many)
        if many.op == "if":
            test, *either = many.args
            ones = (replace(it, op="one", args=(it,), many=False) for it in either)
            return self.refer(replace(many, args=(test, *ones), many=False))
        if many.op == "rivals" and self.inventory.teams == 2:
            return called("the other {@team}")
        noun = self.noun(many)
        is_definite = (
            noun.is_unique or noun.owner or many.op in ("best", "things") or many.sort is Sort.SEAT
        )
        return ref(noun.the() if is_definite or self._is_in_one_place(many) else noun.a())

    def _is_in_one_place(self, things: Phrase) -> bool:
        family = self.family_of(things)
        return family is not None and family.in_play

    def _some(self, phrase: Phrase) -> Ref:
        among, amount = self.plain(phrase.args[0]), phrase.args[1]
        noun, count = self.noun(among), self.constant(amount)
        n = 1 if count == 1 else 2
        if phrase.op == "random":
            noun = noun.described(message("random"))
            return ref(noun.a() if count == 1 else self.quantity(amount, noun), n)
        if among.sort is Sort.THING and self.head(among) != g.CARD:
            return ref(noun.a() if count == 1 else self.quantity(amount, noun), n)
        family = self.family_of(among) if among.sort is Sort.THING else None
        is_pile = family and (
            family.seen_by == "nobody" or family.name == DISCARDS or phrase.op == "last"
        )
        whose = noun.owner.whose if noun.owner else message("the")
        noun = replace(noun.lying("of {it}") if is_pile else noun, owner=None)
        them = noun.bare() if count == 1 else g.spaced(self.amount(amount), noun.bare(2))
        return called(_SOME[phrase.op, bool(is_pile)], n, whose=whose, them=them)

    def _nth(self, phrase: Phrase) -> Ref:
        noun, number = self.noun(phrase.args[0]), phrase.args[1]
        if self.constant(number) is None:
            template = "{it} whose number is {number}"
            return called(template, it=noun.the(), number=self.amount(number))
        whose = noun.owner.whose if noun.owner else NOTHING
        numbered = replace(
            noun, owner=None, after=(tail("{it}", it=self.amount(number)), *noun.after)
        )
        return ref(g.spaced(whose, numbered.bare()))

    def _next(self, phrase: Phrase) -> Ref:
        who, is_on = self.refer(phrase.args[0]), (self.constant(phrase.args[1]) or 0) > 0
        if who is g.YOU:
            return called("the next player" if is_on else "the previous player")
        return called(
            "the player after {who}" if is_on else "the player before {who}", who=who.object
        )

    def at(self, place: Phrase) -> Message:
        """A piece stands for its space."""
        place = self.plain(place)
        if place.op == "gather" and self.plain(place.args[1]).op == "place of":
            return self.noun(place.args[0]).a()
        return self.spoken(place.args[0] if place.op == "place of" else place)

    def family_of(self, phrase: Phrase) -> Family | None:
        """That the places are of, or that the things lie in, if the phrase says."""
        phrase = self.plain(phrase)
        op, families = phrase.op, self.inventory.families
        if op == "family":
            return phrase.value  # type: ignore[no-any-return]
        if op in REGIONS or (op == "place of" and phrase.args[0].form != "card"):
            return families.get(SPACE)
        if op == "variable":
            origin = self.source_of(phrase.value)
            is_space = phrase.value.name == "this space"
            return families.get(SPACE) if is_space else self.family_of(origin) if origin else None
        if op in ("gather", "if"):
            return self.family_of(phrase.args[1])
        if op == "union":
            found = {self.family_of(it) for it in phrase.args}
            return found.pop() if len(found) == 1 else None
        has_places = phrase.args and phrase.args[0].sort in (Sort.PLACE, Sort.THING)
        return self.family_of(phrase.args[0]) if has_places and op != "counter" else None

    def head(self, phrase: Phrase) -> Term:
        """The plainest noun for one of them."""
        phrase = self.plain(phrase)
        if phrase.sort is Sort.PLACE:
            family = self.family_of(phrase)
            return place_term(family) if family else g.PLACE
        if phrase.sort is Sort.THING:
            if phrase.op == "variable" and (among := self.source_of(phrase.value)):
                return self.head(among)
            if phrase.op in ("things", "owned"):
                return term_of_kinds(self.inventory, phrase.value.numbers)
            if phrase.op == "where" and phrase.args[1].op == "is":
                return term_of_kinds(self.inventory, phrase.args[1].value.numbers)
            if phrase.op == "contents":
                return self._held(phrase.args[0])
            inner = [it for it in phrase.args if it.sort is Sort.THING]
            if inner and phrase.op not in ("counter", "union"):
                return self.head(inner[-1] if phrase.op == "gather" else inner[0])
            return Term.of(phrase.form) if phrase.form else held_in(self.inventory, None)
        if phrase.sort is Sort.SEAT:
            return g.PLAYER
        return phrase.scale.term if phrase.scale else g.NUMBER

    def _held(self, places: Phrase) -> Term:
        places = self.plain(places)
        parts = places.args if places.op == "union" else (places,)
        terms = {held_in(self.inventory, self.family_of(it)) for it in parts} - {g.THING}
        return terms.pop() if len(terms) == 1 else g.THING

    def noun(self, phrase: Phrase) -> Noun:
        phrase = self.plain(phrase)
        op, args = phrase.op, phrase.args
        match op:
            case "where":
                return self.narrowed(self.noun(args[0]), phrase.value, args[1])
            case "things":
                return self.of_kinds(phrase.value, Sort.THING)
            case "owned":
                return self.owned(self.of_kinds(phrase.value, Sort.THING), args[0])
            case "contents":
                return Noun(self.head(phrase), after=self.inside(args[0]))
            case "family":
                noun = Noun(place_term(phrase.value), is_unique=not phrase.many)
                return self.owned(noun, args[0]) if args else noun
            case "gather":
                return self._gathered(phrase)
            case "both":
                return self._both(*args)
            case "except":
                if args[0].op == "around" and self.refer(args[1]) is self.me:
                    return Noun(g.PLAYER, (message("other"),))
                return self.noun(args[0]).followed(tail("other than {it}", it=self.spoken(args[1])))
            case "best":
                return self._best(phrase)
            case "defined" if phrase.value[0] in self.inventory.nouns:
                own = replace(Term.of(phrase.value[0]), themed="word")
                return Noun(own, after=(tail("of this card"),))
            case "defined" if self.is_written_out(phrase):
                speaker, body = self.opened(phrase)
                return speaker.noun(body)
            case "players" | "seats" | "around":
                return Noun(g.PLAYER)
            case "rivals" | "partners":
                return self._fellows(phrase)
            case "values":
                return Noun(self.head(phrase))
            case "range":
                low, high = map(self.amount, args)
                return Noun(g.NUMBER, after=(tail("from {low} to {high}", low=low, high=high),))
        if op in REGIONS:
            return Noun(self.head(phrase), after=(self._region(phrase),))
        whole = self._whole(phrase) or ref(self.amount(phrase))
        template = "among {them}" if whole.n > 1 else "in {them}"
        return Noun(self.head(phrase), after=(tail(template, them=whole.object),))

    def _fellows(self, phrase: Phrase) -> Noun:
        who, teams, seats = (
            self.refer(phrase.args[0]),
            self.inventory.teams,
            self.inventory.most_seats,
        )
        if phrase.op == "partners":
            return Noun(Term.of("partner"), owner=who, is_unique=seats == 2 * teams)
        is_mine = who is self.me and seats > 2
        return Noun(g.RIVAL, owner=None if is_mine else who, is_unique=seats == 2)

    def of_kinds(self, kinds: Kinds, sort: Sort) -> Noun:
        """A name is the noun itself. A tag or a property's word goes before one."""
        if sort is Sort.PLACE:
            terms = (self.inventory.space_kinds[it].term for it in kinds.numbers)
            named = (
                format(it) for it in terms if it.one.lower() == kinds.word.lower() and it.themed
            )
            return space_called(next(named, kinds.word))
        found, word = [self.inventory.kinds[it] for it in sorted(kinds.numbers)], kinds.word
        if len(found) == 1 and (kind := found[0]).term.one == word:
            return Noun(kind.term, is_unique=kind.count + kind.each_player == 1)
        if word in ("card", "piece", "die", "thing", "everything"):
            is_one = sum(it.count + it.each_player for it in found) == 1
            return Noun(term_of_kinds(self.inventory, kinds.numbers), is_unique=is_one)
        if all(it.term.themed == "word" for it in found):  # a host's name for several kinds
            return Noun(replace(Term.of(word), themed="word"))
        return self.called_so(Noun(Term.of(kinds.form or "thing")), word)

    @staticmethod
    def called_so(noun: Noun, word: str) -> Noun:
        """“Hearts” are each a heart, and “red” ones are each a red card."""
        is_noun = is_plural(word) or word.isdecimal() or word in _COURT
        return replace(noun, term=Term.of(word)) if is_noun else noun.described(verbatim(word))

    def owned(self, noun: Noun, owner: Phrase) -> Noun:
        owner = self.plain(owner)
        if owner.op == "none":
            return noun.described(message("neutral"))
        is_rivals = owner.op == "rivals" and not self.named_rival(owner)
        if is_rivals and self.refer(owner.args[0]) is self.me:
            return replace(noun.described(message("rival")), is_unique=False)
        who = self.refer(owner)
        if not who.has_a_short_possessive:
            return noun.followed(tail("of {who}", who=who.object))
        return replace(noun, owner=who)

    def _gathered(self, phrase: Phrase) -> Noun:
        holders, each = (self.plain(it) for it in phrase.args)
        if holders.op in ("players", "seats", "around") and each.op in ("family", "owned"):
            whole = replace(
                each, op="things" if each.op == "owned" else each.op, args=(), many=True
            )
            return replace(self.noun(whole), is_unique=False)
        if rival := self.named_rival(holders):
            return self.naming(phrase.value, rival).noun(each)
        is_duel = self.inventory.most_seats == 2 and each.op == "family"
        if holders.op == "rivals" and each.op in ("family", "owned") and not is_duel:
            return self.standing(phrase.value, holders).noun(each)
        if each.op in ("place of", "owner", "property"):
            head = Term.of("owner") if each.op == "owner" else self.head(each)
            return Noun(head, after=(tail("of {them}", them=self.spoken(holders)),))
        holder = self.noun(holders)
        is_the = holders.singular and holders.sort is Sort.THING and not holder.before
        return self.naming(phrase.value, ref(holder.the() if is_the else holder.a())).noun(each)

    def _both(self, one: Phrase, other: Phrase) -> Noun:
        for kept, added in ((one, other), (other, one)):
            more = self.noun(added)
            is_a_region = self.plain(added).op in (
                *REGIONS,
                "contents",
                "around",
                "family",
                "gather",
            )
            if is_a_region and not (more.before or more.owner) and more.term == self.head(added):
                return self.noun(kept).followed(*more.after)
        return self.noun(one).followed(tail("among {them}", them=self.spoken(other)))

    def _best(self, phrase: Phrase) -> Noun:
        (each, sign), (among, amount) = phrase.value, phrase.args
        measure = self.superlative(amount, each, sign)
        return self.noun(among).followed(tail("with {measure}", measure=measure))

    def inside(self, place: Phrase) -> tuple[Tail, ...]:
        """Where something lies: “in your hand”, “on that space”, “next to the pawn”."""
        place, family = self.plain(place), self.family_of(place)
        if place.op in REGIONS:
            return (self._region(place),)
        if place.op == "family" and place.value.name == SPACE and not place.args:
            return (tail("on the board"),)
        is_on = family is not None and family.name == SPACE
        if is_on and place.many and not self._whole(place):
            spaces = self.noun(place)
            is_about_them = any(
                it.op == "where" and it.args[1].op != "equal"
                for it in place.parts()
                if it.sort is Sort.PLACE
            )
            if len(spaces.after) == 1 and not (spaces.before or spaces.owner or is_about_them):
                return spaces.after
            return (tail("on {it}", it=spaces.a()),)
        return (tail("on {it}" if is_on else "in {it}", it=self.spoken(place)),)

    @staticmethod
    def ways(ways: tuple[str, ...]) -> Message:
        manners = [message(it) for it in ways if it in _MANNERS]
        others = [
            message("in any direction" if it == "any way" else it)
            for it in ways
            if it not in _MANNERS
        ]
        return g.spaced(*(g.any_of(words) for words in (manners, others) if words))

    def bearing(self, line: Phrase) -> Message:
        """In which directions a line runs, also if the phrase leaves that to the board."""
        board = self.inventory.board
        ways = line.value or (("any way",) if line.op == "line" else ())
        if board is None or not board.is_grid or _is_aimed(ways):
            return self.ways(line.value)
        if board.shape == "hex":
            return message("in any of the six directions")
        return message(_ON_SQUARES[tuple(sorted({it % 90 for it in board.angles(ways)}))])

    def _passing(self, through: tuple[Phrase, ...]) -> Message:
        if not through:
            return NOTHING
        return message("passing only {them}", them=self.noun(through[0]).bare(2))

    def _line(self, phrase: Phrase) -> Message:
        start, bearing = self.at(phrase.args[0]), self.bearing(phrase)
        aim, slant = (bearing, NOTHING) if _is_aimed(phrase.value) else (NOTHING, bearing)
        if phrase.op == "flanked":
            ends = message("from {it} to {end}", it=start, end=self.at(phrase.args[2]))
            return g.spaced(message("in an unbroken line"), aim, ends, g.aside(slant))
        line = message("in a line" if "straight" in phrase.value and aim else "in a straight line")
        how = g.aside(slant, self._passing(phrase.args[2:]))
        return g.spaced(line, aim, message("from {it}", it=start), how)

    def _region(self, phrase: Phrase) -> Tail:
        op, args, it = phrase.op, phrase.args, self.at(phrase.args[0])
        if op == "between":
            return tail("between {it} and {other}", it=it, other=self.at(args[1]))
        if op == "joined":
            return tail("joined to {it}", it=it)
        if op in ("flanked", "in line"):
            return tail("{words}", words=self._line(phrase))
        way, steps = self.ways(phrase.value), self.constant(args[1])
        if op == "stepped" and steps == 1 and phrase.value in _BESIDE:
            return tail(_BESIDE[phrase.value], it=it)
        far = g.spaced(self.quantity(args[1], Noun(g.STEP)), way)
        if op == "stepped":
            return tail("{far} from {it}", far=far, it=it)
        template = "within {far} of {it}" if steps is not None else "up to {far} from {it}"
        words = message(template, far=far, it=it)
        if dice := self.dice_of(args[1]):
            template = "within as many {steps} of {it} as {dice} {n:shows|show}"
            far = g.spaced(g.named(g.STEP, 2), way)
            words = message(template, steps=far, it=it, dice=dice.subject, n=dice.n)
        words = g.spaced(words, g.aside(self._passing(args[3:])))
        return tail("{words}", words=words)
