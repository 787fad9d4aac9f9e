"""Is each card about as good as the others, and does each get used?"""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import replace
from statistics import quantiles

from tabletop.core.terms import title_of
from tabletop.core.wording import say
from tabletop.lab.advice import STRONGER, WEAKER, Advice, card_advice, rule_advice
from tabletop.lab.answers import (
    NEVER,
    Answer,
    Finding,
    Limits,
    Question,
    Standard,
    Weight,
)
from tabletop.lab.figures import FEWEST_DRAWS, CardFigures, Figures
from tabletop.lab.measures import TURNS
from tabletop.lab.phrases import percent, points, with_interval
from tabletop.lab.stats import Ratio

EFFECT = Limits(0.05, 0.1)  # in its holder's chance to win
_DEAD_USE = 0.1  # of how often the cards of its deck are played
_LIVE_USE = 0.05
_DRAWS_TO_RATE = 200  # about what it takes to show that an effect is within the tolerance
_FEW_EDITS = 5  # a run plays on for a verdict on each changed card, unless there are more
_PACK = 8  # plain cards
_CARDS_NAMED = 12
_STRONG = "dominant_card", "{card} is too strong", "{card} may be too strong"
_WEAK = "weak_card", "{card} is too weak", "{card} may be too weak"
_IDLE = {
    "use": (
        "{card} was drawn {drawn:# time|# times} and played {played:# time|# times}. The "
        "cards of its deck are played {usual} of the times that they are drawn.",
        "{card} is hardly ever played",
        "{card} may hardly be played",
    ),
    "taken": (
        "{card} was on offer {drawn:# time|# times} and taken {played:# time|# times}. The "
        "cards of its deck are taken {usual} of the times that they are on offer.",
        "{card} is hardly ever taken",
        "{card} may hardly be taken",
    ),
}


def answers(figures: Figures, risk: float) -> list[Answer]:
    outline = figures.bench.outline
    unjudged = outline.unjudged if outline else []
    found = []
    if rated := rated_decks(figures):
        found.append(_strength(figures, rated, risk))
    if (decks := _decks(figures)) and (figures.finished or not outline):
        found.append(_use(figures, decks, risk))
    if unjudged:
        template = (
            "The lab cannot judge {cards}. {n:It has|They have} text but no effects, so the bots "
            "play as if that text were not there."
        )
        question = Question("card_text", "Can every card be judged?", has_own_games=True)
        found.append(question.unasked(say(template, cards=_some(unjudged), n=len(unjudged))))
    return found


def _decks(figures: Figures) -> list[list[CardFigures]]:
    outline = figures.bench.outline
    decks: defaultdict[str, list[CardFigures]] = defaultdict(list)
    for card in figures.cards:
        if card.deck is not None and not (outline and card.name in outline.unjudged):
            decks[card.deck].append(card)
    return list(decks.values())


def rated_decks(figures: Figures) -> list[list[CardFigures]]:
    return [deck for deck in _decks(figures) if _is_rated(figures, deck)]


def _some(names: list[str]) -> list[str]:
    more = len(names[_CARDS_NAMED:])
    return [*names[:_CARDS_NAMED], say("{more:,} more", more=more)] if more > 1 else names


def _is_rated(figures: Figures, deck: list[CardFigures]) -> bool:
    """Its cards come by luck, and are meant to be about as good as each other."""
    if (outline := figures.bench.outline) is None:
        return True
    by_luck = deck[1:] and any(card.holders.games for card in deck)
    return bool(by_luck) and not all(outline.is_graded(card.name) for card in deck)


def _sound_effects(figures: Figures, deck: list[CardFigures]) -> dict[str, float]:
    """Plain cards, as of a pack, rise by steps. One stands out only beyond where those lead."""
    outline = figures.bench.outline
    pack = {it.name: it.effect.value for it in deck if outline and outline.is_plain(it.name)}
    if len(pack) < _PACK:
        return {}
    low, _, high = quantiles(pack.values())
    return {name: min(max(it, 2 * low - high), 2 * high - low) for name, it in pack.items()}


def _kin(figures: Figures, card: CardFigures) -> Hashable:
    """Of the cards of one entry, or the plain ones of a deck, the furthest each way is told."""
    if (outline := figures.bench.outline) is None:
        return card.name
    kind = outline.kinds[card.name]
    return kind.deck if outline.is_plain(card.name) else kind.path


