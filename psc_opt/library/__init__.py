"""Graded instances of the programs, each with its best known point and a proven bracket."""

from psc_opt.library.catalogue import get, names
from psc_opt.library.instance import Check, Instance, make

__all__ = ["Check", "Instance", "get", "make", "names"]
