"""Newer CSS colours, which resvg would paint black, in older words."""

import re
from xml.etree.ElementTree import Element

_VARIABLE = re.compile(r"(--[\w-]+)\s*:\s*([^;}]+)")
_CALL = re.compile(r"(?<![\w-])(var|light-dark|color)\(", re.IGNORECASE)
_UNKNOWN = re.compile(r"(?<![\w-])(var|(?:ok)?l(?:ab|ch)|hwb|color(?:-mix)?)\(", re.IGNORECASE)
_DECLARATION = re.compile(r"(?<![\w-])([\w-]+)\s*:[^;{}]*;?")
_DARK_SCHEME = re.compile(r"@media[^{}]*dark[^{}]*\{(?:[^{}]*\{[^{}]*\})*[^{}]*\}")
_COLOURED = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color")
_DEEPEST = 20
_P3_TO_SRGB = ((1.2249, -0.2249, 0.0), (-0.0421, 1.0421, 0.0), (-0.0196, -0.0786, 1.0982))


def simplify_colours(root: Element) -> list[str]:
    """Changes the tree, and returns the CSS functions for which it has no older words."""
    unknown: list[str] = []
    sheets = [each for each in root.iter() if each.tag.endswith("}style")]
    shared: dict[str, str] = {}
    for sheet in sheets:
        sheet.text = _DARK_SCHEME.sub("", sheet.text or "")
        shared |= _VARIABLE.findall(sheet.text)

    def declarations(css: str, variables: dict[str, str]) -> str:
        def plain(found: re.Match[str]) -> str:
            resolved = _resolved(found[0], variables)
            if found[1].lower() in _COLOURED and (call := _UNKNOWN.search(resolved)):
                unknown.append(call[1])
                return ""  # an earlier declaration may hold a plainer colour
            return resolved

        return _DECLARATION.sub(plain, css) if "(" in css else css

    def visit(element: Element, variables: dict[str, str]) -> None:
        if style := element.get("style"):
            variables = variables | dict(_VARIABLE.findall(style))
            element.set("style", declarations(style, variables))
        for name in _COLOURED:
            if "(" in (value := element.get(name, "")):
                element.set(name, value := _resolved(value, variables))
                unknown.extend(_UNKNOWN.findall(value))
        for inner in element:
            visit(inner, variables)

    for sheet in sheets:
        outermost = shared | dict(_VARIABLE.findall(root.get("style", "")))
        sheet.text = declarations(sheet.text or "", outermost)
    visit(root, shared)
    return unknown


def _resolved(value: str, variables: dict[str, str], depth: int = 0) -> str:
    call = _CALL.search(value)
    if call is None or depth > _DEEPEST:
        return value
    (first, *others), end = _arguments(value, call.end())
    match call[1].lower():
        case "var":
            meant = variables.get(first) or ", ".join(others)
        case "light-dark":
            meant = first  # a card is paper
        case _:
            meant = _srgb(first)
    inner = _resolved(meant, variables, depth + 1) if meant else value[call.start() : end]
    return value[: call.start()] + inner + _resolved(value[end:], variables, depth + 1)


def _arguments(text: str, start: int) -> tuple[list[str], int]:
    """Those of the call whose bracket opens before `start`, and where the call ends."""
    arguments, depth = [""], 0
    for place, letter in enumerate(text[start:], start):
        depth += (letter == "(") - (letter == ")")
        if depth < 0:
            return [each.strip() for each in arguments], place + 1
        if letter == "," and depth == 0:
            arguments.append("")
        else:
            arguments[-1] += letter
    return arguments, len(text)


def _srgb(arguments: str) -> str:
    """Nothing for a colour space that is not known here."""
    try:
        space, *words = arguments.replace("/", " ").split()
        red, green, blue, *alpha = (float(w.rstrip("%")) / (100 if "%" in w else 1) for w in words)
    except ValueError:
        return ""
    colour = [red, green, blue]
    if space == "display-p3":
        light = [
            each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in colour
        ]
        light = [sum(a * b for a, b in zip(row, light, strict=True)) for row in _P3_TO_SRGB]
        colour = [
            each * 12.92 if each <= 0.0031308 else 1.055 * each ** (1 / 2.4) - 0.055
            for each in light
        ]
    elif space != "srgb":
        return ""
    steps = ",".join(str(round(255 * min(1, max(0, each)))) for each in colour)
    return f"rgba({steps},{alpha[0] if alpha else 1:g})"
