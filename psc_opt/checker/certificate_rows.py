"""Hand out the rows of a proof's arrays to the nodes of a tree, in turn."""

from typing import Any

from psc_opt.checker.exact import require
from psc_opt.checker.reading import Arrays


class CertificateRows:
    """The rows of the named arrays that no node has taken yet."""

    def __init__(self, proof: Arrays, *names: str) -> None:
        self._left = {name: proof[name] for name in names}

    def take(self, name: str, count: int = 1) -> Any:
        """The next `count` rows of an array. The proof is refused if there are too few."""
        rows = self._left[name]
        require(len(rows) >= count, f"the tree needs more {name} than there are")
        self._left[name] = rows[count:]
        return rows[:count]

    def require_all_taken(self) -> None:
        """Refuse the proof if any row is left over."""
        left_over = any(len(rows) for rows in self._left.values())
        require(not left_over, "the tree leaves some of its certificate unused")
