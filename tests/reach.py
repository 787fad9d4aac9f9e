"""Finding a pick on a table as a player would, turning pages where it is out of sight."""

from collections import deque
from dataclasses import replace


def shown_picks(layout):
    return {item.pick for item in layout.items} | {button.pick for button in layout.buttons}


def peeks_to(table, view, stage, pick):
    """The keys of the items to click, in order, before `pick` shows. None if it never does."""
    queue, tried = deque([(dict(stage.peeks), [])]), []
    while queue and len(tried) < 200:
        peeks, clicks = queue.popleft()
        if peeks in tried:
            continue
        tried.append(peeks)
        layout = table.layout(view, replace(stage, peeks=peeks))
        if pick in shown_picks(layout):
            return clicks
        queue.extend(
            (peeks | dict([item.peek]), [*clicks, item.key]) for item in layout.items if item.peek
        )
    return None
