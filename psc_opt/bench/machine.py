"""Describe the machine and the package versions, for each row: a cluster's workers may differ."""

import os
import platform
import re
from functools import cache
from importlib.metadata import distributions
from pathlib import Path

_PACKAGES = (
    "psc-opt",
    "numpy",
    "scipy",
    "pyomo",
    "cvxpy",
    "pyscipopt",
    "highspy",
    "clarabel",
    "cyipopt",
)


@cache
def describe_machine() -> str:
    """The processor, its number of cores and the operating system."""
    info = Path("/proc/cpuinfo")
    models = re.findall(r"model name\s*: (.*)", info.read_text()) if info.exists() else []
    processor = models[0] if models else platform.machine()
    return f"{processor}, {os.cpu_count()} cores, {platform.system()}"


@cache
def describe_versions() -> str:
    """The versions of Python, of psc_opt, and of the installed solvers and libraries."""
    found = {name: each.version for name in _PACKAGES for each in distributions(name=name)}
    versions = {"Python": platform.python_version()} | found
    return ", ".join(f"{name} {version}" for name, version in versions.items())
