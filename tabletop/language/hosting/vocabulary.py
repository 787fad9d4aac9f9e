"""What a host's vocabulary derives from."""

from tabletop.language.hosting.words import HostWords


class HostVocabulary(HostWords):
    """It words and weighs what the language reads."""
