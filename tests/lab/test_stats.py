from collections import Counter

import pytest

from tabletop.core.rng import Rng
from tabletop.lab.phrases import percent, points
from tabletop.lab.stats import Ratio, quantile, z_for


def ratio_of(pairs):
    ratio = Ratio()
    for pair in pairs:
        ratio.add(*pair)
    return ratio


def test_a_win_rate_has_wilsons_interval():
    share = ratio_of([(1,)] * 60 + [(0,)] * 40).share()
    assert (share.value, share.low, share.high) == pytest.approx((0.6, 0.5020, 0.6906), abs=1e-4)


def test_no_wins_still_leaves_room_for_doubt():
    share = ratio_of([(0,)] * 20).share()
    assert (share.low, share.high) == pytest.approx((0, 0.1611), abs=1e-4)


def test_a_mean_has_students_interval():
    mean = ratio_of((value,) for value in range(1, 11)).mean()
    assert (mean.value, mean.low, mean.high) == pytest.approx((5.5, 3.334, 7.666), abs=5e-3)


def test_trials_that_go_together_count_as_one():
    single = ratio_of([(1, 1)] * 30 + [(0, 1)] * 30).share()
    tenfold = ratio_of([(10, 10)] * 30 + [(0, 10)] * 30).share()
    assert tenfold.low == pytest.approx(single.low)


def test_intervals_cover_the_truth_nineteen_times_in_twenty():
    rng = Rng(1)
    samples = [ratio_of((rng.below(4) == 0,) for _ in range(80)).share() for _ in range(600)]
    assert 0.93 < sum(each.low <= 0.25 <= each.high for each in samples) / 600 < 0.98


def test_the_median_and_its_interval():
    median = quantile(Counter(range(1, 101)), 0.5)
    assert (median.value, median.low, median.high) == (50, 41, 61)


def test_more_tests_need_more_evidence():
    assert (z_for(1), z_for(100)) == pytest.approx((1.96, 3.481), abs=1e-3)


def test_rounding_never_claims_always_or_never():
    shares = (0, 0.0001, 0.5, 0.9999, 1)
    assert [percent(share) for share in shares] == ["0%", "0.1%", "50%", "99.9%", "100%"]
    assert [points(gap) for gap in (-0.001, -0.05, 0.05)] == ["0", "−5", "+5"]
