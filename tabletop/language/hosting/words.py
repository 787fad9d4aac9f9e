"""A host's words, among those that every game has."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar

from msgspec import structs

from tabletop.core.effects.checks import faults_of, trigger_faults
from tabletop.core.effects.grammar import ALWAYS, Condition
from tabletop.core.effects.vocabulary import SPACE, STEPS, Action, AnEffect, Vocabulary
from tabletop.core.messages import Term
from tabletop.core.wording import folded, say
from tabletop.language.hosting.equipment import Equipment
from tabletop.language.hosting.files import BLOCKS, NAMING, SECTIONS, SHARED_KEYS, HostEffect
from tabletop.language.hosting.mentions import giver_of, phrases_in, speaks_of
from tabletop.language.tree import Path
from tabletop.language.verbs import SYNONYMS, VERBS, steps_to_offer

_BESIDE_A_WORD = ("otherwise", "text", "by")  # shared keys that the game's own words take too
_PLAYERS = ("me", "it", "them", "rival", "rivals", "others", "partner", "players", "everyone")
_NO_PHASES = dict.fromkeys(("end_phase", "end_round"), "it has no phases to end; use end_turn")
_BLANK = HostEffect()


class _Actions(dict[str, Action]):
    """No list of a game's actions has `STEPS`, but a completed effect can."""

    def __missing__(self, name: str) -> Action:
        if name != STEPS:
            raise KeyError(name)
        return Action(STEPS, "steps of the language", "act", None, "effects/draw", 0.5)


