"""What is good about a move, from what it does when it is tried."""

from tabletop.core.events import Event
from tabletop.core.terms import title_of
from tabletop.core.wording import say
from tabletop.games.spyral.bot.policy import Policy
from tabletop.games.spyral.rules import events
from tabletop.games.spyral.rules.compiled import CompiledRules
from tabletop.games.spyral.rules.moves import notation_of, option_name
from tabletop.games.spyral.rules.state import TEAM_OF, Mission, OwnMove, Play, Respawn, Spy, Team
from tabletop.games.spyral.rules.turns import has_free_trap

# By an event's type, and whether it befell the team's own spy. The weightiest comes first.
_REASONS: dict[tuple[type[Event], bool], str] = {
    (
        events.KnockOut,
        True,
    ): "Your {@spy} is knocked out, but comes back on {@a START} with full {@life:many}.",
    (events.Cancel, True): "It stops a card that would set you back.",
    (events.Steal, True): "It takes the {@suitcase} from the other {@team}.",
    (events.PickUp, True): "It picks up the {@suitcase}.",
    (events.KnockOut, False): "It knocks the other {@spy} out, and their {@team} loses a turn.",
    (events.Drop, False): "It makes the other {@spy} drop the {@suitcase}.",
    (events.MineHit, False): "It sends the other {@spy} onto {@a mine}.",
    (events.LaserHit, False): "It sends the other {@spy} through {@a laser}.",
    (events.Push, False): "It pushes the other {@spy}.",
    (events.Hurt, False): "It takes {@life:many} from the other {@spy}.",
    (events.Heal, True): "It gives your {@spy} {@life:many} back.",
    (events.Shield, True): "It shields your {@spy} from the next damage.",
    (events.HitShield, True): "It shields your {@spy} from the next hit.",
    (events.MadeSafe, True): "It keeps your {@spy} safe for a while.",
    (events.TrapCleared, True): "It takes {@a trap} off the board.",
    (events.Draw, True): "It gives you more cards to choose from.",
    (events.Discard, False): "It leaves the other {@team} fewer cards to choose from.",
}


def explain(rules: CompiledRules, policy: Policy, public: Mission, move: OwnMove) -> str:
    if isinstance(move, Respawn):
        template = (
            "Come back on {start}: it is the better {@START} for going after the {@suitcase}."
        )
        return say(template, start=rules.board.name(move.start))
    reason = _reason(rules, policy, public, move)
    if isinstance(move, Play):
        name = rules.deck.entries[move.kind].name
        where = notation_of(rules, move).removeprefix(name)
        return say("Play {card}{where}. {reason}", card=title_of(name), where=where, reason=reason)
    if move.option is None:
        return "Say no: you are as well off without it."
    if not move.option:
        return say("Say yes. {reason}", reason=reason)
    return say("Choose {it}. {reason}", it=title_of(option_name(rules, move.option)), reason=reason)


def _of_spy(public: Mission, team: Team) -> Spy:
    return public.spy(team)._replace(shields=0)


def _reason(rules: CompiledRules, policy: Policy, public: Mission, move: OwnMove) -> str:
    team = TEAM_OF[rules.to_act(public)]
    told: list[Event] = []
    after = policy.tried(policy.blinded(public), move, told.append)
    if after.is_round_over and after.carrier == team:
        return say("It brings the {@suitcase} home.")
    happened = {(type(it), getattr(it, "team", TEAM_OF[it.seat]) == team) for it in told}
    reason = next((say(words) for event, words in _REASONS.items() if event in happened), None)
    lost = public.life(team) - after.life(team)
    if lost > 0 and after.life(team):
        reason = reason or "It is still your best choice."
        return say("Your {@spy} loses {lost} {@life:lost}. {reason}", lost=lost, reason=reason)
    if reason:
        return reason
    if any(isinstance(event, events.MineLaid | events.LaserLaid) for event in told):
        assert not isinstance(move, Respawn)
        if policy.trap_worths(public, team, [move], 0, 1)[0] > 0:
            return say("The other {@spy} is likely to come this way.")
        if isinstance(move, Play) and rules.cards[move.kind].is_trap:
            if has_free_trap(rules, public):
                return say("This {@trap} is free: you draw a new card, and play again.")
            return say("It lets your {@spy} stay put, and you draw a new card.")
    if len(after.lasting) > len(public.lasting):
        return "It goes on working in your next turn."
    if policy.evaluation.lead(after, team) <= policy.evaluation.lead(public, team):
        return "It costs little, and keeps your other cards for later."
    if _of_spy(after, team) == _of_spy(public, team):
        return say("It sends the other {@spy} off course.")
    if public.carrier == team:
        return say("It leaves your {@spy} better placed to reach {@a START}.")
    return say("It leaves your {@spy} better placed to reach the {@suitcase}.")
