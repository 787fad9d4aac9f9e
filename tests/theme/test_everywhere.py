"""With every word renamed, none of the game's own is left anywhere."""

import json
import random
import re
from dataclasses import replace
from itertools import product
from pathlib import Path

import PIL.Image
import pytest

from tabletop.cli import main
from tabletop.content.values import rule_fields
from tabletop.core.effects.menus import changed, new_effect, values_for
from tabletop.core.effects.sentences import brief_of
from tabletop.core.effects.sentences import text_of as text_of_effects
from tabletop.core.geometry import Box
from tabletop.core.rulebook import Figure, Heading, credits_of, read_rules
from tabletop.core.rules import Setup
from tabletop.core.shapes import Image, Text
from tabletop.core.table import Player, Stage
from tabletop.core.theme.file import Theme, ThemeFile
from tabletop.games.registry import CATALOGUE
from tabletop.play import results
from tabletop.play.lesson import Lesson, tutorials_of
from tabletop.play.match import Match
from tabletop.play.picker import Picker, Refused
from tabletop.play.puzzles import Attempt, puzzles_of
from tabletop.play.tryout import Tryout
from tabletop.printing import export
from tabletop.printing.booklet import pages_of
from tabletop.printing.page import Options
from tabletop.ui.shared.covers import cover_of
from tabletop.workshop.cookbook import ideas_for, with_idea
from tabletop.workshop.editing.menus import menus_of
from tests.printing.paper import opened, text_of
from tests.support import lively_move, shipped
from tests.theme.versions import leaves, themed

AREA = Box(0, 56, 1280, 664)
MOST_DECISIONS = 48
# Cards, spaces and a sign that are named like a pawn, and the lab's word for whoever is ahead.
_OTHER_MEANINGS = (
    *("Grinning Skull", "Witch's Broom", "Frog Flipper", "Sneaky Cat", "Wise Owl"),
    "Spider Bite",
    *("Bat Roost", "Pumpkin Patch", "Toadstool Bog", "the red skull", "The leader after a third"),
)
games = pytest.mark.parametrize("game", ["spyral", "real-one", "puzzle-species", "spooky-strategy"])


def renamed(game):
    """The brace would stop a sentence that is read as a template twice."""
    words = shipped(game).game.themable.words
    lines = [f"  {word.key}: ['quux{{{at}', 'quuxen{{{at}']" for at, word in enumerate(words)]
    return themed(game, "\n".join(["words:", *lines]), "Renamed")


def left_in(edition, texts):
    """In any case of letters. A hole that was never filled counts too."""
    words = edition.game.themable.words
    forms = [(word, re.escape(it)) for word in words for it in (word.one, word.many) if it]
    old = "|".join(it if word.one in ("X", "Y", "START") else f"(?i:{it})" for word, it in forms)
    pattern = re.compile(rf"\b({old}|{edition.game.listing.title})\b(?![=]|\.\w)|\{{@")
    other_meanings = [*_OTHER_MEANINGS, credits_of(edition)]
    left = set()
    for text in set(texts):
        rest = " ".join(text.split())
        for phrase in other_meanings:
            rest = rest.replace(phrase, "")
        left |= {rest[max(0, it.start() - 30) : it.end() + 30] for it in pattern.finditer(rest)}
    return sorted(left)


def texts_in(picture):
    return [it.text for it in leaves(picture.shapes) if isinstance(it, Text)] if picture else []


def texts_of_items(items):
    for item in items:
        yield from texts_in(item.picture)
        if item.tip:
            yield from (item.tip.title, item.tip.text, *texts_in(item.tip.picture))


def all_expansions(edition):
    return tuple(each.id for each in edition.game.expansions)


def new_match(edition):
    setup = Setup(edition.game.listing.usual_seats, all_expansions(edition))
    return Match(edition, setup, [Player(f"P{seat}") for seat in range(setup.seats)], 1)


