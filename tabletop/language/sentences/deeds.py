"""The steps that hold no others, in words: “draw 2 cards”, “a rival loses 1 meal”."""

from dataclasses import replace
from typing import NamedTuple

from tabletop.core.messages import NOTHING, Message, Term, message, verbatim
from tabletop.language.sentences import grammar as g
from tabletop.language.sentences.claims import Claims, marked, switched
from tabletop.language.sentences.grammar import Noun, Ref, called, ref
from tabletop.language.sentences.nouns import (
    counter_name,
    held_in,
    is_a_turn_up,
    place_term,
    space_called,
)
from tabletop.language.tree import Phrase, Step
from tabletop.model.inventory import BOX, DISCARDS, FACE, HAND, SPACE, Counter, Family, Sort


class Clause(NamedTuple):
    """What someone does. With no `who`, `does` is whole."""

    who: Ref | None
    does: Message
    is_long: bool = False  # it holds a condition or a list
    then: Message = NOTHING  # what happens otherwise

    def whole(self, is_order: bool = True) -> Message:
        """“You” is left out of an order."""
        if self.who is None or (is_order and self.who is g.YOU):
            return self.does
        return message("{who} {does}", who=self.who.subject, does=self.does)


def does(who: Ref, template: str, /, **holes: object) -> Clause:
    return Clause(who, message(template, n=who.n, **holes))


_OF_MINE = {
    "play_again": "{n:takes|take} another turn",
    "go_on": "{n:goes|go} on with {whose} turn",
    "end_turn": "{n:ends|end} {whose} turn",
}
_OF_NOBODY = {
    "reverse": "the order of play is reversed",
    "end_phase": "the phase ends at once",
    "end_round": "the round ends at once",
    "end_game": "the game ends",
}
# Each has its subject spoken, even if that is "you".
_BEFALLS = {
    "play_next": "{who} {n:goes|go} next",
    "knock_out": "{who} {n:is|are} out of the game",
    "bring_back": "{who} {n:is|are} back in the game",
    "win": "{who} {n:wins|win}",
    "lose": "{who} {n:loses|lose}",
}
_ON_THINGS = {
    "play": "{n:plays|play} {what}",
    "shuffle": "{n:shuffles|shuffle} {what}",
    "roll": "{n:rolls|roll} {what}",
}


