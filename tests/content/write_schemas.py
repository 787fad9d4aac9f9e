"""Brings the shipped JSON Schemas up to date: python -m tests.content.write_schemas"""

from tabletop import paths
from tabletop.core.content.json_schema import schema_files
from tabletop.core.files import write_whole
from tabletop.games.registry import CATALOGUE

if __name__ == "__main__":
    for listing in CATALOGUE.values():
        for name, data in schema_files(listing.load()).items():
            write_whole(paths.SHIPPED_CONTENT / listing.id / name, data)
