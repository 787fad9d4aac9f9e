"""What can happen, and how a game can end, with a given content."""

from tabletop.core.effects.vocabulary import SPACE
from tabletop.core.wording import say
from tabletop.games.real_one.content import RealOneEffect
from tabletop.games.real_one.rules.cards import CardKind
from tabletop.games.real_one.rules.chain import Equipped
from tabletop.games.real_one.rules.state import BONUS, DISADVANTAGE
from tabletop.games.real_one.rules.uses import ENEMY_PICKS, HANDED_OVER
from tabletop.games.real_one.rules.words_in_use import has_counted_move, words_added, words_in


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


def event_kinds(rules: Equipped) -> dict[str, str]:
    values, tags = rules.values, list(rules.board.tags.values())
    cards, effects = in_play(rules)
    does = {effect.do for effect in effects}
    swims = [effect for effect in effects if effect.do == "move" and not effect.direction]
    is_counted = has_counted_move(rules.vocabulary)
    long_swims = {bool(effect.attack) for effect in swims if effect.length > 1 or is_counted}
    carries = any(effect.direction for effect in effects)
    misleads = any(it.trigger in HANDED_OVER or it.to in ENEMY_PICKS for it in swims)
    hands_over = any(kind.moment in HANDED_OVER for kind in cards)
    bonus_cards = len(rules.cards.deck.cards_in(BONUS))
    runs_out = DISADVANTAGE in tags or tags.count(BONUS) > bonus_cards or "draw" in does
    crosses_out = BONUS in tags or (tags and values.f_blocks_once)
    kinds = (
        ("place", "a piece is set up", True),
        ("step", "a piece steps", True),
        ("kill", "a piece is killed", True),
        ("cross", say("{@a follower} crosses {@a wall} by attacking"), True),
        ("threat", say("{@a leader} begins its turn under threat"), True),
        ("one_move", "a turn has no second move", True),
        ("pass", "a seat cannot move and passes", True),
        ("stall", "a seat must move ahead", values.stall_limit or values.leader_stall_limit),
        ("finish", say("{@a leader} reaches the {@finish line}"), True),
        ("deadlock", "neither seat can be made to move ahead", values.stall_limit),
        ("restart", "the game restarts", values.finishing == "restarts" or values.stall_limit),
        ("take", "a card is drawn", cards),
        ("show", "a drawn card is shown to both seats", cards),
        ("play", "a card acts", cards),
        ("cross_out", "a B or F block is crossed out", crosses_out),
        ("reshuffle", "used cards are shuffled back", cards and runs_out),
        ("no_card", "a B or F block finds no card left", runs_out),
        ("hop", "a piece hops", False in long_swims),
        ("overtake", "a piece overtakes", True in long_swims),
        ("guard", "a piece is guarded", "guard" in does),
        ("keep", "a guard card is kept for later", any(kind.is_free for kind in cards)),
        ("unguard", "a guarded piece moves", "guard" in does),
        ("share", "an attacker shares a guarded piece's block", "guard" in does),
        ("handover", "a card hands a decision to the opponent", hands_over),
        ("decline", "a disadvantage card is not taken up", hands_over),
        ("mislead", say("the opponent moves {@a follower}"), misleads),
        ("freeze", say("{@a follower} is frozen"), "freeze" in does),
        ("thaw", say("{@a follower} thaws"), "freeze" in does),
        ("current_rises", say("the {@current} is about to come"), values.current_turns > 1),
        ("current", say("the {@current} catches {@a leader}"), values.current_turns),
        ("carry", "a piece is carried", carries or values.current_turns),
        ("swap", "two pieces change places", "swap" in does),
        ("lose", "a card or a block kills a piece", "kill" in does),
        ("revive", say("a lost {@follower} comes back"), "revive" in does),
        ("discard", "a card is discarded", "discard" in does),
        ("cancel", "a card is cancelled", "cancel" in does),
        ("extra_move", "a turn gains or loses a move", "extra_move" in does),
    )
    return {kind: meaning for kind, meaning, can_happen in kinds if can_happen}


def endings(rules: Equipped) -> dict[str, str]:
    found = {"kill": say("{@a leader} was killed")}
    if rules.values.finishing != "restarts":
        found["finish"] = say("{@a leader} reached the {@finish line}")
    if not rules.is_plain or any(
        it.do == "kill" and not (it.to or "").endswith("follower") for it in in_play(rules)[1]
    ):
        found["effect"] = say("a card or a block killed {@a leader}")
    return found
