"""What `when` and `per` can ask about: stats, counts, places and things held."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from tabletop.core.effects.vocabulary import (
    Fact,
    Measure,
)
from tabletop.core.wording import say, with_article
from tabletop.games.spooky_strategy.content import Content
from tabletop.games.spooky_strategy.rules.actions import ANY_PART
from tabletop.games.spooky_strategy.rules.moves import held
from tabletop.games.spooky_strategy.rules.state import STAT_PILE


def _of_monster(read: Callable[[Any], int]) -> Callable[[Any, Any], int]:
    return lambda play, who: read(play.public.monsters[who])


MEASURES = (
    Measure("atk", "{@ATK}", "{@ATK} that you have", _of_monster(lambda it: it.atk), ("attack",)),
    Measure(
        "def",
        "{@DEF}",
        "{@DEF} that you have",
        _of_monster(lambda it: it.defence),
        ("defence", "defense"),
    ),
    Measure("sp", "{@SP}", "{@SP} that you have", _of_monster(lambda it: it.sp), ("speed",)),
    Measure(
        "wounds",
        "lost {@DEF}",
        "{@DEF} that you have lost",
        lambda play, who: play.public.sheets[who].wounds,
    ),
    Measure(
        "parts",
        "number of parts",
        "different part that you hold",
        lambda play, who: held(play.rules, play.public, who).bit_count(),
        ("part", "body parts", "body part", "body_parts"),
    ),
    Measure(
        "stat_cards",
        "number of stat cards",
        "stat card that you hold",
        _of_monster(lambda it: len(it.boosts)),
        ("stat cards", "stat card", "stat_card"),
    ),
    Measure(
        "cards",
        "number of cards",
        "card that you hold",
        _of_monster(lambda it: len(it.parts) + len(it.boosts)),
        ("card",),
    ),
    Measure(
        "kills", "number of kills", "kill of yours", _of_monster(lambda it: it.kills), ("kill",)
    ),
    Measure(
        "deaths",
        "number of deaths",
        "death of yours",
        _of_monster(lambda it: it.deaths),
        ("death",),
    ),
)


def place_words(content: Content) -> dict[str, str]:
    board = content.board
    built_in = {
        "anywhere": "any free space",
        "centre": "the centre",
        "red": "a red space",
        "green": "a green space",
        "bridge": say("{@a bridge}"),
    }
    own = {it.word: with_article(it.name) for it in board.spaces.values() if not it.solid}
    sections = {part: f"a space of {board.sections[part].name}" for part in board.parts}
    return built_in | (own | sections | built_in)  # a built-in word keeps its meaning


def place_facts(words: Mapping[str, str]) -> list[Fact]:
    return [Fact(word, words[word], partial(_is_on, word)) for word in words if word != "anywhere"]


def _is_on(word: str, play: Any, who: Any) -> bool:
    return play.public.pawns[who] in play.rules.places[word]


def holdings(content: Content) -> Iterator[Fact]:
    def has_kind(kind: int, play: Any, who: Any) -> bool:
        kind_of = play.rules.deck.kind_of
        return any(kind_of[card] == kind for card in play.public.monsters[who].cards)

    def has_part(part: int, play: Any, who: Any) -> bool:
        return bool(held(play.rules, play.public, who) >> part & 1)

    for kind, card in enumerate((*content.cards.body, *content.cards.stat)):
        if len(card.name) <= 40:  # the most that `holds` takes
            yield Fact(card.name, card.name, partial(has_kind, kind))
    for index, part in enumerate(content.board.parts):
        yield Fact(part, with_article(part), partial(has_part, index))
    yield Fact(
        ANY_PART, say("{@a body part}"), lambda play, who: bool(play.public.monsters[who].parts)
    )
    yield Fact(STAT_PILE, "a stat card", lambda play, who: bool(play.public.monsters[who].boosts))
