"""What shared steps would do, beside what a host's own preview shows."""

from collections.abc import Iterator, Mapping, Sequence

from tabletop.core.geometry import Box
from tabletop.core.table import Item
from tabletop.model.state import State
from tabletop.table.context import Moment
from tabletop.table.hosting.outfit import HostOutfit
from tabletop.table.hosting.overlay import room_on
from tabletop.table.previews import CROSS
from tabletop.table.things import picture_of


def ghosts(
    moment: Moment,
    outfit: HostOutfit,
    after: State,
    spaces: Mapping[int, Box],
    own_items: Sequence[Item],
) -> Iterator[Item]:
    """Of the designer's pieces, and of those of the game's own that are among `own_items`."""
    before, items = moment.state, {it.key: it for it in own_items}
    keys = outfit.own.thing_keys(moment.view)
    own = {thing: items[key] for thing, key in keys.items() if key in items}
    for thing in (*outfit.pieces, *own):
        was, now = before.where[thing], after.where[thing]
        if now in spaces and was != now and thing in own:
            box = Box.around(spaces[now].centre, *own[thing].box[2:]).kept_inside(moment.stage.area)
            yield Item(f"ghost:thing:{thing}", box, own[thing].picture, opacity=0.65)
        elif now in spaces and was != now:
            box = room_on(spaces[now], any(outfit.is_own[it] for it in after.places[now]))
            picture = picture_of(outfit, after, thing, box.w)
            yield Item(f"ghost:thing:{thing}", box, picture, opacity=0.65)
        elif was in spaces and was != now:
            yield Item(f"ghost:thing:{thing}", room_on(spaces[was], False), CROSS)
