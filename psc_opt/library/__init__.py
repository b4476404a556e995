"""Benchmark instances of the QCQP, LP and set-cover ILP, with proven bounds on their optima."""

from psc_opt.library.catalogue import get, names
from psc_opt.library.instance import Check, Instance, make

__all__ = ["Check", "Instance", "get", "make", "names"]
