"""Faults in content that its schema cannot see."""

import re
from collections.abc import Collection, Iterator, Sequence

from tabletop.core.components.checks import check_cards, check_total
from tabletop.core.effects.checks import check_effects
from tabletop.core.schema import Problem
from tabletop.core.wording import nearest, say
from tabletop.games.puzzle_species import nesting
from tabletop.games.puzzle_species.card_text import CardText
from tabletop.games.puzzle_species.content import (
    ANY,
    CORE_STATS,
    CUTENESS,
    SAME,
    SCORE,
    STRENGTH,
    CardsFile,
    Content,
    Creature,
    Effect,
)
from tabletop.games.puzzle_species.rules.conditions import (
    CHANGES,
    OWN_COMBO,
    Conditions,
    Subject,
    is_for_one_attack,
    is_read,
)
from tabletop.games.puzzle_species.rules.grid import SIDE_NAMES, SIDES, sides_of
from tabletop.games.puzzle_species.vocabulary import PuzzleVocabulary

Path = tuple[str | int, ...]

MAX_STATS = 8
# What the card's text panel and name line hold at their smallest type.
TEXT_ROOM = 190
NAME_ROOM = 24


def problems(content: Content, vocabulary: PuzzleVocabulary) -> Iterator[Problem]:
    cards = content.cards
    entries: list[tuple[Path, Creature]] = [
        (("cards", deck, index), creature)
        for deck, creatures in cards.lists().items()
        for index, creature in enumerate(creatures)
    ]
    dealt = [creature for _, creature in entries if creature.count]
    text, conditions = CardText(content), Conditions(cards)
    yield from _declarations(cards)
    yield from check_cards(cards.lists(), NAME_ROOM)
    for path, creature in entries:
        holder = str(path[1])
        faults = [*_creature(path, creature, cards)]
        faults += check_effects(vocabulary, creature.effects, holder, path)
        yield from faults
        if faults:
            continue
        for found in nesting.on_card(vocabulary, creature.effects, (*path, "effects")):
            yield from _misplaced(found)
            if found.word and (why := _why_idle(conditions, found.word, creature, dealt)):
                yield Problem(found.path, why, warning=True)
        if len(text.rules(creature)) > TEXT_ROOM:
            message = "{name}’s text is too long for its card; give it fewer effects"
            yield Problem(path, say(message, name=creature.name), warning=True)
    for found in nesting.off_cards(vocabulary):
        yield from _misplaced(found)
    yield from _fits(conditions, [(path, it) for path, it in entries if it.count])
    yield from check_total(cards.lists())
    if shortage := too_few_cards(content, 2, ()):
        yield Problem(("game", "rules", "hand_size"), shortage)


def too_few_cards(content: Content, seats: int, expansions: tuple[str, ...]) -> str | None:
    size = sum(entry.count for deck in content.cards.lists(expansions).values() for entry in deck)
    hand_size = content.game.rules.hand_size
    if size > seats * hand_size:
        return None
    message = (
        "the deck has {size:# card|# cards}, too few to deal {hand_size} to each of {seats} "
        "players and leave some to draw; add cards, or lower hand_size"
    )
    return say(message, size=size, hand_size=hand_size, seats=seats)


def _declarations(cards: CardsFile) -> Iterator[Problem]:
    for stat in CORE_STATS:
        if stat not in cards.stats:
            yield Problem(
                ("cards", "stats"), say("the rules need a stat named {stat}; add it", stat=stat)
            )
    if len(cards.stats) > MAX_STATS:
        yield Problem(
            ("cards", "stats"), say("a card has room for {n} stats; remove some", n=MAX_STATS)
        )
    drawn_as = {
        "stats": {name: str(badge.icon) for name, badge in cards.stats.items()},
        "colours": {name: str(badge.icon) for name, badge in cards.colours.items()},
        "shapes": {name: str(outline) for name, outline in cards.shapes.items()},
    }
    for section, drawings in drawn_as.items():
        first: dict[str, str] = {}
        for name, drawing in drawings.items():
            if first.setdefault(drawing, name) != name:
                message = say(
                    "{names} are both drawn as {it}; change one",
                    names=[name, first[drawing]],
                    it=drawing,
                )
                yield Problem(("cards", section, name), message, warning=True)


def _known(path: Path, name: str | None, names: Collection[str], what: str) -> Iterator[Problem]:
    if name is None or name in names:
        return
    if close := nearest(name, names):
        message = "there is no {what} named {name}; did you mean {close}?"
    elif names:
        message = (
            "there is no {what} named {name}; choose {names:or}, or declare it under `{what}s`"
        )
    else:
        message = "there is no {what} named {name}; declare it under `{what}s`"
    yield Problem(path, say(message, what=what, name=name, close=close, names=list(names)))


