"""What can happen, and how a game can end, with a given content."""

from collections.abc import Iterator

from tabletop.core.effects.vocabulary import SPACE
from tabletop.core.events import Event
from tabletop.core.wording import say
from tabletop.games.real_one.content import RealOneEffect
from tabletop.games.real_one.rules import events
from tabletop.games.real_one.rules.cards import CardKind
from tabletop.games.real_one.rules.chain import Equipped
from tabletop.games.real_one.rules.state import BONUS, BOTH_LOST, DISADVANTAGE
from tabletop.games.real_one.rules.uses import HANDED_OVER
from tabletop.games.real_one.rules.words_in_use import words_added, words_in


def in_play(rules: Equipped) -> tuple[list[CardKind], list[RealOneEffect]]:
    """The cards of the decks that anything draws from, and the words that can act."""
    words, board = rules.vocabulary, rules.board
    spaces = (board.spaces if rules.is_plain else board.kinds_of_space).values()
    always = [it for space in spaces for it in words_in(words, space.effects, SPACE)]
    always += words_added(words)
    decks = set(board.tags.values()) if rules.is_plain else {BONUS, DISADVANTAGE}
    for _ in range(3):  # a space may draw from one deck, and a card of that from the other
        kinds = [kind for kind in rules.cards.kinds if kind.entry.count and kind.deck in decks]
        effects = always + [it for kind in kinds for it in words_in(words, kind.effects, kind.deck)]
        decks |= {effect.deck or BONUS for effect in effects if effect.do == "draw"}
    return kinds, effects


def possible_events(rules: Equipped) -> Iterator[type[Event]]:
    values, tags = rules.values, list(rules.board.tags.values())
    cards, effects = in_play(rules)
    by_effects = set(rules.vocabulary.events_of(effects))
    yield from by_effects
    yield from (events.Place, events.Step, events.Kill, events.Cross)
    yield from (events.Threat, events.OneMove, events.Pass, events.Finish)
    runs_out = DISADVANTAGE in tags or tags.count(BONUS) > len(rules.cards.deck.cards_in(BONUS))
    runs_out |= events.NoCard in by_effects
    by_rules: tuple[tuple[list[type[Event]], object], ...] = (
        ([events.Stall], values.stall_limit or values.leader_stall_limit),
        ([events.Deadlock], values.stall_limit),
        ([events.Restart], values.finishing == "restarts" or values.stall_limit),
        ([events.Take, events.Show, events.CardActs], cards),
        ([events.CrossOut], BONUS in tags or (tags and values.f_blocks_once)),
        ([events.Reshuffle], cards and runs_out),
        ([events.NoCard], runs_out),
        ([events.Keep], any(kind.is_free for kind in cards)),
        ([events.Handover, events.Decline], any(kind.moment in HANDED_OVER for kind in cards)),
        ([events.CurrentRises], values.current_turns > 1),
        ([events.Current, events.Carry], values.current_turns),
    )
    yield from (event for some, can_happen in by_rules if can_happen for event in some)


def endings(rules: Equipped) -> dict[str, str]:
    found = {"kill": say("{@a leader} was killed")}
    if rules.values.finishing != "restarts":
        found["finish"] = say("{@a leader} reached the {@finish line}")
    if not rules.is_plain or any(
        it.do == "kill" and not (it.to or "").endswith("follower") for it in in_play(rules)[1]
    ):
        found["effect"] = say("a card or a block killed {@a leader}")
    if not rules.is_plain:
        found[BOTH_LOST] = say("both {@leaders} were lost at once")
    return found
