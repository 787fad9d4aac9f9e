"""What can happen in a game, in the words that the lab reports."""

from collections.abc import Sequence

from tabletop.games.puzzle_species.content import CORE_STATS, Creature

ENDINGS = {"pile": "a Puzzle Pile was full", "deck": "the deck ran out"}


def possible_events(species: Sequence[Creature], giants: bool) -> dict[str, str]:
    events = {
        "turn": "a new turn begins",
        "draw": "a player draws",
        "play": "a card is played",
        "combo": "a combo is finished",
        "no_target": "a new combo can beat nothing",
        "decline": "a player declines to attack",
        "attack": "a combo is beaten",
        "keep": "a card goes onto a Puzzle Pile",
        "end": "the game ends",
        "pair_scores": "a pair in a pile scores",
        "pair_fails": "a pair in a pile scores nothing",
    }
    if any(effect.stat in CORE_STATS for creature in species for effect in creature.effects):
        events["effect"] = "an effect acts in a finished combo"
    if any(creature.order for creature in species):
        events["order"] = "a card sets how many cards others play"
    if any(creature.aid for creature in species):
        events["aid"] = "a card aids an attack"
    if any(creature.discard for creature in species):
        events["discard"] = "a card makes its player discard"
    if giants:
        events["attack_unfinished"] = "an unfinished combo is beaten"
        events["penalty"] = "a player loses points for unfinished combos"
    return events
