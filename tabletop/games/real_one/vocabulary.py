"""The words of The Real One's effects, each declared once."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import ClassVar

from tabletop.core.effects.vocabulary import SPACE, Action, Cause, Holder, Target, Trigger
from tabletop.core.events import Event
from tabletop.games.real_one import conditions, phrases
from tabletop.games.real_one.content import (
    MAX_DISTANCE,
    PIECE_WORDS,
    Content,
    RealOneEffect,
    RuleValues,
)
from tabletop.games.real_one.rules import actions, events
from tabletop.games.real_one.rules.board import DIRECTIONS
from tabletop.games.real_one.rules.chain import RaceChain
from tabletop.games.real_one.rules.equipment import OWN_NAMES, equipment_of
from tabletop.games.real_one.rules.moves import PIECE
from tabletop.games.real_one.rules.state import BONUS, DISADVANTAGE, ENEMIES, Piece
from tabletop.games.real_one.rules.uses import (
    ENEMY_PICKS,
    HANDED_OVER,
    LAND,
    OWN_PICKS,
    PASS_OVER,
    PLAY,
    RIVAL_TURN,
    SECOND_MOVE,
    TAKE,
    TEAM_ACTIONS,
    TURN_START,
    partner_of,
)
from tabletop.language.hosting import reactions
from tabletop.language.hosting.equipment import Equipment
from tabletop.language.hosting.vocabulary import HostVocabulary

_HOLDERS = (
    Holder(BONUS, "a bonus card", (PLAY, TAKE, LAND, PASS_OVER, TURN_START, reactions.REACT)),
    Holder(DISADVANTAGE, "a disadvantage card", (TAKE, *HANDED_OVER, LAND, PASS_OVER, TURN_START)),
    Holder(SPACE, "a block", (LAND, PASS_OVER, TURN_START)),
)
_TRIGGERS = (
    Trigger(PLAY, "the card is played"),
    Trigger(TAKE, "the card is drawn", "when a piece draws this"),
    Trigger(
        LAND,
        "a piece ends a move on the block; on a card, any piece of its holder ends a move",
        "whenever one of your pieces lands",
        "when a piece lands here",
    ),
    Trigger(
        PASS_OVER,
        "a long move passes over the block, or on a card any block; it acts after the move",
        "whenever one of your pieces passes over a block",
        "when a piece has passed over this",
    ),
    Trigger(
        RIVAL_TURN,
        "the opponent’s next turn begins; the opponent chooses, or declines",
        offered_to="your opponent",
    ),
    Trigger(
        SECOND_MOVE,
        "in place of the drawer’s next second move; the opponent chooses, or declines",
        "in place of your second move next turn",
        offered_to="your opponent",
    ),
    Trigger(
        TURN_START,
        "a piece begins its {@team}’s turn on the block; on a card that has been played or drawn, "
        "each of its holder’s next `turns` begins",
        "at the start of {turns:your next turn|each of your next # turns}",
        "when a piece starts its {@team}’s turn here",
    ),
    reactions.TRIGGER,
)
_ABOUT_TARGETS = {
    "me": "the piece that landed or drew; on a card that is played, the piece it is put on",
    "my_piece": "one of your pieces, picked",
    "my_follower": "one of your {@followers}, picked",
    "my_leader": "your {@leader}",
    "enemy_piece": "an enemy piece, picked",
    "enemy_follower": "an enemy {@follower}, picked",
    "enemy_leader": "the enemy {@leader}",
    "rival": "the other {@team}",
}
_PHRASES = {  # as shared steps read them
    "my_piece": "one of my swimmers",
    "my_follower": "one of my followers",
    "my_leader": "my leader",
    "enemy_piece": "one of rival's swimmers",
    "enemy_follower": "one of rival's followers",
    "enemy_leader": "rival's leader",
}
_MANY = ("pieces", "swimmers", "followers", "leaders")  # phrases of one word
_TEAMS = ("me", "rival", *OWN_PICKS, *ENEMY_PICKS)

Faults = Iterator[tuple[str, str]]


class _RealOneVocabulary(HostVocabulary):
    lasting_triggers: ClassVar = dict.fromkeys((BONUS, DISADVANTAGE), (TURN_START,))

    @property
    def own_names(self) -> frozenset[str]:
        return OWN_NAMES

    def is_target(self, to: str | None) -> bool:
        return to not in _MANY and super().is_target(to)

    def equip(self) -> Equipment:
        return equipment_of(self.content)

    def name_of_me(
        self, effect: RealOneEffect, named: Sequence[RealOneEffect], holder: str
    ) -> str | None:
        if holder == DISADVANTAGE and effect.trigger == TURN_START:
            return "the piece that set this off"
        return phrases.name_of_me(effect, named)

    def ignored(self, effect: RealOneEffect, holder: str) -> Faults:
        if effect.gather and effect.length == 1:
            yield "gather", "one step has no block on the way; add a distance, or remove this"


def vocabulary_of(content: Content) -> HostVocabulary:
    return _RealOneVocabulary(
        content,
        RealOneEffect,
        _HOLDERS,
        _TRIGGERS,
        map(_target, _ABOUT_TARGETS),
        (*_actions(content.game.rules), reactions.CANCELLING),
        conditions.MEASURES,
        conditions.places(content),
        conditions.holdings(content),
        choices={
            "direction": list(DIRECTIONS),
            "other": PIECE_WORDS,
            "deck": (BONUS, DISADVANTAGE),
        },
    )


def _target(name: str) -> Target:
    def find(chain: RaceChain, cause: Cause) -> Sequence[int]:
        return chain.rules.teams.named(name, Piece(cause.me))

    is_picked = name in (*OWN_PICKS, *ENEMY_PICKS)
    return Target(
        name,
        _ABOUT_TARGETS[name],
        phrases.TARGETS[name],
        find,
        picked=is_picked,
        what=PIECE,
        hostile=name in ENEMIES,
        one="one" if is_picked else "",
        phrase=_PHRASES.get(name, ""),
        side="the enemy" if name in ENEMIES else "you",
    )


def _actions(values: RuleValues) -> Iterator[Action]:
    def action(
        name: str,
        about: str,
        words: Callable[[RealOneEffect], str],
        worth: float,
        icon: str = "",
        targets: tuple[str, ...] = PIECE_WORDS,
        check: Callable[[RealOneEffect], Faults] | None = None,
        **more: object,
    ) -> Action:
        return Action(
            name,
            about,
            words,
            getattr(actions, f"build_{name}"),
            f"effects/{icon or name}",
            worth,
            targets,
            check=lambda effect, holder: (*_faults(effect), *(check(effect) if check else ())),
            for_side=name in TEAM_ACTIONS,
            **more,  # type: ignore[arg-type]
        )

    yield action(
        "move",
        "with a `direction`, carries a piece that way; without, it {@swims} a path that you pick",
        partial(phrases.move, values),
        0.5,
        keys=dict.fromkeys(("distance", "amount", "direction", "attack", "gather")),
        amounts=(1, MAX_DISTANCE),
        ask=partial(actions.ask_path, values),
        fits=actions.fits_move,
        brief=phrases.move_in_brief,
        check=_move_faults,
        events=_move_events,
        note=phrases.move_note,
        picking="pick the piece to move",
        declining="Move nobody",
    )
    yield action(
        "swap",
        "two pieces change places, over any distance and any {@wall}",
        phrases.swap,
        0.5,
        keys={"other": None},
        ask=actions.ask_partner,
        fits=actions.fits_swap,
        check=_swap_faults,
        events=(events.Swap,),
        note="Neither piece draws a card, or sets off its new block.",
        picking="pick a piece to swap",
    )
    yield action(
        "freeze",
        "a piece cannot {@swim} in its owner’s next `turns`",
        lambda _: "freeze {target} for {turns:# turn|# turns}",
        -1.5,
        keys={"turns": 2},
        fits=actions.fits_any,
        events=(events.Freeze, events.Thaw),
        note="A frozen piece cannot attack, and can still be killed.",
        picking="pick the piece to freeze",
        declining="Freeze nobody",
    )
    yield action(
        "guard",
        "a piece cannot be killed until it {@swims}, or for `turns` of the opponent",
        partial(phrases.guard, values),
        2,
        "shield",
        keys={"turns": None},
        fits=actions.fits_guard,
        events=(events.Guard, events.Unguard, events.Share),
        note="An enemy that attacks a guarded piece shares its block, and neither is harmed.",
        picking="pick the piece to guard",
    )
    yield action(
        "kill",
        "a piece leaves the game, unless it is guarded or in the {@peace zone}",
        lambda _: "kill {target}",
        -5,
        fits=actions.fits_kill,
        events=(events.Lose,),
        note="A guarded piece, or one in the {@peace zone}, cannot be killed.",
        picking="pick the piece to kill",
    )
    yield action(
        "revive",
        "a lost {@follower} comes back, in its {@peace zone}",
        phrases.revive,
        4,
        targets=_TEAMS,
        keys={"amount": 1},
        amounts=(1, 9),
        ask=lambda _: actions.ASK_HOME,
        events=(events.Revive,),
        fits=actions.fits_team,
    )
    for name, about, words, worth, opposite, ask in (
        ("draw", "{@a team} draws cards from a `deck`", phrases.draw, 2, "discard", None),
        ("discard", "{@a team} loses cards", phrases.discard, -2, "draw", actions.ask_card),
    ):
        yield action(
            name,
            about,
            words,
            worth,
            targets=_TEAMS,
            keys={"amount": 1, "deck": BONUS},
            amounts=(1, 5),
            opposite=opposite,
            ask=ask,
            events=(events.Discard if ask else events.NoCard,),
            fits=actions.fits_team,
        )
    yield action(
        "extra_move",
        "more moves this turn, each by a piece that has not moved; fewer, if negative",
        phrases.extra_move,
        1,
        targets=("me", *OWN_PICKS),
        triggers=(PLAY, TAKE, LAND, PASS_OVER, TURN_START),
        keys={"amount": 1},
        amounts=(-2, 5),
        fits=actions.fits_extra_move,
        events=(events.ExtraMove,),
        brief=phrases.extra_move_in_brief,
        note="Each move needs a piece that has not moved this turn.",
    )


def _move_events(effect: RealOneEffect) -> Iterator[type[Event]]:
    if effect.direction:
        yield events.Carry
        return
    if effect.may_be_long:
        yield events.Overtake if effect.attack else events.Hop
    if effect.trigger in HANDED_OVER or effect.to in ENEMY_PICKS:
        yield events.Mislead


def _faults(effect: RealOneEffect) -> Faults:
    if effect.may and effect.trigger in HANDED_OVER:
        yield "may", "the opponent can always decline this; remove may"
    if effect.amount == 0:
        yield "amount", "an amount of 0 does nothing; choose another"


def _swap_faults(effect: RealOneEffect) -> Faults:
    if effect.to == partner_of(effect) and effect.to not in (*OWN_PICKS, *ENEMY_PICKS):
        yield "other", "a piece cannot change places with itself; choose another"


def _move_faults(effect: RealOneEffect) -> Faults:
    if effect.direction:
        for key in ("attack", "gather"):
            if getattr(effect, key):
                yield key, f"a piece that is carried cannot {key}; remove this, or the direction"
    elif effect.length > MAX_DISTANCE:
        yield "amount", f"amount times distance is over {MAX_DISTANCE} blocks; remove one of them"
