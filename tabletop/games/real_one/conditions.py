"""What an effect's `when` and `per` can ask about a piece and its team."""

from collections.abc import Callable, Iterator

from tabletop.core.effects.vocabulary import Fact, Measure
from tabletop.core.ids import Seat
from tabletop.core.wording import say
from tabletop.games.real_one.content import Content
from tabletop.games.real_one.rules.board import Board
from tabletop.games.real_one.rules.chain import RaceChain
from tabletop.games.real_one.rules.state import OPPONENT, Block, Piece


def _seat(chain: RaceChain, piece: Piece) -> Seat:
    return chain.rules.teams.owner[piece]


def _losses(chain: RaceChain, piece: Piece) -> int:
    return chain.rules.teams.kills(chain.public, OPPONENT[_seat(chain, piece)])


def _column(chain: RaceChain, piece: Piece) -> int:
    teams, state = chain.rules.teams, chain.public
    return (
        chain.rules.board.column[teams.block(state, piece)] + 1
        if teams.is_on_board(state, piece)
        else 0
    )


def _lead(chain: RaceChain, piece: Piece) -> int:
    enemy = chain.rules.teams.leaders[OPPONENT[_seat(chain, piece)]]
    return _column(chain, piece) - _column(chain, enemy)


MEASURES = (
    Measure(
        "followers",
        "number of {@followers}",
        "{@follower} that you have",
        lambda chain, piece: (
            len(chain.rules.teams.followers[_seat(chain, piece)]) - _losses(chain, piece)
        ),
        ("follower",),
        of_side=True,
    ),
    Measure(
        "losses",
        "number of lost {@followers}",
        "{@follower} that you have lost",
        _losses,
        of_side=True,
    ),
    Measure(
        "kills",
        "number of kills",
        "{@follower} that the enemy has lost",
        lambda chain, piece: chain.rules.teams.kills(chain.public, _seat(chain, piece)),
        of_side=True,
    ),
    Measure(
        "cards",
        "number of bonus cards",
        "bonus card that you hold",
        lambda chain, piece: len(chain.rules.cards.held(chain.public, _seat(chain, piece))),
        ("card", "hand"),
        of_side=True,
    ),
    Measure("column", "column", "column up to that piece", _column, me="that piece"),
    Measure(
        "lead",
        "lead on the other {@team}’s {@leader}",
        "block by which that piece is ahead of the enemy {@leader}",
        _lead,
        me="that piece",
    ),
)


def _place(name: str, words: str, test: Callable[[Board, Block, Seat], bool]) -> Fact:
    def is_there(chain: RaceChain, piece: Piece) -> bool:
        teams, state = chain.rules.teams, chain.public
        board, block = chain.rules.ground.now(state), teams.block(state, piece)
        return teams.is_on_board(state, piece) and test(board, block, _seat(chain, piece))

    return Fact(name, words, is_there)


def _marked(name: str, words: str, marks: str) -> Fact:
    return _place(name, words, lambda board, block, _: board.marks[block] in marks)


def places(content: Content) -> Iterator[Fact]:
    yield _marked("peace", say("a block of the {@peace zone}"), "XY")
    yield _marked("water", say("plain {@water}"), ".")
    yield _marked("b", "a B block", "B")
    yield _marked("f", "an F block", "F")
    yield _marked("finish", say("the {@finish line}"), "|")
    yield _place(
        "own_lane",
        say("{@a lane} of its own {@team}"),
        lambda board, block, seat: board.seat(block) == seat,
    )
    yield _place(
        "enemy_lane",
        say("{@a lane} of the other {@team}"),
        lambda board, at, seat: board.seat(at) != seat,
    )
    spaces = content.board.spaces
    for name in dict.fromkeys(space.name for space in spaces.values() if not space.solid):
        marks = "".join(mark for mark, space in spaces.items() if space.name == name)
        yield _marked(name, say("{name!a}", name=name), marks)


def holdings(content: Content) -> Iterator[Fact]:
    """A piece holds its team's cards."""
    yield Fact("crown", "the crown", lambda chain, piece: chain.rules.teams.is_leader[piece])
    yield Fact(
        "shield",
        "a guard’s shield",
        lambda chain, piece: chain.rules.teams.is_guarded(chain.public, piece),
    )
    yield Fact(
        "ice",
        "a freeze marker",
        lambda chain, piece: chain.rules.teams.frozen(chain.public, piece) > 0,
    )
    for entry in (*content.cards.bonus, *content.cards.disadvantage):
        yield Fact(
            entry.name, say("{name!a} card", name=entry.name), _holds(entry.name), of_side=True
        )


def _holds(name: str) -> Callable[[RaceChain, Piece], bool]:
    def holds(chain: RaceChain, piece: Piece) -> bool:
        seat = _seat(chain, piece)
        cards = chain.rules.cards.held(chain.public, seat) + chain.rules.cards.waiting(
            chain.public, seat
        )
        return any(chain.rules.cards.of[card].name == name for card in cards)

    return holds
