"""A theme's words, as the terms that fill a game's holes."""

from tabletop.core.plurals import both_numbers
from tabletop.core.terms import NO_TERMS, OwnForms, Terms
from tabletop.core.theme.file import ThemeFile
from tabletop.core.theme.parts import Themable, Word

# After a number these stay as they are, where the game's own word does: "3 armour".
_NEVER_COUNTED_TEXT = """
    agility air ammo armor armour attack beauty blood charisma courage cuteness damage defence
    defense energy fuel fur gold health life luck magic mana might morale oxygen power sanity
    speed stamina strength water wisdom
"""
_NEVER_COUNTED = frozenset(_NEVER_COUNTED_TEXT.split())


def plural_of(own: str, word: Word) -> str:
    """For a designer who gives none."""
    start, space, last = own.rpartition(" ")
    is_an_amount = word.many == word.one
    if is_an_amount and (last.isupper() or last.lower() in _NEVER_COUNTED or last.endswith("ness")):
        return own
    return start + space + both_numbers(last)[1]


def terms_of(parts: Themable, file: ThemeFile, titles: tuple[str, str]) -> Terms:
    """`titles` has the game's, and the version's."""
    forms = {}
    for word in parts.words:
        if own := file.words.get(word.key):
            many = own[1] if own[1:] else plural_of(own[0], word)
            if word.many:
                forms[word.many.lower()] = OwnForms(word.many, many, many)
            forms[word.key] = OwnForms(word.one, own[0], many)
    if parts.words and titles[0] != titles[1]:
        forms[titles[0].lower()] = OwnForms(titles[0], titles[1], titles[1])
    changed, so_far = {*file.words, *file.colours, *file.pictures}, Terms(dict(forms))
    for each in parts.descriptions:
        if changed.intersection(each.true_of):
            words = so_far.fill(each.otherwise)
            forms.setdefault(each.words, OwnForms(each.words, words, words))
    return Terms(forms, {NO_TERMS.fill(it): it for it in parts.shipped}) if forms else NO_TERMS
