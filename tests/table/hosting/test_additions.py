"""What a designer adds to a shipped game lies on its table, is asked there, and is printed."""

from collections import Counter

import pytest

from tabletop.core.rng import Rng
from tabletop.core.shapes import Text
from tabletop.core.table import Stage
from tabletop.games.registry import CATALOGUE
from tabletop.model import events
from tabletop.play.picker import Picker
from tabletop.printing.shaping import measure
from tabletop.render.flatten import Placed, flatten
from tabletop.render.typeset import typeset
from tabletop.table.chooser import overlap
from tabletop.table.hosting import standings
from tabletop.table.hosting.table import HostTable
from tests.conformance.table_invariants import END, check_moment
from tests.conformance.test_tables import AREAS
from tests.driver import Driver
from tests.reach import shown_picks
from tests.support import every_game, new_match, shipped
from tests.table.hosting.versions import (
    TROLL_STARTS,
    asked,
    at_question,
    full_version,
    match_of,
    play_until,
    version,
)

AREA = AREAS[0]
every_board = pytest.mark.parametrize("game", TROLL_STARTS)
QUESTIONS = ("choose", "may", "victim", "card", "show", "bid")


def texts_of(picture):
    placed = (it for it in flatten(picture) if isinstance(it, Placed))
    return [it.shape for it in placed if isinstance(it.shape, Text) and it.shape.text]


def words_of(item):
    return [it.text for it in texts_of(item.picture)] if item.picture else []


def items_of(match, seat, offered=frozenset()):
    layout = match.table.layout(match.view(seat), Stage(AREA, offered=offered))
    return {it.key: it for it in layout.items}


def picker_of(match):
    return Picker(match.rules, match.table, match.view(match.to_act), match.moves())


def count(match, name, holder=0):
    return match.public.numbers[match.rules.parts.slots[name][holder]]


def troll_of(match):
    parts = match.rules.parts
    return next(it for it in range(parts.things) if parts.kind(it).name == "troll")


@every_game
def test_shipped_content_has_only_the_games_own_table(game):
    assert not isinstance(new_match(game).table, HostTable)
    assert isinstance(match_of(full_version(game)).table, HostTable)


@every_game
def test_every_seats_counters_are_in_sight_beside_the_games_own_table(game):
    match = match_of(full_version(game), CATALOGUE[game].max_seats)
    play_until(match, lambda it: count(it, "doom") and not asked(it))
    for area in AREAS:
        check_moment(match, Rng(0), area)
    items = items_of(match, 0)
    for seat in range(match.setup.seats):
        row, gold = items[f"standing:{seat}"], count(match, "gold", seat)
        assert str(gold) in words_of(row)
        assert row.tip.text.startswith(f"{gold} gold")
        assert [it.key for it in items.values() if overlap(it.box, row.box)] == [row.key]
    assert str(count(match, "doom")) in words_of(items["standing:table"])


@every_game
def test_the_additions_cut_no_text_short(game):
    def cut(match):
        texts = (
            it
            for item in items_of(match, 0).values()
            if item.picture
            for it in texts_of(item.picture)
        )
        return {it.text for it in texts if typeset(it, 1, measure).cut}

    match = play_until(match_of(full_version(game)), lambda it: it.public.turn > 6)
    assert cut(match) <= cut(new_match(game))


@every_game
def test_the_card_that_was_played_last_can_be_read(game):
    match = play_until(match_of(full_version(game)), lambda it: it.public.round == 2)
    told = [it for step in match.steps for it in step.events if isinstance(it, events.Triggered)]
    kind = match.rules.parts.kind(told[-1].thing)
    text = {"Gold Rush": "Each player gains 2 gold.", "Plague": "Add 1 to the doom."}[kind.name]
    key = f"played-last:{match.rules.parts.kind_of[told[-1].thing]}"
    assert words_of(items_of(match, None)[key]) == [kind.name, text]


def test_the_card_that_was_played_last_stays_while_its_deck_is_looked_through():
    match = at_question("spooky-strategy", "card")
    assert any(key.startswith("played-last:") for key in items_of(match, None))


