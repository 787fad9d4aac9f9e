"""Is each card about as good as the others, and does each get used?"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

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
_STRONG = "dominant_card", "{card} is too strong", "{card} may be too strong"
_WEAK = "weak_card", "{card} is too weak", "{card} may be too weak"


def answers(figures: Figures, risk: float) -> list[Answer]:
    decks: defaultdict[str, list[CardFigures]] = defaultdict(list)
    for card in figures.cards:
        if card.deck is not None:
            decks[card.deck].append(card)
    if not decks:
        return []
    return [_strength(figures, decks.values(), risk), _use(figures, decks.values(), risk)]


def standard_for(figures: Figures, card: CardFigures, risk: float) -> Standard:
    """The designer's own cards are the likely culprits, so those few get half a family's risk.

    That half is spare, since the tests of the cards' use look one way only.
    """
    tests = len(figures.cards)
    if card.name in figures.edited:
        tests = min(tests, 2 * len(figures.edited))
    return Standard(figures.games, tests, risk)


def _strength(figures: Figures, decks: Iterable[list[CardFigures]], risk: float) -> Answer:
    question = Question("card_strength", "Is each card about as good as the rest?")
    if not figures.finished:
        return question.unasked("No game ended, so no card can be rated.")
    # A card that is alone in its deck, or in a deck that nobody draws from, has no effect to rate.
    cards = [card for deck in decks if deck[1:] and any(it.drawn for it in deck) for card in deck]
    if not cards:
        return question.unasked("No card was drawn from a deck with others to be rated against.")
    doubtful = []
    for card in sorted(cards, key=lambda card: -card.effect.value):
        standard = standard_for(figures, card, risk)
        is_pressing = card.name in figures.edited and len(figures.edited) <= _FEW_EDITS
        if not card.has_effect:
            growth = _DRAWS_TO_RATE / max(card.holders.games, 1)
            question.count(standard.unknown(growth), is_pressing)
            continue
        weight = standard.weigh(card.effect.mean, 0, EFFECT)
        if weight.is_likely and overshadowing(figures, card):
            weight = weight._replace(is_likely=False)
        doubtful += [card] * (weight.verdict == "unknown")
        if question.count(weight, is_pressing):
            _report_effect(question, weight, figures, card)
    fine = "No card shifts its holder's chance to win by as much as 10 points."
    if not doubtful:
        rare = sum(not card.has_effect for card in cards)
        return question.answer(fine, say("{n:# card was|# cards were} drawn too seldom.", n=rare))
    first = max(doubtful, key=lambda card: (card.name in figures.edited, abs(card.effect.value)))
    unknown = say(
        "{n:# card is|# cards are} not yet cleared. Watch {card}, at {effect} points.",
        n=len(doubtful) + sum(not card.has_effect for card in cards),
        card=first.name,
        effect=with_interval(first.effect.mean(), points),
    )
    return question.answer(fine, unknown)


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
    evidence = say(
        "Drawing {card}, and not another card of its deck, changed a seat's chance to win by "
        "{effect} points. Its holders won {share} of the time, in {draws:# draw|# draws}.",
        card=card.name,
        effect=with_interval(card.effect.mean(), points),
        share=percent(card.holders.value),
        draws=int(card.holders.y),
    )
    watch = figures.highest(key) if is_strong else figures.lowest(key)
    if other := overshadowing(figures, card):
        advice = Advice(say("It may only seem so beside {card}. Mend that first.", card=other.name))
    else:
        advice = card_advice(figures.bench, card.name, WEAKER if is_strong else STRONGER)
    finding = Finding(kind, say(proved, card=card.name), evidence, watch, advice)
    finding = replace(finding, card=card.name, is_designers=card.name in figures.edited)
    question.report(weight, finding, say(suspected, card=card.name))


def _use(figures: Figures, decks: Iterable[list[CardFigures]], risk: float) -> Answer:
    question = Question("card_use", "Does every card get used?")
    standard = Standard(figures.games, len(figures.cards), risk)
    for deck in decks:
        _ask_if_drawn(question, standard, figures, deck)
        _ask_if_played(question, standard, figures, deck)
    return question.answer(
        "Every card came into play, and none was left lying in hands.",
        "Some cards have been drawn too seldom to tell.",
    )


def _ask_if_drawn(
    question: Question, standard: Standard, figures: Figures, deck: list[CardFigures]
) -> None:
    draws, size = sum(card.drawn for card in deck), sum(card.copies for card in deck)
    raised: dict[str, Weight] = {}
    for card in deck:
        chance, tries = (card.copies / size, draws) if draws else (NEVER, figures.games)
        if not card.drawn and question.count(weight := standard.weigh_absence(chance, tries)):
            raised[card.name] = weight
    for verdict in ("problem", "unknown"):
        if names := [name for name, weight in raised.items() if weight.verdict == verdict]:
            template = "Nobody drew {cards} in {games:# game|# games}."
            finding = Finding(
                "dead_card",
                "Cards that never come into play",
                say(template, cards=names, games=figures.games),
                figures.highest(TURNS),
                rule_advice(figures.bench),
            )
            question.report(raised[names[0]], finding, "Some cards may never come into play")


def _ask_if_played(
    question: Question, standard: Standard, figures: Figures, deck: list[CardFigures]
) -> None:
    usual = Ratio()
    for card in deck:
        usual.merge(card.use)
    limits = Limits(usual.value * (1 - _DEAD_USE), usual.value * (1 - _LIVE_USE))
    for card in deck:
        if not usual.value or not card.drawn:  # some decks' cards are only held
            continue
        weight = standard.weigh(card.use.share, usual.value, limits, sign=-1)
        if weight.is_raised and card.use.games < FEWEST_DRAWS:
            weight = standard.unknown(_DRAWS_TO_RATE / card.use.games)
        if question.count(weight):
            evidence = say(
                "{card} was drawn {drawn:# time|# times} and played {played:# time|# times}. The "
                "cards of its deck are played {usual} of the times that they are drawn.",
                card=card.name,
                drawn=card.drawn,
                played=card.played,
                usual=percent(min(usual.value, 1)),
            )
            title = say("{card} is hardly ever played", card=card.name)
            watch = figures.highest(("use", card.name))
            advice = card_advice(figures.bench, card.name, STRONGER)
            finding = Finding("dead_card", title, evidence, watch, advice, card=card.name)
            question.report(weight, finding, say("{card} may hardly be played", card=card.name))
