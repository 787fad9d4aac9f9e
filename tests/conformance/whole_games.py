"""Seeded whole games in YAML. What the language refuses is struck out, until the rest is a game."""

import re
from itertools import count
from pathlib import Path

import yaml

from tabletop.content.documents import read_document
from tabletop.core.declared import type_of
from tabletop.core.rng import Rng, derive_seed
from tabletop.language import files
from tabletop.language.reading.script import read_script
from tests.conformance.phrase_book import ALSO_FILLS, fillings
from tests.language.games import KINDS

SAYING = 'He said "{it\'s} 100%" \\ <b>*so*</b>'
_HOLE = re.compile(r"<([a-z ]+)>")
_TIMED = ("turn_start", "turn_end", "round_start", "round_end")
_SEEN_BY = ("everyone", "owner", "team", "nobody")


def content_of(data):
    """From each file's name and plain values. None if a file does not fit its format."""
    documents = {
        name: read_document(Path(f"{name}.yaml"), type_of(KINDS[name]), as_yaml(it).encode())
        for name, it in data.items()
    }
    is_sound = all(it.is_sound for it in documents.values())
    return files.Content(**{name: it.value for name, it in documents.items()}) if is_sound else None


def as_yaml(value):
    return yaml.dump(value, Dumper=yaml.CSafeDumper, sort_keys=False, width=200)


def write(data, folder):
    folder.mkdir(parents=True)
    for name, value in data.items():
        (folder / f"{name}.yaml").write_text(as_yaml(value), encoding="utf-8")
    return folder


def whole_game(seed):
    """Each file's values, and a number of seats."""
    for attempt in count():
        author = _Author(Rng(derive_seed(seed, attempt, 24)))
        data = author.game()
        while problems := [it for it in read_script(content_of(data))[1] if not it.warning]:
            if not _strike_out(data, [it.path for it in problems]):
                break
        else:
            return data, author.seats
    raise AssertionError


def _strike_out(data, paths):
    """Of each path, the innermost entry of a list. Whether any was found."""
    doomed = {}
    for path in paths:
        value, entry = data, None
        for key in path:
            if isinstance(value, list) and isinstance(key, int) and key < len(value):
                entry, value = (value, key), value[key]
            elif isinstance(value, dict) and key in value:
                value = value[key]
        if entry:
            doomed[id(entry[0]), entry[1]] = entry
    for entries, index in sorted(doomed.values(), key=lambda it: -it[1]):
        del entries[index]
    return bool(doomed)


