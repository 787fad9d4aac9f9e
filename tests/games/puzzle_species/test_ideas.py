"""Each idea of the cookbook that uses shared words does what it says."""

from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.games.puzzle_species.game import PuzzleSpecies
from tabletop.games.puzzle_species.listing import LISTING
from tabletop.games.puzzle_species.rules.state import Play
from tests.games.puzzle_species.positions import Game, card, content, seat, with_more

BLUE = card("Blue", "<", 1, 1, 1, colour="blue")
WILD = card("Wild", "<", 1, 1, 1, colour="any")
BRUTE = card("Brute", ">", 1, 20, 1)


def test_a_card_scores_one_for_each_red_card_in_my_pile_and_a_wild_card_is_red():
    mine = seat("R Cherry", pile="L Blue Wild L")
    game = Game(mine, seat(pile="L L"), cards=[BLUE, WILD], ideas=["Count your reds"])
    assert game.play("play R + Cherry").rules.running_scores(game.public) == [3, 0]
    assert game.text("Cherry") == "When you play me, gain 1 point for each red card in your pile."


def test_a_card_in_a_pile_is_worth_one_more_for_each_red_card_there():
    game = Game(seat(pile="Ruby Blue T"), seat(pile="R L"), cards=[BLUE], ideas=["A collector"])
    assert (game.score(0), game.score(1)) == (1 + 1 + 2, 2)


def test_i_take_the_card_of_my_choice_from_the_discards():
    ideas, position = ["Take from the discards"], {"discards": ["T", "B"]}
    game = Game(seat("Rummage L"), ideas=ideas, position=position).play("play L + Rummage")
    assert set(game.moves) == {"pick T 1", "pick B 1"}
    assert (game.play("pick B 1").held(0), game.names(game.public.discards)) == (["B"], ["T"])


def test_i_take_another_turn():
    game = Game(seat("R Twice"), ideas=["Another turn"]).play("play R + Twice")
    assert (game.to_act, game.play("draw").to_act) == (0, 1)


def test_the_next_player_is_skipped_once():
    game = Game(seat("Lullaby L"), seat(), seat(), ideas=["Skip the next player"])
    turns = [game.play(move).to_act for move in ("play L + Lullaby", "draw", "draw")]
    assert turns == [2, 0, 1]


def test_i_swap_hands_with_the_player_of_my_choice():
    game = Game(seat("Switcheroo L T"), seat("B"), seat("LR LR"), ideas=["Swap hands"])
    game.play("play L + Switcheroo")
    assert len(game.moves) == 2
    game.play(list(game.moves)[1])
    assert [game.held(it) for it in range(3)] == [["LR", "LR"], ["B"], ["T"]]


def test_gold_is_earned_and_spent():
    game = Game(seat("Miner L R Bouncer"), seat("", "R + L"), ideas=["Earn and spend gold"])
    assert "2 gold" in game.why_not(Play((game.kind("R"), game.kind("Bouncer"))))
    game.play("play L + Miner", "attack combo 1, keep L", "draw")
    assert game.counter("gold") == [3, 1]
    assert game.play("play R + Bouncer").counter("gold") == [1, 1]


def test_i_choose_one_of_two_effects():
    def chosen(option):
        game = Game(seat("R Dither"), ideas=["One or the other"]).play("play R + Dither", option)
        return game.hand_sizes[0], game.defences[0]

    assert (chosen("option 1"), chosen("option 2")) == ((2, [2]), (0, [5]))


def test_a_roll_adds_to_the_strength_of_the_attack():
    game = Game(seat("Lucky L"), seat("", "R"), ideas=["Roll a die"]).play("play L + Lucky")
    (roll,) = (event.faces[0] for event in game.told if event.kind == "rolled")
    assert game.power == 1 + roll


def test_i_alone_see_three_cards_and_keep_one():
    position = {"deck": ["T", "B", "LR", "TB"]}
    game = Game(seat("R Peeper"), ideas=["Look at three, keep one"], position=position)
    assert set(game.play("play R + Peeper").moves) == {"pick T 1", "pick B 1", "pick LR 1"}
    assert game.play("pick B 1").held(0) == ["B"]
    known = [game.rules.view(game.public, it).known_cards() for it in (0, 1)]
    assert [sorted(game.names(it)) for it in known] == [["LR", "T"], []]


def test_an_event_is_played_each_round():
    game = Game(seat("", "R + L"), seat("", "R + L"), ideas=["An event each round"])
    played = [game.play("draw").events.count("triggered") for _ in range(10)]
    assert played == [0, 1, 1, 2, 2, 3, 3, 4, 4, 5]
    assert {"extra_draw", "stat_change", "reversed"} <= set(game.events)
    assert not any(it.by for event in game.told for it in getattr(event, "marks", ()))


