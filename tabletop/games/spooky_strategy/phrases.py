"""The template for each action's words, picked by the completed effect."""

from collections.abc import Callable, Mapping

from tabletop.games.spooky_strategy.content import SpookyEffect
from tabletop.games.spooky_strategy.rules.actions import ANY_PART, IN_A_FIGHT
from tabletop.games.spooky_strategy.rules.compiled import OWN_KIND, THIS_CARD
from tabletop.games.spooky_strategy.rules.state import STAT_PILE

Words = Callable[[SpookyEffect], str]

_CHANGES = {
    ("add", True): "get {amount:+} STAT",
    ("add", False): "give {target} {amount:+} STAT",
    ("set", True): "set your STAT to {amount}",
    ("set", False): "set {whose} STAT to {amount}",
    ("multiply", True): "multiply your STAT by {amount}",
    ("multiply", False): "multiply {whose} STAT by {amount}",
}
_BRIEF_CHANGES = {"add": "{amount:+} STAT", "set": "STAT = {amount}", "multiply": "STAT × {amount}"}


def _as_text(name: str) -> str:
    """A designer's word, safe to stand in a template."""
    return name.replace("{", "{{").replace("}", "}}")


def mine_or_theirs(mine: str, theirs: str) -> Words:
    return lambda effect: mine if effect.to == "me" else theirs


def _with_stat(template: str, effect: SpookyEffect) -> str:
    number = ":amount" if effect.do == "add" else ""
    return template.replace("STAT", "{@" + (effect.stat or "").upper() + number + "}")


def stat_change(effect: SpookyEffect) -> str:
    change = _with_stat(_CHANGES[effect.do, effect.to == "me"], effect)
    span = " in this fight" if effect.trigger in IN_A_FIGHT else ""
    span = " for {turns:# turn|# turns}" if effect.turns else span
    if not effect.per:
        return change + span
    if effect.do == "add":
        return change + "{each}" + (span and "," + span)
    return change.replace("{amount}", "N") + span + ", where N is {amount}{each} (if any)"


def brief_stat_change(effect: SpookyEffect) -> str:
    return _with_stat(_BRIEF_CHANGES[effect.do], effect)


def teleport(places: Mapping[str, str]) -> Words:
    def words(effect: SpookyEffect) -> str:
        template = "teleport to PLACE" if effect.to == "me" else "teleport {target} to PLACE"
        return template.replace("PLACE", _as_text(places.get(effect.place or "", "a space")))

    return words


def about_cards(mine: str, theirs: str) -> Words:
    """`CARDS` in either template stands for so many cards of the effect's sort."""

    def words(effect: SpookyEffect) -> str:
        sort, template = effect.card or STAT_PILE, mine if effect.to == "me" else theirs
        if sort == THIS_CARD or sort.startswith(OWN_KIND):
            return template.replace("CARDS", "this card")
        is_one = effect.amount in (None, 1)
        if sort == STAT_PILE:
            cards = "a stat card" if is_one else "{amount} stat cards"
        elif sort == ANY_PART:
            cards = "{@a body part}" if is_one else "{amount} {@body parts}"
        else:
            cards = "{card!a} card" if is_one else "{amount} {card} cards"
        is_lacking = effect.do == "steal" and sort != STAT_PILE
        return template.replace("CARDS", f"{cards} that you lack" if is_lacking else cards)

    return words
