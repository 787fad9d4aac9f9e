"""A version that is dropped on the window."""

from pathlib import Path

from tabletop.ui.screens.workshop.gallery import GalleryScene
from tabletop.ui.screens.workshop.home import WorkshopScene
from tabletop.ui.screens.workshop.live import Contents, LiveVersion
from tabletop.ui.toolkit.dialogs import confirm
from tabletop.ui.toolkit.scene import Host
from tabletop.workshop.sharing import import_version


def import_dropped(app: Host, path: Path) -> None:
    """The screens that are open stay open, so a game under way is not disturbed."""
    listing, version, notes = import_version(path, app.catalogue)
    if isinstance(app.scene, WorkshopScene):
        app.scene.choose(listing.id)

    def look() -> None:
        app.push(GalleryScene(app, LiveVersion(Contents.shipped(listing), version.folder)))

    title, text = (
        "A version has arrived",
        f"{version.name} is now among your versions of {listing.title}.",
    )
    if listing.is_own and version.folder == listing.content:
        title, text = "A game has arrived", f"{listing.title} is now among your own games."
    confirm(app, title, "\n".join([text, *notes]), "See it", look, "Later")
