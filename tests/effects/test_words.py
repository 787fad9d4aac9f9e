"""Sentences, faults and menus."""

import pytest

from examples.puddle_hop.vocabulary import VOCABULARY
from tabletop.core.effects.checks import faults_of
from tabletop.core.effects.menus import blanks, changed
from tabletop.core.effects.sentences import text_of
from tabletop.core.wording import say
from tests.effects.pond import GAME, content_of


def effects_of(*effects):
    return content_of(effects).cards.deck[0].effects


@pytest.mark.parametrize(
    ("template", "holes", "sentence"),
    [
        ("{n:# card|# cards}", {"n": 1}, "1 card"),
        ("{n:# card|# cards}", {"n": 1200}, "1,200 cards"),
        ("{n:none|one|#}", {"n": 0}, "none"),
        ("{n:+} and {m}", {"n": 2, "m": -3}, "+2 and −3"),
        ("{who:or}", {"who": ["A", "B", "C"]}, "A, B or C"),
        ("{it!a}, {it!c}", {"it": "egg"}, "an egg, Egg"),
        ("{name} won", {"name": "{n} 3-1"}, "{n} 3-1 won"),
    ],
)
def test_a_template_is_filled(template, holes, sentence):
    assert say(template, **holes) == sentence


@pytest.mark.parametrize(
    ("effects", "holder", "text"),
    [
        (
            [{"do": "eat"}, {"do": "draw", "amount": 2}],
            "deck",
            "Give a fly to your frog. Then deal 2 cards to your frog.",
        ),
        (
            [{"do": "eat", "amount": -2, "to": "others"}],
            "deck",
            "Take 2 flies from each rival frog.",
        ),
        (
            [{"do": "spit", "to": "others", "when": {"stat": "flies", "over": 1}}],
            "deck",
            "Take a fly from each rival frog whose fly count is over 1.",
        ),
        (
            [{"do": "leap", "to": "rival", "when": {"stat": "flies", "over": 1}}],
            "deck",
            "Move a rival frog up to 1 step, picking a frog whose fly count is over 1.",
        ),
        (
            [{"do": "spit", "to": "rival", "when": {"stat": "flies", "over": 1, "whose": "me"}}],
            "deck",
            "If your frog’s fly count is over 1, take a fly from a rival frog.",
        ),
        (
            [{"do": "leap", "may": True, "when": {"stat": "flies", "under": 2}}],
            "space",
            "When you land here, if your frog’s fly count is under 2, "
            "you may move your frog up to 1 step.",
        ),
        (
            [{"do": "draw", "per": "flies"}],
            "deck",
            "Deal a card to your frog for each fly you have eaten.",
        ),
    ],
)
def test_the_text_follows_the_effects(effects, holder, text):
    assert text_of(VOCABULARY, effects_of(*effects), holder) == text


@pytest.mark.parametrize(
    ("effect", "key", "message"),
    [
        ({"do": "eatt"}, "do", "did you mean eat?"),
        ({"do": "eat", "to": "everyone"}, "to", "choose me, rival or others"),
        ({"do": "eat", "trigger": "land"}, "trigger", "land never happens to a card; choose play"),
        ({"do": "eat", "turns": 2}, "turns", "eat has no turns"),
        ({"do": "draw", "amount": -1}, "amount", "from 1 to 20"),
        ({"do": "eat", "per": "frogs"}, "per", "no count or stat named frogs"),
        ({"do": "eat", "when": {"stat": "flies"}}, "when", "`stat` and a bound go together"),
        ({"do": "eat", "when": {"colour": "red"}}, "colour", "this game has no colour"),
    ],
)
def test_an_effect_that_makes_no_sense_is_told_why(effect, key, message):
    [problem] = GAME.check(content_of([effect]))
    assert problem.path[-1] == key and message in problem.message


def test_every_choice_of_every_blank_leaves_a_sound_effect():
    [effect] = effects_of({"do": "eat", "per": "flies", "to": "rival"})
    found = blanks(VOCABULARY, effect, "deck")
    assert [blank.key for blank in found] == ["do", "to", "trigger", "when", "amount", "per", "may"]
    leap = changed(VOCABULARY, effect, "deck", "do", "leap")
    assert (leap.to, leap.per) == ("rival", None)
    assert not faults_of(VOCABULARY, leap, "deck")
    assert next(
        blank.choices for blank in blanks(VOCABULARY, leap, "deck") if blank.key == "per"
    ) == [None]
