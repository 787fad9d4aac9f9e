"""What a player reads of shared steps, in each of the four games."""

import re
from dataclasses import replace

import pytest
from msgspec import structs

from tabletop import paths
from tabletop.core.effects.sentences import brief_of, briefs_of, text_of, whole_text_of
from tabletop.core.effects.vocabulary import effects_of
from tabletop.core.rules import Setup
from tabletop.core.theme.file import Theme, ThemeFile
from tabletop.language.hosting.answers import Answer
from tabletop.language.hosting.briefs import BRIEFS, UNREAD
from tabletop.language.tree import STEPS
from tabletop.table.tablekit.board import space_text
from tabletop.workshop.cookbook import ideas_for, with_idea
from tests.hosting.versions import added_card, match_in, version_of
from tests.sentences.samples import assert_reads_as_prose
from tests.support import every_game, next_move, rules_text, shipped

RULES = "counters: {gold: {}}\nmarks: {poisoned: {}}\ndice: {die: {sides: 6}}\n"
GAIN = "{do: add, stat: gold, amount: 2}"
PAY = "cost: [{do: add, stat: gold, amount: -1}]"
HEIST = f"{PAY}, effects: [{{do: choose, options: [[{{do: draw}}], [{GAIN}]]}}]"

TEXTS = {
    "spyral": {
        "{do: move, distance: 3, when: {holds: suitcase}, otherwise: [{do: move, distance: 2}]}": (
            "Move your spy 2 spaces forward, or 3 if it holds the suitcase."
        ),
        "{do: move, amount: '3 if my gold is over 2, otherwise 2'}": (
            "Move your spy 2 spaces forward, or 3 if you have more than 2 gold."
        ),
        "{do: roll}, {do: hurt, to: rival, amount: the die}": (
            "Roll the die. Take that much life from the other spy."
        ),
        "{do: hurt, to: spies next to this piece}": "Take 1 life from each spy next to your spy.",
        "{do: pick, as: card, from: top 3 cards of deck}, {do: discard, what: [the card]}": (
            "Look at the top 3 cards of the deck, and pick one. Discard the card."
        ),
        "{do: if, may: yes, effects: [{do: add, stat: gold, amount: -2}, {do: play_again}]}": (
            "You may pay 2 gold and take another turn."
        ),
        "{do: each_player, effects: [{do: move}]}": (
            "Each player must move their spy 1 space forward."
        ),
        "{do: shield, to: the previous player, amount: my gold}": (
            "Give the previous player’s spy X shields that each stop 1 damage, "
            "where X is your gold."
        ),
    },
    "real-one": {
        "{do: roll}, {do: draw, amount: the die}": "Roll the die. Draw that many bonus cards.",
        "{do: add, stat: gold, trigger: land}": "Whenever one of your pieces lands, gain 1 gold.",
        "{do: freeze, to: a rival's follower in row 3}": (
            "Freeze a rival follower in row 3 for 2 turns."
        ),
        "{do: add, stat: gold, per: kills}": (
            "Gain 1 gold for each follower that the enemy has lost."
        ),
    },
    "spooky-strategy": {
        "{do: add, stat: atk, per: gold}": (
            "While you hold this, get +1 ATK for each gold that you have."
        ),
        "{do: add, stat: gold, when: {stat: atk, over: 3}, trigger: turn_start}": (
            "As your turn begins, if your ATK is over 3, gain 1 gold."
        ),
        "{do: steal, to: the next player}": (
            "When you take this, steal a stat card from the next player."
        ),
    },
    "puzzle-species": {
        "{do: add, stat: cuteness, per: red cards in my pile, trigger: score}": (
            "In a pile, add 1 to my CUTENESS for each red card in your pile."
        ),
        "{do: steal, to: the previous player}": (
            "When you play me, steal a random card from the previous player."
        ),
        "{do: add, stat: gold, when: {colour: red}, trigger: win}": (
            "When I win an attack, if I have a red buddy, gain 1 gold."
        ),
    },
}


@pytest.mark.parametrize(
    ("game", "effects", "text"), [(game, *it) for game, its in TEXTS.items() for it in its.items()]
)
def test_the_games_words_read_well_among_shared_steps(game, effects, text):
    assert whole_text_of(*added_card(version_of(game, RULES, f"effects: [{effects}]"))) == text


