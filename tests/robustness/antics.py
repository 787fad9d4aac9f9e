"""What the monkey does: endless events, aimed often enough to get somewhere."""

import pygame

from tabletop.ui.screens.table.scene import TableScene

_KEYS = [
    *[pygame.K_TAB, pygame.K_RETURN] * 6,
    *[pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_ESCAPE] * 2,
    *(pygame.K_SPACE, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_HOME, pygame.K_END),
    *(pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_F1, pygame.K_KP_ENTER, 0),
    *map(ord, "uzhirtavlscx"),
]
_MODIFIERS = (0, 0, 0, 0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL)
_TEXTS = (
    "a",
    " ",
    "Zoë",
    "忍者",
    "שלום",
    "\u200b",
    "\u00ad",
    "\0",
    "🎲",
    "{x}%s<&",
    "../",
    "W" * 90,
)
_SIZES = ((640, 360), (641, 480), (700, 900), (1000, 380), (1280, 720), (200, 100))


class Antics:
    def __init__(self, app, chance, files):
        self.app, self.chance, self.files = app, chance, files
        self.button_down = False

    def __iter__(self):
        weights = {
            self.click: 300,
            self.drag: 160,
            self.key: 260,
            self.hover: 120,
            self.wheel: 40,
            self.text: 40,
            self.compose: 5,
            self.double_click: 30,
            self.other_button: 20,
            self.press: 10,
            self.release: 10,
            self.lose_focus: 10,
            self.resize: 3,
            self.drop_file: 2,
        }
        self._acts = list(weights), list(weights.values())
        while True:
            yield from self.anything()

    def anything(self):
        return self.chance.choices(*self._acts)[0]()

    def aim(self):
        scene, chance, canvas = self.app.scene, self.chance, self.app.canvas
        boxes = [each.box for each in scene.widgets if each.focusable or each.slide]
        if isinstance(scene, TableScene) and chance.random() < 0.8:
            items, offered = scene.view.layout.items, scene.view.stage().offered
            lit = [item.box for item in items if item.pick in offered]
            lit += [
                each.box
                for each in scene.widgets
                if each.key in {"ready", "show", "continue", "commit", *offered}
            ]
            boxes = lit if lit and chance.random() < 0.8 else [item.box for item in items]
        box = chance.choice(boxes) if boxes and chance.random() < 0.9 else canvas.area.inset(-60)
        x, y = box.x + box.w * chance.random(), box.y + box.h * chance.random()
        return round(x * canvas.scale), round(y * canvas.scale)

    def hover(self, at=None):
        buttons = self.button_down, 0, 0
        yield pygame.Event(pygame.MOUSEMOTION, pos=at or self.aim(), buttons=buttons)

    def press(self, at=None, clicks=1):
        self.button_down = True
        yield pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at or self.aim(), button=1, clicks=clicks)

    def release(self, at=None):
        self.button_down = False
        yield pygame.Event(pygame.MOUSEBUTTONUP, pos=at or self.aim(), button=1)

    def click(self, times=1):
        at = self.aim()
        if self.chance.random() < 0.7:  # a touch screen sends no motion first
            yield from self.hover(at)
        for clicks in range(1, times + 1):
            yield from self.press(at, clicks)
            yield from self.release(at)

    def double_click(self):
        return self.click(2)

    def drag(self):
        yield from self.press()
        for _ in range(self.chance.randint(1, 3)):
            yield from self.anything() if self.chance.random() < 0.1 else self.hover()
        if self.chance.random() < 0.1:  # let go over another window
            self.button_down = False
            yield from self.hover()
        else:
            yield from self.release()

    def other_button(self):
        fields = {"pos": self.aim(), "button": self.chance.choice((2, 3, 3, 6))}
        yield pygame.Event(pygame.MOUSEBUTTONDOWN, **fields)
        yield pygame.Event(pygame.MOUSEBUTTONUP, **fields)

    def key(self):
        key = pygame.K_F11 if self.chance.random() < 0.002 else self.chance.choice(_KEYS)
        fields = {"key": key, "mod": self.chance.choice(_MODIFIERS)}
        for _ in range(3 if self.chance.random() < 0.1 else 1):
            yield pygame.Event(pygame.KEYDOWN, **fields)
        yield pygame.Event(pygame.KEYUP, **fields)

    def text(self):
        yield pygame.Event(pygame.TEXTINPUT, text=self.chance.choice(_TEXTS))

    def compose(self):
        text = self.chance.choice(("", "に", "にんじゃ"))
        yield pygame.Event(pygame.TEXTEDITING, text=text, start=len(text), length=0)

    def wheel(self):
        yield pygame.Event(pygame.MOUSEWHEEL, x=0, y=self.chance.choice((-30, -1, -1, 0, 1, 4)))

    def lose_focus(self):
        self.button_down = False
        yield pygame.Event(pygame.WINDOWFOCUSLOST)
        yield pygame.Event(pygame.WINDOWFOCUSGAINED)

    def resize(self):
        self.app.window.resize(self.chance.choice(_SIZES))
        yield pygame.Event(pygame.WINDOWSIZECHANGED)

    def drop_file(self):
        yield pygame.Event(pygame.DROPFILE, file=str(self.chance.choice(self.files)))
