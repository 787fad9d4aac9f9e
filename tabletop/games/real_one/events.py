"""What can happen, and how a game can end, with a given content."""

from tabletop.games.real_one.content import Values
from tabletop.games.real_one.movement import Movement
from tabletop.games.real_one.state import BONUS, DISADVANTAGE


def event_kinds(movement: Movement) -> dict[str, str]:
    values, decks = movement.values, movement.decks
    tags = list(movement.board.tags.values())
    effects = {
        effect for effect, deck in zip(decks.effect, decks.deck, strict=True) if deck in tags
    }
    guard, freeze, mislead = (name in effects for name in ("guard", "freeze", "misinformation"))
    runs_out = DISADVANTAGE in tags or tags.count(BONUS) > decks.deck.count(BONUS)
    restarts = values.finishing == "restarts"
    kinds = (
        ("place", "a piece is set up", True),
        ("step", "a piece steps", True),
        ("kill", "a piece is killed", True),
        ("cross", "a follower crosses a wall by attacking", True),
        ("threat", "a leader begins its turn under threat", True),
        ("one_move", "a turn has no second move", True),
        ("pass", "a seat cannot move and passes", True),
        ("stall", "a seat must move ahead", values.stall_limit or values.leader_stall_limit),
        ("finish", "a leader reaches the finish line", True),
        ("restart", "the game restarts", restarts),
        ("take", "a card is drawn", effects),
        ("show", "a drawn card is shown to both seats", effects),
        ("play", "a card acts", effects),
        (
            "cross_out",
            "a B or F block is crossed out",
            BONUS in tags or (tags and values.f_blocks_once),
        ),
        ("reshuffle", "used cards are shuffled back", effects and runs_out),
        ("no_card", "a B or F block finds no card left", runs_out),
        ("hop", "a piece hops", "hop" in effects),
        ("overtake", "a piece overtakes", "overtake" in effects),
        ("guard", "a piece is guarded", guard),
        ("keep", "a guard card is kept for later", guard),
        ("unguard", "a guarded piece moves", guard),
        ("share", "an attacker shares a guarded piece's block", guard),
        ("handover", "a card hands a decision to the opponent", freeze or mislead),
        ("decline", "a disadvantage card is not taken up", freeze or mislead),
        ("mislead", "the opponent moves a follower", mislead),
        ("freeze", "a follower is frozen", freeze),
        ("thaw", "a follower thaws", freeze),
    )
    return {kind: meaning for kind, meaning, possible in kinds if possible}


def endings(values: Values) -> dict[str, str]:
    kill = {"kill": "a leader was killed"}
    if values.finishing != "restarts":
        return {**kill, "finish": "a leader reached the finish line"}
    return kill
