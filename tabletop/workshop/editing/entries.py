"""Finding, adding and removing cards and kinds of space."""

import itertools
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from msgspec import Struct, structs

from tabletop.content.compare import paired
from tabletop.content.faults import Trail
from tabletop.content.pairing import origins
from tabletop.content.values import card_lists, card_type, is_added, list_trail, replaced, value_at
from tabletop.content.varied import as_published, varied_in
from tabletop.core.declared import declared, fields_of
from tabletop.core.effects.menus import new_effect
from tabletop.core.effects.vocabulary import SPACE
from tabletop.core.errors import TabletopError
from tabletop.core.game import AnyGame
from tabletop.core.schema import Problem
from tabletop.core.wording import say
from tabletop.language.files import Card
from tabletop.language.reading.declarations import card_names
from tabletop.workshop.cookbook import Idea, with_idea

FIRST_DECK = "deck"  # of a game that has none yet
_MARKS = "#?*!%&$~<>/0123456789"


@dataclass(frozen=True)
class Entry:
    """A card by its list and its name, or a kind of space by `SPACE` and its character.

    It is looked up for each edit, so that it stays right when a text editor moves its line.
    """

    holder: str
    name: str

    def find(self, content: Any) -> Trail | None:
        if self.holder == SPACE:
            return ("board", "spaces", self.name) if self.name in content.board.spaces else None
        names = [card.name for card in card_lists(content).get(self.holder, ())]
        if self.name not in names:
            return None
        return *list_trail(content, self.holder), names.index(self.name)

    def trail(self, content: Any) -> Trail:
        if trail := self.find(content):
            return trail
        raise TabletopError(say("{name} is no longer in this version’s files.", name=self.name))

    def value(self, content: Any) -> Any:
        return value_at(content, self.trail(content))

    def problems(self, content: Any, problems: list[Problem]) -> list[Problem]:
        trail = self.trail(content)
        return [each for each in problems if each.path[: len(trail)] == trail]


def all_cards(content: Any) -> list[Entry]:
    return [Entry(key, card.name) for key, cards in card_lists(content).items() for card in cards]


def spaces_of(content: Any) -> Mapping[str, Any]:
    """A game may have no board."""
    return getattr(getattr(content, "board", None), "spaces", {})


def card_named(content: Any, name: str) -> Entry | None:
    """The entry of this name, or the one that makes a card of this name."""
    cards = [(key, card) for key, cards in card_lists(content).items() for card in cards]
    found = itertools.chain(
        ((key, card) for key, card in cards if card.name == name),
        ((key, card) for key, card in cards if name in names_made_by(card)),
    )
    return next((Entry(key, card.name) for key, card in found), None)


def names_made_by(card: Any) -> list[str]:
    return card_names(card) if isinstance(card, Card) else [card.name]


def with_lists(content: Any, lists: Mapping[str, tuple[Any, ...]]) -> Any:
    for key, cards in lists.items():
        content = replaced(content, list_trail(content, key), cards)
    return content


def followed(entry: Entry, old: Any, new: Any) -> Entry | None:
    """A card of `old` under its name in `new`, if it is still there."""
    if entry.holder == SPACE:
        return entry if entry.find(new) else None
    cards = card_lists(new).get(entry.holder, ())
    index = paired(card_lists(old)[entry.holder], cards).get(int(entry.trail(old)[-1]))
    return None if index is None else Entry(entry.holder, cards[index].name)


def with_value(content: Any, entry: Entry, trail: Trail, value: Any) -> Any:
    is_renamed = entry.holder != SPACE and trail == ("name",) and value != entry.name
    if is_renamed and card_named(content, value) not in (None, entry):
        raise TabletopError(say("Another card is already called {name}.", name=value))
    return replaced(content, (*entry.trail(content), *trail), value)


def in_longhand(value: Any) -> Any:
    """A card or a space as the editor's sentences show it: as published, with no shorthand.

    Stats that stand for effects stay stats.
    """
    plain = as_published(value)
    return plain.longhand() if getattr(plain, "shorthand", ()) else plain


def with_effects(
    content: Any, entry: Entry, old: Any, new: Any, trail: Trail = ("effects",)
) -> Any:
    """`old` is what the designer saw. Effects that someone else has changed meanwhile stay."""
    value = in_longhand(entry.value(content))
    with suppress(LookupError):
        if value_at(value, trail) == old:
            return with_shown_value(content, entry, trail, new)
    message = "What {name} does has just been changed in another program. Look, and try again."
    raise TabletopError(say(message, name=value.name))


def with_shown_value(content: Any, entry: Entry, trail: Trail, new: Any) -> Any:
    """`trail` leads into the effects or the cost, as `in_longhand` has them."""
    written, key = entry.value(content), str(trail[0])
    value = in_longhand(written)
    steps = replaced(getattr(value, key), trail[1:], new)
    if key != "effects":
        kept = with_lines_kept(getattr(written, key), steps)
        return replaced(content, (*entry.trail(content), key), kept)
    longhand = written.longhand() if getattr(written, "shorthand", ()) else written
    # Writing shorthand out moves its numbers. It must not lose a rule set's own.
    is_lost = len(list(varied_in(longhand))) < len(list(varied_in(written)))
    if is_lost or as_published(longhand) != value:
        message = "{name} does different things under the two rule sets. Give it one value first."
        raise TabletopError(say(message, name=written.name))
    effects = with_lines_kept(longhand.effects, steps)
    return replaced(content, entry.trail(content), structs.replace(longhand, effects=effects))


