import pytest

from tabletop.core.rulebook import Figure, Heading, Paragraph, Span, parse_rules, read_rules
from tests.support import shipped


def words(text, **values):
    blocks = parse_rules(text, values, ())
    return ["".join(span.text for span in block.spans) for block in blocks]


def test_every_kind_of_block_needs_no_blank_line_around_it():
    text = "## Goal\nWin **big**,\nand soon.\n- One\n  more\n- Two\n![A view](board)\nThe end"
    assert parse_rules(text, {}, ()) == [
        Heading("Goal"),
        Paragraph((Span("Win "), Span("big", True), Span(", and soon."))),
        Paragraph((Span("One more"),), bullet=True),
        Paragraph((Span("Two"),), bullet=True),
        Figure("board", "A view"),
        Paragraph((Span("The end"),)),
    ]


def test_a_ruling_is_marked():
    assert parse_rules("- Our ruling: ties stand.", {}, ()) == [
        Paragraph((Span("Ties stand."),), bullet=True, ruling=True)
    ]


@pytest.mark.parametrize(
    ("limit", "wraps", "expected"),
    [(5, True, "Hold 5, or wrap."), (5, False, "Hold 5."), (0, True, "Hold any number.")],
)
def test_choices_nest_and_follow_the_values(limit, wraps, expected):
    text = "Hold {limit?{limit}{wraps?, or wrap|}|any number}."
    assert words(text, limit=limit, wraps=wraps) == [expected]


def test_a_bullet_that_a_choice_empties_is_dropped():
    assert words("- One\n- {extra?Two|}\n- Three", extra=False) == ["One", "Three"]


def test_an_expansions_section_runs_to_the_next_heading():
    text = "## Base\n\n## Giants {with giants}\n\nStomp.\n\n## End"
    assert parse_rules(text, {}, ()) == [Heading("Base"), Heading("End")]
    assert parse_rules(text, {}, ["giants"])[1:3] == [
        Heading("Giants", "giants"),
        Paragraph((Span("Stomp."),)),
    ]


def test_an_unknown_value_is_an_error():
    with pytest.raises(KeyError, match="lfie"):
        words("{lfie}", life=3)


def test_the_sign_for_a_ruling_is_explained_once_in_the_first_section_with_one():
    blocks = read_rules(shipped("spyral"))
    marks = [at for at, each in enumerate(blocks) if getattr(each, "ruling", False)]
    (key,) = (at for at, each in enumerate(blocks) if getattr(each, "is_note", False))
    assert marks[0] < key
    assert not any(isinstance(each, Heading) for each in blocks[marks[0] : key])
