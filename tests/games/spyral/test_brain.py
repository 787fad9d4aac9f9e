from collections import Counter

import pytest

from tabletop.core.events import silent
from tabletop.core.rng import Rng
from tabletop.games.spyral.bot.routes import RouteMap
from tabletop.play.bots import choose
from tests.games.spyral.positions import DECK, Scene, card, content, scene, space


def choices(game, policy, times=20):
    moves = list(game.legal().values())
    return [game.rules.notation(policy(game.public, moves, Rng(seed))) for seed in range(times)]


def test_routes_count_the_cards_spent_waiting_for_a_useful_one():
    deck = (card("{do: move}", "on", 10), card("{do: lay}", "mine", 10))
    costs = RouteMap(Scene(content([".G.", "...", "S.S"], deck)).rules).to(1).cost
    one_of_three_helps = 1 - 0.5**3
    assert costs[4 * 4] == pytest.approx(1 / one_of_three_helps)
    assert costs[4 * 7] == pytest.approx(2 / one_of_three_helps)


def test_random_picks_a_card_before_a_target():
    game = scene("..>.. ....U", hand=["laser", "left 1"], hand_size=2)
    assert 70 < Counter(choices(game, game.brain.random_move, 200))["left 1"] < 130


def test_easy_takes_a_win_and_says_so():
    game = scene(">.S.U", carrier=0, hand=["forward 1", "forward 2", "mine"], hand_size=3)
    assert set(choices(game, game.brain.easy_move)) == {"forward 2"}
    assert "home" in game.brain.explain(game.public, game.move("forward 2"))


def test_easy_does_not_walk_the_rival_home():
    game = scene("^.RS.", carrier=1, hand=["rival forward 1", "back 1"], hand_size=2)
    assert set(choices(game, game.brain.easy_move)) == {"back 1"}


def test_a_laser_goes_in_the_carriers_way():
    game = scene("..^.. .R.S. ..... .....", carrier=1, hand=["laser"], hand_size=1)
    best = game.brain.candidates(game.public, list(game.legal().values()))[0]
    assert game.rules.notation(best) in {"laser at B2-C2", "laser at C2-D2"}


def test_the_carrier_is_thought_to_be_ahead():
    for team in (0, 1):
        game = scene(">.S.L", carrier=team)
        assert game.brain.evaluate(game.public)[2 * team] > 0.6


def test_easy_beats_random():
    wins = 0
    for seed in range(40):
        game, rng, easy_team = Scene(content(), seed=seed), Rng(seed), seed % 2
        rules, brain, public = game.rules, game.brain, game.public
        while public.winner is None:
            policy = brain.easy_move if rules.side(public.seat) == easy_team else brain.random_move
            move = policy(public, rules.moves(public), rng)
            rules.apply(public, game.rng, move, silent)
        wins += public.winner == easy_team
    assert wins >= 34


@pytest.mark.parametrize(("life", "words"), [(3, "loses 1 life"), (1, "Your spy is knocked out")])
def test_a_hint_owns_up_to_the_harm_that_it_does(life, words):
    game = scene(">...U", hand=["forward 1"], hand_size=1, lives=(life, 3))
    game.public.add_mines(1, 1)
    assert words in game.brain.explain(game.public, game.move("forward 1"))


def choices_of(level, game, times=6):
    chosen = (choose(level, game.rules, game.brain, game.view, seed) for seed in range(times))
    return set(map(game.rules.notation, chosen))


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize(
    ("text", "is_good"),
    [
        ("{do: teleport, to: suitcase}", True),
        ("{do: move}, {do: move, direction: any, distance: 2}, {do: heal, amount: 2}", True),
        ("{do: hurt, amount: 2}, {do: move, to: rival, distance: 2}", False),
    ],
)
def test_a_plainly_good_new_card_is_played_and_a_harmful_one_is_not(level, text, is_good):
    drawing = "....... ...$..L .^..... ......."
    lives = (1, 3) if is_good else (3, 3)
    game = scene(drawing, new=text, hand=["new", "left 1"], hand_size=2, lives=lives)
    assert {name.split()[0] for name in choices_of(level, game)} == {"new" if is_good else "left"}


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_an_optional_effect_is_taken_when_it_helps_and_declined_when_it_harms(level):
    for text, answer in (("{do: move, distance: 2", "accept"), ("{do: hurt, amount: 3", "decline")):
        game = scene(">.$.... ....... ....U..", new=text + ", may: yes}").play("new")
        assert choices_of(level, game) == {answer}


MAZE = ["#######", "#G..#.#", "###.#.#", "#...#.#", "#.###.#", "#..S.S#", "#######"]
ISLANDS = ["#######", "#G.o###", "#######", "#..S.S#", "#...o.#", "#######"]


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize("rows", [MAZE, ISLANDS])
def test_bots_find_their_way_round_walls_and_through_teleports(level, rows):
    """In both, the first steps lead away from the suitcase."""
    moves = tuple(kind for kind in DECK if kind.does == "move")
    game = Scene(content(rows, moves, {"o": space("{do: teleport}")}, life=20))
    rules, public, rng = game.rules, game.public, game.rng
    for seed in range(30):
        if public.carrier is None:
            view = rules.view(public, rules.to_act(public))
            rules.apply(public, rng, choose(level, rules, game.brain, view, seed), silent)
    assert public.carrier is not None


def test_routes_go_round_a_space_that_hurts():
    def cost(text):
        game = Scene(content(["..G..", "..x..", ".S.S."], spaces={"x": space(text)}))
        return RouteMap(game.rules).to(2).cost[4 * 12]

    assert cost("{do: hurt, amount: 2, trigger: enter}") > cost("{do: heal, trigger: enter}")