def with_lines_kept(written: Any, new: Any) -> Any:
    """`new` is an edit of it as published. A number that is changed holds under both rule sets."""
    old = as_published(written)
    if old == new or old is written:
        return written if old == new else new
    if isinstance(old, Struct) and type(old) is type(new):
        pairs = zip(
            old.__struct_fields__, structs.astuple(written), structs.astuple(new), strict=True
        )
        return structs.replace(new, **{key: with_lines_kept(was, now) for key, was, now in pairs})
    if isinstance(old, tuple) and isinstance(new, tuple):
        known = origins(old, new)
        return tuple(
            with_lines_kept(written[known[at]], it) if at in known else it
            for at, it in enumerate(new)
        )
    return new


def without(content: Any, entry: Entry) -> Any:
    return without_key(content, entry.trail(content))


def without_key(content: Any, trail: Trail) -> Any:
    *to_group, last = trail
    group = value_at(content, tuple(to_group))
    if isinstance(last, int):
        return replaced(content, tuple(to_group), (*group[:last], *group[last + 1 :]))
    return replaced(content, tuple(to_group), {k: v for k, v in group.items() if k != last})


def free_name(taken: list[str], wish: str) -> str:
    names = itertools.chain([wish], (f"{wish[:74]} {number}" for number in itertools.count(2)))
    return next(name for name in names if name not in taken)


def free_card_name(content: Any, wish: str) -> str:
    cards = [card for cards in card_lists(content).values() for card in cards]
    return free_name([it for card in cards for it in (card.name, *names_made_by(card))], wish)


def with_copy(content: Any, entry: Entry, name: str) -> Any:
    """The copy follows the card."""
    cards, index = card_lists(content)[entry.holder], int(entry.trail(content)[-1])
    copy = structs.replace(cards[index], name=name)
    return with_lists(content, {entry.holder: (*cards[: index + 1], copy, *cards[index + 1 :])})


def with_new_card(game: AnyGame, content: Any, original: Any, key: str, name: str) -> Any:
    """The plainest card that is sound. What a card must have is taken from its list's first."""
    cards = card_lists(content).get(key, ())
    if is_added(content, key):
        return with_lists(content, {key: (*cards, card_type(content, key)(name=name))})
    trials = (
        replaced(content, ("cards", key), (*cards, card))
        for card in _plain_cards(
            game, content, [*cards, *getattr(original.cards, key)][0], key, name
        )
    )
    first, entry = next(trials), Entry(key, name)
    sound = (
        each
        for each in itertools.chain([first], trials)
        if all(
            problem.warning
            for problem in entry.problems(each, list(game.check(as_published(each))))
        )
    )
    return next(sound, first)


def _plain_cards(game: AnyGame, content: Any, model: Any, key: str, name: str) -> Iterator[Any]:
    needed = {it.name: getattr(model, it.name) for it in fields_of(type(model)) if it.required}
    card = type(model)(**needed | {"name": name})
    if "effects" not in needed:
        yield card
    if vocabulary := game.vocabulary(as_published(content)):
        effects = (new_effect(vocabulary, key, action) for action in vocabulary.actions)
        yield from (structs.replace(card, effects=(effect,)) for effect in effects if effect)
    yield structs.replace(model, name=name, count=1, art=None)


def idea_cards(original: Any, idea: Idea) -> list[Entry]:
    """Those that it adds or changes, and last those that it only tags."""
    if not idea.cards and not idea.tags:
        return []
    before = card_lists(original)
    found = [
        Entry(key, card.name)
        for key, cards in card_lists(with_idea(original, idea)).items()
        for card in cards
        if card not in before.get(key, ())
    ]
    return sorted(found, key=lambda it: any(it.name in names for names in idea.tags.values()))


def idea_spaces(original: Any, idea: Idea) -> dict[str, Any]:
    """Its kinds of space, by their characters."""
    if not idea.board:
        return {}
    spaces = with_idea(original, idea).board.spaces
    return {mark: it for mark, it in spaces.items() if original.board.spaces.get(mark) != it}


def new_space(content: Any) -> Any:
    field = next(each for each in fields_of(type(content.board)) if each.name == "spaces")
    kind: Any = declared(field.type).options[0]
    taken = [each.name for each in content.board.spaces.values()]
    return declared(kind.value_type).options[0].cls(name=free_name(taken, "New space"))  # type: ignore[attr-defined]


def free_mark(game: AnyGame, content: Any, wish: str = "") -> str:
    taken = {*game.built_in_spaces(content), *content.board.spaces, *"".join(content.board.rows)}
    mark = next((each for each in wish + _MARKS if each not in taken), None)
    if mark is None:
        raise TabletopError("This board has as many kinds of space as it can. Delete one first.")
    return mark


def with_space(content: Any, mark: str, space: Any) -> Any:
    return replaced(content, ("board", "spaces", mark), space)


def without_space(content: Any, mark: str, ground: str) -> Any:
    rows = tuple(row.replace(mark, ground) for row in content.board.rows)
    return replaced(without(content, Entry(SPACE, mark)), ("board", "rows"), rows)