@every_game
def test_a_secret_card_shows_only_to_its_holder(game):
    match = play_until(match_of(full_version(game)), lambda it: it.public.round)

    def missions(seat):
        items = items_of(match, seat).values()
        said = [words for it in items for words in (*words_of(it), it.tip and it.tip.title)]
        return {it for it in said if it in ("Miser", "Doomsayer")}

    for seat in range(match.setup.seats):
        (place,) = match.rules.parts.members("mission", seat)
        assert missions(seat) == {match.rules.parts.kind(match.public.places[place][0]).name}
    assert missions(None) == set()
    driver = Driver()
    match.drop_curtain()
    table = driver.open(match)
    driver.wait(3)
    assert not any(
        it.tip and it.tip.title in ("Miser", "Doomsayer") for it in table.view.layout.items
    )
    driver.lift_curtain()
    driver.wait(1)
    assert any(it.tip and it.tip.title in ("Miser", "Doomsayer") for it in table.view.layout.items)
    driver.app.close()


@every_game
def test_each_kind_of_question_is_answered_by_clicks_and_by_keys(game):
    driver = Driver()
    for kind in (*QUESTIONS, *(("spot", "piece") if game in TROLL_STARTS else ())):
        match = at_question(game, kind)
        check_moment(match, Rng(0))
        for play, move in ((driver.play_by_clicks, 0), (driver.play_by_keys, -1)):
            twin, move = match.branch(len(match.steps) - 1), match.moves()[move]
            driver.open(twin)
            driver.wait(3)
            if twin.curtained:
                driver.lift_curtain()
                driver.wait(1)
            play(twin.table.gestures(twin.view(twin.to_act), move)[0])
            assert twin.steps[len(match.steps)].move == match.rules.notation(move), kind
    driver.app.close()


@every_game
def test_cards_that_one_seat_looks_at_have_the_games_own_faces_and_show_to_no_other(game):
    match = at_question(game, "show")
    seat, names = match.to_act, match.rules.card_names()
    shown = [it for key, it in items_of(match, seat).items() if key.startswith("choice:")]
    assert [it.tip.title for it in shown] == [names[it] for it in match.public.question.shown]
    for item, card in zip(shown, match.public.question.shown, strict=True):
        faces = item.tip.picture, match.table.hand_card(card)
        assert item.picture.shapes[0].shapes[0].shapes in [it.shapes for it in faces]
    for other in (None, (seat + 1) % match.setup.seats):
        assert "chooser" not in items_of(match, other)


@every_game
def test_a_counter_is_previewed_told_and_floats_up(game):
    match = at_question(game, "choose")
    seat, move = match.to_act, match.moves()[0]
    line = f"{match.players[seat].name} gains 2 gold"
    assert match.table.preview(match.view(seat), Stage(AREA), move).text.count(line) == 1
    logged = line.replace("gains", "gained")
    cue = next(it.cue for it in match.play(move) if logged in it.cue.log)
    assert [it.text for it in cue.pops] == ["+2 gold"]
    assert cue.pops[0].key in items_of(match, None)


@every_board
def test_an_added_piece_stands_on_the_board_and_its_move_is_previewed_or_refused(game):
    match = at_question(game, "spot")
    troll, picker, view = troll_of(match), picker_of(match), match.view(match.to_act)
    items, stage = items_of(match, match.to_act, picker.offered), Stage(AREA)
    spaces, move = match.table.places(stage, list(items.values())), match.moves()[0]
    assert spaces[match.public.where[troll]].contains(items[f"thing:{troll}"].box.centre)
    (ghost,) = match.table.preview(view, stage, move).items
    assert spaces[move.value].contains(ghost.box.centre)
    far = next(
        it.pick for key, it in items.items() if "spot" in key and it.pick not in picker.offered
    )
    assert "2 steps" in picker.pick(far).reason


@every_board
def test_the_games_own_pieces_wear_the_designers_counters(game):
    match = at_question(game, "piece")
    move = next(it for it in match.moves() if it.value != troll_of(match))
    match.play(move)
    items = items_of(match, None).values()
    assert any(it.tip and it.tip.text.endswith("1 wear") for it in items)
    assert f"worn:{move.value}" in {it.key for it in items}


