"""The one place that maps a request to a screen.

A screen is imported when it is first asked for, so that the app starts fast.
"""

from pathlib import Path

from tabletop.core.wording import say
from tabletop.ui import requests
from tabletop.ui.toolkit.scene import Host, Request


def route(app: Host, request: Request) -> None:
    match request:
        case requests.OpenHome():
            from tabletop.ui.screens.home.scene import HomeScene

            app.push(HomeScene(app))
        case requests.OpenShelf():
            from tabletop.ui.screens.shelf.scene import ShelfScene

            app.push(ShelfScene(app))
        case requests.OpenSavedGames():
            from tabletop.ui.screens.saved.scene import SavesScene

            app.push(SavesScene(app))
        case requests.OpenRecords():
            from tabletop.ui.screens.records import RecordsScene

            app.push(RecordsScene(app))
        case requests.OpenSettings():
            from tabletop.ui.screens.settings import SettingsScene

            app.push(SettingsScene(app))
        case requests.OpenAbout():
            from tabletop.ui.screens.about import AboutScene

            app.push(AboutScene(app))
        case requests.OpenSetup(listing, version, expansions):
            from tabletop.ui.screens.setup.scene import open_setup

            open_setup(app, listing, version, expansions)
        case requests.OpenRules(edition, expansions):
            from tabletop.ui.screens.rules.scene import RulesScene

            app.push(RulesScene(app, edition, expansions))
        case requests.OpenPrint(edition, expansions, rule_sets):
            from tabletop.ui.screens.print.scene import PrintScene

            app.push(PrintScene(app, edition, expansions, rule_sets))
        case requests.OpenLab(edition, expansions, rival):
            from tabletop.ui.screens.lab.scene import LabScene

            app.push(LabScene(app, edition, expansions, rival))
        case requests.OpenWorkshop(game_id):
            from tabletop.ui.screens.workshop.home import WorkshopScene

            app.push(WorkshopScene(app, game_id))
        case requests.OpenTheme(edition, history):
            from tabletop.ui.screens.theme.scene import ThemeScene

            app.push(ThemeScene(app, edition, history))
        case requests.OpenFaults(faults):
            from tabletop.ui.screens.faults import FaultsScene

            app.push(FaultsScene(app, faults))
        case requests.OpenDropped(path):
            if not app.scene.on_drop(path):
                _route_dropped(app, path)
        case _:
            _route_to_table(app, request)


def _route_to_table(app: Host, request: Request) -> None:
    from tabletop.ui.screens.table import opening

    match request:
        case requests.OpenLessons(listing, rule_set, themed):
            opening.choose_lesson(app, listing, rule_set, themed)
        case requests.OpenPuzzles(listing):
            opening.choose_puzzle(app, listing)
        case requests.StartGame(edition, setup, players):
            opening.start_game(app, edition, setup, players)
        case requests.PlayMatch(match, save):
            opening.play(app, match, save)
        case requests.WatchReplay(match):
            opening.replay(app, match)
        case requests.OpenTrial(edition, card):
            opening.try_card(app, edition, card)
        case requests.OpenSave(path):
            opening.open_save(app, path)
        case _:
            raise NotImplementedError(f"no screen answers {type(request).__name__}")


def _route_dropped(app: Host, path: Path) -> None:
    from tabletop.content.folders import game_folder
    from tabletop.content.header import own_game_in
    from tabletop.ui.screens.workshop.sheets import is_sheet
    from tabletop.workshop import art, positions
    from tabletop.workshop.sharing import is_importable

    if path.name.lower().endswith(positions.SUFFIXES):
        from tabletop.ui.screens.table.opening import open_position

        open_position(app, path)
    elif (folder := game_folder(path)) and (listing := own_game_in(folder, app.catalogue)):
        route(app, requests.OpenSetup(listing))  # where it lies, so that edits to it count
    elif is_importable(path):
        from tabletop.ui.screens.workshop.importing import import_dropped

        import_dropped(app, path)
    elif is_sheet(path) or art.is_picture(path):
        text = "To use {file}, open a version's gallery in the Workshop, and drop it there."
        app.tell("Which version is this for?", say(text, file=path.name))
    else:
        route(app, requests.OpenSave(path))
