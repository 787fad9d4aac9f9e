"""What must hold of a table at any moment of a game on the model, whatever the content."""

from tabletop.core.geometry import Box
from tabletop.core.table import BACK, Stage
from tabletop.play.picker import Chosen, Picker, Refused
from tests.conformance.test_tables import AREAS, check_items, check_layout, check_targets
from tests.reach import peeks_to, shown_picks

END = Box(90, 170, 1100, 440)
_MOST_MOVES = 30  # whose gestures are tried


def check_moment(match, rng, area=AREAS[0]):
    check_no_secret_shows(match, rng, area)
    if match.outcome:
        summary = match.table.summary(match.view(None), END)
        assert summary.headline and summary.reason
        check_items(summary.items, END)
    else:
        check_gestures(match, rng, area)


def check_no_secret_shows(match, rng, area):
    """Another deal of the unseen cards changes nothing, and no item names one of them."""
    table, rules, stage = match.table, match.rules, Stage(area)
    for seat in (None, rng.below(match.setup.seats)):
        view = match.view(seat)
        layout = table.layout(view, stage)
        check_layout(layout, area)
        assert layout.hand or not rules.secret_hands
        assert table.layout(rules.view(view.sample(rng)[0], seat), stage) == layout
        unknown = {it for pool in view.pools if len(pool) > 1 for it in pool}
        assert not {f"thing:{it}" for it in unknown} & {it.key for it in layout.items}
        for name in {it.browse for it in layout.items} - {None}:
            assert table.browse(view, name).title


def check_gestures(match, rng, area):
    table, view, moves = match.table, match.view(match.to_act), list(match.moves())
    picker = Picker(match.rules, table, view, moves)
    rng.shuffle(moves)
    for move in moves[:_MOST_MOVES]:
        for picks in table.gestures(view, move):
            assert [picker.pick(it) for it in picks][-1] == Chosen(move)
    for pick in rng.choice(table.gestures(view, moves[0])):
        stage = Stage(area, picker.picks, picker.offered)
        layout = table.layout(view, stage)
        check_layout(layout, area)
        check_targets(layout, picker.offered)
        assert layout.prompt and (layout.asks or not view.public.question)
        assert peeks_to(table, view, stage, pick) is not None, pick
        if wrong := sorted(shown_picks(layout) - picker.offered - {None, BACK}):
            refusal = picker.pick(rng.choice(wrong), may_switch=False)
            assert isinstance(refusal, Refused) and refusal.reason
        table.preview(view, stage, moves[0])
        picker.pick(pick)
