"""Seeded tiny MDPs and sets of policies, with their corners by plain enumeration."""

import itertools
from dataclasses import dataclass

import numpy as np

import psc_opt as psc

ENDINGS = {
    "discounted": {},
    "terminal": {"terminal": 3},
    "undiscounted": {"terminal": 3, "gamma": 1},
    "horizon": {"horizon": 2},
    "both": {"horizon": 3, "terminal": [2, 3], "gamma": 0.9},
}


def tiny_process(rng, ending):
    transitions = rng.exponential(size=(4, 2, 4)) * (rng.random((4, 2, 4)) < 0.6)
    transitions[range(4), :, [1, 2, 3, 0]] += 0.1
    transitions /= transitions.sum(axis=2, keepdims=True)
    start = [1, 0, 0, 0] if rng.random() < 0.5 or ending == "horizon" else [0.3, 0.7, 0, 0]
    gamma, rewards = rng.choice([0.5, 0.9, 0.999]), rng.normal(size=(4, 2))
    whole = psc.CMP.from_arrays(transitions, start, gamma, layout="sas", rewards=rewards)
    return psc.load(whole, **ENDINGS[ending])


def visits(cmp, policy):
    """sum_t gamma^t Pr(pair at t), by repeated squaring: nothing is solved or subtracted."""
    step = cmp.gamma * cmp.transitions.toarray()[:, cmp.pair_state] * policy
    total = cmp.start[cmp.pair_state] * policy
    for _ in range(30):
        total, step = total + total @ step, step @ step
    return total


def shares(cmp, policies):
    counts = np.array([visits(cmp, policy) for policy in policies])
    return counts / counts.sum(axis=1, keepdims=True)


def vector(cmp, policy):
    return np.array([policy[state][action] for state, action in cmp.pairs])


def random_policy(cmp, rng):
    weights = rng.exponential(size=cmp.n_pairs)
    return weights / np.bincount(cmp.pair_state, weights)[cmp.pair_state]


def worst(targets, logged):
    """max over the rows w of min over the rows d of D2(w||d)."""
    with np.errstate(divide="ignore", invalid="ignore"):
        terms = np.where(targets[:, None] > 0, targets[:, None] ** 2 / logged, 0)
    return terms.sum(axis=2).min(axis=1).max()


def least_z(targets, logging):
    """Z*_1 from above: the Z of the blend of the logging corners that a cone program picks."""
    import cvxpy as cp  # It is slow to import, and most users of this module do without it.

    scale, blend = logging.mean(axis=0), cp.Variable(len(logging), nonneg=True)
    used = scale > 0
    ratio = blend @ (logging[:, used] / scale[used])
    z = cp.max((targets[:, used] ** 2 / scale[used]) @ cp.inv_pos(ratio))
    cp.Problem(cp.Minimize(z), [cp.sum(blend) == 1]).solve("CLARABEL")
    weights = np.maximum(blend.value, 0)
    return worst(targets, (weights / weights.sum() @ logging)[None])


@dataclass
class Rules:
    cmp: psc.CMP
    baseline: np.ndarray
    epsilon: float
    allowed: np.ndarray
    limits: list
    """Each a reward, a sign and a value, with sign * return >= sign * value."""

    @classmethod
    def drawn(cls, cmp, rng, near, forbid, limits):
        rules = cls(cmp, random_policy(cmp, rng), 1.0, np.ones(cmp.n_pairs, dtype=bool), [])
        if near:
            rules.epsilon = rng.choice([0.1, 0.5])
            if rng.random() < 0.5:
                rules.baseline = 1.0 * np.isin(range(cmp.n_pairs), cmp.first_pair)
        if forbid:
            rules.allowed[rng.integers(cmp.n_pairs)] = False
        for _ in range(limits):
            reward = rng.normal(size=cmp.n_pairs)
            returns = rules.corner_visits() @ reward
            if np.ptp(returns) > 0.01:
                value = returns.min() + rng.uniform(0.1, 0.9) * np.ptp(returns)
                rules.limits.append((reward, rng.choice([1, -1]), value))
        return rules

    def given(self):
        cmp, near = self.cmp, {"near": self.baseline, "epsilon": self.epsilon}
        return psc.PolicySet(
            **(near if self.epsilon < 1 else {}),
            forbid={cmp.pairs[i][0]: [cmp.pairs[i][1]] for i in np.flatnonzero(~self.allowed)},
            limits=[
                {"reward": reward, "at_least" if sign > 0 else "at_most": value}
                for reward, sign, value in self.limits
            ],
        )

    def holds(self, policy):
        """Exactly, but for rounding in these sums."""
        floor, counts = (1 - self.epsilon) * self.baseline, visits(self.cmp, policy)
        kept = np.where(
            self.allowed, policy >= floor - 1e-15, abs(policy - floor) <= 1e-15 * floor
        ).all()
        return kept and all(sign * (counts @ r - value) >= 0 for r, sign, value in self.limits)

    def corner_visits(self):
        """Points of the set that include its corners. Return constraints cut their segments."""
        cmp, floor = self.cmp, (1 - self.epsilon) * self.baseline
        options = [
            np.flatnonzero(self.allowed & (cmp.pair_state == s)) for s in range(cmp.n_states)
        ]
        choices = (np.isin(range(cmp.n_pairs), choice) for choice in itertools.product(*options))
        points = np.array([visits(cmp, floor + self.epsilon * choice) for choice in choices])
        for reward, sign, value in self.limits:
            room = sign * (points @ reward - value)
            inside, outside = room >= 0, room < 0
            way = (room[inside, None] / (room[inside, None] - room[outside]))[..., None]
            crossings = (1 - way) * points[inside, None] + way * points[outside]
            points = np.vstack([points[inside], crossings.reshape(-1, cmp.n_pairs)])
        return points

    def corners(self):
        points = self.corner_visits()
        return points / points.sum(axis=1, keepdims=True)
