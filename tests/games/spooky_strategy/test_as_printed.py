"""A designer's card does what its text says, and the printed game has what it needs."""

from pathlib import Path

import pytest

from tabletop.core.effects.sentences import text_of
from tabletop.core.game import Edition
from tests.games.spooky_strategy.positions import GAME, STAT, Play, content_of, seat, with_card
from tests.support import counting_actions, rules_text

CURSES = [
    {"name": "curse", "atk": -6, "def": -6, "sp": -6},
    {
        "name": "hex",
        "effects": [
            {"do": "add", "stat": stat, "amount": -2, "per": "kills"}
            for stat in ("atk", "def", "sp")
        ],
    },
]


def taking(effect, me, rival=None):
    """Seat 0 has just drawn the card."""
    stat = [*STAT, *CURSES, {"name": "new", "count": 3, "effects": [effect]}]
    return Play(me, rival or seat(), on_top=("new",), stat=stat).do("walk 2,1")


def text(play):
    return text_of(play.rules.vocabulary, play.rules.content.cards.stat[-1].effects, "stat")


def edition(**changes):
    return Edition(GAME, content_of(**changes), Path(__file__).parent)


@pytest.mark.parametrize("key", ["turns", "amount"])
@pytest.mark.parametrize(("kills", "missed"), [(0, 0), (1, 2), (3, 6)])
def test_turns_are_missed_for_each_kill(key, kills, missed):
    dread = {"do": "skip_turn", "to": "others", key: 2, "per": "kills"}
    play = taking(dread, seat((1, 1), kills=kills))
    assert text(play) == "When you take this, make each rival miss 2 turns for each kill of yours."
    assert play.events.count("miss_turn") + play.state.skips.count(1) == missed


@pytest.mark.parametrize("action", counting_actions("spooky-strategy"))
def test_per_multiplies_the_amount_of_every_action(action):
    def after(kills, **keys):
        keys |= {"stat": "atk"} if action in ("add", "set", "multiply") else {}
        effect = {"do": action, "to": "others", "trigger": "take", **keys}
        rival = seat((7, 1), "fang", "fang", "lid", "lid", wounds=4)
        play = taking(effect, seat((1, 1), kills=kills), rival)
        while play.state.stack:
            play.do(next(iter(play.moves)))
        return play.state

    assert after(3, amount=1, per="kills") == after(3, amount=3) != after(3, amount=1)
    assert after(0, amount=3, per="kills") == after(0, amount=3, when={"stat": "kills", "over": 0})


@pytest.mark.parametrize(("index", "stat"), list(enumerate(("atk", "def", "sp"))))
@pytest.mark.parametrize("cards", [(), ("curse",), ("hex",), ("fang", "lid", "broom")])
@pytest.mark.parametrize("span", [{}, {"turns": 2}])
def test_a_stat_that_is_set_has_that_value(index, stat, cards, span):
    tonic = {"do": "set", "stat": stat, "amount": 5, "trigger": "take", **span}
    play = taking(tonic, seat((1, 1), *cards, kills=3, wounds=1))
    assert f"set your {stat.upper()} to 5" in text(play)
    assert play.stats(0)[index] == 5


def test_a_stat_that_shows_0_is_still_0_when_doubled():
    double = {"do": "multiply", "stat": "atk", "trigger": "take"}
    assert taking(double, seat((1, 1), "curse")).state.sheets[0].atk == 2 - 6


def test_discarding_this_card_leaves_its_twin():
    effect = {"do": "discard", "card": "this", "amount": 2}
    assert taking(effect, seat((1, 1), "new")).cards(0) == ["new"]


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        (
            {"do": "add", "stat": "atk", "per": "kills", "turns": 2},
            "When you take this, get +1 ATK for each kill of yours, for 2 turns.",
        ),
        (
            {"do": "multiply", "stat": "atk", "per": "kills"},
            "While you hold this, multiply your ATK by N, "
            "where N is 2 for each kill of yours (if any).",
        ),
        (
            {"do": "swap", "when": {"stat": "atk", "under": 2}},
            "When you take this, swap places with a rival whose ATK is under 2.",
        ),
    ],
)
def test_the_text_says_what_is_counted_and_whom_a_condition_reads(effect, words):
    assert text(taking(effect, seat((1, 1)))) == words


@pytest.mark.parametrize(
    ("effect", "key"),
    [
        ({"do": "skip_turn", "turns": 2, "amount": 3}, "amount"),
        ({"do": "discard", "card": "this", "amount": 2}, "amount"),
        ({"do": "add", "stat": "sp", "trigger": "attack"}, "stat"),
        ({"do": "hurt", "to": "foe", "trigger": "kill"}, "to"),
    ],
)
def test_a_key_that_changes_nothing_gets_a_warning(effect, key):
    [problem] = GAME.check(content_of(**with_card(effect)))
    assert (problem.warning, problem.path[-1]) == (True, key)


def test_the_kit_has_a_marker_for_each_turn_that_a_card_makes_a_pawn_miss():
    def markers(turns):
        pieces = edition(**with_card({"do": "skip_turn", "turns": turns})).kit(()).pieces
        return next(piece.count for piece in pieces if piece.name == "Miss a turn marker")

    assert markers(3) == 3 * markers(1)


def test_the_rules_have_only_the_rulings_that_the_cards_need():
    with_set = rules_text(edition(**with_card({"do": "set", "stat": "atk", "amount": 5})))
    assert "◇ Setting a stat once gives it that value" in with_set
    assert "thief" not in with_set
    assert "Setting a stat" not in rules_text(edition())


def test_the_rules_name_a_designers_parts_as_typed():
    parts = ("**wing**", "{dice}", "$parts", "leg", "torso", "back")
    assert "are leg, torso, back, **wing**, {dice} and $parts." in rules_text(
        edition(parts=parts, body=[{"name": part, "part": part, "count": 7} for part in parts])
    )
