"""The lab on versions of the four games that use the shared words."""

from tabletop.content.values import tunable
from tabletop.lab.advice import WEAKER, card_advice
from tabletop.lab.answers import raised_in
from tabletop.lab.balance.keeping import change_for
from tabletop.lab.bench import Bench
from tabletop.lab.card_numbers import card_numbers, keeps_sense
from tabletop.lab.document import document_of
from tabletop.lab.run import play_study
from tabletop.lab.study import Study, Version
from tabletop.lab.text import report_text
from tabletop.workshop.cookbook import Idea, with_idea
from tests.workshop.shared_words.versions import change, every_game, setup_of, version_of

GAIN = "Heist.effects.1.options.1.1.amount"


def study_of(edition, games):
    setup = setup_of(edition)
    return Study((Version("it", edition),), setup, ("random",) * setup.seats, games, 1)


def with_more(edition, **files):
    return change(edition, lambda it: with_idea(it, Idea(title="More", about="", **files)))


@every_game
def test_amounts_in_choices_and_costs_are_knobs_that_know_their_way(game):
    edition = version_of(game)
    numbers = card_numbers(edition)
    gains = {it.value.name: (it.now, it.gain) for it in (*numbers["Heist"], *numbers["Windfall"])}
    assert (gains[GAIN], gains["Heist.cost.1.amount"]) == ((3, 1), (2, -1))
    assert gains["Windfall.amount"][0] == 1
    assert not keeps_sense(tunable(edition, GAIN), 0)
    advice = card_advice(Bench(study_of(edition, 1)), "Heist", WEAKER).values
    assert advice[GAIN] == "1" and "Heist.cost.1.amount" not in advice
    new = change_for(edition, setup_of(edition), {GAIN: "5"}).files["cards.yaml"].decode()
    assert new == (edition.folder / "cards.yaml").read_text("utf-8").replace(
        "amount: 3, stat: gold", "amount: 5, stat: gold"
    )


def test_one_of_the_games_words_inside_a_choice_is_like_its_plain_fellows():
    cards = """deck:
      - name: Either
        effects: [{do: choose, options: [[{do: hurt, to: rival, amount: 9}], [{do: draw}]]}]
      - {name: Jab, effects: [{do: hurt, to: rival, amount: 2}]}"""
    bench = Bench(study_of(with_more(version_of("spyral"), cards=cards), 1))
    assert card_advice(bench, "Either", WEAKER).values == {"Either.amount": "2"}


@every_game
def test_an_added_ending_is_counted_and_an_event_deck_is_no_finding(game):
    ending = "end: [{when: round is 3, winner: highest gold, text: Time is up}]"
    results = play_study(study_of(with_more(version_of(game), game=ending), 12))
    text, bench = report_text(results), results.versions[0].bench
    (reason,) = (it for it, words in bench.endings.items() if "time is up" in words.lower())
    assert "Time is up" in text and document_of(results)["endings"][reason] >= 10
    assert "Windfall" not in text and "Audit" not in text
    assert {"Windfall", "Audit"} <= results.versions[0].tally.moved


def test_a_card_dealt_from_an_added_deck_has_a_holder():
    game = """
        places: {brief: {each_player: 1}}
        setup: [{do: deal, from: plans, amount: 1, into: briefs}]"""
    edition = with_more(
        version_of("spooky-strategy"), game=game, cards="decks: {plans: [{name: Plan, count: 9}]}"
    )
    bench = Bench(study_of(edition, 1))
    assert (bench.decks["plans"], bench.decks["omens"].total()) == ({"Plan": 9}, 5)
    record = bench.play(1, most_turns=2)
    holders = [seat for it, seat in record.first_holders.items() if bench.card_names[it] == "Plan"]
    assert sorted(holders) == list(range(setup_of(edition).seats))


@every_game
def test_a_game_that_a_loop_stops_is_reported_with_its_cause(game):
    loop = "{do: repeat, when: round is 2, until: my gold is under 0, effects: [{do: roll}]}"
    results = play_study(study_of(with_more(version_of(game), game=f"before_turn: [{loop}]"), 2))
    (finding,) = (it for it in raised_in(results.answers[0]) if it.is_grave)
    assert finding.title == "The rules go round in a loop"
    document = document_of(results)
    assert [(it["cause"], it["games"]) for it in document["stopped"]] == [("loop", 2)]
    assert "loop" not in document["endings"] and finding.title in report_text(results)
