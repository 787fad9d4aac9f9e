"""A designer's nouns, in both numbers."""

import pytest

from tabletop.core.messages import Term
from tests.folders.games import make, written
from tests.support import match_of

PAIRS = """
    cookie/cookies zombie/zombies chaos/chaos bonus/bonuses potato/potatoes axe/axes box/boxes
    movie/movies Lens/Lenses news/news Hero/Heroes Wolf/Wolves ruby/rubies spy/spies pie/pies
    house/houses shoe/shoes torch/torches cache/caches boss/bosses key/keys die/dice taxi/taxis
"""


@pytest.mark.parametrize("pair", PAIRS.split())
def test_a_common_word_is_right_from_either_number(pair):
    one, many = pair.split("/")
    assert Term.of(one) == Term.of(many) == Term(one, many)


GAME = """
title: Kitchen
seats: 2
counters:
  pierogi: {singular: pierog}
  larva: {plural: larvae}
places: {loci: {singular: locus}}
pieces: {gnocchi: {singular: gnocco, count: 2}}
dice: {tali: {singular: talus}}
turn:
  - name: Cook
    effects: [{do: add, stat: pierogi}, {do: add, stat: larvae, amount: 2}]
score: my pierog + count of gnocchi in locus
end: {when: round is over 3}
"""


def test_anything_can_give_its_other_number(tmp_path):
    match = make(match_of(written(tmp_path / "kitchen", GAME)), "Cook")
    log = str(match.log(match.steps[-1]))
    assert "1 pierog." in log and "2 larvae" in log
    inventory = match.rules.script.inventory
    assert inventory.families["loci"].term == Term("locus", "loci")
    assert {it.term.one for it in inventory.kinds} == {"gnocco", "talus"}
