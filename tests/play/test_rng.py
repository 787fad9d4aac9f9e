import pytest

from tabletop.core.rng import Rng


@pytest.mark.parametrize("size", [0, 1, 2, 7, 300])
@pytest.mark.parametrize("state", [0, 12345, 2**64 - 1])
def test_a_shuffle_takes_the_same_numbers_as_single_draws(size, state):
    shuffler, drawer = Rng(state), Rng(state)
    shuffled, drawn = list(range(size)), list(range(size))
    shuffler.shuffle(shuffled)
    for last in range(size - 1, 0, -1):
        other = drawer.below(last + 1)
        drawn[last], drawn[other] = drawn[other], drawn[last]
    assert (shuffled, shuffler.state) == (drawn, drawer.state)
