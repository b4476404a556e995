"""The released names stay, and each public function and class is documented.

Users' programs rely on the names in the tables below. Add a name when it is released.
"""

import inspect
import re
import tomllib
from dataclasses import fields, is_dataclass
from enum import Enum
from pathlib import Path
from pkgutil import resolve_name

import pytest

import psc_opt as psc
from psc_opt.methods import METHODS
from tests.processes import bandit

ROOT = Path(__file__).parent.parent
MANUAL = "".join(page.read_text(encoding="utf-8") for page in ROOT.glob("docs/**/*.md"))

PARAMETERS = {
    "load": "source gamma start layout episodic terminal horizon untried columns convention",
    "compress": "cmp sigma k method max_k time_limit seed proof targets logging threads",
    "tradeoff": "cmp max_k method time_limit seed targets logging threads",
    "certify": "cmp policies sigma gap time_limit seed proof targets threads",
    "explore": "env steps k sigma gamma horizon state log save time_limit seed threads progress",
    "verify": "proof cmp targets logging sigma threads",
    "best_response": "cmp policies solver starts time_limit seed targets",
    "cover_list": "cmp policies sigma targets time_limit",
    "relaxation": "cmp policies kind targets time_limit",
    "peaks": "cmp targets time_limit",
    "occupancy": "cmp policy",
    "policy_from_occupancy": "cmp w",
    "divergence": "cmp target behaviour",
    "divergences": "cmp targets candidates",
    "random_policies": "cmp count seed",
    "CMP.from_arrays": """transitions start gamma layout s_indices a_indices rewards states actions
        episodic""",
    "Policy.act": "state rng step otherwise",
    "PolicySet": "policies near epsilon forbid limits features bounds",
    "PolicySet.load": "path",
    "Result.load": "path",
    "Result.save": "path",
    "models.exact_qcqp": "cmp policies peaks targets scaled",
    "models.exact_qcqp_cvxpy": "cmp policies peaks targets",
    "models.coverability_lp": "cmp policies peaks targets",
    "models.lifted_lp": "cmp policies targets",
    "models.lifted_qcqp": "cmp policies targets",
    "models.lp_surrogate": "cmp policies targets",
    "models.lp_surrogate_cvxpy": "cmp policies targets",
    "models.occupancy_polytope": "cmp targets",
    "models.set_policies": "model cmp policies targets",
    "models.set_cover": "covers",
    "models.set_cover_cvxpy": "covers",
    "models.leader_step": "cmp occupancies witnesses multipliers radius logging",
    "models.witness_centre": "cmp witnesses logging",
    "models.off_policy": "cmp behaviour rewards sigma",
    "solvers.solve": "model solver budget gap stop_at_value stop_at_bound options",
    "solvers.installed_solvers": "",
    "solvers.solver_version": "solver model",
    "solvers.solvers_for": "model",
    "solvers.Budget": "seconds",
    "library.names": "model grade max_pairs",
    "library.get": "name",
    "library.make": "cmp policies name gap time_limit",
    "library.Instance.build": "library",
    "library.Instance.check": "point value bound",
    "library.Instance.write": "path",
    "bench.run": "instances contestants limit gap workers dask results progress",
    "bench.compression": "cmp ks sigmas seeds limit methods workers dask results progress",
    "bench.followers": "cmp k seeds epochs follower gap limit progress",
    "bench.table": "rows",
    "bench.profile": "rows",
    "rl.sample_episodes": "cmp policies reward episodes steps seed",
    "rl.sample_draws": "cmp policies reward draws seed",
    "rl.read_log": "cmp policies source strict columns convention episodic",
    "rl.Log.save": "path",
    "rl.Log.with_reward": "reward",
    "rl.expected_return": "cmp policy reward",
    "rl.evaluate": "log target r_max delta estimator reward_range return_range",
    "rl.compare": "log targets names estimator delta r_max reward_range return_range",
    "rl.plan": "cmp policies targets reward error steps delta names",
    "rl.samples_needed": "error sigma r_max gamma delta steps horizon",
    "rl.sigma_needed": "error samples r_max gamma delta steps horizon",
    "rl.best_policy": "cmp policies reward sigma",
    "rl.optimise": "log result sigma r_max delta time_limit reward_range return_range",
    "rl.optimist": "cmp policies reward iterations episodes steps delta exploration seed",
    "plots.plot_policies": "cmp policies titles figure",
    "plots.plot_history": "result k ax",
    "plots.plot_tradeoff": "results ax",
    "plots.plot_safety": "cmp targets logging reward floors k time_limit seed ax",
    "plots.plot_comparison": "comparison names figure",
    "plots.save_result": "cmp result path",
}
"""Of each function, method and constructor, in order."""

PSCA_OPTIONS = "space rule follower alpha beta epochs trace lp_solver callback"