def standard_for(figures: Figures, card: CardFigures, risk: float) -> Standard:
    """The designer's own cards are the likely culprits, so those few get half a family's risk.

    That half is spare, since the tests of the cards' use look one way only.
    """
    tests = len(figures.cards)
    if card.name in figures.edited:
        tests = min(tests, 2 * len(figures.edited))
    return Standard(figures.games, tests, risk)


def _strength(figures: Figures, decks: list[list[CardFigures]], risk: float) -> Answer:
    question = Question("card_strength", "Is each card about as good as the rest?")
    if not figures.finished:
        return question.unasked("No game ended, so no card can be rated.")
    # A card that is alone in its deck, or in a deck that nobody draws from, has no effect to rate.
    cards = [
        card
        for deck in decks
        if deck[1:] and any(it.drawn or it.holders.games for it in deck)
        for card in deck
    ]
    if outline := figures.bench.outline:
        cards = [card for card in cards if not outline.is_graded(card.name)]
    if not cards:
        return question.unasked("No card was drawn from a deck with others to be rated against.")
    sound = {name: it for deck in decks for name, it in _sound_effects(figures, deck).items()}
    doubtful = []
    furthest: dict[Hashable, tuple[CardFigures, Weight]] = {}
    for card in sorted(cards, key=lambda card: -card.effect.value):
        standard = standard_for(figures, card, risk)
        is_pressing = card.name in figures.edited and len(figures.edited) <= _FEW_EDITS
        if not card.has_effect:
            growth = _DRAWS_TO_RATE / max(card.holders.games, 1)
            question.count(standard.unknown(growth), is_pressing)
            continue
        weight = standard.weigh(card.effect.mean, sound.get(card.name, 0), EFFECT)
        if weight.is_likely and overshadowing(figures, card):
            weight = weight._replace(is_likely=False)
        doubtful += [card] * (weight.verdict == "unknown")
        if question.count(weight, is_pressing):
            kin = _kin(figures, card), card.effect.value > 0
            if kin not in furthest or _reach(card, weight) > _reach(*furthest[kin]):
                furthest[kin] = card, weight
    for card, weight in furthest.values():
        _report_effect(question, weight, figures, card)
    fine = "No card shifts its holder's chance to win by as much as 10 points."
    if any(card.name in sound for card in cards):
        fine = "No card stands out from the steps of its pack by as much as 10 points."
    if any(card.taken.x for card in cards):
        fine += (
            " A card that is bought is rated by who had the first chance at it, which understates "
            "it. A search for winning habits tests it harder."
        )
    if not doubtful:
        rare = sum(not card.has_effect for card in cards)
        return question.answer(fine, say("{n:# card was|# cards were} drawn too seldom.", n=rare))
    first = max(doubtful, key=lambda card: (card.name in figures.edited, abs(card.effect.value)))
    unknown = say(
        "{n:# card is|# cards are} not yet cleared. Watch {card}, at {effect} points.",
        n=len(doubtful) + sum(not card.has_effect for card in cards),
        card=title_of(first.name),
        effect=with_interval(first.effect.mean(), points),
    )
    return question.answer(fine, unknown)


def _reach(card: CardFigures, weight: Weight) -> tuple[bool, float]:
    return weight.verdict == "problem", abs(card.effect.value)


def overshadowing(figures: Figures, card: CardFigures) -> CardFigures | None:
    """One card that is far too strong makes the rest of its deck look weak, and the other way."""
    effect = card.effect.value
    larger = [
        it
        for it in figures.cards
        if it.deck == card.deck and it.has_effect
        if it.effect.value * effect < 0 and abs(it.effect.value) > 2 * abs(effect)
    ]
    return max(larger, key=lambda it: abs(it.effect.value), default=None)