def test_a_secret_colour_wins_and_only_its_owner_knows_it():
    rules = PuzzleSpecies(LISTING).rules(with_more(content(), ["A secret objective"]), Setup(2))
    dealt = rules.start(Rng.seeded(1))
    secrets = rules.parts.members("secret")
    assert [len(dealt.places[it]) for it in secrets] == [1, 1]
    assert dealt.places[secrets[1]][0] in rules.view(dealt, 0).unseen["wishes"]

    def outcome(wish):
        mine = seat("Brute L", pile="L L L")
        game = Game(mine, seat("", "R + L"), cards=[BRUTE], ideas=["A secret objective"])
        secret = game.rules.parts.members("secret", 0)[0]
        game.rules.handling.lay(game.public, secret, [game.rules.card_names().index(wish)])
        return game.play("play L + Brute", "attack combo 1, keep L").outcome

    assert (outcome("Red Wish").winners, outcome("Blue Wish")) == ((0,), None)


def test_five_combos_win():
    game = Game(seat("R L R L", *["R + L"] * 3), ideas=["Win with five combos"])
    assert game.play("play L + R", "draw").outcome is None
    assert game.play("play L + R").outcome.winners == (0,)


def test_only_the_first_player_has_the_power():
    game = Game(ideas=["A power for one seat"], first_turn=True)
    assert game.play("draw", "draw").hand_sizes == [3, 2]
    assert game.play("draw", "draw").hand_sizes == [5, 4]


def test_a_shield_cancels_one_attack():
    game = Game(seat("Brute L Brute L"), seat("", "R + Turtle"), cards=[BRUTE], ideas=["A shield"])
    attack = "play L + Brute", "attack combo 1, keep Turtle"
    assert (game.play(*attack).public.piles[0], game.to_act) == ((), 1)
    assert game.names(game.play("draw", *attack).public.piles[0]) == ["Turtle"]


def test_a_card_slips_away_from_an_attack():
    def answered(answer):
        game = Game(seat("Brute L"), seat("", "Slinky + L"), cards=[BRUTE], ideas=["Slip away"])
        assert game.play("play L + Brute", "attack combo 1, keep Slinky").to_act == 1
        public = game.play(answer).public
        assert (public.combos[1], game.names(public.discards), public.seat) == ((), ["L"], 1)
        assert ({"attack_cancelled", "break_up"} <= set(game.events)) == (answer == "accept")
        return game.held(1), game.names(public.piles[0])

    assert (answered("accept"), answered("decline")) == ((["Slinky"], []), ([], ["Slinky"]))


def test_three_tagged_cards_give_strength():
    def power(*combos):
        mate = card("Mate", ">", 1, 1, 1, tags=["pirate"])
        game = Game(
            seat("Mate Captain", *combos),
            seat("", "R"),
            cards=[mate],
            ideas=["Safety in numbers"],
        )
        return game.play("play Mate + Captain").power

    assert (power("R + L"), power("Mate + L")) == (3, 6)


def test_a_neutral_figure_changes_hands_and_scores():
    game = Game(seat("R Fan"), seat("", "R + L"), ideas=["A mascot"])
    game.play("play R + Fan", "attack combo 1, keep L", "draw", "draw", "draw")
    assert game.rules.running_scores(game.public) == [2, 0]


def test_poison_acts_for_three_turns_even_once_its_card_is_beaten():
    game = Game(seat("Toadstool L"), seat("Brute L T T T T"), cards=[BRUTE], ideas=["Poison"])
    game.play("play L + Toadstool", "play L + Brute", "attack combo 1, keep L")
    for _ in range(3):
        assert (game.public.seat, game.to_act) == (0, 1)
        game.play("discard T", "draw", "draw")
    assert (game.to_act, game.public.lasting) == (0, ())


def test_a_rival_cancels_my_play_from_their_hand():
    def answered(index):
        scout = card("Scout", ">", 1, 9, 1, effects=[{"do": "draw"}])
        theirs = seat("Nope", "R + L")
        game = Game(seat("Scout L"), theirs, cards=[scout], ideas=["Cancel a rival's play"])
        assert game.play("play L + Scout").to_act == 1
        game.play(list(game.moves)[index])
        assert ({"react", "cancel"} <= set(game.events)) == (index == 0)
        return game.hand_sizes, bool(game.public.attacker), game.public.seat

    assert (answered(0), answered(1)) == (([0, 0], False, 1), ([1, 1], True, 0))
