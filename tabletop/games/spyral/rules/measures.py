"""What `when` and `per` can read. It is all public, so no condition can tell of a hand's cards."""

from collections.abc import Iterator
from functools import partial

from tabletop.core.effects.vocabulary import Fact, Measure
from tabletop.core.ids import Space
from tabletop.core.terms import title_of
from tabletop.core.wording import say, with_article
from tabletop.games.spyral.content import BUILT_IN_SPACES, Content
from tabletop.games.spyral.rules.card_kinds import LASTING
from tabletop.games.spyral.rules.compiled import SpyChain
from tabletop.games.spyral.rules.state import CORAL, RIVAL, TEAL, Team

_THE_SPY = "the {@spy}"
_BUILT_IN_PLACES = {
    "floor": "plain floor",
    "start": "{@a START}",
    "goal": "the {@suitcase}’s space",
}


def _spaces_to(chain: SpyChain, team: Team, space: Space | None) -> int:
    """0 while either end is off the board."""
    at = chain.public.at(team)
    return 0 if at is None or space is None else chain.rules.board.distance(at, space)


def _mines(chain: SpyChain, team: Team) -> int:
    return sum(chain.public.mine_stacks.values())


def _lasers(chain: SpyChain, team: Team) -> int:
    return len(chain.public.lasers)


MEASURES = (
    Measure(
        "life",
        "{@life}",
        "{@life} that the {@spy} has",
        lambda chain, team: chain.public.life(team),
        ("lives", "health"),
        me=_THE_SPY,
    ),
    Measure(
        "damage",
        "lost {@life:many}",
        "{@life} that the {@spy} has lost",
        lambda chain, team: max(chain.rules.values.life - chain.public.life(team), 0),
        ("wounds",),
        me=_THE_SPY,
    ),
    Measure(
        "shields",
        "number of shields",
        "shield that the {@spy} has",
        lambda chain, team: chain.public.shields(team),
        ("shield",),
        me=_THE_SPY,
    ),
    Measure(
        "cards",
        "player’s hand size",
        "card in your hand",
        lambda chain, team: len(chain.rules.hand_of(chain.public, chain.public.seat_for(team))),
        ("card", "hand"),
    ),
    Measure(
        "rounds",
        "number of rounds won",
        "round that your {@team} has won",
        lambda chain, team: chain.public.rounds(team),
        ("round",),
    ),
    Measure(
        "distance",
        "distance from its rival",
        "step from one {@spy} to the other",
        lambda chain, team: _spaces_to(chain, team, chain.public.at(RIVAL[team])),
    ),
    Measure(
        "suitcase",
        "distance from the {@suitcase}",
        "step from the {@spy} to the {@suitcase}",
        lambda chain, team: _spaces_to(chain, team, chain.public.suitcase),
        me=_THE_SPY,
    ),
    Measure("mines", "count of {@mines} on the board", "{@mine} on the board", _mines, ("mine",)),
    Measure(
        "lasers", "count of {@lasers} on the board", "{@laser} on the board", _lasers, ("laser",)
    ),
    Measure(
        "traps",
        "count of {@traps} on the board",
        "{@trap} on the board",
        lambda chain, team: _mines(chain, team) + _lasers(chain, team),
        ("trap",),
    ),
)


def colours() -> Iterator[Fact]:
    yield Fact("coral", say("{@Coral}’s"), lambda chain, team: team == CORAL)
    yield Fact("teal", say("{@Teal}’s"), lambda chain, team: team == TEAL)


def places(content: Content) -> Iterator[Fact]:
    own = {kind.name.lower(): kind.name for kind in content.board.spaces.values() if not kind.solid}
    for name in dict.fromkeys([*(each.lower() for each in BUILT_IN_SPACES.values()), *own]):
        words = say(_BUILT_IN_PLACES.get(name, "")) or with_article(own[name])
        yield Fact(name, words, partial(_is_on, name))


def _is_on(name: str, chain: SpyChain, team: Team) -> bool:
    return chain.public.at(team) in chain.rules.board_in(chain.public).called.get(name, ())


def holdings(content: Content) -> Iterator[Fact]:
    """A card is held from its play for as long as its later effects last."""
    for card in content.cards.deck:
        if any(effect.trigger in LASTING for effect in card.effects):
            yield Fact(card.name, title_of(card.name), partial(_has_lasting, card.name))
    yield Fact("suitcase", say("the {@suitcase}"), lambda chain, team: chain.public.carrier == team)
    yield Fact("shield", "a shield", lambda chain, team: chain.public.has_shield(team))


def _has_lasting(name: str, chain: SpyChain, team: Team) -> bool:
    programs = chain.rules.runner.programs
    return any(
        each.team == team and each.program is not None and programs[each.program].name == name
        for each in chain.public.lasting
    )
