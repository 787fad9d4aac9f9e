"""Templates, faults and menus, in SPYral's words."""

import pytest

from tabletop.core.effects.checks import faults_of
from tabletop.core.effects.menus import blanks, changed
from tabletop.core.wording import say
from tabletop.games.spyral.vocabulary import vocabulary_of
from tests.games.spyral.positions import DECK, card, content, effects
from tests.support import shipped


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
    ("effect", "key", "message"),
    [
        ("{do: heall}", "do", "did you mean heal?"),
        ("{do: heal, to: frogs}", "to", "choose me"),
        ("{do: heal, trigger: pass}", "trigger", "pass never happens to a card; choose play"),
        ("{do: heal, direction: left}", "direction", "heal has no direction"),
        ("{do: move, amount: 31}", "amount", "from 1 to 30"),
        ("{do: heal, per: frogs}", "per", "no count or stat named frogs"),
        ("{do: heal, when: {stat: life}}", "when", "`stat` and a bound go together"),
    ],
)
def test_an_effect_that_makes_no_sense_is_told_why(effect, key, message):
    [problem] = shipped("spyral").game.check(content(deck=(*DECK, card(effect))))
    assert problem.path[-1] == key and message in problem.message


def test_changing_an_action_keeps_what_still_fits():
    words, [effect] = vocabulary_of(content()), effects("{do: heal, per: life, to: rival}")
    keys = {blank.key for blank in blanks(words, effect, "deck")}
    assert keys >= {"do", "to", "when", "amount", "per", "may"}
    swap = changed(words, effect, "deck", "do", "swap")
    assert (swap.to, swap.per) == ("rival", None)
    assert not faults_of(words, swap, "deck")
