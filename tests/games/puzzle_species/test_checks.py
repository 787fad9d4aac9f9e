import shutil

import pytest

from tabletop.content.loading import load_edition, read_edition
from tabletop.core.rules import Setup
from tabletop.core.table import Player
from tabletop.games.puzzle_species.game import PuzzleSpecies
from tabletop.games.puzzle_species.listing import LISTING
from tabletop.paths import SHIPPED_CONTENT
from tabletop.play.match import Match
from tests.games.puzzle_species.positions import PLAIN, card, content, effect
from tests.support import play_on

GAME = PuzzleSpecies(LISTING)
NEW = ("cards", "base", len(PLAIN))


def adding(**more):
    return effect("add", "me", "health", **more)


def with_effect(does):
    return card("X", ">", effects=[does])


def test_sound_content_has_no_problem():
    assert list(GAME.check(content())) == []
    assert not read_edition(GAME, SHIPPED_CONTENT / GAME.listing.id).faults


@pytest.mark.parametrize(
    ("faulty", "path", "words"),
    [
        (card("X", ">", colour="bleu"), ("colour",), "did you mean blue?"),
        (card("X", ">", needs_buddy="pink"), ("needs_buddy",), "declare it under `colours`"),
        (card("X", ">", shape="wavy"), ("openings", "right"), "no shape named wavy"),
        (card("X", ""), ("openings",), "has no opening"),
        (card("L", ">"), ("name",), "two cards are called L"),
        (card("X", ">") | {"stats": {"strenght": 1}}, ("stats", "strenght"), "strength?"),
        (with_effect(adding(amount=1, buddies="count")), ("effects", 0, "buddies"), "either"),
        (with_effect({"do": "draw", "trigger": "score"}), ("effects", 0, "trigger"), "cannot act"),
        (with_effect({"do": "steal", "to": "me"}), ("effects", 0, "to"), "cannot be done to me"),
        (with_effect({"do": "add"}), ("effects", 0), "needs a stat"),
        (with_effect(adding(trigger="beaten")), ("effects", 0, "trigger"), "beaten by then"),
        (with_effect(adding(trigger="score")), ("effects", 0, "stat"), "only cuteness"),
        (with_effect(adding(trigger="combo", per="pile")), ("effects", 0, "per"), "only the cards"),
        (with_effect(adding(trigger="defend", per="hand")), ("effects", 0, "per"), "one moment"),
        (
            card("X", ">", effects=[adding(buddies="total")]),
            ("effects", 0, "buddies"),
            "`of: energy`",
        ),
        (card("X", ">", effects=[adding(amount=1, of="energy")]), ("effects", 0, "of"), "remove"),
        (
            card("X", ">", effects=[adding(amount=1, when={"under": 2})]),
            ("effects", 0, "when"),
            "go together",
        ),
    ],
)
def test_a_faulty_card_is_named_with_its_cause(faulty, path, words):
    [fault] = [problem for problem in GAME.check(content(faulty)) if not problem.warning]
    assert fault.path == (*NEW, *path)
    assert words in fault.message


@pytest.mark.parametrize(
    ("odd", "words"),
    [
        (card("X", ">", shape="square"), "no card pairs with X"),
        (card("X", ">", needs_buddy="blue"), "no card pairs with X"),
        (card("X", ">", effects=[adding(buddies="total", of="energy")] * 5), "text is too long"),
        (card("X" * 30, ">"), "name will not fit"),
        (with_effect(adding(when={"colour": "blue"})), "never acts"),
        (with_effect(adding(when={"stat": "health", "over": 50})), "never acts"),
        (with_effect(adding(per="energy")), "no energy to count"),
        (with_effect(effect("add", "me", "strength", trigger="win")), "attacks only once"),
    ],
)
def test_a_doubtful_card_is_a_warning(odd, words):
    [problem] = GAME.check(content(odd))
    assert problem.warning
    assert words in problem.message


def test_a_deck_that_cannot_be_played_is_refused():
    [no_fit] = GAME.check(content(plain=PLAIN[:1]))
    assert "no two of these cards fit" in no_fit.message
    small = content(card("A", "<", count=5), card("B", ">", count=5), plain=[], hand_size=5)
    assert [problem.path for problem in GAME.check(small)] == [("game", "rules", "hand_size")]
    huge = content(*(card(f"N{number}", ">", count=500) for number in range(10)))
    assert "limit of 5,000" in next(iter(GAME.check(huge))).message


def test_a_deck_may_serve_two_seats_and_not_five():
    deck = content(plain=PLAIN[:2], hand_size=12)
    assert GAME.refusal(deck, Setup(2)) is None
    assert "too few to deal 12 to each of 5" in GAME.refusal(deck, Setup(5))


def test_a_designer_declares_a_stat_a_colour_and_a_shape_with_no_code(tmp_path):
    shutil.copytree(SHIPPED_CONTENT / GAME.listing.id, tmp_path / "mine")
    (tmp_path / "mine" / "cards.yaml").write_text("""
stats:
  health: {paint: "#ff9fae", icon: heart}
  strength: {paint: "#ffc24d", icon: burst}
  cuteness: {paint: "#dcb8ff", icon: flower}
  Luck: {paint: "#222222", icon: star}
colours: {Night: {paint: "#222244", icon: cloud}}
shapes: {Pointy: arrow}
base:
  - {name: Clover, count: 20, colour: night, openings: {left: pointy}, stats: {LUCK: 3}}
  - name: Gambler
    count: 20
    colour: Night
    openings: {right: Pointy}
    effects:
      - {do: add, to: me, stat: strength, buddies: total, of: luck}
      - {do: set, to: buddies, stat: cuteness, amount: 4, when: {stat: luck, over: 2}}
""")
    edition = load_edition(GAME, tmp_path / "mine")
    match = play_on(Match(edition, Setup(2), [Player("A"), Player("B")], 1))
    assert match.rules.stats.totals[0, 1] == (0, 3, 4)
    assert max(match.outcome.scores) > 0
    assert edition.kit().cards[0].stats["luck"] == 3