class _Author:
    def __init__(self, rng):
        self.rng, self.names = (
            rng,
            (f"z{a}{b}x" for a in "bcdfghklmnp" for b in "aeioubcdfghklmnpqrtvw"),
        )
        self.seats = rng.choice([1, 2, 2, 2, 3, 3, 4, 4, 5, 6, 8])
        self.shape = rng.choice([None, None, None, "square", "square", "hex", "track", "loop"])
        chances = {"cards": 75, "dice": 40, "pits": 25}
        self.features = ["always", *(name for name, it in chances.items() if self.maybe(it))]
        self.features += ["events"] * ("cards" in self.features and self.maybe(35))
        if self.shape:
            self.features += ["board", "grid" if self.shape in ("square", "hex") else "track"]
        self.book = fillings(self.features)

    def maybe(self, percent):
        return self.rng.below(100) < percent

    def some(self, make, fewest, most):
        return [make() for _ in range(fewest + self.rng.below(most - fewest + 1))]

    def filled(self, text, names, depth=2):
        """`names` has, by hole, the names that are in scope."""

        def fill(found):
            hole = found[1]
            if names.get(hole) and self.maybe(60):
                return self.rng.choice(names[hole])
            ways = self.book[hole]
            plain = [it for it in ways if "<" not in it]
            way = self.rng.choice(plain if plain and (depth <= 0 or self.maybe(25)) else ways)
            inner = self.filled(way, names, depth - 1)
            return inner if found[0] == text or hole == "way" or " " not in inner else f"({inner})"

        return _HOLE.sub(fill, text)

    def named(self, hole, names):
        name = next(self.names)
        holes = (hole, *ALSO_FILLS.get(hole, ()))
        return name, names | {it: [*names.get(it, ()), f"the {name}"] for it in holes}

    def steps(self, names, depth=2, most=3, hole="step"):
        steps = []
        for _ in range(1 + self.rng.below(most)):
            step, names = self.step(names, depth, hole)
            steps.append(step)
        return steps

    def step(self, names, depth, hole):
        """With the names that the steps after it have."""
        way = self.rng.choice(self.book[hole])
        way = self.rng.choice(self.book["rare step"]) if way == "<rare step>" else way
        if depth <= 0 and ("<steps>" in way or "<options>" in way):
            return self.step(names, depth, hole)
        verb, *keys = way.split(" | ")
        step, inner = {"do": verb}, names
        for key, text in (it.split(": ") for it in keys):
            if text[0] == "@":
                step[key], inner = self.named(text[1:], names)
            elif text == "<steps>":
                step[key] = self.steps(inner if key == "effects" else names, depth - 1, 2)
            elif text == "<options>":
                step[key] = self.some(lambda: self.steps(names, depth - 1, 2), 2, 3)
            else:
                step[key] = SAYING if text == "SAYING" else self.filled(text, names)
                step[key] = int(step[key]) if step[key].isdecimal() else step[key]
        if hole == "step" and (verb == "pick" or inner is names):
            if "when" not in step and self.maybe(20):
                step["when"] = self.filled("<test>", names)
            if self.maybe(8):
                step["may"] = True
        return step, names if verb == "each" else inner

    def action(self, name, is_together):
        action, names, picks = {"name": name}, {}, []
        for _ in range(self.rng.choice([0, 1, 1, 1, 2, 2, 3])):
            hole, among = self.rng.choice(self.book["offer"]).split("=")
            among = self.filled(among, names, 1)
            name, names = self.named(hole, names)
            pick = {name: among}
            if hole in ("cards", "things"):
                pick |= self.rng.choice([{"amount": 2}, {"at_least": 1, "at_most": 2}])
            elif self.maybe(35):
                test = self.filled("<test>", names | {hole: ["it"]}, 1)
                pick["where"] = [{"if_able": test} if self.maybe(40) else test]
            picks.append(pick)
        action |= {"pick": picks, "effects": self.steps(names, most=4)}
        if self.maybe(20):
            action["when"] = [self.filled("<test>", names)]
        if self.maybe(15):
            action["cost"] = self.steps(names, 0, 1, "cost")
        if not is_together and self.maybe(25):
            action |= {"ends_turn": False, "limit": 1 + self.rng.below(2)}
        for key, percent in (("must", 4), ("only_if_stuck", 5)):
            if self.maybe(percent):
                return action | {key: True}
        return action

    def turn(self, prefix, is_together=False):
        names = [f"{prefix} {it}" for it in "ABCD"[: 2 + self.rng.below(3)]]
        turn = {"turn": [self.action(it, is_together) for it in names]}
        if not is_together and self.maybe(25):
            turn["turn"][-1][self.rng.choice(["after", "before"])] = names[0]
        for key in ("before_turn", "after_turn")[: 2 - is_together]:
            turn |= {key: self.steps({}, 1, 2)} if self.maybe(20) else {}
        return turn | ({"if_stuck": [{"do": "end_turn"}]} if self.maybe(90) else {})

    def phase(self, name, has_turns):
        phase = {"name": name}
        if has_turns:
            phase["together"] = self.maybe(35)
            phase |= self.turn(name, phase["together"])
        for key, hole in (("when", "<test>"), ("first", "<seat>")):
            phase |= {key: self.filled(hole, {}, 1)} if self.maybe(15) else {}
        for key in ("until", "repeat_until") if has_turns else ():
            phase |= {key: self.filled("turn mod 3 is 0 or <test>", {})} if self.maybe(15) else {}
        return phase | {key: self.steps({}, 1, 2) for key in ("start", "end") if self.maybe(40)}

    def triggered(self, names, triggers):
        steps = self.some(lambda: self.step(names, 1, "step")[0], 0, 2)
        return [it | {"trigger": self.rng.choice(triggers)} for it in steps]

    def game(self):
        rng, features = self.rng, self.features
        game = {
            "title": "Made up",
            "seats": self.seats,
            "teams": rng.choice([0, 0, 0, 1, 2 * (self.seats % 2 == 0)]),
            "rules": {"goal": 12, "fancy": self.maybe(50)},
            "places": {"pile": {"each_player": 1}, "bank": {"starts_with": {"coin": 3}}},
            "pieces": {"coin": {"count": 6}},
            "counters": {
                "gold": {"start": 3, "at_least": 0, "at_most": 30},
                "glory": {"of": "team"},
                "heat": {"of": "table", "resets": rng.choice(["turn", "phase", "round"])},
                "leader": {"of": "table", "holds": "player"},
                "favourite": {"of": "table", "holds": "card" if "cards" in features else "piece"},
                "wear": {"of": "piece"},
            },
            "marks": {
                "tired": rng.choice([{}, {"resets": "own turn"}, {"until": "its gold is odd"}]),
                "alarm": {"of": "table"},
                "shiny": {"of": "piece"},
            },
            "words": {"wealth": "my gold + count in my pile"},
            "tables": {"bonus": {1: 2, 2: -1, "otherwise": 1}},
            "routines": {"tidy": [{"do": "put", "from": "my pile", "into": "bank"}]},
            "setup": [],
        }
        data = {"game": game}
        if "dice" in features:
            weather = {"faces": ["dry", "dry", "rain"]}
            game["dice"] = {"cube": {"sides": 4, "count": 1 + rng.below(3)}, "weather": weather}
        if "pits" in features:
            game["pieces"]["seed"] = {}
            game["places"]["pit"] = {"each_player": 3, "starts_with": {"seed": 2}}
            game["loops"] = {"circuit": ["my pits", "my pile", "rival's pits"]}
        if "cards" in features:
            data["cards"] = self.cards(game)
        if self.shape:
            data["board"] = self.board(game)
        game["setup"] += self.steps({}, 1, 2) if self.maybe(30) else []
        if self.maybe(45):
            phases = zip(("Dawn", "Noon", "Dusk"), (True, self.maybe(60), False), strict=True)
            game["phases"] = [self.phase(*it) for it in phases][: 1 + rng.below(3)]
        else:
            game |= self.turn("Act")
        game["score"] = rng.choice(["my gold", "glory", "wealth"])
        game["end"] = [*self.some(self.ending, 0, 2), {"when": "turn is over 30"}]
        return data

    def ending(self):
        winners = ["me", "everyone", "nobody", "highest gold", "lowest count in my pile"]
        return {
            "when": self.filled("<late>", {}),
            "after": self.rng.choice(["action", "turn", "phase", "round"]),
            "winner": self.some(lambda: self.rng.choice(winners), 1, 2),
            "effects": self.steps({}, 1, 2) if self.maybe(30) else [],
        }

    def cards(self, game):
        rng, is_personal = self.rng, self.maybe(20)
        own = {"each_player": 1} if is_personal else {}
        game["places"] |= {
            "deck": own
            | ({"refill": "discards", "leaves": rng.below(2)} if self.maybe(70) else {}),
            "discards": dict(own),
            "row": {},
            "crypt": {"seen_by": "nobody"},
            "vault": {"each_player": 1, "seen_by": rng.choice(_SEEN_BY)},
            "camp": {"each_team": 1, "seen_by": rng.choice(["everyone", "team"])},
        }
        game["counters"]["trump"] = {"of": "table", "holds": "suit"}
        game["words"] |= {"lucky": "its rank is 2", "worth": "2 if it is a sun, otherwise its rank"}
        deal = {"do": "each_player", "effects": [{"do": "draw", "amount": 2 + rng.below(2)}]}
        game["setup"] += [deal, {"do": "draw", "into": "row", "amount": 2}]
        ranks = [1, 2, 3, 4, "page", 6, 7, 8][: 2 if is_personal else 3 + self.seats // 2]
        each = {"suit": ["sun", "moon", "star"], "rank": ranks}

        def card(name, **more):
            names = {"card": ["this card"]}
            entry = {"name": name, "count": 1 + rng.below(3) * has_copies, **more}
            entry["effects"] = self.triggered(names, ("play", "play", "play", "take", *_TIMED))
            entry["cost"] = self.steps(names, 0, 1, "cost") if self.maybe(20) else []
            return entry | {"when": [self.filled("<test>", names, 1)] if self.maybe(15) else []}

        has_copies = self.maybe(50)
        deck = [{"name": "{rank} of {suit}", "each": each}, card("Heist", tags=["loot"], rank=2)]
        decks = {"deck": [*deck, card('O\'Malley "the" Bold', suit="sun")]}
        return decks | (
            {"omens": [card("Storm"), card("Calm")]} if "events" in self.features else {}
        )

    def board(self, game):
        rng = self.rng
        pawn = {"each_player": 2} | ({"facing": "forward"} if self.maybe(50) else {})
        this = {"pawn": ["this piece"], "piece": ["this piece"]}
        game["pieces"]["pawn"] = pawn | {"effects": self.triggered(this, ("land", *_TIMED))}
        game["marks"]["muddy"] = {"of": "space"}
        width, height = 4 + rng.below(3), 3 + rng.below(3)
        marks = [rng.choice(".......**#" + " " * self.maybe(20)) for _ in range(width * height)]
        marks[: self.seats + 2] = "*#" + "S" * self.seats
        rng.shuffle(marks)
        names = {"space": ["this space"], "piece": ["the piece"], "thing": ["the piece"]}
        effects = self.triggered(names, ("land", "land", "pass", "turn_start", "turn_end"))
        is_grid = "grid" in self.features
        return {
            "shape": self.shape,
            "diagonals": self.shape == "square" and self.maybe(30),
            "wraps": is_grid and self.maybe(20),
            "rows": ["".join(marks[at : at + width]) for at in range(0, len(marks), width)],
            "spaces": {
                "S": {"name": "Start", "owner": "each", "starts_with": "pawn"},
                "#": {"name": "Rock", "solid": True},
                "*": {"name": "Well", "points": 2, "effects": effects},
            },
        }
