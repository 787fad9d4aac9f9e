"""Positions and the trial table keep all that a designer has added to one of the four games."""

import msgspec
import pytest

from tabletop.core.errors import TabletopError
from tabletop.core.events import silent
from tabletop.core.rng import Rng
from tabletop.language.positions import Position
from tabletop.play.tryout import Tryout
from tabletop.workshop import positions
from tabletop.workshop.cookbook import Idea, with_idea
from tests.hosting import versions
from tests.workshop.shared_words.versions import (
    change,
    every_game,
    setup_of,
    version_of,
    with_a_board,
)


def gold(rules, state):
    return [state.numbers[it] for it in rules.parts.slots["gold"][: rules.setup.seats]]


def names_in(rules, state, place):
    return [rules.parts.kind(it).name for it in state.places[rules.parts.members(place)[0]]]


def added_part(rules, s):
    own, kinds = rules.additions.own_things, rules.parts.kind_of
    piles = [[kinds[it] for it in pile if not own[it]] for pile in s.places]
    return gold(rules, s), piles, s.skips, s.timers, s.round, s.waiting, s.ground


def choose(tryout, title, value, seat=None):
    settings = tryout.trial.settings(tryout.position)
    setting = next(it for it in settings if it.title == title and it.seat == seat)
    assert value in setting.choices
    tryout.change(setting.change(value))


def with_added(tryout, **added):
    return msgspec.structs.replace(tryout.position, added=msgspec.convert(added, Position))


@every_game
def test_each_position_of_a_game_lays_out_the_same_additions(game):
    edition = version_of(game)
    rules, seen = edition.rules(setup_of(edition)), set()
    for seed in range(3):
        dice, rng = Rng.seeded(seed), Rng(seed)
        state = rules.start(dice)
        for _ in range(80):
            if rules.outcome(state):
                break
            if position := rules.position_of(state):
                again = rules.arrange(position, Rng.seeded(9))
                if state.round:
                    assert added_part(rules, again) == added_part(rules, state)
                seen.add(tuple(gold(rules, state)))
            rules.apply(state, dice, rng.choice(rules.moves(state)), silent)
    assert len(seen) > 3


@every_game
def test_a_trial_keeps_counters_marks_and_piles_through_an_edit_and_a_file(game):
    edition = version_of(game)
    tryout = Tryout.of_card(edition, "Heist", 1)
    assert min(gold(tryout.match.rules, tryout.match.public)) >= 3  # `setup` has run
    choose(tryout, "Gold", 9, seat=1)
    choose(tryout, "Lucky", 1, seat=0)
    choose(tryout, "Turns to miss", 2, seat=1)
    vault = next(it.key for it in tryout.trial.piles(tryout.position) if it.title == "Vault")
    tryout.deal(vault, "Heist")
    tryout.deal(vault, "Audit")
    tryout.change(tryout.trial.with_turn(tryout.position, 0))
    tryout.take_up(
        change(
            edition,
            lambda it: with_idea(it, Idea(title="A", about="", game="counters: {fame: {}}")),
        )
    )
    assert tryout.note == "Your change is on the table."
    file = positions.save(tryout.prepared, "Rich")
    for it in (tryout, Tryout(positions.PositionFile(edition.game, file).prepared(), 5)):
        rules, state = it.match.rules, it.match.public
        assert gold(rules, state)[1] == 9 and state.numbers[rules.parts.slots["lucky"][0]] == 1
        assert state.skips == (1, 1)
        assert names_in(rules, state, "vault") == ["Heist", "Audit"]
        assert len(names_in(rules, state, "omens")) == 4
    for _ in range(2):
        tryout.take_away(vault, 0)
    rules, state = tryout.match.rules, tryout.match.public
    assert (names_in(rules, state, "vault"), len(names_in(rules, state, "omens"))) == ([], 5)


@every_game
def test_a_card_of_an_added_deck_is_tried_from_its_top(game):
    match = Tryout.of_card(version_of(game), "Audit", 1).match
    assert names_in(match.rules, match.public, "omens")[-1] == "Audit"


@every_game
def test_what_a_position_leaves_out_is_as_after_the_set_up(game):
    tryout = Tryout.of_card(version_of(game), None, 1)
    tryout.change(with_added(tryout, counters={"gold of player 2": 7}))
    rules, state = tryout.match.rules, tryout.match.public
    assert gold(rules, state)[:2] == [3, 7]
    assert (state.round, state.waiting >> rules.side(state.seat) & 1) == (1, 0)


@every_game
@pytest.mark.parametrize(
    ("added", "why"),
    [
        ({"counters": {"glod": 1}}, "no counter or mark called glod"),
        ({"player": 1}, "player does not go under added"),
        ({"places": {"discards": ["Audit"]}}, "Audit cannot be at discards"),
    ],
)
def test_an_addition_that_cannot_be_is_refused(game, added, why):
    tryout = Tryout.of_card(version_of(game), None, 1)
    with pytest.raises(TabletopError, match=why):
        tryout.change(with_added(tryout, **added))


@with_a_board
def test_pieces_are_dragged_with_their_counters(game):
    scars = Idea(title="A", about="", game="counters: {scars: {of: piece}}")
    tryout = Tryout.of_card(change(version_of(game), lambda it: with_idea(it, scars)), None, 1)
    rules, trial = tryout.match.rules, tryout.trial
    scarred = [it for it in trial.settings(tryout.position) if it.title.endswith("scars")]
    for key in (it.key for it in scarred):
        tryout.change(next(it for it in trial.settings(tryout.position) if it.key == key).change(2))

    def standing():
        s, pieces = tryout.match.public, range(rules.parts.cards, rules.parts.things)
        return {s.where[it] for it in pieces if s.numbers[rules.parts.slots["scars"][it]] == 2}

    keys = sorted(trial.pieces(tryout.position))
    sentry = next(it for it in keys if it.startswith("thing:"))
    own = next(it for it in keys if not it.startswith(("thing:", "suitcase")))
    for piece in (sentry, own):
        before, s, kinds = standing(), tryout.match.public, rules.parts.inventory.space_kinds
        free = [at for at, it in enumerate(s.ground) if not (kinds[it].solid or s.places[at])]
        tryout.change(trial.moved(tryout.position, piece, space := free[len(free) // 3]))
        assert standing() - before == {space}


def test_a_teams_counter_and_place_are_set_for_the_team_that_is_named():
    edition = versions.version_of(
        "spyral", "counters: {fame: {of: team}}\nplaces: {vault: {each_team: 1}}"
    )
    tryout = Tryout.of_card(edition, None, 1)
    rules = tryout.match.rules

    def fame():
        return [tryout.match.public.numbers[it] for it in rules.parts.slots["fame"][:4]]

    added = {"counters": {"fame of player 2": 1, "fame of player 3": 2}}
    tryout.change(with_added(tryout, **added, places={"vault of team 2": ["Mine"]}))
    assert fame() == [1, 1, 2, 2]
    assert tryout.match.public.places[rules.parts.members("vault", 3)[0]]
    choose(tryout, "Fame", 5, seat=2)
    assert fame() == [1, 1, 5, 5]
