"""All that a player reads about a game, as messages made from its typed tree.

`texts.Texts` has what holds for any match, and `story.Story` what happens in one.
"""