class Deeds(Claims):
    def deed(self, step: Step) -> Clause:
        do, parts, me = step.do, step.parts, self.me
        if do in _OF_MINE:
            return does(me, _OF_MINE[do], whose=me.whose)
        if do in _OF_NOBODY:
            return Clause(None, message(_OF_NOBODY[do]))
        if do in _BEFALLS:
            who = self.players(parts["to"])
            return Clause(None, message(_BEFALLS[do], who=who.subject, n=who.n))
        if do in _ON_THINGS:
            played = does(me, _ON_THINGS[do], what=self._all(parts["what"]))
            if do == "play" and not self._is(parts["into"], DISCARDS):
                into = self.spoken(parts["into"])
                return Clause(me, message("{it} to {into}", it=played.does, into=into))
            return played
        if do in ("add", "set", "multiply"):
            return self._counting(step)
        return {
            "put": self._put,
            "draw": self._draw,
            "deal": self._deal,
            "swap": self._swap,
            "pass": self._pass,
            "show": self._show,
            "sow": self._sow,
            "advance": self._advance,
            "turn": self._turn,
            "give": self._give,
            "change": self._change,
            "skip_turn": self._skip,
        }[do](step)

    def players(self, seats: Phrase) -> Ref:
        """Several who each do the same."""
        seats = self.plain(seats)
        if not seats.many or seats.op in ("variable", "union", "team", "if", "random"):
            return self.refer(seats)
        noun = self.noun(seats)
        if noun.is_unique or (seats.op == "best" and seats.singular):
            return ref(noun.the())
        if seats.sort is Sort.SEAT and noun.owner is self.me:  # “each rival” needs no “of yours”
            noun = replace(noun, owner=None)
        each = called("each {it}", it=noun.bare())
        return replace(each, object=each.subject, whose=g.THEY.whose, own=g.THEY.own)

    def _all(self, things: Phrase) -> Message:
        things = self.plain(things)
        return self.spoken(replace(things, singular=False) if things.many else things)

    def _is(self, place: Phrase, name: str) -> bool:
        place = self.plain(place)
        return place.op == "family" and place.value.name == name

    def holder(self, place: Phrase) -> Ref | None:
        place = self.plain(place)
        return self.refer(place.args[0]) if place.op == "family" and place.args else None

    def _put(self, step: Step) -> Clause:
        things, into, me = self.plain(step.parts["what"]), step.parts["into"], self.me
        what, there = self._all(things), self.spoken(into)
        source, target = self.family_of(things), self.family_of(into)
        if things.op == "contents" and not self.plain(things.args[0]).many:
            what = self.noun(things).lying("from {it}").every()
        elif things.op == "one" and things.args[0].op == "where" and source and not source.in_play:
            what = self.noun(things.args[0]).lying("from {it}").a()
        if self._is(into, BOX):
            return does(me, "{n:removes|remove} {what} from play", what=what)
        if step.value:
            return does(me, "{n:puts|put} {what} at the bottom of {there}", what=what, there=there)
        is_bought = source is not None and source.scope == "table" and self.holder(into)
        if self._is(into, DISCARDS) and self.holder(into) in (None, me) and not is_bought:
            if things.op == "contents" and source and source.name == HAND:
                what = self.spoken(things.args[0])
            return does(me, "{n:discards|discard} {what}", what=what)
        if self._is(into, HAND) and self.holder(into) is me:
            if things.op == "random" and source and source.name == HAND:
                cards = self.cards(things.args[1], Noun(g.CARD, (message("random"),)))
                hand = (
                    self.spoken(things.args[0].args[0]) if things.args[0].op == "contents" else what
                )
                return does(me, "{n:steals|steal} {cards} from {hand}", cards=cards, hand=hand)
            return does(me, "{n:takes|take} {what} into {there}", what=what, there=there)
        is_on = target is not None and target.name == SPACE
        if things.op == "last" and things.form == "piece" and _is_spare(things):
            spare = Noun(self.head(things))
            what = self.cards(things.args[1], spare)
        elif self.head(things) != g.CARD and (source is None or source.in_play):
            return does(me, "{n:moves|move} {what} to {there}", what=what, there=there)
        template = "{n:puts|put} {what} on {there}" if is_on else "{n:puts|put} {what} in {there}"
        return does(me, template, what=what, there=there)

    def cards(self, amount: Phrase, noun: Noun) -> Message:
        return noun.a() if self.constant(amount) == 1 else self.quantity(amount, noun)

    def _from(self, source: Phrase, who: Ref | None = None) -> Message:
        """Nothing for the usual deck."""
        if self._is(source, "deck") and self.holder(source) in (None, who):
            return NOTHING
        return message("from {source}", source=self.spoken(source))

    def _draw(self, step: Step) -> Clause:
        source, into = step.parts["from"], step.parts["into"]
        what = self.cards(
            step.parts["amount"], Noun(held_in(self.inventory, self.family_of(source)))
        )
        if self._is(into, HAND) and (who := self.holder(into)):
            return does(who, "{n:draws|draw} {what}", what=g.spaced(what, self._from(source, who)))
        family = self.family_of(into)
        is_open = (
            family
            and family.seen_by == "everyone"
            and self.head(Phrase("contents", Sort.THING, (source,), many=True)) == g.CARD
        )
        template = (
            "{n:turns|turn} up {what} from {source} into {into}"
            if is_open
            else "{n:draws|draw} {what} from {source} into {into}"
        )
        if is_open and family and is_a_turn_up(family):
            template = "{n:turns|turn} up {what} from {source} as {into}"
        return does(
            self.me, template, what=what, source=self.spoken(source), into=self.spoken(into)
        )

    def _deal(self, step: Step) -> Clause:
        source, into = step.parts["from"], self.plain(step.parts["into"])
        noun, family = Noun(held_in(self.inventory, self.family_of(source))), self.family_of(into)
        if family and family.name == HAND and into.op == "gather":
            to = self.players(into.args[0]).object
        elif family and family.scope == "player" and into.op == "family" and not into.args:
            to = message("each player’s {it}", it=place_term(family))
        else:
            to = message("each {it}", it=self.noun(into).bare()) if into.many else self.spoken(into)
        if "amount" not in step.parts:
            template = "{n:deals|deal} out all of {source}, evenly to {to}"
            return does(self.me, template, source=self.spoken(source), to=to)
        what = g.spaced(self.quantity(step.parts["amount"], noun), self._from(source))
        return does(self.me, "{n:deals|deal} {what} to {to}", what=what, to=to)

    def _swap(self, step: Step) -> Clause:
        one, other = (self.spoken(step.parts[it]) for it in ("what", "with"))
        return does(self.me, "{n:swaps|swap} {one} with {other}", one=one, other=other)

    def _pass(self, step: Step) -> Clause:
        family: Family = step.value
        seats = self.constant(step.parts["amount"])
        if seats in (1, -1):
            to = message("to the next player" if seats == 1 else "to the previous player")
        elif seats is None:
            to = message("on by as many seats as {it}", it=self.amount(step.parts["amount"]))
        else:
            to = message("{n} seats on" if seats > 0 else "{n} seats back", n=abs(seats))
        return Clause(
            None, message("everyone passes their {it} {to}", it=place_term(family), to=to)
        )

    def _show(self, step: Step) -> Clause:
        things, seats = self.plain(step.parts["what"]), self.plain(step.parts["to"])
        what = self.spoken(things.args[0]) if things.op == "contents" else self._all(things)
        if seats.op in ("seats", "players"):
            return does(self.me, "{n:reveals|reveal} {what}", what=what)
        if (who := self.players(seats)) is self.me:
            return does(who, "{n:looks|look} at {what}", what=what)
        return does(self.me, "{n:shows|show} {what} to {who}", what=what, who=who.object)

    def _sow(self, step: Step) -> Clause:
        source = step.parts["from"]
        template = (
            "{n:takes|take} all the {it:many} from {source} "
            "and {n:drops|drop} one in each place that follows along {along}"
        )
        it = held_in(self.inventory, self.family_of(source))
        return does(
            self.me,
            template,
            it=it,
            source=self.spoken(source),
            along=self._all(step.parts["along"]),
        )

    def _advance(self, step: Step) -> Clause:
        amount, is_back = self._signed(step.parts["amount"])
        along = self.plain(step.parts["along"])
        far = self.quantity(amount, Noun(Term.of(SPACE)))
        if self.constant(amount) is None and not self.dice_of(amount):
            far = message("as many spaces as {amount}", amount=self.amount(amount))
        way = NOTHING if self._is(along, SPACE) else message("along {it}", it=self._all(along))
        template = (
            "{n:moves|move} {what} back {far}" if is_back else "{n:moves|move} {what} forward {far}"
        )
        return does(self.me, template, what=self._all(step.parts["what"]), far=g.spaced(far, way))

    def _turn(self, step: Step) -> Clause:
        way = message("round" if step.value == 180 else "right" if step.value < 180 else "left")
        return does(
            self.me, "{n:turns|turn} {what} {way}", what=self._all(step.parts["what"]), way=way
        )

    def _give(self, step: Step) -> Clause:
        what = self.refer(replace(self.plain(step.parts["what"]), singular=False))
        return does(what, "{n:becomes|become} {own}", own=self.refer(step.parts["to"]).own)

    def _change(self, step: Step) -> Clause:
        what, term = (
            self.refer(replace(self.plain(step.parts["what"]), singular=False)),
            self.inventory.space_kinds[step.value].term,
        )
        noun = space_called(format(term))
        return does(what, "{n:becomes|become} {it}", it=noun.a() if what.n == 1 else noun.bare(2))

    def _skip(self, step: Step) -> Clause:
        turns = self.cards(step.parts["amount"], Noun(g.TURN))
        return does(self.players(step.parts["to"]), "{n:misses|miss} {turns}", turns=turns)

    def _signed(self, amount: Phrase) -> tuple[Phrase, bool]:
        """Its size, and whether it is taken away."""
        amount = self.plain(amount)
        if (number := self.constant(amount)) is not None:
            return Phrase("number", Sort.NUMBER, value=abs(number)), number < 0
        if amount.op == "minus" and self.constant(amount.args[0]) == 0:
            return amount.args[1], True
        return amount, False

    def price(self, step: Step) -> Message:
        """Of a cost that lowers one's own counter, such as “2 coins”."""
        if (
            step.do != "add"
            or "to" not in step.parts
            or self.refer(step.parts["to"]) is not self.me
        ):
            return NOTHING
        amount, is_paid = self._signed(step.parts["amount"])
        return self.quantity(amount, Noun(step.value[0].term)) if is_paid else NOTHING

    def _counting(self, step: Step) -> Clause:
        counter, turns = step.value
        holder = step.parts.get("to")
        who = None
        if holder:
            is_seat = holder.sort is Sort.SEAT
            who = (
                self.players(holder)
                if is_seat
                else self.refer(replace(self.plain(holder), singular=False))
            )
        if counter.is_mark:
            clause = self._marking(counter, who, bool(self.constant(step.parts["amount"])))
        else:
            clause = self._changing(step, counter, who)
        if not turns:
            return clause
        return clause._replace(
            does=message("{it} for {turns}", it=clause.does, turns=g.counted(turns, g.TURN))
        )

    def _marking(self, counter: Counter, who: Ref | None, is_on: bool) -> Clause:
        if who is None:
            return Clause(None, message("from now on {it}", it=switched(counter.name, is_on)))
        return Clause(None, marked(who, "becomes" if is_on else "is no longer", counter))

    def _changing(self, step: Step, counter: Counter, who: Ref | None) -> Clause:
        amount = step.parts["amount"]
        if step.do == "add":
            amount, is_loss = self._signed(amount)
            if who:
                what = self.quantity(amount, Noun(counter.term))
                return does(
                    who, "{n:loses|lose} {what}" if is_loss else "{n:gains|gain} {what}", what=what
                )
        if counter.name == FACE and counter.entry is None:
            it = self._all(step.parts["to"])
        elif who and step.parts["to"].many and self.plain(step.parts["to"]).many:
            it = message("the {name} of {who}", name=counter_name(counter), who=who.object)
        else:
            it = self.attribute(verbatim(counter_name(counter)), (step.parts["to"],) if who else ())
        value = self.spoken(
            amount
            if amount.scale or amount.op != "number"
            else replace(amount, scale=counter.scale)
        )
        if step.do == "add":
            template = (
                "{n:takes|take} {value} off {it}" if is_loss else "{n:adds|add} {value} to {it}"
            )
        elif step.do == "multiply":
            template = (
                "{n:doubles|double} {it}"
                if self.constant(amount) == 2
                else "{n:multiplies|multiply} {it} by {value}"
            )
        elif counter.sort is not Sort.NUMBER or (counter.scale and counter.entry):
            return Clause(None, message("{it} is now {value}", it=it, value=value))
        else:
            template = "{n:sets|set} {it} to {value}"
        return does(self.me, template, it=it, value=value)


def _is_spare(things: Phrase) -> bool:
    return any(it.op == "family" and it.value.name.endswith("supply") for it in things.parts())