@every_game
def test_a_card_tells_its_condition_then_its_cost_then_its_effects(game):
    card = added_card(version_of(game, RULES, f"when: [round is over 1], {HEIST}"))
    text = whole_text_of(*card)
    assert text.startswith("Use only if round 1 is over. Pay 1 gold. ")
    assert "hoose one: draw a" in text and text.endswith("card; or gain 2 gold.")
    assert briefs_of(*card) == [
        ("effects/lock", "Only if…"),
        ("effects/pay", "Pay 1 gold"),
        ("effects/choose", "Choose"),
    ]


@every_game
def test_a_designers_text_stands_in_place_of_all_the_rest(game):
    card = added_card(version_of(game, RULES, f"text: 'Get rich {{or not}}.', {HEIST}"))
    assert whole_text_of(*card) == "Get rich {or not}."


def test_a_space_tells_its_toll():
    board = f"spaces: {{Q: {{name: Bridge, {PAY}}}}}"
    edition = version_of("spooky-strategy", RULES, board=board)
    words = edition.game.vocabulary(edition.content)
    assert space_text(words, edition.content.board.spaces["Q"]) == "Pay 1 gold to enter."


def test_a_step_alone_knows_what_an_earlier_one_has_named():
    effects = "{do: pick, as: prize, from: top 3 cards of deck}"
    effects += ", {do: put, what: [the prize], into: my hand}"
    words, card, holder = added_card(version_of("spyral", card=f"effects: [{effects}]"))
    assert text_of(words, card.effects[1:], holder) == "Take the card into your hand."
    assert brief_of(words, card.effects[1], holder) == ("effects/steal", "Take")


def test_a_step_with_a_fault_says_so_and_leaves_the_others_readable():
    words, card, holder = added_card(version_of("spyral", RULES, f"effects: [{GAIN}]"))
    faulty = structs.replace(card.effects[0], what=("the moon",))
    assert brief_of(words, faulty, holder) == UNREAD
    assert text_of(words, card.effects, holder) == "Gain 2 gold."


def test_a_theme_reaches_the_games_counters_and_pieces_and_not_the_designers():
    effects = "{do: set, stat: life, amount: 2}, {do: add, stat: traps, per: spies in row 1}"
    edition = version_of("spyral", "counters: {traps: {}}", f"effects: [{effects}]")
    file = ThemeFile(words={"life": ("pep",), "spy": ("cat", "cats"), "trap": ("snare",)})
    with replace(edition, theme=Theme(file)).terms.in_use():
        text = whole_text_of(*added_card(edition))
    assert text == "Set your pep to 2. Gain 1 trap for each cat in row 1."


@every_game
def test_every_idea_reads_as_prose_and_has_its_icons(game):
    edition, read = shipped(game), 0
    for idea in ideas_for(game):
        words = edition.game.vocabulary(with_idea(edition.content, idea))
        for holder, entry, _ in () if words.is_all_plain else words.entries():
            if entry.cost or not all(map(words.is_plain, effects_of(entry))):
                read += 1
                assert_reads_as_prose(whole_text_of(words, entry, holder))
                for icon, brief in briefs_of(words, entry, holder):
                    assert (paths.SPRITES / f"{icon}.svg").exists()
                    assert brief and (icon, brief) != UNREAD and "97" not in brief
    assert read


def test_every_step_that_holds_no_others_has_an_icon_of_its_own():
    with_numbers = {"word", "add", "set", "multiply", "draw", "put"}
    assert {*BRIEFS, *with_numbers, "if", "block", "each", "repeat", "may"} == STEPS.keys()
    assert all((paths.SPRITES / f"effects/{icon}.svg").exists() for icon, _ in BRIEFS.values())


@every_game
def test_the_rules_page_tells_what_a_version_adds(game):
    rules = RULES + f"before_round: [{GAIN}]\nend: [{{when: [my gold is over 9], winner: [me]}}]"
    usual, added = rules_text(shipped(game)), rules_text(version_of(game, rules))
    added, explained = re.subn("Your stash is .*\n", "", added)
    assert explained == (game == "spooky-strategy")
    assert added.removeprefix(usual).strip().splitlines() == [
        "Each player starts with no gold.",
        "You also need 1 die, numbered 1 to 6.",
        "At the start of each round: Gain 2 gold.",
        "Another way to end: The game ends as soon as a player has more than 9 gold. "
        + ("That player’s team wins." if game == "spyral" else "That player wins."),
    ]


def test_the_rules_page_does_not_give_a_cards_win_as_a_rule_of_the_game():
    card = "effects: [{do: win, when: my gold is over 9}]"
    added = rules_text(version_of("spyral", "counters: {gold: {}}", card))
    assert added.removeprefix(rules_text(shipped("spyral"))) == "\nEach player starts with no gold."