def _creature(path: Path, creature: Creature, cards: CardsFile) -> Iterator[Problem]:
    yield from _known((*path, "colour"), creature.colour, [*cards.colours, ANY], "colour")
    asked = [*cards.colours, SAME, ANY]
    for key in ("needs_buddy", "refuses_buddy"):
        yield from _known((*path, key), getattr(creature, key), asked, "colour")
    if creature.aid:
        yield from _known((*path, "aid", "colour"), creature.aid.colour, asked, "colour")
    for side in SIDE_NAMES:
        shape = getattr(creature.openings, side)
        yield from _known((*path, "openings", side), shape, cards.shapes, "shape")
    if not any(sides_of(creature)):
        message = "{name} has no opening; give it one, such as `left: round`"
        yield Problem((*path, "openings"), say(message, name=creature.name))
    for stat in creature.stats:
        yield from _known((*path, "stats", stat), stat, cards.stats, "stat")


def _misplaced(found: nesting.Found) -> Iterator[Problem]:
    """A change of a stat that cannot work where it stands among shared steps."""
    written, word = found.written, found.word
    if word is None or word.do not in CHANGES:
        return
    phrases = f"{written.when.that} {written.when.stat} {written.amount} {written.per}"
    if not found.has_creature and word.to in OWN_COMBO:
        message = "say whose combos change, as in `to: the current player` or `to: players`"
        yield Problem(found.path, message)
    elif found.is_inside and is_for_one_attack(word):
        message = "an attack is settled before its steps act; list this by itself, with a `when`"
        yield Problem(found.path, message)
    elif word.stat == CUTENESS and is_read(word) and re.search(rf"\b{SCORE}\b", phrases):
        yield Problem(found.path, "this counts in the score, so it cannot read the score")


def _why_idle(
    conditions: Conditions, effect: Effect, me: Creature, dealt: Sequence[Creature]
) -> str | None:
    """Why a sound effect can never matter with these cards."""
    when = effect.when
    if effect.do in CHANGES and effect.stat not in CORE_STATS:
        return say("effects read printed stats, so changing {stat} does nothing", stat=effect.stat)
    if effect.to in OWN_COMBO and (effect.trigger, effect.stat) == ("win", STRENGTH):
        return "a combo attacks only once, so more strength after a win does nothing"
    if conditions.subject(effect) is Subject.BUDDIES:
        if not any(conditions.shows(when, [card], me) for card in dealt):
            return "no card meets this condition, so the effect never acts; loosen it"
    elif when.colour and not any(conditions.has_colour(it, when.colour, me) for it in dealt):
        return "no card has this colour, so the effect never acts; choose another"
    if when.holds and not conditions.has(dealt, when.holds, me):
        return say("there is no {thing} in the deck, so the effect never acts", thing=when.holds)
    if conditions.is_printed(effect.per) and me.stats.get(effect.per or "", 0) <= 0:
        message = "this card has no {stat} to count; give it some, or read its `buddies`"
        return say(message, stat=effect.per)
    return None


def _fits(conditions: Conditions, entries: list[tuple[Path, Creature]]) -> Iterator[Problem]:
    base = [creature for path, creature in entries if path[1] == "base"]
    base_offers, offers = _offers(base), _offers([creature for _, creature in entries])
    if not any(_has_buddy(conditions, creature, base_offers) for creature in base):
        message = "no two of these cards fit; give one a right opening and another a left one"
        yield Problem(("cards", "base"), message)
        return
    for path, creature in entries:
        if any(sides_of(creature)) and not _has_buddy(conditions, creature, offers):
            message = (
                "no card pairs with {name}; add one with the opposite opening, "
                "the same shape and a colour that it accepts"
            )
            yield Problem((*path, "openings"), say(message, name=creature.name), warning=True)


def _offers(creatures: list[Creature]) -> dict[tuple[int, str], list[Creature]]:
    offers: dict[tuple[int, str], list[Creature]] = {}
    for creature in creatures:
        for side, shape in enumerate(sides_of(creature)):
            if shape:
                offers.setdefault((side, shape), []).append(creature)
    return offers


def _has_buddy(
    conditions: Conditions, creature: Creature, offers: dict[tuple[int, str], list[Creature]]
) -> bool:
    sides = sides_of(creature)
    return any(
        (other is not creature or creature.count > 1)
        and _accepts(conditions, creature, other)
        and _accepts(conditions, other, creature)
        for side in SIDES
        for other in offers.get((side ^ 1, sides[side]), ())
    )


def _accepts(conditions: Conditions, creature: Creature, buddy: Creature) -> bool:
    return conditions.is_content_with(creature, [buddy]) and not conditions.refuses(creature, buddy)
