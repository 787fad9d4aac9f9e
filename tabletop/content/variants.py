"""Shipped variants: whole content folders under `content/<game>/variants/`."""

from pathlib import Path

from tabletop import paths
from tabletop.content.folders import folders_in
from tabletop.core.errors import UsageError
from tabletop.core.wording import advice_on, folded


def variant_folders(game: str) -> dict[str, Path]:
    return {folder.name: folder for folder in folders_in(paths.variants(game))}


def variant_folder(game: str, name: str) -> Path:
    known = variant_folders(game)
    for variant, folder in known.items():
        if folded(variant) == folded(name):
            return folder
    advice = advice_on(name, known) if known else "this game has none"
    raise UsageError(f"--variant {name}: no such variant; {advice}")
