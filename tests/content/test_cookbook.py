"""What an idea brings to a version of a game that stands on the model."""

import pytest

from tabletop.content.faults import ContentError
from tabletop.content.values import card_lists
from tabletop.core.schema import Section
from tabletop.language.hosting.files import HostCard, HostCards, HostEffect, HostFile
from tabletop.workshop.cookbook import Idea, with_idea


class Card(HostCard[HostEffect], frozen=True, kw_only=True):
    pass


class Cards(HostCards[HostEffect], frozen=True, kw_only=True):
    deck: tuple[Card, ...] = (Card(name="Arm", tags=("part",)), Card(name="Leg"))


class File(HostFile[HostEffect], frozen=True, kw_only=True):
    pass


class Content(Section, frozen=True, kw_only=True):
    game: File = File(format=1, game="toy", title="Toy")
    cards: Cards = Cards()


def idea(name, **parts):
    return Idea(
        title=name,
        about="",
        game=f"counters: {{{name}: {{}}}}\nsetup: [{{do: add, stat: {name}}}]",
        cards=f"decks: {{events: [{{name: {name}}}]}}",
        **parts,
    )


def test_two_ideas_keep_each_others_counters_steps_and_cards():
    content = with_idea(with_idea(Content(), idea("gold")), idea("fame"))
    assert list(content.game.counters) == ["gold", "fame"]
    assert [it.stat for it in content.game.setup] == ["gold", "fame"]
    assert [it.name for it in card_lists(content)["events"]] == ["gold", "fame"]
    assert with_idea(content, idea("gold")) == content


def test_an_idea_tags_the_cards_that_are_there():
    content = with_idea(Content(), idea("gold", tags={"mummy": ("Arm", "Gone")}))
    assert [it.tags for it in content.cards.deck] == [("part", "mummy"), ()]


def test_a_fault_in_an_idea_is_named():
    with pytest.raises(ContentError, match="strat"):
        with_idea(Content(), Idea(title="Odd", about="", game="counters: {gold: {strat: 1}}"))
