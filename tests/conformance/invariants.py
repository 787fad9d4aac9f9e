"""What must hold at every decision, whatever the content."""

from collections import Counter

import msgspec

from tabletop.core.effects.programs import Choose
from tabletop.core.events import silent
from tabletop.core.geometry import Box
from tabletop.core.rng import Rng
from tabletop.core.table import Stage
from tabletop.games.registry import CATALOGUE
from tabletop.model.events import Shown, Triggered
from tabletop.play import save_format
from tabletop.play.picker import Chosen, Picker

WINDOW = Box(0, 56, 1280, 664)


def check_moves(match):
    rules, view, moves = match.rules, match.view(match.to_act), list(match.moves())
    assert moves, "a turn has no move"
    assert moves == list(rules.moves(view.public.copy()))
    assert len(set(moves)) == len({rules.notation(move) for move in moves}) == len(moves)


def check_state(match):
    public = match.public
    twin = public.copy()
    assert twin == public
    assert not set(_mutable_parts(public)) & set(_mutable_parts(twin))
    assert msgspec.json.decode(msgspec.json.encode(public), type=type(public)) == public
    cards = Counter(it for pile in public.places for it in pile if it < match.rules.parts.cards)
    assert cards == Counter(range(len(match.rules.card_names())))


def _mutable_parts(value):
    if isinstance(value, msgspec.Struct):
        parts, mutable = msgspec.structs.astuple(value), not value.__struct_config__.frozen
    elif isinstance(value, dict):
        parts, mutable = value.values(), True
    elif isinstance(value, list | set | bytearray | tuple | frozenset):
        parts, mutable = value, isinstance(value, list | set | bytearray)
    else:
        return
    if mutable:
        yield id(value)
    for part in parts:
        if not isinstance(part, int):
            yield from _mutable_parts(part)


def check_secrets(match, move, rng):
    """Two deals that look alike must look alike after the move, unless a card was turned up."""
    rules, view, results = match.rules, match.view(match.to_act), []
    dice = rng.next()
    for _ in range(2):
        public = view.sample(rng)[0]
        assert rules.view(public, view.seat) == view
        luck, events, shown = Rng(dice), [], []
        unheard = public.copy(), luck.copy()

        def hear(event, public=public, events=events, shown=shown):
            events.append(event)
            unseen = _unseen(rules, public)
            shown.append(unseen)
            assert getattr(event, "card", None) not in unseen, event

        rules.apply(public, luck, move, hear)
        rules.apply(*unheard, move, silent)
        assert unheard == (public, luck), "a move must not depend on who listens"
        cards = list(map(_turned_up, events))
        seen = rules.view(public, None)
        results.append(((shown, cards, _unseen(rules, public)), (seen, events)))
    (turned_up, seen), (also_turned_up, also_seen) = results
    if turned_up == also_turned_up:
        assert seen == also_seen, f"{rules.notation(move)} tells of hidden cards"


def _turned_up(event):
    """A shared step may show a card to everyone, and leave it face down."""
    if isinstance(event, Shown) and not event.seats:
        return event.things
    return event.thing if isinstance(event, Triggered) else getattr(event, "card", None)


def _unseen(rules, public):
    cards = rules.face_down(public)
    return {card for zone in (*cards.hands, *cards.piles.values()) for card in zone}


def check_table(match, move):
    """The move has a gesture whose picks are on the table. Gives its preview."""
    table, view = match.table, match.view(match.to_act)
    picker, gesture = Picker(match.rules, table, view, match.moves()), table.gestures(view, move)[0]
    for pick in gesture:
        stage = Stage(WINDOW, picker.picks, picker.offered)
        layout = table.layout(view, stage)
        assert layout.prompt
        assert layout.asks or not isinstance(move, Choose), "a preview would hide the question"
        result = picker.pick(pick)
    assert result == Chosen(move)
    return table.preview(view, stage, move)


def check_preview(preview, step):
    assert tuple(preview.events) == step.events[: len(preview.events)], step.move


def check_brain(match):
    view, moves = match.view(match.to_act), match.moves()
    before = view.public.copy()
    candidates = match.brain.candidates(view.public, moves)
    assert candidates and set(candidates) <= set(moves)
    assert match.brain.explain(view.public, candidates[0])
    chances = match.brain.evaluate(view.sample(Rng(3))[0])
    assert len(chances) == match.setup.seats
    assert all(-1e-4 <= chance <= 1 + 1e-4 for chance in chances)
    assert view.public == before


def check_save(match, file):
    file.write_bytes(save_format.encode(match, "A name"))
    _, loaded = save_format.read(file, CATALOGUE)
    assert (loaded.steps, loaded.edition.content) == (match.steps, match.edition.content)
    assert list(map(loaded.log, loaded.steps)) == list(map(match.log, match.steps))
