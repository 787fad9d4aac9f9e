"""What each game of a batch shows of each figure. Whole columns are cheaper than single games."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from operator import sub
from typing import NamedTuple

from tabletop.lab.bench import Bench
from tabletop.lab.record import Record

Key = tuple[str, str | int]  # what is measured, and of which seat, ending, event or card

FINISHED: Key = ("game", "finished")
SHARED: Key = ("game", "shared")
TURNS: Key = ("game", "turns")
FIRST_MOVER: Key = ("game", "first_mover")
LEAD_CHANGES: Key = ("game", "lead_changes")
EARLY_LEADER: Key = ("game", "early_leader")
LAST_LEADER: Key = ("game", "last_leader")
FORCED: Key = ("game", "forced_turns")
POINTLESS: Key = ("game", "pointless_turns")
WON: Key = ("seat", 0)  # where there is one side
NOBODY: Key = ("game", "nobody_wins")
DRAWN: Key = ("game", "drawn")  # shared, or won by nobody
TIMED_OUT: Key = ("game", "timed_out")
WINNING_SCORE: Key = ("game", "winning_score")


class Column(NamedTuple):
    """A figure is the sum of `xs` over the sum of `ys`, in the games that show it."""

    key: Key
    numbers: Sequence[int]
    xs: Sequence[float]
    ys: Sequence[float] | None = None  # None for a mean over the games
    marks: Sequence[float] | None = None  # the highest and lowest of these are games to watch


def game_columns(bench: Bench, records: Sequence[Record]) -> Iterator[Column]:
    """One number for each thing that a game shows. Wins are measured in finished games only."""

    def watched(key: Key, games: Sequence[Record], xs: Sequence[float]) -> Column:
        return Column(key, [game.number for game in games], xs, None, xs)

    numbers = [game.number for game in records]
    yield watched(FINISHED, records, [game.outcome is not None for game in records])
    yield watched(TURNS, records, [game.turns for game in records])
    if read := [game for game in records if game.has_lead]:
        yield watched(LEAD_CHANGES, read, [game.lead_changes for game in read])
    reasons = [game.outcome and game.outcome.reason for game in records]
    for ending in bench.endings:
        yield Column(("ending", ending), numbers, [ending == reason for reason in reasons])
    counts = [game.events.get for game in records]
    for kind in bench.rules.event_kinds:
        times = [count(kind, 0) for count in counts]
        yield Column(("event", kind), numbers, times)
        yield Column(("event_seen", kind), numbers, list(map(bool, times)))
    if ended := [game for game in records if game.outcome]:
        for seat in range(bench.study.setup.seats):
            yield watched(("seat", seat), ended, [game.shares[seat] for game in ended])
        yield watched(FIRST_MOVER, ended, [game.shares[game.first_mover] for game in ended])
        yield watched(SHARED, ended, [0 < max(game.shares) < 1 for game in ended])
    for at, branch in enumerate(bench.outline.branches if bench.outline else ()):
        acted = [not branch.keys.isdisjoint(game.steps) for game in records]
        yield Column(("branch", at), numbers, acted)
    if bench.outline and (decided := [it for it in ended if it.has_lead and 1 in it.shares]):
        wins = [it.last_leader is not None and it.shares[it.last_leader] for it in decided]
        yield watched(LAST_LEADER, decided, wins)
    if ended and bench.outline:
        yield watched(NOBODY, ended, [not max(game.shares) for game in ended])
        yield watched(DRAWN, ended, [max(game.shares) < 1 for game in ended])
        if limit := bench.outline.time_limit:
            yield watched(TIMED_OUT, ended, [it == limit for it in reasons if it is not None])
    if scored := [game for game in ended if game.scores]:
        for seat in range(bench.study.setup.seats):
            yield watched(("score", seat), scored, [game.scores[seat] for game in scored])
        if won := [game for game in scored if max(game.shares)]:
            scores = [game.scores[game.shares.index(max(game.shares))] for game in won]
            yield watched(WINNING_SCORE, won, scores)
    if led := [game for game in ended if game.early_leader is not None]:
        yield watched(EARLY_LEADER, led, [game.shares[game.early_leader or 0] for game in led])


def turn_columns(records: Sequence[Record]) -> Iterator[Column]:
    yield Column(
        FORCED,
        [game.number for game in records],
        [game.forced_turns for game in records],
        [game.turns_played for game in records],
    )
    if probed := [game for game in records if game.probed_turns]:
        yield Column(
            POINTLESS,
            [game.number for game in probed],
            [game.pointless_turns for game in probed],
            [game.probed_turns for game in probed],
        )


def use_columns(bench: Bench, records: Sequence[Record]) -> Iterator[Column]:
    name_of = bench.card_names.__getitem__
    rows: defaultdict[str, list[tuple[int, int, int]]] = defaultdict(list)
    for game in records:
        played, drawn = (Counter(map(name_of, cards)) for cards in (game.played, game.drawn))
        number, times_played = game.number, played.pop
        for name, times in drawn.items():
            rows[name].append((number, times_played(name, 0), times))
        for name, times in played.items():
            rows[name].append((number, times, 0))
    for name, its_rows in rows.items():
        numbers, plays, draws = zip(*its_rows, strict=True)
        yield Column(("use", name), numbers, plays, draws, list(map(sub, draws, plays)))


def action_columns(bench: Bench, records: Sequence[Record]) -> Iterator[Column]:
    names, numbers = bench.outline.actions if bench.outline else [], [it.number for it in records]
    # By action and game: when it was legal and taken, and the same where another was legal too.
    legal, taken, open_to, chosen = ([[0] * len(records) for _ in names] for _ in range(4))
    for at, game in enumerate(records):
        for (offer, action), times in game.actions.items():
            if action < 0:  # an answer to a question
                continue
            taken[action][at] += times
            if offer == action:
                legal[action][at] += times
                continue
            chosen[action][at] += times
            for each in offer:
                legal[each][at] += times
                open_to[each][at] += times
    for action, name in enumerate(names):
        yield Column(("action", name), numbers, taken[action])
        yield Column(("action_use", name), numbers, taken[action], legal[action])
        yield Column(("action_chosen", name), numbers, chosen[action], open_to[action])
        if in_games := [
            bool(it) for it, was in zip(taken[action], legal[action], strict=True) if was
        ]:
            yield Column(("action_seen", name), (), in_games)


def market_columns(bench: Bench, records: Sequence[Record]) -> Iterator[Column]:
    """Of the cards that seats buy, draft or otherwise pick for themselves."""
    name_of = bench.card_names.__getitem__
    rows: defaultdict[str, list[tuple[int, int, int]]] = defaultdict(list)
    for game in records:
        if game.offered or game.taken:
            offered = Counter(map(name_of, game.offered))
            taken = Counter(map(name_of, game.taken))
            for name in {**offered, **taken}:  # one that starts on offer was never moved there
                rows[name].append((game.number, taken[name], max(offered[name], taken[name])))
    for name, its_rows in rows.items():
        numbers, takes, offers = zip(*its_rows, strict=True)
        yield Column(("taken", name), numbers, takes, offers, list(map(sub, offers, takes)))


def luck_columns(bench: Bench, records: Sequence[Record]) -> Iterator[Column]:
    """Regresses a draw's share of the win on whether it was this card or another of its deck.

    Winners often draw more cards, but which card comes is chance alone. So the slope is 0 for
    a card that is as good as the rest, however well its holders do.
    """
    fair = 0.5 if bench.is_one_side else 1 / len(bench.sides)
    ended = [game for game in records if game.outcome and bench.has_winners]
    # By deck and name: for each game, how often the card was drawn, and its holders' wins.
    tables = {
        deck: {name: ([0] * len(ended), [0.0] * len(ended)) for name in copies}
        for deck, copies in bench.decks.items()
    }
    rows = {card: tables[deck][bench.card_names[card]] for card, deck in bench.deck_of.items()}
    for index, game in enumerate(ended):
        shares = game.shares
        for card, seat in game.first_holders.items():
            if row := rows.get(card):
                row[0][index] += 1
                row[1][index] += shares[seat]
    for deck, table in tables.items():
        all_draws = list(map(sum, zip(*(row[0] for row in table.values()), strict=True)))
        all_wins = list(map(sum, zip(*(row[1] for row in table.values()), strict=True)))
        if not (used := [index for index, draws in enumerate(all_draws) if draws]):
            continue
        all_luck = [won - fair * draws for won, draws in zip(all_wins, all_draws, strict=True)]
        numbers, size = [ended[index].number for index in used], bench.decks[deck].total()
        for name, (draws, wins) in table.items():
            odds = bench.decks[deck][name] / size
            own, other = 1 - 2 * odds, odds * odds
            yield Column(
                ("effect", name),
                numbers,
                [wins[at] - fair * draws[at] - odds * all_luck[at] for at in used],
                [own * draws[at] + other * all_draws[at] for at in used],
            )
            held = [
                (ended[at].number, wins[at], draws[at], wins[at] - fair * draws[at])
                for at in used
                if draws[at]
            ]
            if held:
                yield Column(("holders", name), *zip(*held, strict=True))
