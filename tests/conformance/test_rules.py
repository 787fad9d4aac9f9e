"""What must hold in every game, form and seat count, under seeded random play."""

from collections import Counter

import msgspec
import pytest

from tabletop.core.events import silent
from tabletop.core.hidden import view_of
from tabletop.core.rng import Rng
from tabletop.games.registry import CATALOGUE
from tabletop.play import save_format, saves
from tests.support import every_game, forms, lively_move, new_match, play_on

MOST_DECISIONS = 400


def every_setup(game):
    listing = CATALOGUE[game]
    for form in forms(game):
        for seats in range(listing.min_seats, listing.max_seats + 1):
            yield new_match(game, seats, seed=seats + 20 * len(form), expansions=form)


def positions(game):
    """Each match, at each of its decisions."""
    for seed in range(3):
        match = new_match(game, seed=seed)
        yield from _walk(match)
    for match in every_setup(game):
        yield from _walk(match)


def _walk(match):
    while not match.outcome and len(match.steps) < MOST_DECISIONS:
        yield match
        match.play(lively_move(match))


def mutable_parts(value):
    if isinstance(value, msgspec.Struct):
        parts, mutable = msgspec.structs.astuple(value), not value.__struct_config__.frozen
    elif isinstance(value, dict):
        parts, mutable = value.values(), True
    elif isinstance(value, list | set | bytearray | tuple | frozenset):
        parts, mutable = value, isinstance(value, list | set | bytearray)
    else:
        return
    if mutable:
        yield id(value)
    for part in parts:
        yield from mutable_parts(part)


@every_game
def test_moves_are_there_unique_stable_and_exactly_the_unrefused(game):
    rng, seen, refusals, last = Rng(1), [], 0, None
    for match in positions(game):
        rules, view = match.rules, match.view(match.to_act)
        if match is not last:
            seen, last = [], match
        moves = list(match.moves())
        assert moves
        assert moves == list(rules.moves(view.public.copy(), view.hand))
        assert len(set(moves)) == len({rules.notation(move) for move in moves}) == len(moves)
        for move in moves:
            assert rules.why_not(view.public, view.hand, move) is None
        seen.append(rng.choice(moves))
        for move in (rng.choice(seen) for _ in range(8)):
            reason = rules.why_not(view.public, view.hand, move)
            assert (reason is None) == (move in moves), (move, reason)
            refusals += bool(reason)
    assert refusals


@every_game
def test_states_copy_save_and_keep_their_cards(game):
    for match in positions(game):
        public, hidden = match.public, match.steps[-1].hidden
        assert public.copy() == public
        assert not set(mutable_parts(public)) & set(mutable_parts(public.copy()))
        assert msgspec.json.decode(msgspec.json.encode(public), type=type(public)) == public
        cards = Counter(match.rules.face_up(public))
        for zone in (*hidden.hands, *hidden.piles.values()):
            cards.update(zone)
        assert cards == Counter(range(len(match.rules.card_names())))


@every_game
def test_a_sampled_state_gives_the_same_view_and_plays_on_alike_unheard(game):
    rng = Rng(2)
    for match in positions(game):
        view = match.view(match.to_act)
        public, hidden = view.sample(rng)
        assert view_of(public, hidden, view.seat) == view
        move, heard, kinds = rng.choice(match.moves()), (public.copy(), hidden.copy()), []

        def emit(event, kinds=kinds):
            kinds.append(event.kind)
            msgspec.json.encode(event)

        match.rules.apply(*heard, move, emit)
        match.rules.apply(public, hidden, move, silent)
        assert (public, hidden) == heard
        assert kinds


@every_game
def test_games_between_easy_bots_end_and_survive_a_save(game, tmp_path):
    ended = [match for match in map(play_on, every_setup(game)) if match.outcome]
    assert len(ended) >= 0.8 * len(list(every_setup(game)))
    for match in ended:
        assert match.outcome.winners
        assert match.outcome.reason in match.rules.endings
        assert len(match.outcome.scores) == match.setup.seats
        saves.write(tmp_path / "game", match, "A name")
        _, loaded = save_format.read(tmp_path / "game", CATALOGUE)
        assert (loaded.steps, loaded.edition.content) == (match.steps, match.edition.content)


@every_game
def test_the_brain_answers_within_its_terms(game):
    for match in _walk(new_match(game)):
        view, moves = match.view(match.to_act), match.moves()
        before = view.public.copy()
        candidates = match.brain.candidates(view.public, view.hand, moves)
        assert candidates
        assert set(candidates) <= set(moves)
        assert match.brain.explain(view.public, view.hand, candidates[0])
        chances = match.brain.evaluate(*view.sample(Rng(3)))
        assert len(chances) == match.setup.seats
        assert all(chance == pytest.approx(0.5, abs=0.5001) for chance in chances)
        assert view.public == before


@every_game
def test_a_seed_gives_one_game(game):
    first, again, other = (play_on(new_match(game, seed=seed), 40) for seed in (5, 5, 6))
    assert first.steps == again.steps != other.steps
