"""A row that may be a total never becomes a card in silence."""

import pytest

from tests.content.stored import todays
from tests.sheets.support import exported, files_in, taken


@pytest.fixture
def spooky(tmp_path):
    return todays("spooky-strategy", tmp_path / "version")


def laid_out(version, layout):
    """`body` and `stat` stand for the rows of those decks, which have 42 and 30 cards."""
    header, *rows = exported(version).splitlines()
    decks = {deck: [it for it in rows if f",{deck}," in it] for deck in ("body", "stat")}
    decks |= {"heads": decks["body"][:14], "limbs": decks["body"][14:]}
    return "\n".join(
        [header, *(it for part in layout.split("|") for it in decks.get(part, [part]))]
    )


@pytest.mark.parametrize(
    "layout",
    [
        "stat|Total stat bonuses,30|body",
        "body|stat|Total stat bonuses,30",
        "body|stat|Total stat bonuses,30.00,stat,,0",
        "body|stat|Total body parts,42|Total stat bonuses,30|Total cards in the deck,72",
        "heads|Total on top,14|limbs|Total further down,28|stat",
        "heads|Total on top,14|limbs|Bonuses|stat|Total of the rest,58",
        "body|stat|カード合計,72",
    ],
)
def test_a_total_word_and_a_sum_make_a_total(spooky, layout, capsys):
    before = files_in(spooky)
    assert taken(spooky, laid_out(spooky, layout))[0] == 0
    assert files_in(spooky) == before
    assert "was taken for a total" in capsys.readouterr().err


@pytest.mark.parametrize(
    "layout",
    [
        "body|stat|Total cards in the deck,71",
        "Total cards in the deck,72|body|stat",
        "stat|Total stat bonuses,29|body",
        "stat|Bonuses,30|body",
        "body|stat|Bonuses,30",
        "stat|Total stat bonuses,30,,,3,3,3|body",
    ],
)
def test_a_doubt_is_one_fault(spooky, layout, capsys):
    before = files_in(spooky)
    assert taken(spooky, laid_out(spooky, layout))[0] == 1
    assert files_in(spooky) == before
    assert capsys.readouterr().err.count("a total or a card?") == 1


@pytest.mark.parametrize("game", ["spyral", "real-one", "puzzle-species"])
def test_a_stale_total_is_refused_for_its_true_reason(game, tmp_path, capsys):
    version = todays(game, tmp_path / "version")
    assert taken(version, exported(version) + "Total cards in the box,99\n")[0] == 1
    (fault,) = [it for it in capsys.readouterr().err.splitlines() if "sheet.csv:" in it]
    assert "a total or a card?" in fault
