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
from tabletop.games.spooky_strategy.rules.state import STAT_PILE


def _counter(name: str) -> Callable[[Any, Any], int]:
    return lambda chain, who: chain.public.numbers[chain.rules.parts.slots[name][who]]


MEASURES = (
    Measure("atk", "{@ATK}", "{@ATK} that you have", _counter("atk"), ("attack",)),
    Measure(
        "def",
        "{@DEF}",
        "{@DEF} that you have",
        _counter("def"),
        ("defence", "defense"),
    ),
    Measure("sp", "{@SP}", "{@SP} that you have", _counter("sp"), ("speed",)),
    Measure(
        "wounds",
        "lost {@DEF}",
        "{@DEF} that you have lost",
        _counter("wounds"),
    ),
    Measure(
        "parts",
        "number of parts",
        "different part that you hold",
        lambda chain, who: chain.rules.held(chain.public, who).bit_count(),
        ("part", "body parts", "body part", "body_parts"),
    ),
    Measure(
        "stat_cards",
        "number of stat cards",
        "stat card that you hold",
        lambda chain, who: len(chain.rules.boosts(chain.public, who)),
        ("stat cards", "stat card", "stat_card"),
    ),
    Measure(
        "cards",
        "number of cards",
        "card that you hold",
        lambda chain, who: len(chain.rules.cards(chain.public, who)),
        ("card",),
    ),
    Measure("kills", "number of kills", "kill of yours", _counter("kills"), ("kill",)),
    Measure(
        "deaths",
        "number of deaths",
        "death of yours",
        _counter("deaths"),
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


def _is_on(word: str, chain: Any, who: Any) -> bool:
    return chain.rules.pawn(chain.public, who) in chain.rules.terrain(chain.public).places[word]


def holdings(content: Content) -> Iterator[Fact]:
    def has_kind(kind: int, chain: Any, who: Any) -> bool:
        kind_of = chain.rules.deck.kind_of
        return any(kind_of[card] == kind for card in chain.rules.cards(chain.public, who))

    def has_part(part: int, chain: Any, who: Any) -> bool:
        return bool(chain.rules.held(chain.public, who) >> part & 1)

    for kind, card in enumerate((*content.cards.body, *content.cards.stat)):
        if len(card.name) <= 40:  # the most that `holds` takes
            yield Fact(card.name, card.name, partial(has_kind, kind))
    for index, part in enumerate(content.board.parts):
        yield Fact(part, with_article(part), partial(has_part, index))
    yield Fact(
        ANY_PART,
        say("{@a body part}"),
        lambda chain, who: bool(chain.rules.body(chain.public, who)),
    )
    yield Fact(
        STAT_PILE, "a stat card", lambda chain, who: bool(chain.rules.boosts(chain.public, who))
    )
