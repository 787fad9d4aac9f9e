"""The steps that change the table, from their keys as written."""

from collections.abc import Callable
from dataclasses import replace

from msgspec import structs

from tabletop.core.wording import advice_on, folded
from tabletop.language import building as make
from tabletop.language import files
from tabletop.language.building import NUMBER, PLACE, SEAT, THING
from tabletop.language.faults import RuleError, at
from tabletop.language.reading.written_effect import WrittenEffect
from tabletop.language.tree import Kinds, Phrase, Step, Steps
from tabletop.model import inventory as names

_DEGREES = {"right": 90, "back": 180, "round": 180, "around": 180, "left": 270}
_AS_IT_IS = (
    "play_again",
    "go_on",
    "reverse",
    "end_turn",
    "end_phase",
    "end_round",
    "end_game",
    "say",
)


class Deeds:
    def __init__(self, game: files.GameFile, inventory: names.Inventory) -> None:
        self._game, self._inventory = game, inventory

    def steps(self, w: WrittenEffect) -> Steps:
        if w.verb in _AS_IT_IS:
            return (w.step(w.verb),)
        makers: dict[str, Callable[[WrittenEffect], Step]] = {
            "put": self._put,
            "remove": self._put,
            "place": self._place,
            "deal": self._deal,
            "play": self._play,
            "shuffle": self._shuffle,
            "swap": self._swap,
            "pass": self._pass,
            "show": self._show,
            "look": self._show,
            "sow": self._sow,
            "advance": self._advance,
            "roll": self._roll,
            "turn": self._turn,
            "give": self._give,
            "change": self._change,
        }
        return (makers[w.verb](w),)

    def _into(self, w: WrittenEffect, then: Callable[[Phrase], Step]) -> Step:
        field = "into" if w.effect.into else "to" if w.effect.to else "under"

        def one(place: Phrase) -> Step:
            with at((*w.path, field)):
                if place.many:
                    raise make.wrong(
                        place,
                        "one place",
                        "begin it with “first”, or with “a” to let the player pick",
                    )
            return then(place)

        return w.chosen(field, w.needed(field, PLACE), one)

    def _put(self, w: WrittenEffect) -> Step:
        effect = w.effect
        if effect.what and effect.source:
            what = tuple(f"{text} in ({place})" for text in effect.what for place in effect.source)
            w = replace(w, effect=structs.replace(effect, what=what))
        field = "what" if effect.what else "source"
        things = w.needed(field, THING)
        amount = w.read("amount", NUMBER)
        is_picked = w.is_picked(things, field) and things.op != "contents"
        if amount and not is_picked:
            things = replace(
                make.like(things, "last", make.several(things), amount), singular=False
            )

        def moved(what: Phrase) -> Step:
            def put(into: Phrase) -> Step:
                return w.step("put", {"what": what, "into": into}, value=bool(effect.under))

            return put(w.usual(names.BOX, what)) if w.verb == "remove" else self._into(w, put)

        return (
            w.some_of(field, things, amount, moved)
            if amount and is_picked
            else w.chosen(field, things, moved)
        )

    def _place(self, w: WrittenEffect) -> Step:
        what = w.needed("what", THING)
        while what.op == "gather":
            what = replace(what.args[1], args=(make.single(what.args[0]),))
        if what.op not in ("things", "owned") or what.form != "piece":
            with at((*w.path, "what")):
                raise RuleError("name a kind of piece, such as my disc; to move one, use put")
        seat = what.args[0] if what.args else make.named(w.scope.me)
        supplies = [w.usual(name, seat) for name in (names.COMMON_SUPPLY, names.SUPPLY)]
        is_owned = [self._inventory.kinds[number].entry.owned for number in what.value.numbers]
        stock = make.as_things(
            make.united([it for owned, it in enumerate(supplies) if bool(owned) in is_owned])
        )
        spare = make.narrowed(stock, lambda it: make.test("is", it, value=what.value))
        things = replace(make.like(spare, "last", spare, w.amount()), form="piece")
        return self._into(
            w, lambda into: w.step("put", {"what": things, "into": into}, value=False)
        )

    def _deal(self, w: WrittenEffect) -> Step:
        me = make.named(w.scope.me)
        into = replace(w, scope=replace(w.scope, is_broad=True)).read(
            "into" if w.effect.into else "to"
        )
        if into is None or into.sort is SEAT:
            seats = into or Phrase("around", SEAT, (me,), many=True)
            into = make.for_each(seats, lambda seat: w.usual(names.HAND, seat))
        parts = {"from": w.one("source", PLACE) or w.deck(me), "amount": w.read("amount", NUMBER)}
        return w.step("deal", {**parts, "into": make.several(make.as_places(into))})

    def _play(self, w: WrittenEffect) -> Step:
        into = w.one("into", PLACE) or w.usual(names.DISCARDS, make.named(w.scope.me))
        cards, entries = (
            w.needed("what", THING),
            [it.entry for it in self._inventory.kinds if it.deck],
        )
        if w.is_picked(cards, "what") and any(entry.cost or entry.when for entry in entries):
            cards = make.narrowed(
                cards, lambda it: make.test("playable", it, make.named(w.scope.me))
            )

        def played(what: Phrase) -> Step:
            if not what.many:
                return w.step("play", {"what": make.several(what), "into": into})
            card = make.one_of(
                what, "card"
            )  # one by one, since each may use up what the next costs
            return w.step(
                "each", {"what": what}, "each", variable=card, body=(played(make.named(card)),)
            )

        return w.chosen("what", cards, played)

    def _shuffle(self, w: WrittenEffect) -> Step:
        return w.step(
            "shuffle",
            {"what": make.several(w.read("what", PLACE) or w.deck(make.named(w.scope.me)))},
        )

    def _swap(self, w: WrittenEffect) -> Step:
        def swapped(one: Phrase, other: Phrase) -> Step:
            if (
                one.sort is not other.sort
                or one.sort not in (THING, PLACE)
                or one.many
                or other.many
            ):
                raise RuleError(
                    "swap takes two things, or two places; name one under what, and one under with"
                )
            return w.step("swap", {"what": one, "with": other})

        def second(one: Phrase) -> Step:
            return w.chosen("other", w.needed("other"), lambda other: swapped(one, other))

        return w.chosen("what", w.needed("what"), second)

    def _pass(self, w: WrittenEffect) -> Step:
        what = w.read("what", PLACE) or w.usual(names.HAND, make.named(w.scope.me))
        if what.op != "family" or what.value.scope != "player":
            raise RuleError("what: name a place that each player has, such as hands")
        return w.step("pass", {"amount": w.amount()}, value=what.value)

    def _show(self, w: WrittenEffect) -> Step:
        everyone = Phrase("seats", SEAT, many=True)
        seats = make.named(w.scope.me) if w.verb == "look" else w.read("to", SEAT) or everyone

        def shown(what: Phrase) -> Step:
            def to(viewers: Phrase) -> Step:
                return w.step("show", {"what": make.several(what), "to": make.several(viewers)})

            return w.chosen("to", seats, to) if w.effect.to else to(seats)

        return w.chosen("what", w.needed("what", THING), shown)

    def _sow(self, w: WrittenEffect) -> Step:
        return w.step(
            "sow", {"from": w.one("source", PLACE), "along": make.several(w.needed("along", PLACE))}
        )

    def _advance(self, w: WrittenEffect) -> Step:
        board, along = self._inventory.board, w.read("along", PLACE)
        if along:
            goes_round = along.op == "defined" and along.value[0] in self._game.loops
        elif board and not board.is_grid:
            along, goes_round = (
                Phrase("family", PLACE, (), w.family(names.SPACE), True),
                board.shape == "loop",
            )
        else:
            raise RuleError("advance needs along, or a board whose shape is track or loop")
        parts = {"amount": w.amount(), "along": make.several(along)}
        return w.chosen(
            "what",
            w.needed("what", THING),
            lambda it: w.step("advance", {**parts, "what": make.several(it)}, value=goes_round),
        )

    def _roll(self, w: WrittenEffect) -> Step:
        dice = frozenset(at for at, kind in enumerate(self._inventory.kinds) if kind.form == "die")
        if not dice:
            raise RuleError("this game has no dice; add one, as in dice: {{die: {{sides: 6}}}}")
        what = w.read("what", THING) or Phrase(
            "things", THING, (), Kinds("die", dice, "die"), True, form="die"
        )
        return w.step("roll", {"what": make.several(what)})

    def _turn(self, w: WrittenEffect) -> Step:
        if names.FACING not in self._inventory.counters:
            raise RuleError("no piece has a facing; give one facing: forward")
        if (degrees := _DEGREES.get(folded(w.effect.to or ""))) is None:
            raise RuleError("to: write left, right or back")
        if self._inventory.board and self._inventory.board.shape == "hex":
            degrees = {90: 60, 270: 300}.get(degrees, degrees)
        return w.chosen(
            "what",
            w.needed("what", THING),
            lambda it: w.step("turn", {"what": make.several(it)}, value=degrees),
        )

    def _give(self, w: WrittenEffect) -> Step:
        def given(what: Phrase) -> Step:
            def to(seat: Phrase) -> Step:
                return w.step("give", {"what": make.several(what), "to": make.single(seat)})

            return (
                w.chosen("to", w.needed("to", SEAT), to)
                if w.effect.to
                else to(make.named(w.scope.me))
            )

        what = w.needed("what", THING)
        if what.form == "card":
            raise RuleError("a card is whoever’s hand it is in; use put")
        return w.chosen("what", what, given)

    def _change(self, w: WrittenEffect) -> Step:
        kinds = {
            folded(it.term.one): at
            for at, it in reversed(list(enumerate(self._inventory.space_kinds)))
        }
        word = folded(w.effect.into or "").removeprefix("a ").removesuffix(" space")
        if word not in kinds:
            with at((*w.path, "into")):
                raise RuleError(
                    "{word}: no such kind of space; {advice}",
                    word=word,
                    advice=advice_on(word, kinds),
                )
        return w.chosen(
            "what",
            w.needed("what", PLACE),
            lambda it: w.step("change", {"what": make.several(it)}, value=kinds[word]),
        )
