"""Tabletop with the example added: python -m examples.puddle_hop play puddle-hop"""

import sys

from examples.puddle_hop import LISTING
from tabletop.cli import main
from tabletop.games.registry import CATALOGUE

if __name__ == "__main__":
    CATALOGUE.front[LISTING.id] = LISTING
    sys.exit(main())
