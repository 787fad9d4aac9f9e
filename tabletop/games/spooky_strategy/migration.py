"""The state in saves of formats 1 and 2."""

from tabletop.core.events import silent
from tabletop.core.hidden import FaceDown
from tabletop.core.rng import Rng
from tabletop.games.spooky_strategy.content import Stats
from tabletop.games.spooky_strategy.rules.compiled import SpookyChain
from tabletop.games.spooky_strategy.rules.endings import end_game
from tabletop.games.spooky_strategy.rules.rules import SpookyRules
from tabletop.games.spooky_strategy.rules.state import STAT_PILE, Change, Fight, SpookyState, Trail
from tabletop.language.hosting.migration import Plain, lay_cards, stack_of


def migrated(rules: SpookyRules, old: Plain, face_down: FaceDown) -> SpookyState:
    s = rules.blank(old["first"])
    _lay_cards(rules, s, old, face_down)
    for seat, space, monster in zip(rules.order.seats, old["pawns"], old["monsters"], strict=True):
        rules.move_pawn(s, seat, space)
        for key in ("atk", "defence", "sp", "kills", "deaths"):
            s.numbers[getattr(rules, key)[seat]] = monster[key]
    for slot, sheet in zip(rules.wounds, sheets := old.get("sheets", ()), strict=False):
        s.numbers[slot] = sheet["wounds"]
    for seat in old.get("extra_rolls", ()):
        s.numbers[rules.extra_rolls[seat]] += 1
    s.sheets = tuple(Stats(it["atk"], it["defence"], it["sp"]) for it in sheets)
    s.changes = tuple(Change(**it) for it in old.get("changes", ()))
    s.returns_on = tuple(it["returns_on"] for it in old["monsters"])
    s.seat, s.turn, s.skips = old["seat"], old["turn"], tuple(old.get("skips", ()))
    s.dice, s.numbers[rules.walking_roll] = tuple(old["dice"]), sum(old["dice"])
    s.trail, s.fight = (
        old["trail"] and Trail(**old["trail"]),
        old["fight"] and Fight(**old["fight"]),
    )
    s.foes, s.pacesetter = tuple(old["foes"]), old["pacesetter"]
    s.rolled_again, s.stack = old.get("rolled_again", 0), stack_of(old.get("pending", ()))
    if old["phase"] == "over":
        end_game(SpookyChain(rules, s, Rng(0), silent))
    else:
        s.task = old["phase"]
    return s


def _lay_cards(rules: SpookyRules, s: SpookyState, old: Plain, face_down: FaceDown) -> None:
    cards = {rules.stat_pile: face_down.piles[STAT_PILE], rules.discards: old["lost"]}
    for part, pile, spares in zip(rules.deck.parts, rules.part_piles, rules.spares, strict=True):
        cards |= {pile: face_down.piles[part], spares: face_down.piles[f"{part}:box"]}
    for body, stash, monster in zip(rules.bodies, rules.stashes, old["monsters"], strict=True):
        cards |= {body: monster["parts"], stash: monster["boosts"]}
    lay_cards(rules, s, cards)
