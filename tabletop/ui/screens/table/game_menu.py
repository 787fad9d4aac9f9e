"""The menu of a game in play."""

from collections.abc import Callable
from functools import partial

from tabletop.core.ids import Seat, all_seats
from tabletop.core.wording import say
from tabletop.play import endings, saves
from tabletop.play.autosave import Autosave
from tabletop.play.match import Match
from tabletop.ui.requests import OpenRules, OpenSettings
from tabletop.ui.screens.table.reloading import Reloader
from tabletop.ui.screens.table.seats import SeatsScene
from tabletop.ui.toolkit.dialogs import NameDialog, confirm
from tabletop.ui.toolkit.menu import Entry, MenuScene
from tabletop.ui.toolkit.scene import Host


class GameMenu:
    def __init__(
        self,
        app: Host,
        match: Match,
        autosave: Autosave | None,
        changed: Callable[[], object],
        reloader: Reloader,
    ) -> None:
        self._app, self._match, self._autosave, self._changed = app, match, autosave, changed
        self._reloader = reloader

    def entries(self) -> list[Entry]:
        app, match = self._app, self._match
        can_end = bool(self._people()) and not match.outcome
        can_draw = can_end and endings.sides_in(match.rules) > 1
        rules = OpenRules(match.edition, match.setup.expansions)
        return [
            Entry("resume", "Play on", "play", app.pop),
            Entry("rules", "Rules", "rules", partial(app.open, rules)),
            Entry("settings", "Settings", "settings", partial(app.open, OpenSettings())),
            Entry("seats", "People and bots", "bot", self._open_seats),
            Entry("save-copy", "Save a copy", "save", self._ask_name),
            Entry("resign", "Resign", "flag", self._ask_who_resigns if can_end else None),
            Entry("draw", "Agree a draw", "equal", self._ask_draw if can_draw else None),
            Entry("restart", "Restart", "again", self._ask_restart if self._autosave else None),
            Entry("home", "Save and go home" if self._autosave else "Go home", "home", app.go_home),
        ]

    def _people(self) -> list[Seat]:
        """One seat of each person."""
        match = self._match
        seats = (seat for seat in all_seats(match.setup.seats) if not match.players[seat].bot)
        return [seat for seat in seats if match.seats_of_person(seat)[0] == seat]

    def _open_seats(self) -> None:
        self._app.replace(SeatsScene(self._app, self._match, self._changed))

    def _ask_name(self) -> None:
        match = self._match
        turn = match.rules.turns(match.public)
        suggestion = say("{game}, turn {turn}", game=match.edition.title, turn=turn)
        text = "The game saves itself as you play. A named copy stays just as it is now."
        self._app.push(NameDialog(self._app, "Save a copy", text, suggestion, "Save", self._save))

    def _save(self, name: str) -> None:
        saves.write(saves.new_path(self._match.edition.game.listing.id), self._match, name)
        if self._autosave:
            self._autosave.save()  # so that Continue still means this game, and not the copy
        self._app.tell("Saved", say("“{name}” is under Saved games on the home screen.", name=name))

    def _ask_who_resigns(self) -> None:
        people, players = self._people(), self._match.players
        if len(people) == 1:
            self._ask_resign(people[0])
            return
        entries = [
            Entry(f"seat:{seat}", players[seat].name, "flag", partial(self._ask_resign, seat))
            for seat in people
        ]
        back = Entry("resume", "Play on", "play", self._app.pop)
        self._app.replace(MenuScene(self._app, "Who resigns?", [back, *entries]))

    def _ask_resign(self, seat: Seat) -> None:
        match = self._match
        title = say("Does {name} resign?", name=match.players[seat].name)
        resign = partial(self._end, match.resign, seat)
        confirm(self._app, title, self._what_follows(seat), "Resign", resign, risky=True)

    def _what_follows(self, seat: Seat) -> str:
        match, outcome = self._match, self._match.outcome_of_resigning(seat)
        if outcome is None:
            template = (
                "A bot takes the seat, and the others play on. "
                "It counts as a loss for {name}, even if the bot goes on to win."
            )
            return say(template, name=match.players[seat].name)
        if outcome.one_side:
            return "The game ends, and counts as a loss for everyone at the table."
        if not outcome.winners:
            return "Only bots would be left, so the game ends with no winner. It counts as a loss."
        if match.resigned:
            names = [match.players[each].name for each in outcome.winners]
            return say("The game ends. Only {names} has not resigned, and wins.", names=names)
        if len(outcome.winners) > 1:
            return "The game ends for the whole team, and the other team wins."
        return "The game ends, and the other player wins."

    def _ask_draw(self) -> None:
        people = self._people()
        title = "Does everyone agree to a draw?" if len(people) > 1 else "Call it a draw?"
        text = "The game ends now, and nobody loses."
        if self._match.resigned:
            text = "The game ends now, and only those who resigned have lost."
        draw = partial(self._end, self._match.agree_draw, people[0])
        confirm(self._app, title, text, "Agree a draw", draw, risky=True)

    def _end(self, end: Callable[[Seat], None], seat: Seat) -> None:
        end(seat)
        self._app.pop()
        self._changed()

    def _ask_restart(self) -> None:
        restart = partial(self._reloader.deal_again, self._match.setup, self._match.players_anew)
        text = "The same players begin a new game. This one stays in Saved games."
        confirm(self._app, "Start again?", text, "Restart", restart, risky=True)
