"""Whatever the lab advises or proposes to try, the game can be played with."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from tabletop.content.loading import load_edition
from tabletop.content.rule_sets import as_written, edition_of, under_rules
from tabletop.content.values import tunables, with_values
from tabletop.core.errors import UsageError
from tabletop.core.game import Mend
from tabletop.core.rules import Setup
from tabletop.core.schema import RULE_SETS
from tabletop.lab.advice import STRONGER, WEAKER, card_advice, rule_advice, typed
from tabletop.lab.balance.plan import Plan
from tabletop.lab.bench import Bench
from tabletop.lab.edits import card_edits
from tabletop.lab.figures import Figures
from tabletop.lab.study import Study, Version
from tabletop.lab.tally import Tally
from tabletop.workshop.cookbook import ideas_for, with_idea
from tests.lab.new_cards import NUKE, POUNCE, STUN, SWIPE, THIEF, with_cards
from tests.lab.toy import PLAIN, Toy, toy, toy_study
from tests.support import every_game, shipped


def bench_of(edition, original, setup=None):
    setup = setup or Setup(edition.game.listing.usual_seats)
    return Bench(Study((Version("", edition, original),), setup, ("easy",) * setup.seats, 1, 1))


def play_with(bench, values):
    """Raises what is wrong with them."""
    changed = with_values(bench.edition, values)
    assert not changed.game.refusal(changed.content, bench.study.setup)


def try_advice_and_knobs(bench, card):
    """Gives how many values it tried."""
    plan, tried = Plan(Figures(bench, Tally())), []
    for way in (STRONGER, WEAKER):
        advice = card_advice(bench, card, way)
        plan.hints |= advice.values
        tried += [advice.values] * bool(advice.values)
    plan.list_card(card)
    for name, knob in plan.listed.items():
        tried += [{name: typed(knob.value, number)} for number in knob.others]
    for values in tried:
        play_with(bench, values)
    return len(tried)


def scrambled(edition, values, rng):
    """With each of these at an edge of its range, or in it, where the game allows that."""
    for value in values:
        number = rng.choice([value.low, 1, 2, 5, min(value.high, 9)])
        with suppress(UsageError):
            edition = with_values(edition, {value.name: typed(value, number)})
    return edition


@pytest.mark.parametrize(
    ("game", "cards", "advised"),
    [
        ("spyral", [POUNCE], {"Pounce.distance": "2"}),
        ("spyral", [POUNCE, SWIPE], {"Pounce.distance": "2", "Swipe.amount": "1"}),
        (
            "spooky-strategy",
            [NUKE, THIEF, STUN],
            {"Nuke.amount": "7", "Thief.amount": "1", "Stun.turns": "2"},
        ),
    ],
)
def test_a_strong_new_card_is_advised_less_and_never_nothing(game, cards, advised, tmp_path):
    edition = load_edition(shipped(game).game, with_cards(game, tmp_path / "mine", *cards))
    bench = bench_of(edition, shipped(game))
    for name, text in advised.items():
        card = name.partition(".")[0]
        assert card_advice(bench, card, WEAKER).values == {name: text}
        assert try_advice_and_knobs(bench, card)


def test_numbers_that_a_card_lacks_are_spare_until_the_designer_says_no(tmp_path):
    game = "spooky-strategy"
    edition = load_edition(shipped(game).game, with_cards(game, tmp_path / "mine", THIEF))
    plan = Plan(Figures(bench_of(edition, shipped(game)), Tally()))
    plan.list_card("Thief")

    def spare():
        return {knob.value.name for knob in plan.knobs() if knob.is_spare}

    assert spare() == {"Thief.atk", "Thief.def", "Thief.sp"}
    plan.may_add = False
    assert spare() == set()
    plan.may_add, plan.numbers["Thief.amount"] = True, "2"
    assert spare() == set()


@every_game
def test_advice_on_any_new_or_changed_card_is_legal(game):
    original, rng, tried = shipped(game), Random(1), 0
    setup = Setup(original.game.listing.usual_seats)
    ideas = [idea for idea in ideas_for(game) if idea.cards]
    for idea in rng.sample(ideas, min(len(ideas), 4)):
        edition = edition_of(original.game, with_idea(as_written(original), idea), original.folder)
        dealt = bench_of(edition, original).card_names
        cards = [it.name for it in card_edits(original, edition) if it.name in dealt][:1]
        cards.append(rng.choice(dealt))
        written = [it for it in tunables(edition) if it.card in cards and it.value]
        edition = scrambled(edition, [it for it in written if it.trail[-1] != "count"], rng)
        bench = bench_of(edition, original, setup)
        tried += sum(try_advice_and_knobs(bench, card) for card in cards)
    assert tried > 10


@every_game
@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_advice_on_the_rules_is_legal(game, rule_set):
    setup, rng = Setup(shipped(game).game.listing.usual_seats), Random(2)
    original = edition = under_rules(shipped(game), rule_set, setup)
    rules = [it for it in tunables(original) if it.card is None]
    for value in rng.sample(rules, 5):
        changed = scrambled(edition, [value], rng)
        edition = edition if changed.game.refusal(changed.content, setup) else changed
    bench = bench_of(edition, original, setup)
    for kind in (None, *(kind for mend in edition.game.mends for kind in mend.kinds)):
        values = rule_advice(bench, kind).values
        assert values
        play_with(bench, values)
    plan = Plan(Figures(bench, Tally()))
    plan.list_rules(are_ticked=True)
    for knob in plan.knobs():
        for number in knob.others:
            play_with(bench, {knob.value.name: typed(knob.value, number)})


def test_the_part_of_a_games_own_mend_that_it_refuses_is_left_out(monkeypatch):
    mend = Mend(("seat_advantage",), {"hand_size": "9", "rounds": "4"})
    monkeypatch.setattr(Toy, "mends", (mend,))
    advice = rule_advice(Bench(toy_study()), "seat_advantage")
    assert advice.values == {"rounds": "4"}
    assert "9" not in advice.text


def test_a_card_is_never_advised_the_wrong_way():
    study = toy_study(toy((*PLAIN, ("Ace", 12))), original=toy((*PLAIN, ("Ace", 20))))
    assert card_advice(Bench(study), "Ace", WEAKER).values == {"Ace.worth": "1"}
    assert card_advice(Bench(study), "Ace", STRONGER).values == {"Ace.worth": "20"}
    alone = replace(study, versions=(replace(study.versions[0], original=None),))
    assert card_advice(Bench(alone), "Ace", STRONGER).values == {}