class HostWords(Vocabulary, ABC):
    """An effect is *plain* if it is all in the game's own words. The language reads any other.

    The game's rules meet such an effect, once completed, as the one action `STEPS`.
    """

    # By holder, the triggers with which `turns` is how long an effect goes on acting. The rules
    # find it on the completed effect, whether that is plain or not.
    lasting_triggers: ClassVar[Mapping[str, Collection[str]]] = {}
    own_refusals: ClassVar[Mapping[str, str]] = {}  # steps that mean nothing in the game, and why

    def __init__(self, content: Any, *declared: Any, **more: Any) -> None:
        super().__init__(*declared, **more)
        self.content = content
        self.actions = _Actions({name: self._able_to_last(it) for name, it in self.actions.items()})
        self.refused = {**_NO_PHASES, **self.own_refusals}
        shared = steps_to_offer(content.game.routines, self.refused)
        self.shared_words = tuple(it for it in shared if it not in self.actions)

    def _able_to_last(self, action: Action) -> Action:
        """One with no `turns` of its own takes them for how long it goes on acting."""
        lasting = {it for triggers in self.lasting_triggers.values() for it in triggers}
        if action.takes("turns") or lasting.isdisjoint(action.triggers or lasting):
            return action

        def faults(effect: Any, holder: str) -> Iterator[tuple[str, str]]:
            yield from action.check(effect, holder) if action.check else ()
            if effect.turns and not self.lasts(effect, holder):
                message = "{do} is over at once; remove turns"
                if holder in self.lasting_triggers:
                    message += ", or add `trigger: turn_start` to repeat it"
                yield "turns", say(message, do=action.name)

        return replace(action, keys={**action.keys, "turns": None}, check=faults)

    def lasts(self, effect: Any, holder: str) -> bool:
        """Whether its `turns` are for how long it goes on acting. Its trigger is filled in."""
        return effect.trigger in self.lasting_triggers.get(holder, ())

    @abstractmethod
    def equip(self) -> Equipment:
        """Asked only of content that has passed the game's own checks."""

    @cached_property
    def equipment(self) -> Equipment:
        return self.equip()

    def entries(self) -> Iterator[tuple[str, Any, Path]]:
        """Each card and space that the game runs itself, with its holder and the way to it."""
        for holder in self.holders:
            if holder == SPACE:
                spaces = self.content.board.spaces.items()
                yield from ((holder, it, ("board", "spaces", mark)) for mark, it in spaces)
            else:
                cards = enumerate(getattr(self.content.cards, holder))
                yield from ((holder, it, ("cards", holder, index)) for index, it in cards)

    def written_effects(self) -> Iterator[tuple[str, Any, Path]]:
        """Those that `entries` list, each with its holder and the way to it."""
        for holder, entry, path in self.entries():
            yield from ((holder, it, (*path, "effects", at)) for at, it in enumerate(entry.effects))

    def added_steps(self) -> Iterator[tuple[Sequence[Any], Path]]:
        """Each list of steps in game.yaml and in the designer's own decks, with the way to it."""
        game = self.content.game
        yield from ((getattr(game, key), ("game", key)) for key in BLOCKS)
        yield from ((its, ("game", "routines", name)) for name, its in game.routines.items())
        yield from (
            (it.effects, ("game", "pieces", at, "effects")) for at, it in game.pieces.items()
        )
        yield from ((it.effects, ("game", "end", at, "effects")) for at, it in enumerate(game.end))
        for name, cards in self.content.cards.decks.items():
            for at, it in enumerate(cards):
                yield it.effects, ("cards", "decks", name, at, "effects")

    def is_named(self, card: Any) -> bool:
        """Whether a phrase or a condition speaks of it, by its name or by a tag."""
        return speaks_of(self._phrases, (card.name, *card.tags))

    @cached_property
    def _phrases(self) -> list[str]:
        game, decks = self.content.game, self.content.cards.decks
        entries = [it for _, it, _ in self.entries()] + [it for its in decks.values() for it in its]
        written = [(it.when, it.cost, it.effects) for it in entries]
        steps = [its for its, _ in self.added_steps()]
        return [*phrases_in([written, steps, game.end, [*game.words.values()]])]

    @cached_property
    def is_all_plain(self) -> bool:
        """Whether the content leaves the language nothing to do."""
        content = self.content
        return not (
            content.cards.decks
            or any(getattr(content.game, key) for key in SECTIONS)
            or any(
                it.cost
                or it.when
                or getattr(it, "starts_with", None)
                or not all(map(self.is_plain, it.effects))
                for _, it, _ in self.entries()
            )
        )

    @cached_property
    def _added_names(self) -> set[str]:
        """The designer's names, which make a phrase of a single word."""
        content = self.content
        names = {name for key in NAMING for name in getattr(content.game, key)}
        names |= {*content.cards.decks, *(tag for _, it, _ in self.entries() for tag in it.tags)}
        names |= {"roll"} if content.game.dice else set()
        return {word for it in map(Term.of, names) for word in (it.one, it.many)} | names

    def _is_phrase(self, text: str) -> bool:
        """Of text that is none of the game's words. A single unknown word is a slip for one."""
        return not text.isalpha() or text in self._added_names

    def is_shared_step(self, do: str) -> bool:
        return do in VERBS or do in SYNONYMS or self.routine_named(do) is not None

    def routine_named(self, do: str) -> str | None:
        spelt = folded(do.replace("_", " "))
        routines = self.content.game.routines
        return next((it for it in routines if folded(it.replace("_", " ")) == spelt), None)

    def is_word(self, effect: Any) -> bool:
        """Whether its action is the game's own. A word that both have goes by the other keys."""
        if effect.do not in self.actions:
            return False
        if not self.is_shared_step(effect.do):
            return True
        action = self.actions[effect.do]
        return all(
            key in _BESIDE_A_WORD or (action.takes(key) and not self._is_shared_value(key, value))
            for key in SHARED_KEYS
            if (value := getattr(effect, key)) != getattr(_BLANK, key)
        )

    def _is_shared_value(self, key: str, value: str) -> bool:
        if value in self.choices.get(key, ()):
            return False
        return self._is_phrase(value) or value in self.own_names

    @property
    def own_names(self) -> frozenset[str]:
        """Of its places and counters, those that only the language's steps can name."""
        return frozenset()

    def is_target(self, to: str | None) -> bool:
        return to is None or to in self.targets or not (self._is_phrase(to) or to in _PLAYERS)

    def is_count(self, per: str | None) -> bool:
        return per is None or self.measure(per) is not None or not self._is_phrase(per)

    def parted(self, when: Condition) -> tuple[Condition, Condition]:
        """The parts that are in the game's own words, and those that the language reads."""
        known = {"place": self.places, "holds": self.holdings, "lacks": self.holdings}
        shared: dict[str, Any] = {
            key: word
            for key, facts in known.items()
            if (word := getattr(when, key)) and word not in facts and word in self._added_names
        }
        if not self.is_count(when.stat) or (when.stat in self.own_names):
            shared |= {"stat": when.stat, "under": when.under, "over": when.over}
        shared |= {"that": when.that} if when.that else {}
        if not shared:
            return when, ALWAYS
        own = structs.replace(when, **dict.fromkeys(shared))
        is_empty = own == Condition(whose=when.whose)
        return ALWAYS if is_empty else own, Condition(whose=when.whose, **shared)

    def is_plain(self, effect: Any) -> bool:
        if not self.is_word(effect):
            return effect.do != STEPS and not self.is_shared_step(effect.do)
        return (
            not any(getattr(effect, key) for key in _BESIDE_A_WORD)
            and not isinstance(effect.amount, str)
            and self.is_target(effect.to)
            and self.is_count(effect.per)
            and (effect.when == ALWAYS or self.parted(effect.when)[1] == ALWAYS)
        )

    def own_part(self, effect: Any) -> Any:
        """One of the game's words, without what the language reads. It is plain."""
        is_counted = isinstance(effect.amount, str)
        return structs.replace(
            effect,
            to=effect.to if self.is_target(effect.to) else None,
            when=self.parted(effect.when)[0],
            amount=1 if is_counted else effect.amount,
            per=effect.per if self.is_count(effect.per) and not is_counted else None,
            **{key: getattr(_BLANK, key) for key in _BESIDE_A_WORD},
        )

    def completed(self, effect: AnEffect, holder: str) -> AnEffect:
        if effect.do == STEPS:
            return effect
        if self.is_plain(effect):
            return self.completed_word(effect, holder)
        giver = self._giver(effect, holder)
        if giver:
            trigger = giver.trigger
        elif self.is_word(effect):
            trigger = self.completed_word(self.own_part(effect), holder).trigger
        else:
            trigger = effect.trigger or self.usual_trigger(holder)
        keys: dict[str, Any] = {"to": "me", "trigger": trigger, "effects": (effect,)}
        if effect.turns and self.lasts(structs.replace(effect, trigger=trigger), holder):
            keys |= {"turns": effect.turns, "effects": (structs.replace(effect, turns=None),)}
        elif giver:
            keys["turns"] = giver.turns
        return type(effect)(do=STEPS, **keys)

    def _giver(self, effect: Any, holder: str) -> Any:
        """The completed step whose result it reads. With no trigger, it acts with that."""
        alike = self._followers.get((holder, effect), [])
        # Two cards may have equal effects after different steps.
        giver = next((giver for it, giver in alike if it is effect), alike[0][1] if alike else None)
        if giver is None or self.is_plain(giver) or faults_of(self, giver, holder):
            return None
        whole = self.completed(giver, holder)
        if self.is_word(effect):
            timed = structs.replace(self.own_part(effect), trigger=whole.trigger)
            return None if faults_of(self, timed, holder) else whole
        return whole

    @cached_property
    def _followers(self) -> dict[tuple[str, Any], list[tuple[Any, Any]]]:
        """Each written effect that has no trigger, with the step whose result it reads, if any."""
        found: dict[tuple[str, Any], list[tuple[Any, Any]]] = {}
        for holder, entry, _ in self.entries():
            for at, it in enumerate(entry.effects):
                if it.trigger is None and not self.is_plain(it):
                    giver = giver_of(it, entry.effects[:at], self.content.game.dice)
                    found.setdefault((holder, it), []).append((it, giver))
        return found

    def completed_word(self, effect: AnEffect, holder: str) -> AnEffect:
        """Of a plain effect."""
        return super().completed(effect, holder)

    def is_read(self, effect: Any, holder: str) -> bool:
        """Of a completed effect: whether the rules read it when they need to, and never run it."""
        return self.triggers[effect.trigger].standing

    def as_cost(self, effect: Any) -> Any:
        """The shared step that one of the game's words stands for in a cost, if any does."""
        return effect

    def usual_trigger(self, holder: str) -> str:
        """Of a shared step."""
        return next(it for it in self.holders[holder].triggers if not self.triggers[it].standing)

    def faults_of_steps(self, effect: Any, holder: str) -> list[tuple[Path, str]]:
        if effect.do == STEPS:
            return [(("do",), f"there is no action named {STEPS}; list them under effects")]
        if self.is_word(effect):
            return faults_of(self, self.own_part(effect), holder)
        return trigger_faults(self, effect, holder)
