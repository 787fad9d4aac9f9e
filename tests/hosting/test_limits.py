"""What a host does with a phrase that is too much to work out, and with a frame that is none."""

from tabletop.core.effects.vocabulary import Cause
from tabletop.language.hosting.runner import Progress
from tabletop.language.runtime import helpers
from tests.hosting.versions import match_in, version_of


def test_a_condition_that_runs_out_of_work_is_refused_for_that_reason(monkeypatch):
    near = "there is a spy within 3 steps of it"
    when = f"there is a space where there is a space next to it where {near}"
    card = f"when: {when}, effects: [{{do: heal}}]"
    match = match_in(version_of("spyral", card=card))
    price, cause = match.rules.cards[-1].price, Cause(0, 0)
    assert price.is_met(match.public, cause)
    monkeypatch.setattr(helpers, "MAX_WORK", 10)
    assert not price.is_met(match.public, cause)
    assert price.refusal(match.public, cause) == "The condition of Test is too much to work out."


def test_a_state_does_not_fit_if_a_frame_beneath_the_top_names_no_effect():
    match = match_in(version_of("spyral"))
    state, sound = match.public.copy(), Progress(0, 0, -1, -1, program=0)
    state.stack = (sound.frame(), sound.frame())
    assert match.rules.fits(state)
    for wrong in (sound._replace(program=999), sound._replace(line=9)):
        state.stack = (wrong.frame(), sound.frame())
        assert not match.rules.fits(state)