def texts_of_decision(match, move):
    table, view, stage = match.table, match.view(match.to_act), Stage(AREA)
    layout, preview = table.layout(view, stage), table.preview(view, stage, move)
    yield from (layout.prompt, preview.text, *(each.label for each in layout.buttons))
    yield from texts_of_items([*layout.items, *preview.items])
    yield match.hint(view, move)
    picker = Picker(match.rules, table, view, match.moves())
    for start in {(), table.gestures(view, move)[0][:-1]}:
        for pick in {item.pick for item in layout.items if item.pick}:
            picker.picks = start
            if isinstance(answer := picker.pick(pick, may_switch=False), Refused):
                yield answer.reason


@games
def test_at_the_table(game):
    match, texts = new_match(renamed(game)), []
    while not match.outcome and len(match.steps) < MOST_DECISIONS:
        move = lively_move(match)
        if len(match.steps) % 4 == 1:
            texts += texts_of_decision(match, move)
        for beat in match.play(move):
            texts += [beat.cue.banner, beat.cue.pause, *(pop.text for pop in beat.cue.pops)]
    while not match.outcome:
        match.resign(len(match.resigned))
    summary = results.summary(match, Box(0, 0, 1100, 440))
    texts += [summary.headline, summary.reason, *texts_of_items(summary.items)]
    texts += [line for step in match.steps for line in match.log(step)]
    assert any("quux" in text.lower() for text in texts)
    assert left_in(match.edition, texts) == []


@games
def test_in_the_rules_and_the_box(game):
    edition = renamed(game)
    kit, texts = edition.kit(all_expansions(edition)), [edition.tagline]
    for block in read_rules(edition, all_expansions(edition)):
        if isinstance(block, Heading | Figure):
            texts.append(block.text if isinstance(block, Heading) else block.caption)
        else:
            texts.append("".join(span.text for span in block.spans))
    texts += [text for it in kit.cards for text in (it.title, it.deck, it.meaning, *it.stats)]
    texts += [piece.name for piece in kit.pieces]
    assert left_in(edition, texts) == []


@games
def test_in_every_kind_of_effect(game):
    edition, texts, rng = renamed(game), [], random.Random(1)
    with edition.terms.in_use():
        words = edition.game.vocabulary(edition.content)
        for holder, action in product(words.holders, words.actions):
            effect = new_effect(words, holder, action)
            for _ in range(25 if effect else 0):
                key = rng.choice([it for it in effect.__struct_fields__ if it != "do"])
                blank = getattr(words.effect_type(do=action), key)
                value = rng.choice(values_for(words, effect, key) or [blank])
                effect = changed(words, effect, holder, key, value) or effect
                texts += [
                    text_of_effects(words, [effect], holder),
                    brief_of(words, effect, holder)[1],
                ]
            for menu in menus_of(words, effect, holder) if effect else ():
                texts += [
                    menu.about,
                    *(text for it in menu.choices() for text in (it.text, it.detail)),
                ]
    assert left_in(edition, texts) == []


@games
def test_on_the_cards_of_the_cookbook(game):
    edition, texts = renamed(game), []
    for idea in ideas_for(game, terms=edition.terms):
        kit = replace(edition, content=with_idea(edition.content, idea)).kit()
        texts += [it for card in kit.cards for it in (card.meaning, *texts_in(card.front))]
        texts += [it.name for it in kit.pieces]
        texts += [it.meaning for it in kit.board.key] if kit.board else []
    assert left_in(edition, texts) == []


@games
def test_in_what_the_cookbook_adds_to_the_rules(game):
    edition, texts = renamed(game), []
    for idea in ideas_for(game, terms=edition.terms):
        with edition.terms.in_use():
            chapters = edition.game.additions(with_idea(edition.content, idea))
            texts += [str(entry.text) for it in chapters for entry in it.entries]
    assert left_in(edition, texts) == []


@games
def test_in_the_lessons_and_the_puzzles(game):
    edition, texts = renamed(game), []
    for tutorial in tutorials_of(edition.game):
        lesson = Lesson(edition.game, tutorial, themed=edition)
        while lesson.step:
            texts += [lesson.title, lesson.words]
            if (move := lesson.expected()) is not None:
                texts += [beat.cue.log for beat in lesson.match.play(move)]
            lesson.advance()
    attempt = Attempt(edition.game, puzzles_of(edition.game)[0], edition)
    texts += texts_of_decision(attempt.match, attempt.next_in_solution())
    assert left_in(edition, texts) == []


