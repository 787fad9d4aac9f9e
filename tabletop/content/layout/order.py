"""What becomes of each entry of a list or a section."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher

from tabletop.content.layout.drafts import Cut

Entry = int | str  # an old one by its index, or the text of a new one
TOP = -1


class Order:
    """As many entries as can stay in place do so. `cuts` are those inside each old entry."""

    def __init__(self, entries: Sequence[Entry], cuts: Mapping[int, Sequence[Cut]]) -> None:
        old = [entry for entry in entries if isinstance(entry, int)]
        ranked = sorted(old)
        runs = SequenceMatcher(None, ranked, old, False).get_matching_blocks()
        self.cuts = cuts
        self.staying = {index for at, _, count in runs for index in ranked[at : at + count]}
        self.moved = set(old) - self.staying
        # The new and the moved ones, by the staying one that they follow.
        self.after: defaultdict[int, list[Entry]] = defaultdict(list)
        last = TOP
        for entry in entries:
            if isinstance(entry, int) and entry in self.staying:
                last = entry
            else:
                self.after[last].append(entry)