@every_game
def test_the_end_screen_states_a_designers_ending(game):
    text = """game: {counters: {gold: {}}, after_turn: [{do: add, stat: gold, amount: 7}],
        end: [{when: [my gold is over 6], winner: [me]}]}"""
    match = play_until(match_of(version(game, text)), lambda it: it.outcome)
    summary = match.table.summary(match.view(None), END)
    assert summary.reason.endswith("has more than 6 gold.")
    assert words_of(summary.items[0])[-1] == "Won · 7 gold"


@every_game
def test_the_end_screen_tells_of_a_game_that_has_stopped(game):
    text = """game: {counters: {gold: {}}, after_turn:
        [{do: repeat, until: [my gold is under 0], effects: [{do: add, stat: gold}]}]}"""
    match = play_until(match_of(version(game, text)), lambda it: it.outcome)
    summary = match.table.summary(match.view(None), END)
    assert summary.headline == "The game has stopped"
    assert summary.reason.startswith("The rules went round in circles")


@every_game
def test_the_kit_gains_the_additions(game):
    own, kit, seats = shipped(game).kit(), full_version(game).kit(), CATALOGUE[game].max_seats
    cards = kit.cards[len(own.cards) :]
    assert {it.name: it.count for it in cards} == {
        "Gold Rush": 3,
        "Plague": 3,
        "Miser": 7,
        "Doomsayer": 7,
    }
    assert len({it.back for it in cards} - {it.back for it in own.cards}) == 2
    pieces = Counter()
    for piece in kit.pieces[len(own.pieces) :]:
        pieces[piece.name] += piece.count
    assert (pieces["Gold track"], pieces["Doom track"], pieces["Poisoned"]) == (seats, 1, seats)
    assert kit.bring[-1] == "a die with 6 sides"


@every_board
def test_the_printed_board_shows_where_an_added_piece_starts(game):
    own, kit = shipped(game).kit().board, full_version(game).kit()
    (start,) = next(it for it in kit.pieces if it.name == "Troll").starts
    match = match_of(full_version(game))
    cell = match.rules.parts.board.cells[match.public.where[troll_of(match)]]
    assert start.box == own.spaces[cell]
    (mark,) = kit.board.picture.shapes[len(own.picture.shapes) :]
    assert start.box.contains(mark.at)


@every_board
@pytest.mark.parametrize("among", ["coins on the board", "last 2 coins on the board"])
@pytest.mark.parametrize("how_many", ["", ", at_least: 1, at_most: 2"])
def test_like_pieces_on_one_space_are_picked_click_by_click(game, among, how_many):
    text = f"""
game:
  pieces: {{coin: {{count: 3}}}}
  setup: [{{do: place, what: [coin], amount: 3, into: space {TROLL_STARTS[game]}}}]
  after_turn:
    - {{do: pick, as: loot, from: {among}{how_many}, may: true}}
    - {{do: remove, what: [the loot]}}
"""
    match = play_until(match_of(version(game, text)), lambda it: asked(it) == "loot")
    view = match.view(match.to_act)
    for move in match.moves():
        for picks in match.table.gestures(view, move):
            picker = picker_of(match)
            for pick in picks:
                layout = match.table.layout(view, Stage(AREA, picker.picks, picker.offered))
                assert pick in shown_picks(layout)
                chosen = picker.pick(pick)
            assert chosen.move == move


def test_a_short_option_has_the_same_type_as_a_long_one_beside_it():
    text = """
game:
  after_turn:
    - do: choose
      labels: [Rest, Walk all the way round the board]
      options: [[{do: heal}], [{do: shield}]]
"""
    match = play_until(match_of(version("spyral", text)), lambda it: asked(it) == "choose")
    items = items_of(match, match.to_act, picker_of(match).offered)
    (short,), (long,) = (texts_of(it.picture) for key, it in items.items() if "choice:" in key)
    assert short.size == long.size


@every_board
def test_a_supply_takes_room_only_if_it_is_used_after_the_set_up(game):
    step = f"[{{do: place, what: [troll], into: space {TROLL_STARTS[game]}}}]"

    def plaque(when):
        edition = version(game, f"game: {{pieces: {{troll: {{count: 3}}}}, {when}: {step}}}")
        return items_of(match_of(edition), None).get(standings.TABLE)

    assert plaque("setup") is None
    assert "trolls left" in words_of(plaque("after_turn"))
