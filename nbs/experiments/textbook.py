"""Published algorithms in plain NumPy and float64, against which ours are measured. Samples are columns."""

from typing import Any

import numpy as np
import scipy.linalg as sla
import scipy.sparse as sp


def algorithm_1(
    X: np.ndarray, graphs: list[Any], rank: int, d: int, lam: float, n_steps: int, eps: float = 1e-3
) -> float:
    """Run RNGE's multiplicative updates from a random start, and return the objective. X is about U V."""
    rng, n = np.random.default_rng(0), X.shape[1]
    U, V = rng.random((len(X), rank)), rng.random((rank, n))
    U /= np.linalg.norm(U, axis=0)
    V *= X.mean() / (U @ V).mean()
    blocks = [(rows, *sp.triu(graph).nonzero()) for rows, graph in zip((slice(d), slice(d, None)), graphs)]

    def lengths(rows: slice, i: np.ndarray, j: np.ndarray) -> np.ndarray:
        codes = V[rows].T.copy()
        gaps = codes[i] - codes[j]
        return np.sqrt(np.einsum("ek,ek->e", gaps, gaps))

    def reweighted() -> tuple[np.ndarray, ...]:
        fitted, VS, VD = U @ V, [], []
        weights = lam / (np.abs(X - fitted) + eps)
        for rows, i, j in blocks:
            S = sp.coo_array((np.tile(1 / (lengths(rows, i, j) + eps), 2), (np.r_[i, j], np.r_[j, i])), (n, n))
            VS.append((S @ V[rows].T).T)
            VD.append(V[rows] * (S @ np.ones(n)))
        return weights * X, weights * fitted, np.vstack(VS), np.vstack(VD)

    for _ in range(n_steps):
        data, fitted, VS, VD = reweighted()
        U = np.maximum(U * (data @ V.T + U * (VS * V).sum(axis=1)) / (fitted @ V.T + U * (VD * V).sum(axis=1)), 1e-100)
        norms = np.linalg.norm(U, axis=0)
        U, V = U / norms, V * norms[:, None]
        data, fitted, VS, VD = reweighted()
        V = np.maximum(V * (U.T @ data + VS) / (U.T @ fitted + VD), 1e-100)
    return lam * np.abs(X - U @ V).sum() + sum(lengths(*block).sum() for block in blocks)


def low_rank_representation(X: np.ndarray, lam: float) -> np.ndarray:
    """Solve LRR with whole-sample errors by the inexact ALM of Liu et al. (2013), with their constants."""
    n, mu = X.shape[1], 1e-6
    solve = np.linalg.inv(np.eye(n) + X.T @ X)
    (C, copy_dual), (E, fit_dual) = np.zeros((2, n, n)), np.zeros((2, *X.shape))
    while True:
        left, values, right = sla.svd(C + copy_dual / mu)
        kept = values > 1 / mu
        J = left[:, kept] * (values[kept] - 1 / mu) @ right[kept]
        C = solve @ (X.T @ (X - E + fit_dual / mu) + J - copy_dual / mu)
        unexplained = X - X @ C
        E = unexplained + fit_dual / mu
        E *= np.maximum(0, 1 - lam / mu / np.linalg.norm(E, axis=0).clip(1e-300))
        if max(np.abs(unexplained - E).max(), np.abs(C - J).max()) < 1e-8:
            return C
        fit_dual += mu * (unexplained - E)
        copy_dual += mu * (C - J)
        mu = min(1.1 * mu, 1e10)


def robust_pca(X: np.ndarray, lam: float) -> np.ndarray:
    """Return the low-rank part of principal component pursuit, by the inexact ALM of Lin, Chen and Ma (2010)."""
    mu, dual, E = 1.25 / np.linalg.norm(X, 2), np.zeros_like(X), np.zeros_like(X)
    while True:
        left, values, right = sla.svd(X - E + dual / mu, full_matrices=False)
        L = left * np.maximum(values - 1 / mu, 0) @ right
        E = X - L + dual / mu
        E -= np.clip(E, -lam / mu, lam / mu)
        if np.linalg.norm(X - L - E) < 1e-5 * np.linalg.norm(X):
            return L
        dual += mu * (X - L - E)
        mu *= 1.5
