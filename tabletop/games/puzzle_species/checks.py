"""Faults in content that its schema cannot see."""

from collections.abc import Collection, Iterator

from tabletop.core.schema import MAX_CARDS, Problem
from tabletop.core.wording import counted, listed, nearest
from tabletop.games.puzzle_species.card_text import rules_text
from tabletop.games.puzzle_species.content import (
    CORE_STATS,
    DANCERS,
    GIANTS,
    CardsFile,
    Content,
    Creature,
    Effect,
)
from tabletop.games.puzzle_species.grid import SIDE_NAMES, SIDES, sides_of

Path = tuple[str | int, ...]

MAX_STATS = 8
# What the card's text panel and name line hold at their smallest type.
TEXT_ROOM = 140
NAME_ROOM = 24


def problems(content: Content) -> Iterator[Problem]:
    cards = content.cards
    entries: list[tuple[Path, Creature]] = [
        (("cards", deck, index), creature)
        for deck, creatures in cards.decks((GIANTS, DANCERS)).items()
        for index, creature in enumerate(creatures)
    ]
    yield from _vocabulary(cards)
    names = set()
    for path, creature in entries:
        if creature.name in names:
            message = f"two cards are named {creature.name}; rename one, or raise the first's count"
            yield Problem((*path, "name"), message)
        names.add(creature.name)
        yield from _creature(path, creature, cards)
    yield from _fits([(path, creature) for path, creature in entries if creature.count])
    if (size := sum(creature.count for _, creature in entries)) > MAX_CARDS:
        yield Problem(("cards", "base"), f"{size:,} cards are too many; the limit is {MAX_CARDS:,}")
    if shortage := too_few_cards(content, 2, ()):
        yield Problem(("game", "rules", "hand_size"), shortage)


def too_few_cards(content: Content, seats: int, expansions: tuple[str, ...]) -> str | None:
    size = sum(entry.count for deck in content.cards.decks(expansions).values() for entry in deck)
    hand_size = content.game.rules.hand_size
    if size > seats * hand_size:
        return None
    return (
        f"the deck has {counted(size, 'card')}, too few to deal {hand_size} to each of {seats} "
        "players and leave some to draw; add cards, or lower hand_size"
    )


def _vocabulary(cards: CardsFile) -> Iterator[Problem]:
    for stat in CORE_STATS:
        if stat not in cards.stats:
            yield Problem(("cards", "stats"), f"the rules need a stat named {stat}; add it")
    if len(cards.stats) > MAX_STATS:
        yield Problem(("cards", "stats"), f"a card has room for {MAX_STATS} stats; remove some")
    drawn_as = {
        "stats": {name: str(badge.icon) for name, badge in cards.stats.items()},
        "colours": {name: str(badge.icon) for name, badge in cards.colours.items()},
        "shapes": {name: str(outline) for name, outline in cards.shapes.items()},
    }
    for section, drawings in drawn_as.items():
        first: dict[str, str] = {}
        for name, drawing in drawings.items():
            if first.setdefault(drawing, name) != name:
                message = f"{name} and {first[drawing]} are both drawn as {drawing}; change one"
                yield Problem(("cards", section, name), message, warning=True)


def _known(path: Path, name: str | None, names: Collection[str], what: str) -> Iterator[Problem]:
    if name is not None and name not in names:
        close = nearest(name, names)
        mend = f"did you mean {close}?" if close else f"declare it under `{what}s`"
        if names and not close:
            mend = f"choose {listed(names, 'or')}, or {mend}"
        yield Problem(path, f"there is no {what} named {name}; {mend}")


def _creature(path: Path, creature: Creature, cards: CardsFile) -> Iterator[Problem]:
    for key in ("colour", "needs_buddy", "refuses_buddy"):
        yield from _known((*path, key), getattr(creature, key), cards.colours, "colour")
    if creature.aid:
        yield from _known((*path, "aid", "colour"), creature.aid.colour, cards.colours, "colour")
    for side in SIDE_NAMES:
        shape = getattr(creature.openings, side)
        yield from _known((*path, "openings", side), shape, cards.shapes, "shape")
    if not any(sides_of(creature)):
        message = f"{creature.name} has no opening; give it one, such as `left: round`"
        yield Problem((*path, "openings"), message)
    for stat in creature.stats:
        yield from _known((*path, "stats", stat), stat, cards.stats, "stat")
    for index, effect in enumerate(creature.effects):
        yield from _effect((*path, "effects", index), effect, cards)
    if len(rules_text(creature)) > TEXT_ROOM:
        message = f"{creature.name}'s text is too long for its card; give it fewer effects"
        yield Problem(path, message, warning=True)
    if len(creature.name) > NAME_ROOM:
        message = f"this name is too long for its card; keep it to {NAME_ROOM} letters"
        yield Problem((*path, "name"), message, warning=True)


def _effect(path: Path, effect: Effect, cards: CardsFile) -> Iterator[Problem]:
    when = effect.when
    yield from _known((*path, "stat"), effect.stat, cards.stats, "stat")
    yield from _known((*path, "of"), effect.of, cards.stats, "stat")
    yield from _known((*path, "when", "stat"), when.stat, cards.stats, "stat")
    yield from _known((*path, "when", "colour"), when.colour, cards.colours, "colour")
    if (effect.amount is None) == (effect.buddies is None):
        yield Problem(path, "an effect needs either `amount` or `buddies`; give just one of them")
    elif effect.buddies in (None, "count") and effect.of is not None:
        message = "`of` goes only with `buddies: highest`, `lowest` or `total`; remove it"
        yield Problem((*path, "of"), message)
    elif effect.buddies not in (None, "count") and effect.of is None:
        yield Problem(path, f"say which stat to read the {effect.buddies} of, as in `of: energy`")
    if (when.stat is None) != (when.under is None and when.over is None):
        message = "`stat` and a bound go together here, as in `{stat: health, under: 2}`"
        yield Problem((*path, "when"), message)


def _fits(entries: list[tuple[Path, Creature]]) -> Iterator[Problem]:
    base = [creature for path, creature in entries if path[1] == "base"]
    base_offers, offers = _offers(base), _offers([creature for _, creature in entries])
    if not any(_has_buddy(creature, base_offers) for creature in base):
        message = "no two of these cards fit; give one a right opening and another a left one"
        yield Problem(("cards", "base"), message)
        return
    for path, creature in entries:
        if any(sides_of(creature)) and not _has_buddy(creature, offers):
            message = (
                f"no card pairs with {creature.name}; add one with the opposite opening, "
                "the same shape and a colour that it accepts"
            )
            yield Problem((*path, "openings"), message, warning=True)


def _offers(creatures: list[Creature]) -> dict[tuple[int, str], list[Creature]]:
    offers: dict[tuple[int, str], list[Creature]] = {}
    for creature in creatures:
        for side, shape in enumerate(sides_of(creature)):
            if shape:
                offers.setdefault((side, shape), []).append(creature)
    return offers


def _has_buddy(creature: Creature, offers: dict[tuple[int, str], list[Creature]]) -> bool:
    sides = sides_of(creature)
    return any(
        (other is not creature or creature.count > 1)
        and _accepts(creature, other)
        and _accepts(other, creature)
        for side in SIDES
        for other in offers.get((side ^ 1, sides[side]), ())
    )


def _accepts(creature: Creature, buddy: Creature) -> bool:
    return creature.needs_buddy in (None, buddy.colour) and creature.refuses_buddy != buddy.colour
