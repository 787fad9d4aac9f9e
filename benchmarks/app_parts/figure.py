"""One row of the benchmark's table."""

from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    measured: float
    beside: float
    unit: str
    target: float | None

    def row(self) -> str:
        ratio = self.measured / self.beside
        verdict = ""
        if self.target is not None:
            verdict = f"{self.target:g}: {'met' if ratio <= self.target else 'missed'}"
        amounts = (f"{amount:,.1f} {self.unit}" for amount in (self.measured, self.beside))
        return "| " + " | ".join((self.what, *amounts, f"{ratio:.3g}", verdict)) + " |"