def _report_effect(question: Question, weight: Weight, figures: Figures, card: CardFigures) -> None:
    is_strong, key = card.effect.value > 0, ("holders", card.name)
    kind, proved, suspected = _STRONG if is_strong else _WEAK
    template = (
        "Drawing {card}, and not another card of its deck, changed a seat's chance to win by "
        "{effect} points. Its holders won {share} of the time, in {draws:# draw|# draws}."
    )
    if card.taken.x:
        template = (
            "Having the first chance at {card}, and not at another card of its deck, changed a "
            "seat's chance to win by {effect} points. Such seats won {share} of the time, in "
            "{draws:# case|# cases}."
        )
    evidence = say(
        template,
        card=title_of(card.name),
        effect=with_interval(card.effect.mean(), points),
        share=percent(card.holders.value),
        draws=int(card.holders.y),
    )
    watch = figures.highest(key) if is_strong else figures.lowest(key)
    if other := overshadowing(figures, card):
        advice = Advice(
            say("It may only seem so beside {card}. Mend that first.", card=title_of(other.name))
        )
    else:
        advice = card_advice(figures.bench, card.name, WEAKER if is_strong else STRONGER)
    finding = Finding(kind, say(proved, card=title_of(card.name)), evidence, watch, advice)
    finding = replace(finding, card=card.name, is_designers=card.name in figures.edited)
    question.report(weight, finding, say(suspected, card=title_of(card.name)))


def _use(figures: Figures, decks: Iterable[list[CardFigures]], risk: float) -> Answer:
    question = Question("card_use", "Does every card get used?")
    standard = Standard(figures.games, len(figures.cards), risk)
    for deck in decks:
        _ask_if_drawn(question, standard, figures, deck)
        _ask_if_played(question, standard, figures, deck, "use")
        _ask_if_played(question, standard, figures, deck, "taken")
    return question.answer(
        "Every card came into play, and none was left lying in hands.",
        "Some cards have been drawn too seldom to tell.",
    )


def _ask_if_drawn(
    question: Question, standard: Standard, figures: Figures, deck: list[CardFigures]
) -> None:
    draws, size = sum(card.drawn for card in deck), sum(card.copies for card in deck)
    moved = figures.tally.moved
    if figures.bench.outline:  # its cards may come into play without being drawn
        draws = figures.games * any(card.name in moved for card in deck)
    raised: dict[str, Weight] = {}
    for card in deck:
        chance, tries = (card.copies / size, draws) if draws else (NEVER, figures.games)
        is_unseen = not card.drawn and card.name not in moved
        if is_unseen and question.count(weight := standard.weigh_absence(chance, tries)):
            raised[card.name] = weight
    for verdict in ("problem", "unknown"):
        if names := [name for name, weight in raised.items() if weight.verdict == verdict]:
            template = "Nobody drew {cards} in {games:# game|# games}."
            finding = Finding(
                "dead_card",
                "Cards that never come into play",
                say(
                    template,
                    cards=_some(names) if figures.bench.outline else list(map(title_of, names)),
                    games=figures.games,
                ),
                figures.highest(TURNS),
                rule_advice(figures.bench),
            )
            question.report(raised[names[0]], finding, "Some cards may never come into play")


def _ask_if_played(
    question: Question, standard: Standard, figures: Figures, deck: list[CardFigures], key: str
) -> None:
    """Or if it is taken from a market, by `key`."""
    template, proved, suspected = _IDLE[key]
    outline, usual, told = figures.bench.outline, Ratio(), set()
    for card in deck:
        usual.merge(figures[key, card.name])
    limits = Limits(usual.value * (1 - _DEAD_USE), usual.value * (1 - _LIVE_USE))
    for card in deck:
        use = figures[key, card.name]
        if not usual.value or not use.y:  # some decks' cards are only held
            continue
        if outline and outline.is_graded(card.name):
            continue
        if outline and key == "use" and not outline.is_for_playing(card.name):
            continue
        weight = standard.weigh(use.share, usual.value, limits, sign=-1)
        if weight.is_raised and use.games < FEWEST_DRAWS:
            weight = standard.unknown(_DRAWS_TO_RATE / use.games)
        if question.count(weight) and (kin := (_kin(figures, card), weight.verdict)) not in told:
            told.add(kin)
            evidence = say(
                template,
                card=title_of(card.name),
                drawn=int(use.y),
                played=int(use.x),
                usual=percent(min(usual.value, 1)),
            )
            watch = figures.highest((key, card.name))
            advice = card_advice(figures.bench, card.name, STRONGER)
            title = say(proved, card=title_of(card.name))
            finding = Finding("dead_card", title, evidence, watch, advice, card=card.name)
            question.report(weight, finding, say(suspected, card=title_of(card.name)))
