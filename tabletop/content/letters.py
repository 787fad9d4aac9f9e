"""Names that this computer has no font for. They are sound content, so loading does not ask."""

from tabletop.content.compare import names_in
from tabletop.content.faults import Fault, shortened
from tabletop.content.loading import places_of_names
from tabletop.core.fonts import EVERYDAY, clusters, font_for
from tabletop.core.game import Edition


def missing_letters(edition: Edition) -> tuple[Fault, ...]:
    """Warnings, each at a name that shows a box in place of a letter."""
    names = [name for _, name in names_in(edition.content) if not EVERYDAY.issuperset(name)]
    lacking = {
        name: cluster
        for name in names
        for cluster in reversed(clusters(name))
        if font_for(cluster, "text") is None
    }
    places = places_of_names(edition) if lacking else {}
    return tuple(
        Fault(
            places[name],
            f"{shortened(name)}: no font on this computer has {cluster} (U+{ord(cluster[0]):04X}), "
            "so it is drawn as a box; install a font that has it, or change the name",
            warning=True,
        )
        for name, cluster in lacking.items()
        if name in places
    )
