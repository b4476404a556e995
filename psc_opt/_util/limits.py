"""The largest input that each path takes, and the defaults that bound a run."""

from psc_opt.errors import InputError

DEFAULT_TIME_LIMIT = 60.0
DEFAULT_MAX_K = 16
DEFAULT_DELTA = 0.05
DEFAULT_GAMMA = 0.95
"""For built-in and Gymnasium sources only: a file's discount is never guessed."""

# Processes and files

MAX_STATES = 100_000
MAX_PAIRS = 1_000_000
MAX_TRANSITIONS = 20_000_000
MAX_ROWS = MAX_TRANSITIONS
MAX_GAMMA = 1 - 1e-6
"""Rounding errors grow like 1 / (1 - gamma); past this they would swamp a proof."""

MAX_LENGTH = 1e6
"""The most steps that a policy may expect in an episode, for the same reason."""

MAX_FILE_BYTES = 2_000_000_000
"""The largest table, and the largest array in an npz file once unpacked."""

MAX_POLICY_BYTES = 500_000_000
"""JSON is parsed whole, and takes several times its size in memory."""

# Compressing and certifying

MAX_POLICIES = 256
MAX_POLICY_ENTRIES = 5_000_000
"""Policies times pairs. In labels, each probability takes about 100 bytes."""

MAX_SET_POLICIES = 10_000
MAX_SET_ENTRIES = 20_000_000
"""The longest list that is a set of policies, and its policies times pairs."""

MAX_READ_ENTRIES = 2 * MAX_SET_ENTRIES
"""Policies times pairs, in any list of policies that a function is given."""

MAX_LIMITS = 16
MAX_PARAMETERS = 1_000
MAX_BRANCHED_PARAMETERS = 3
"""A class with more parameters is bounded through a set that contains it."""

MAX_LIFTED_PAIRS = 5_000
"""The lifted LP holds some pairs x pairs matrices. For one policy they then take under 2 GB."""
MAX_SPLIT_PAIRS = 1_000
MAX_LIFTED_ENTRIES = 4 * MAX_SPLIT_PAIRS**2
"""Past these, and policies x pairs^2, it is not split and does not take several policies."""

MAX_BOXED_PAIRS = 200
"""A box's LP is dense. Long before this size the boxes are too many."""

MAX_CLUSTERED_PAIRS = 300
"""Pairs and rules. Past this there is no branching on witnesses, whose centres are dense."""

MAX_PROOF_STATES = 5_000
MAX_PROOF_WORK = 300_000_000
"""States times transitions. At these limits a proof takes 400 MB, or some minutes to check."""

MAX_PROOF_TREE = 40_000_000
MAX_PROOF_NODES = 200_000
"""With a proof to write, a lifted tree stops at so many numbers, and any other at so many nodes."""

# The paper's methods and the explicit models

MAX_BASELINE_PAIRS = 20_000
"""PSCA, set cover and the best responses keep hundreds of occupancies at a time."""

MAX_ENUMERATED = 2**20
"""The most deterministic policies that a best response by enumeration goes through."""

MAX_STARTS = 1_000
"""The most starting points of a local best response."""

MAX_LISTED_POLICIES = 2_000
"""The longest list of candidates, or of targets, in a set cover."""

MAX_MODEL_ENTRIES = 4_000_000
"""The most coefficients in an explicit model. Pyomo keeps each as a Python object."""

# Using a compression

MAX_SAMPLED_STEPS = 20_000_000
"""The most steps in one simulated log, which takes about 100 bytes a step to build."""

MAX_PLOTTED_POLICIES = 24


def check_size(size: int, limit: int, what: str, way_out: str) -> None:
    """Refuse `size` of `what` if it is past `limit`, saying what to do instead."""
    if size > limit:
        raise InputError(f"{size:,} {what} is past the limit of {limit:,}: {way_out}")