@every_game
def test_a_price_that_is_not_met_says_what_is_lacking(game):
    edition = version_of(game, RULES, HEIST)
    rules = edition.rules(Setup(edition.game.listing.usual_seats))
    price = rules.bridge.price(*added_card(edition)[1:])
    state = match_in(edition).public
    assert price.refusal(state, rules.cause_of(state, 0)) == "You need 1 gold, and have none."


@every_game
def test_a_question_its_log_and_an_added_ending_are_in_words(game):
    rules = RULES + f"before_turn: [{{do: choose, options: [[{{do: roll}}], [{GAIN}]]}}]\n"
    match = match_in(version_of(game, rules + "end: [{when: [my gold is over 1], winner: [me]}]"))
    while not match.public.question:
        match.play(next_move(match))
    rules, at, told = match.rules, match.public.question.frame.at, []
    assert str(rules.texts.question_prompt("Ann", at)) == "Ann: choose one"
    assert [*map(str, rules.texts.choice_labels(at))] == ["Roll the die", "Gain 2 gold"]
    state = match.public.copy()
    assert rules.why_not(state, Answer(at, None)) == "You must choose: this cannot be skipped."
    story = rules.story(["Ann"] * rules.setup.seats)
    rules.apply(state, match.steps[-1].rng.copy(), Answer(at, 1), told.append)
    assert "Ann gains 2 gold." in [str(it.text) for it in story.lines(told)]
    assert str(story.ending(state)) == "Ann has more than 1 gold."


def test_an_event_card_takes_effect_for_nobody_in_particular():
    rules = RULES + "before_round: [{do: play, what: [top card of events]}]"
    edition = version_of(
        "puzzle-species", rules, decks=f"events: [{{name: Boom, effects: [{GAIN}]}}]"
    )
    match = match_in(edition)
    assert "Boom took effect." in match.log(match.steps[0])


def test_an_ending_by_a_secret_names_the_winner_who_had_it():
    rules = "places: {vault: {each_player: 1, seen_by: owner}}\n"
    rules += "before_turn: [{do: draw, from: orders, into: my vault}]\n"
    rules += "end: [{when: [there is a spoil in my vault], winner: [me]}]"
    match = match_in(version_of("puzzle-species", rules, decks="orders: [{name: Spoil}]"))
    while not match.outcome:
        match.play(next_move(match))
    names = [it.name for it in match.players]
    told = str(match.rules.story(names).ending(match.public))
    assert told == f"There is a Spoil in {names[match.outcome.winners[0]]}’s vault."


def test_a_small_card_tells_placing_a_piece_from_moving_one():
    effects = "{do: place, what: crate, into: space 1}, {do: put, what: crates, into: space 2}"
    edition = version_of("spyral", "pieces: {crate: {count: 2}}", f"effects: [{effects}]")
    assert [words for _, words in briefs_of(*added_card(edition))] == ["Place", "Move"]


@every_game
def test_the_rules_page_says_where_a_played_card_of_an_added_deck_goes(game):
    decks = "events: [{name: Calm, text: Rest.}], orders: [{name: Wait, text: Wait.}]"
    rules = "before_round: [{do: play, what: top card of events}]"
    lines = rules_text(version_of(game, rules, decks=decks)).splitlines()
    (line,) = (it for it in lines if "goes back under it" in it)
    assert "events" in line


def test_cards_that_end_the_game_alike_are_told_apart():
    win = "effects: [{do: win, when: my gold is over 9}]"
    edition = version_of("spyral", RULES, win, decks=f"events: [{{name: Boom, {win}}}]")
    assert {
        "a player has more than 9 gold (Test)",
        "a player has more than 9 gold (Boom)",
    } <= set(match_in(edition).rules.endings.values())


def test_the_rules_page_says_for_which_partner_a_shared_turns_steps_act():
    rules = RULES + f"before_turn: [{GAIN}]\nafter_turn: [{{do: add, stat: gold, amount: 3}}]"
    edition = version_of("spyral", rules)
    assert rules_text(edition).splitlines()[-2:] == [
        "At the start of a turn in which you play first: Gain 2 gold.",
        "At the end of a turn in which you played last: Gain 3 gold.",
    ]
    match = match_in(edition)
    first = match.to_act
    while match.to_act // 2 == first // 2:
        last = match.to_act
        match.play(next_move(match))
    gold = [match.public.numbers[match.rules.parts.slots["gold"][it]] for it in (first, last)]
    assert gold == [2, 3]
