"""A step that could do nothing is a fault, and one with no `to` finds the right thing."""

import pytest

from tabletop.core.effects.sentences import whole_text_of
from tests.hosting.versions import added_card, version_of
from tests.support import every_game

EVENTS = "events: [{name: Boom, text: Boom.}]"
DECKS = {"real-one": "bonus deck", "spooky-strategy": "stat pile"}


def with_steps(game, steps):
    troll = "pieces: {troll: {}}\nplaces: {cave: {starts_with: troll}}"
    return version_of(game, f"{troll}\nbefore_round: [{steps}]", decks=EVENTS)


@every_game
@pytest.mark.parametrize("what", ["top card of {deck}", "random card in discards"])
def test_playing_the_games_own_cards_is_a_fault(game, what):
    what = what.format(deck=DECKS.get(game, "deck"))
    with pytest.raises(AssertionError, match="only the game’s rules play its own cards"):
        with_steps(game, f"{{do: play, what: [{what}]}}")


@pytest.mark.parametrize(
    ("game", "pieces"),
    [("spyral", "spies"), ("real-one", "a rival's follower"), ("spooky-strategy", "pawns")],
)
def test_giving_the_games_own_pieces_is_a_fault(game, pieces):
    with pytest.raises(AssertionError, match="own pieces never change sides"):
        with_steps(game, f"{{do: give, what: [{pieces}]}}")


@every_game
def test_added_cards_can_be_played_and_added_pieces_given(game):
    steps = "{do: pick, as: card, from: top 2 cards of events}, {do: play, what: [the card]}"
    steps += ", {do: give, what: [trolls]}, {do: give, what: [pieces]}"
    assert len(with_steps(game, steps).content.game.before_round) == 4


@pytest.mark.parametrize("game", ["spyral", "real-one", "spooky-strategy"])
def test_a_mark_with_no_target_goes_on_the_sort_of_thing_that_it_is_for(game):
    def text(of, more=""):
        card = f"effects: [{{do: mark, as: blessed{more}}}]"
        return whole_text_of(
            *added_card(version_of(game, f"marks: {{blessed: {{of: {of}}}}}", card))
        )

    assert text("piece") == text("piece", ", to: this piece") != text("card")
    assert text("card") == text("card", ", to: this card")


@pytest.mark.parametrize(
    ("game", "word"),
    [
        *(("puzzle-species", it) for it in ("draw", "discard", "steal", "order")),
        ("spyral", "hurt"),
        ("real-one", "freeze"),
        ("spooky-strategy", "hurt"),
    ],
)
def test_a_word_that_is_aimed_at_cards_and_cannot_befall_them_is_a_fault(game, word):
    with pytest.raises(AssertionError, match=f"{word} does nothing to cards; aim it at a player"):
        with_steps(game, f"{{do: {word}, to: cards in discards}}")
