"""Problems that the figures prove.

A finding needs its whole interval to lie beyond what a sound game may show. The intervals are
widened for the number of things tested (Bonferroni), so more cards bring no more false alarms.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from tabletop.core.wording import counted, listed
from tabletop.lab.figures import FEWEST_DRAWS, CardFigures, Figures
from tabletop.lab.phrases import percent, points, whole, with_interval
from tabletop.lab.stats import RISK, Ratio, z_for
from tabletop.lab.tally import EARLY_LEADER, FINISHED, FIRST_MOVER, TURNS, Key

_FAMILIES = 4  # of tests that share the risk: balance, cards' effect, cards' use, unused parts
_SEAT_EDGE = 0.02  # above or below a fair share of wins
_CARD_EDGE = 0.05  # in its holder's chance to win
_DEAD_USE = 0.1  # of how often the cards of its deck are played
_RUNAWAY = 0.7  # of the way from a fair share to certainty
_NEVER = 0.03  # unseen, and proved rarer than this share of games
_SPACES_NAMED = 6


@dataclass(frozen=True)
class Finding:
    kind: str
    title: str
    message: str
    watch: int  # the number of a game that shows it


def findings_in(figures: Figures) -> list[Finding]:
    inspector = _Inspector(figures)
    return [
        *inspector.endless_games(),
        *(inspector.seat_advantages() if figures.has_equal_bots else ()),
        *(inspector.runaway_leader() if figures.has_equal_bots else ()),
        *inspector.strong_and_weak_cards(),
        *inspector.undrawn_cards(),
        *inspector.unplayed_cards(),
        *inspector.silent_rules(),
        *inspector.unvisited_spaces(),
    ]


def _rules_out(chance: float, tries: int, tests: int) -> bool:
    """Would something this likely have been seen in so many tries?"""
    return (1 - chance) ** tries * _FAMILIES * tests < RISK


class _Inspector:
    def __init__(self, figures: Figures) -> None:
        self._figures = figures
        self._rules = figures.bench.rules
        self._balance_z = z_for(_FAMILIES * (len(figures.sides) + 2))
        self._card_z = z_for(_FAMILIES * len(figures.cards))
        self._parts = len(self._rules.event_kinds) + len(
            figures.board.spaces if figures.board else ()
        )
        self._games = counted(figures.games, "game")
        self._decks: dict[str, list[CardFigures]] = {}
        for card in figures.cards:
            if card.deck is not None:
                self._decks.setdefault(card.deck, []).append(card)

    def endless_games(self) -> Iterator[Finding]:
        if endless := self._figures.games - self._figures.finished:
            yield Finding(
                "endless_games",
                "Some games do not end",
                f"{endless:,} of {self._games} had no result after "
                f"{counted(self._rules.move_cap, 'decision')}.",
                self._lowest(FINISHED),
            )

    def seat_advantages(self) -> Iterator[Finding]:
        figures = self._figures
        fair = sum(figures["seat", seat].value for seat in figures.sides) / len(figures.sides)
        suspects: dict[Key, str] = {FIRST_MOVER: "The side that moves first"}
        suspects |= {("seat", seat): name for seat, name in figures.sides.items()}
        for key, name in suspects.items():
            bounds = figures[key].share(self._balance_z)
            is_ahead = bounds.low > fair + _SEAT_EDGE
            # Of two seats, one's loss is only the other's gain told again.
            is_behind = bounds.high < fair - _SEAT_EDGE and (
                key == FIRST_MOVER or len(figures.sides) > 2
            )
            if is_ahead or is_behind:
                yield Finding(
                    "seat_advantage",
                    f"{'An advantage' if is_ahead else 'A handicap'} for {name.lower()}",
                    f"{name} won {with_interval(figures[key].share())} of "
                    f"{counted(figures.finished, 'game')}, where {percent(fair)} would be fair.",
                    self._highest(key) if is_ahead else self._lowest(key),
                )

    def runaway_leader(self) -> Iterator[Finding]:
        wins, fair = self._figures[EARLY_LEADER], self._figures.fair_share
        is_usual = 2 * wins.games >= self._figures.finished
        if is_usual and wins.share(self._balance_z).low > fair + _RUNAWAY * (1 - fair):
            yield Finding(
                "runaway_leader",
                "An early lead decides the game",
                f"The side that led a third of the way through won {with_interval(wins.share())} "
                f"of {counted(wins.games, 'game')}, so the rest of the game changes little.",
                self._highest(EARLY_LEADER),
            )

    def strong_and_weak_cards(self) -> Iterator[Finding]:
        cards = [card for card in self._figures.cards if card.has_effect]
        for card in sorted(cards, key=lambda card: -card.effect.value):
            bounds, key = card.effect.mean(self._card_z), ("holders", card.name)
            evidence = (
                f"Drawing {card.name}, and not another card of its deck, changed a seat's chance "
                f"to win by {with_interval(card.effect.mean(), points)} points. Its holders won "
                f"{percent(card.holders.value)} of the time, in {whole(card.holders.y)} draws."
            )
            if bounds.low > _CARD_EDGE:
                title = f"{card.name} is too strong"
                yield Finding("dominant_card", title, evidence, self._highest(key))
            elif bounds.high < -_CARD_EDGE:
                yield Finding("weak_card", f"{card.name} is too weak", evidence, self._lowest(key))

    def undrawn_cards(self) -> Iterator[Finding]:
        tests = len(self._figures.cards)
        for cards in self._decks.values():
            draws = sum(card.drawn for card in cards)
            size = sum(card.copies for card in cards)
            undrawn = [
                card.name
                for card in cards
                if not card.drawn
                and (
                    _rules_out(card.copies / size, draws, tests)
                    if draws
                    else _rules_out(_NEVER, self._figures.games, tests)
                )
            ]
            if undrawn:
                yield Finding(
                    "dead_card",
                    "Cards that never come into play",
                    f"Nobody drew {listed(undrawn)} in {self._games}.",
                    self._highest(TURNS),
                )

    def unplayed_cards(self) -> Iterator[Finding]:
        for cards in self._decks.values():
            usual = Ratio()
            for card in cards:
                usual.merge(card.use)
            for card in cards:
                is_known = card.use.games >= FEWEST_DRAWS
                if is_known and card.use.share(self._card_z).high < _DEAD_USE * usual.value:
                    yield Finding(
                        "dead_card",
                        f"{card.name} is hardly ever played",
                        f"{card.name} was drawn {counted(card.drawn, 'time')} and played "
                        f"{counted(card.played, 'time')}. The cards of its deck are played "
                        f"{percent(min(usual.value, 1))} of the times that they are drawn.",
                        self._highest(("use", card.name)),
                    )

    def silent_rules(self) -> Iterator[Finding]:
        if not _rules_out(_NEVER, self._figures.games, self._parts):
            return
        for kind, description in self._rules.event_kinds.items():
            if not self._figures["event", kind].x and kind not in self._rules.safety_nets:
                yield Finding(
                    "silent_rule",
                    "A rule never fires",
                    f"This never happened in {self._games}: {description}.",
                    self._highest(TURNS),
                )

    def unvisited_spaces(self) -> Iterator[Finding]:
        board, visits = self._figures.board, self._figures.tally.visits
        if board is None or not _rules_out(_NEVER, self._figures.games, self._parts):
            return
        if spaces := sorted((row, col) for col, row in board.spaces if (col, row) not in visits):
            names = [f"row {row + 1} column {col + 1}" for row, col in spaces[:_SPACES_NAMED]]
            if more := len(spaces[_SPACES_NAMED:]):
                names.append(f"{more:,} more")
            yield Finding(
                "unvisited_spaces",
                "Part of the board is never used",
                f"In {self._games}, no piece reached {len(spaces):,} of the board's "
                f"{counted(len(board.spaces), 'space')}: {listed(names)}.",
                self._highest(TURNS),
            )

    def _highest(self, key: Key) -> int:
        return self._figures.tally.highest[key][1]

    def _lowest(self, key: Key) -> int:
        return self._figures.tally.lowest[key][1]
