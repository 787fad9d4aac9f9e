"""What the lab can tell of a game in the language before any of it is played."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import compress
from typing import NamedTuple, get_args

from tabletop.core.ids import Card
from tabletop.lab.branches import branches_of
from tabletop.language.rules import ScriptRules
from tabletop.language.runtime.helpers import TroubleError
from tabletop.language.tree import Kinds, Phrase, Pick, Script
from tabletop.model.inventory import HAND, NONE, SPACE, Sort, ThingKind
from tabletop.model.state import State, Trouble


class Passage(NamedTuple):
    """What it means for a card to go from one place to another."""

    drawn: bool = False  # it comes to a seat's hand, or off a face-down pile to a seat
    dealt: bool = False  # by chance, from a shared deck to a seat
    turned_up: bool = False  # by chance, from a shared deck to where any seat may pick it
    offered: bool = False  # it comes to a market or a draft
    taken: bool = False  # a seat takes it from there
    laid: bool = False  # a seat lays it face up, from a place that it picks from


class Outline:
    def __init__(self, rules: ScriptRules) -> None:
        self.script, self.parts = script, parts = rules.script, rules.parts
        kinds = [parts.kind(card) for card in range(parts.cards)]
        self.kinds: dict[str, ThingKind] = {kind.name: kind for kind in kinds}
        self.deck_of = {Card(card): kind.deck for card, kind in enumerate(kinds)}
        self.first_places = parts.laid_out(0).where
        # By card: whether the step `play` sets off anything of its own.
        self.acts = [
            bool((it := script.programs.get(kind)) and "play" in it.by_trigger)
            for kind in parts.kind_of[: parts.cards]
        ]
        self._acting: dict[str, set[str]] = {kind.deck: set() for kind in kinds}
        for kind in compress(kinds, self.acts):
            self._acting[kind.deck].add(kind.name)
        self.unjudged = _unjudged(script, self.kinds)
        self.branches = branches_of(script)
        self._picked_from = {name for pick in self._picks() for name in _families(pick.among)}
        self._passed = {step.value.name for step in script.steps() if step.do == "pass"}
        self.passage = cache(self._passage)
        self.follows_steps = any(it.keys for it in self.branches)
        self.needs_events = bool(rules.event_kinds or parts.board or self.follows_steps)
        # Where a move holds a space: by action's number, or by the key of a step that asks.
        self.space_picks: dict[int | str, list[int]] = {}
        asked: dict[int | str, Sequence[Pick]] = {it.number: it.picks for it in script.actions}
        asked |= {key: it.value[:1] for key, it in script.asking.items() if it.do == "pick"}
        for key, picks in asked.items() if parts.board else ():
            if found := [at for at, it in enumerate(picks, 1) if it.variable.sort is Sort.PLACE]:
                self.space_picks[key] = found
        self.has_pieces = parts.things > parts.cards
        self.has_market = any(
            family.name in self._picked_from and (owner == NONE or family.name == SPACE)
            for family, owner, _ in parts.places
        )
        names = Counter(action.name for action in script.actions)
        self.actions = [
            action.name if names[action.name] == 1 else f"{action.name} ({phase.name})"
            for phase in script.phases
            for action in phase.actions
        ]
        rankings = [it for ending in script.endings for it in ending.winner] + [*script.winner]
        ranked = next((it for it in rankings if it.sign), None)
        # The amount that decides the game stands in for a score, where there is none.
        score = script.score or (ranked.phrase if ranked else None)
        self._work = rules.course.machine.flow.work
        self._score = rules.course.machine.reading(score) if score else None
        self.has_score = bool(score)
        self.lowest_wins = bool(ranked and ranked.sign < 0 and _is_score(ranked.phrase, score))
        self.can_be_lost = bool(script.verbs & {"lose", "knock_out"}) or any(
            not it.sign and it.phrase.op not in ("players", "seats") for it in rankings
        )

    @property
    def time_limit(self) -> str | None:
        """The reason of a last ending that only counts rounds or turns, after a goal."""
        endings = self.script.endings
        if len(endings) > 1 and _is_clock(endings[-1].when) and not _is_clock(endings[0].when):
            return endings[-1].reason
        return None

    def scores(self, state: State) -> list[int]:
        """None for a game that was stopped, or whose score is too much to work out."""
        if not self._score or (state.result and state.result.reason in get_args(Trouble)):
            return []
        self._work.renew()
        try:
            return [self._score(state, None, seat) for seat in range(self.parts.seats)]
        except TroubleError:  # the game would have stopped on it too, had it reached its end
            return []

    def is_plain(self, name: str) -> bool:
        return not self.kinds[name].entry.effects

    def is_graded(self, name: str) -> bool:
        """It is one of a pack that `each` makes, where an ace is meant to beat a two."""
        return self.is_plain(name) and bool(self.kinds[name].entry.each)

    def is_for_playing(self, name: str) -> bool:
        """Among cards that act when they are played, one that does not is there to be held."""
        acting = self._acting[self.kinds[name].deck]
        return not acting or name in acting

    def picks_cards(self, action: int) -> bool:
        return any(map(_may_be_cards, self.script.actions[action].picks))

    def is_on_offer(self, place: int) -> bool:
        """What a seat picks from here it buys or drafts, and does not play."""
        family, owner, _ = self.parts.places[place]
        is_drafted = family.name in self._passed
        return (owner == NONE and family.seen_by == "everyone") or is_drafted

    def _picks(self) -> Iterator[Pick]:
        picks = [pick for action in self.script.actions for pick in action.picks]
        picks += [step.value[0] for step in self.script.asking.values() if step.do == "pick"]
        return filter(_may_be_cards, picks)

    def _passage(self, source: int, target: int) -> Passage:
        (old, giver, _), (new, taker, _) = self.parts.places[source], self.parts.places[target]
        if old is new:
            return Passage()
        is_blind, is_choice = old.seen_by == "nobody", old.name in self._picked_from
        is_seats = taker != NONE and new.name != SPACE
        is_picked, is_open = new.name in self._picked_from, new.seen_by == "everyone"
        is_market = is_picked and is_open and not is_seats
        is_draft = is_picked and new.name in self._passed
        is_held = is_seats and new.seen_by != "nobody" and (new.name == HAND or not is_draft)
        was_held = giver == taker and old.seen_by in ("owner", "team")
        return Passage(
            drawn=is_held and (is_blind or ((new.name == HAND or is_picked) and not was_held)),
            dealt=is_blind and giver == NONE and is_seats,
            turned_up=is_blind and giver == NONE and is_market,
            offered=is_market or is_draft,
            taken=is_choice and is_seats and self.is_on_offer(source),
            laid=is_choice and giver != NONE and is_open and new.in_play,
        )


def _unjudged(script: Script, cards: Mapping[str, ThingKind]) -> list[str]:
    """Those with text and no effects, unless a phrase singles out such cards."""
    wordy = [name for name, it in cards.items() if it.entry.text and not it.entry.effects]
    groups = (_told_apart(script, it) for phrase in script.phrases() for it in phrase.parts())
    named = {name for group in groups if group.issubset(wordy) for name in group}
    return [name for name in wordy if name not in named]


def _told_apart(script: Script, phrase: Phrase) -> set[str]:
    """The things that it speaks of by a name, a tag, a property or a property's value."""
    kinds, args = script.inventory.kinds, phrase.args
    if isinstance(phrase.value, Kinds) and not (args and args[0].sort is Sort.PLACE):
        is_general = phrase.value.word in ("card", "thing", "everything")
        return set() if is_general else {kinds[it].name for it in phrase.value.numbers}
    if phrase.op == "property":
        return {it.name for it in kinds if it.properties.get(phrase.value)}
    if phrase.op == "equal" and (args[0].op, args[1].op) == ("property", "number"):
        return {it.name for it in kinds if it.properties.get(args[0].value) == args[1].value}
    return set()


def _may_be_cards(pick: Pick) -> bool:
    return pick.among.sort is Sort.THING and pick.among.form in ("card", None)


def _families(things: Phrase) -> Iterator[str]:
    """The places that they lie in, and not those that only a condition speaks of."""
    if things.op == "family":
        yield things.value.name
    is_narrowed = things.op in ("where", "best", "except", "first", "last", "random", "nth")
    for part in things.args[:1] if is_narrowed else things.args:
        yield from _families(part)


def _is_score(amount: Phrase, score: Phrase | None) -> bool:
    return any(
        part is score or (score and part.op == score.op == "counter" and part.value is score.value)
        for part in amount.parts()
    )


def _is_clock(test: Phrase) -> bool:
    leaves = {part.op for part in test.parts() if not part.args}
    return bool(leaves & {"round", "turn"}) and leaves <= {"round", "turn", "number", "rule"}