ATTRIBUTES = {
    "CMP": """states actions pairs n_states n_pairs pair_state pair_action transitions start gamma
        rewards flow inflow episodic terminal horizon ending live_share declared_states name
        fingerprint""",
    "Result": """status sigma k z_lower z_upper z_best_lower k_lower z_uniform returns lengths
        thetas targets logging scope method proof stopped message seconds seed source gamma episodic
        terminal horizon estimate fingerprint sets_fingerprint versions history policies
        worst_policy to_json""",
    "api.exploration.Exploration": "log cmp result error",
    "Policy": "act",
    "InputError": "",
    "InputWarning": "",
    "MissingExtraError": "",
    "solvers.Budget": "remaining spent interrupted",
    "solvers.Solution": "termination value bound message solver build_seconds solve_seconds",
    "solvers.Termination": """GLOBAL_OPTIMUM GAP_LIMIT LOCAL_OPTIMUM THRESHOLD LIMIT INFEASIBLE
        UNBOUNDED INFEASIBLE_OR_UNBOUNDED INTERRUPTED FAILURE""",
    "library.Instance": "name model cmp policies lower upper optimum point grade sigma",
    "library.Check": "value gap fault",
    "rl.Log": "cmp policies",
    "rl.Evaluation": """estimate lower upper empirical_lower empirical_upper truncation divergence
        effective_sample_size episodes estimator delta r_max assumptions unseen withdrawn violations
        process""",
    "rl.Comparison": """targets best rivals statements estimator delta steps assumptions withdrawn
        violations process to_frame""",
    "rl.Plan": """episodes logging_return cost cost_upper unseen uniform_episodes uniform_return
        uniform_cost split_episodes split_return split_cost names process returns error delta
        steps""",
    "rl.Choice": "policy index value loss_bound assumptions process",
    "rl.Trace": "played returns estimates",
    # Public functions return these.
    "api.verification.Verdict": """verified message z_upper z_lower z_best_lower sigma k_lower k
        states pairs gamma episodic horizon estimated_from targets logging source seconds
        to_json""",
    "api.best_response.BestResponse": "value is_global solver stopped seconds policy",
    "methods.set_cover.finite.ListCover": """indices is_smallest relaxation greedy worst_divergence
        policies""",
    "rl.comparison.Candidate": """name estimate empirical_lower empirical_upper gain gain_lower
        gain_upper unseen lower upper""",
}
"""The fields, properties and other methods of each class."""


def resolved(name):
    """The object at a dotted path. In `models`, a function hides the module of the same name."""
    if name.startswith("models."):
        return resolve_name(f"psc_opt:{name}")
    return resolve_name(f"psc_opt.{name}")


PUBLIC = [name for name in psc.__all__ if name != "__version__"] + [
    f"{package}.{name}"
    for package in ("models", "solvers", "library", "bench", "rl", "plots")
    for name in resolved(package).__all__
]


def test_each_public_name_is_in_a_table():
    assert set(PUBLIC) - PARAMETERS.keys() - ATTRIBUTES.keys() == set()


@pytest.mark.parametrize("name", PARAMETERS)
def test_the_released_parameters_keep_their_names_and_order(name):
    released = PARAMETERS[name].split()
    assert [p for p in inspect.signature(resolved(name)).parameters if p in released] == released


def test_the_released_methods_and_psca_s_options_keep_their_names():
    assert METHODS.keys() >= {"minimax", "exact", "psca", "set-cover"}
    options = inspect.signature(resolve_name(METHODS["psca"])).parameters
    assert set(PSCA_OPTIONS.split()) - options.keys() == set()


@pytest.mark.parametrize("name", ATTRIBUTES)
def test_the_released_attributes_keep_their_names(name):
    kind = resolved(name)
    present = set(dir(kind))
    if is_dataclass(kind):
        present |= {field.name for field in fields(kind)}
    assert set(ATTRIBUTES[name].split()) - present == set()


def sections_of(docstring):
    """The text under each NumPy-style heading."""
    _, *parts = re.split(r"(?m)^(\w[\w ]*)\n-{3,}\n", docstring)
    return dict(zip(parts[::2], parts[1::2], strict=True))


def names_in(section):
    """The names of a section's entries, which are lines such as `a, b : type` or `**c`."""
    entries = re.findall(r"(?m)^([\w*, ]+?)(?: :.*)?$", section)
    return {name.strip(" *") for entry in entries if entry[0] != " " for name in entry.split(",")}


def names_to_document(public):
    if inspect.isclass(public):
        if issubclass(public, Enum):
            return set(public.__members__)
        if not inspect.isfunction(public.__init__):  # as of an exception or a dict
            return set()
    return set(inspect.signature(public).parameters)


@pytest.mark.parametrize("name", PUBLIC)
def test_a_public_docstring_names_each_parameter_and_has_an_example(name):
    public = resolved(name)
    sections = sections_of(inspect.cleandoc(public.__doc__ or ""))
    documented = names_in(sections.get("Parameters", "") + sections.get("Attributes", ""))
    assert names_to_document(public) - documented == set()
    assert ">>> " in sections.get("Examples", "")
    if inspect.isfunction(public) and public.__annotations__["return"] not in (None, "None"):
        assert "Returns" in sections


def test_the_docstring_of_compress_names_each_option_of_psca():
    _, *options = inspect.signature(resolve_name(METHODS["psca"])).parameters
    sections = sections_of(inspect.getdoc(psc.compress))
    assert names_in(sections["Other Parameters"]) == set(options)


def test_each_name_that_the_manual_calls_exists():
    for module, name in re.findall(r"\b(psc|rl|plots)\.(\w+)\(", MANUAL):
        assert hasattr(psc if module == "psc" else getattr(psc, module), name), name


def test_the_version_has_one_source():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    assert psc.__version__ in (ROOT / project["tool"]["hatch"]["version"]["path"]).read_text()
    assert psc.certify(bandit(2), "uniform").versions["psc-opt"] == psc.__version__
