"""Size limits on inputs and algorithms, and the defaults of a run.

A "pair" is a state-action pair. An input past a limit raises `InputError`, through `check_size`.
An algorithm past its limit is left out of the run.
"""

from psc_opt.errors import InputError

# Defaults

DEFAULT_TIME_LIMIT = 60.0
"""Seconds."""

DEFAULT_MAX_K = 16
"""The most policies that `compress` uses to reach a given sigma."""

DEFAULT_DELTA = 0.05
"""The probability with which a statistical guarantee may fail."""

DEFAULT_GAMMA = 0.95
"""The discount of built-in and Gymnasium sources. A file's discount is never guessed."""

# MDPs and files

MAX_STATES = 100_000
MAX_PAIRS = 1_000_000
MAX_TRANSITIONS = 20_000_000
"""The most nonzero transition probabilities."""

MAX_ROWS = MAX_TRANSITIONS
"""The most rows in a table, or in all the logs that are read together."""

MAX_GAMMA = 1 - 1e-6
"""The largest discount. Rounding errors grow like 1 / (1 - gamma), and would swamp a proof."""

MAX_LENGTH = 1e6
"""The longest expected episode of any policy, in steps. Rounding errors grow with the length."""

MAX_FILE_BYTES = 2_000_000_000
"""The largest table, and the largest array in an npz file, once unpacked."""

MAX_POLICY_BYTES = 500_000_000
"""The largest JSON file. It is parsed whole, and takes several times its size in memory."""

MAX_EXPLORED_STATES = 10_000
"""The most states that `explore` meets. It plans anew in each round, and must visit each often."""

# Policies and sets of policies

MAX_POLICIES = 256
"""The most policies in a compression, and the most targets that are evaluated together."""

MAX_POLICY_ENTRIES = 5_000_000
"""Policies times pairs, in a result. With its labels, each probability takes about 100 bytes."""

MAX_SET_POLICIES = 10_000
"""The most policies in a set that is given as a list."""

MAX_SET_ENTRIES = 20_000_000
"""Policies times pairs in such a list. It also caps the features of a softmax class."""

MAX_READ_ENTRIES = 2 * MAX_SET_ENTRIES
"""Policies times pairs, in any list of policies that a function is given."""

MAX_RETURN_CONSTRAINTS = 16
"""The most return constraints on a set of policies."""

MAX_PARAMETERS = 1_000
"""The most parameters of a softmax class."""

MAX_BRANCHED_PARAMETERS = 3
"""A softmax class with more parameters is bounded through a polytope that contains it."""

# Branch and bound

MAX_LIFTED_PAIRS = 5_000
"""The most pairs in the lifted LP for one policy. Its pairs x pairs matrices take under 2 GB."""

MAX_SPLIT_PAIRS = 1_000
"""Past this the lifted LP is not branched on, takes only one policy, and has no explicit model."""

MAX_LIFTED_ENTRIES = 4 * MAX_SPLIT_PAIRS**2
"""Policies times pairs squared, in the lifted LP for several policies."""

MAX_BOXED_PAIRS = 200
"""The most pairs for branching on boxes, whose LPs are dense. Long before, boxes are too many."""

MAX_CLUSTERED_PAIRS = 300
"""Pairs plus inequalities, for branching on which policy covers each witness. It is dense too."""

MAX_WITNESS_ENTRIES = 12_000_000
"""The most nonzeros in the witnesses of one policy's lower bound. Each takes about 60 bytes."""

# Proof files

MAX_STORED_STATES = 5_000
"""Up to here a proof stores the S x S values behind the maximum occupancies, in up to 400 MB."""

MAX_PROOF_TREE = 40_000_000
"""The most numbers that a branch-and-bound tree keeps for its certificates."""

MAX_PROOF_NODES = 200_000
"""The most nodes in a tree of boxes or of clusters, if a proof is to be written."""

# The paper's methods and the explicit models

MAX_BASELINE_PAIRS = 20_000
"""The most pairs for PSCA, set cover and best responses, which keep hundreds of occupancies."""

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
"""The most policies in one figure."""


def check_size(size: int, limit: int, what: str, way_out: str) -> None:
    """Raise `InputError` if `size` is past `limit`.

    `what` names the things counted, and `way_out` tells the user what to do instead.
    """
    if size > limit:
        raise InputError(f"{size:,} {what} is past the limit of {limit:,}: {way_out}")
