"""Reads a phrase for the table's own use, between moves."""

from collections.abc import Mapping
from typing import Any

from tabletop.core.rng import Rng
from tabletop.language.model_rules import AnyModelRules
from tabletop.language.runtime.helpers import TroubleError
from tabletop.language.tree import Phrase, Variable
from tabletop.model.state import State, Value


def read(
    rules: AnyModelRules,
    state: State,
    phrase: Phrase,
    me: int,
    named: Mapping[Variable, Value] | None = None,
) -> Any:
    """None if it is too much work, or its numbers too large.

    Each reading has a move's whole allowance of work, or redrawing would use it up.
    """
    rules.machine.flow.work.renew()
    named = named or {}
    try:
        return rules.machine.reading(phrase, *named)(state, Rng(0), me, *named.values())
    except TroubleError:
        return None
