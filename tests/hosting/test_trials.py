"""The trial table of a version that uses shared words."""

from tabletop.core.rng import Rng
from tabletop.play.tryout import Tryout
from tests.hosting.versions import match_in, version_of
from tests.support import every_game


@every_game
def test_dealing_gives_up_on_questions_that_never_end(game):
    asking = "{do: repeat, until: my gold is 5, effects: [{do: shuffle, what: omens, may: yes}]}"
    rules = f"counters: {{gold: {{}}}}\nsetup: [{asking}]"
    match = match_in(version_of(game, rules, decks="omens: [{name: Omen, count: 2}]"))
    assert match.edition.trial(match.rules).dealt(Rng(1)) is None


@every_game
def test_a_trial_opens_though_the_setup_knocks_out_whoever_begins(game):
    edition = version_of(game, "setup: [{do: knock_out, to: me}]")
    tryout = Tryout.of_card(edition, None, 1)
    assert len(tryout.match.public.out) == 1