@games
def test_in_the_set_up_and_the_trial(game):
    edition = renamed(game)
    texts = [text for it in rule_fields(edition) for text in (it.title, it.description)]
    texts += [text for it in edition.expansions for text in (it.title, it.blurb)]
    for file in edition.game.listing.content.rglob("game.yaml"):
        lines = re.findall(r"(?m)^  recommended.*?: ([A-Z].*)", file.read_text("utf-8"))
        texts += map(edition.terms.title, lines)
    tryout = Tryout.of_card(edition, None, 1)
    trial, position = tryout.trial, tryout.position
    texts += [it.title for it in (*trial.settings(position), *trial.piles(position))]
    assert left_in(edition, texts) == []


@games
def test_in_the_pdf(game):
    edition = renamed(game)
    pages = pages_of(edition, Options(backs=False, expansions=all_expansions(edition)))
    texts = [
        " ".join(it for each in page.stamps for it in texts_in(each.picture)) for page in pages
    ]
    texts += map(text_of, opened(pages[:2]))  # making all of the file would take seconds
    assert left_in(edition, texts) == []


@games
def test_in_the_export(game, tmp_path, monkeypatch):
    edition, texts = renamed(game), []

    def note_its_words(picture, w, h):
        texts.extend(texts_in(picture))
        return PIL.Image.new("RGBA", (1, 1))

    monkeypatch.setattr(export, "painted", note_its_words)
    monkeypatch.setattr(export, "png_of", lambda *_: b"")
    written = export.export_kit(edition.kit(all_expansions(edition)), edition.title, tmp_path)
    texts += re.findall(r'"(?:SaveName|Nickname|Description)": (.*)', written[-1].read_text())
    assert left_in(edition, texts) == []


@games
def test_in_the_labs_report(game, capsys, tmp_path):
    edition, page = renamed(game), tmp_path / "report.html"
    call = ["playtest", game, "--content", str(edition.folder), "--games", "2", "--jobs", "1"]
    assert main([*call, "--json", "--report", str(page)]) == 0
    document = json.loads(capsys.readouterr().out)
    sentences = [it["message"] for key in ("findings", "questions") for it in document[key]]
    shown = re.sub(r"(?s)<style>.*?</style>|<[^>]*>", " ", page.read_text("utf-8"))
    assert left_in(edition, [shown, *sentences]) == []
    plain = shipped(game).game.rules(shipped(game).content, Setup(CATALOGUE[game].usual_seats))
    assert list(document["events"]) == list(plain.event_kinds)
    assert {card["name"] for card in document["cards"]} == set(plain.card_names())


@games
def test_every_picture_of_a_theme_is_used(game):
    edition, parts = themed(game, ""), shipped(game).game.themable
    roles = {role: f"{role}.svg" for role in parts.keys()["pictures"]}
    for name in roles.values():
        (edition.folder / name).touch()
    edition = replace(edition, theme=Theme(ThemeFile(pictures=roles)))
    kit, match = edition.kit(), new_match(edition)
    pictures = [
        cover_of(edition),
        *(it.back for it in kit.cards),
        *(it.picture for it in kit.pieces),
    ]
    pictures += [match.table.seat_style(seat).emblem for seat in range(match.setup.seats)]
    pictures += [kit.board.picture] if kit.board else []
    images = (it for picture in pictures for it in leaves(picture.shapes) if isinstance(it, Image))
    assert {Path(image.path).stem for image in images} == set(roles)
    items = match.table.layout(match.view(0), Stage(AREA)).items
    largest = max((it for it in items if it.picture), key=lambda it: it.box.w * it.box.h)
    assert has_image(largest.picture) or "board" not in roles
    assert any(has_image(it.picture) for it in items if it.picture and it is not largest)


def has_image(picture):
    return any(isinstance(each, Image) for each in leaves(picture.shapes))
