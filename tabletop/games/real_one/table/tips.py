"""What is said of a piece, a block or a card under the pointer."""

from tabletop.core.effects.sentences import notes_of
from tabletop.core.table import Tip
from tabletop.core.terms import term
from tabletop.core.wording import say
from tabletop.games.real_one.rules.board import Board
from tabletop.games.real_one.rules.cards import CardKind
from tabletop.games.real_one.rules.rules import RealOneRules
from tabletop.games.real_one.rules.state import BONUS, DISADVANTAGE, TEAMS, Block, Piece, Race
from tabletop.games.real_one.rules.uses import PLAY, RIVAL_TURN, SECOND_MOVE
from tabletop.games.real_one.rules.words_in_use import words_in
from tabletop.language.hosting.vocabulary import HostVocabulary

_TAGS = {
    BONUS: Tip("B block", "Land here to draw a bonus card. Then the block is crossed out."),
    DISADVANTAGE: Tip("F block", "Land here and you draw a disadvantage card."),
}
_FINISH = {
    "wins": "{@A leader} that gets here wins the game. {@Followers} may stay.",
    "loses": "{@A leader} that gets here loses the game. {@Followers} may stay.",
    "restarts": "{@A leader} that gets here restarts the game. {@Followers} may stay.",
}
_LEADER = (
    "Steps one block ahead, diagonally ahead or sideways, across {@walls} too, and attacks in "
    "all five directions. If it is killed, its {@team} loses."
)
_FOLLOWER = (
    "Steps one block ahead, diagonally ahead or sideways, within its {@lane}. It attacks only "
    "diagonally ahead, and only so can it cross {@a wall}."
)
_MOMENTS = {
    RIVAL_TURN: "It acts by itself, as the opponent’s turn begins.",
    SECOND_MOVE: "It acts by itself, on a piece that has not moved in that turn.",
}


def block_tip(rules: RealOneRules, board: Board, block: Block) -> Tip | None:
    if block in board.finish:
        return Tip(say("{@Finish line}"), say(_FINISH[rules.values.finishing]))
    if block in board.tags:
        return _TAGS[board.tags[block]]
    return _peace_tip() if board.in_peace(block) else None


def current_rule(rules: RealOneRules) -> str:
    template = (
        "After every {turns:turn|# turns}, the {@current} carries the {@leader} that is further "
        "back up to {blocks:# block|# blocks} ahead. If they are level, it takes the one whose "
        "turn has just ended. It never carries {@a leader} onto the {@finish line}."
    )
    return say(template, turns=rules.current.period, blocks=rules.current.length)


def piece_tip(rules: RealOneRules, state: Race, piece: Piece, name: str, threatened: bool) -> Tip:
    seat, is_leader, current = rules.teams.owner[piece], rules.teams.is_leader[piece], rules.current
    guard = "Guarded: it cannot be killed until it moves."
    if turns := dict(state.guard_turns).get(piece):
        guard = say("Guarded for the enemy’s next {n:turn|# turns}, unless it moves.", n=turns)
    is_caught = is_leader and current.target(state) == seat
    notes = (
        (threatened, "Under threat: an enemy can reach it."),
        (is_caught, say("As things stand, the next {@current} takes this {@leader}.")),
        (rules.teams.is_guarded(state, piece), guard),
        (
            rules.teams.frozen(state, piece),
            say("Frozen for {n:# more turn|# more turns}.", n=rules.teams.frozen(state, piece)),
        ),
        (piece in state.moved, "It has moved this turn."),
        (rules.teams.is_sharing(state, piece), "No other piece may enter this shared block."),
    )
    title = (
        "{@Leader} of {@team} {team} ({name})"
        if is_leader
        else "{@Follower} of {@team} {team} ({name})"
    )
    lines = [
        *(note for applies, note in notes if applies),
        say(_LEADER if is_leader else _FOLLOWER),
    ]
    return Tip(say(title, team=term(TEAMS[seat]), name=name), "\n".join(lines))


def card_notes(words: HostVocabulary, card: CardKind, is_own: bool) -> str:
    notes, use = [], card.use
    if use and card.moment == PLAY:
        if is_own and use.stroke:
            notes.append("Drag it onto a piece, then pick its path one block at a time.")
        elif is_own:
            onto_piece = use.pieces is not None
            notes.append("Drag it onto a piece." if onto_piece else "Drag it onto the board.")
        if not card.is_free:
            notes.append("It cannot be used in the turn it is drawn.")
    elif card.moment:
        notes.append(_MOMENTS[card.moment])
    return "\n".join([*notes, *notes_of(words, words_in(words, card.effects, card.deck))])


def used_tip() -> Tip:
    return Tip("Used block", say("Its card has been drawn. It is now plain {@water}."))


def _peace_tip() -> Tip:
    return Tip(say("{@Peace zone}"), "A piece in here cannot attack or be attacked.")
