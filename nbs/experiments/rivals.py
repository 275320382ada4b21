"""Two subspace clusterers that scale to many rows, SSC-OMP and LSR. Samples are rows, of length 1 for the solvers."""

from typing import NamedTuple

import numpy as np
import scipy.sparse as sp
from scipy.sparse.linalg import eigsh
from sklearn.cluster import KMeans
from sklearn.preprocessing import normalize

from robust_embed.alrr.affinity import affinity_graph, cut_graph
from robust_embed.alrr.convex import truncated_svd
from robust_embed.core.blocks import normalise_rows

BLOCK_ROWS = 256  # that are pursued together, so that no matrix of all pairs is ever held
EXACT_FIT = 1e-5  # the length of a residual that is only rounding


def _pursue(X: np.ndarray, rows: np.ndarray, n_nonzero: int) -> tuple[np.ndarray, np.ndarray]:
    """Return the other rows that each of `rows` picks, and its least-squares coefficients on them."""
    targets = residuals = X[rows]
    taken, needed = rows[:, None], np.zeros((len(rows), 0), bool)
    for size in range(1, n_nonzero + 1):
        matches = np.abs(residuals @ X.T)
        np.put_along_axis(matches, taken, -1, axis=1)
        taken = np.column_stack([taken, matches.argmax(axis=1)])
        needed = np.column_stack([needed, np.linalg.norm(residuals, axis=1) > EXACT_FIT])
        atoms = X[taken[:, 1:]] * needed[:, :, None].astype(float)
        gram = atoms @ atoms.transpose(0, 2, 1) + EXACT_FIT**2 * np.eye(size)
        coefficients = np.linalg.solve(gram, atoms @ targets[:, :, None])[:, :, 0]
        residuals = (targets - np.einsum("ik,ikm->im", coefficients, atoms)).astype(X.dtype)
    return taken[:, 1:], coefficients


def solve_omp(X: np.ndarray, n_nonzero: int) -> sp.csr_array:
    """Write each unit row in terms of at most `n_nonzero` others, by orthogonal matching pursuit.

    scikit-learn's pursuit has one dictionary for all targets, and here each target must be left out of its own.
    """
    n, n_nonzero = len(X), min(n_nonzero, len(X) - 1)
    blocks = [_pursue(X, rows, n_nonzero) for rows in np.array_split(np.arange(n), -(-n // BLOCK_ROWS))]
    columns, values = (np.concatenate(parts).ravel() for parts in zip(*blocks))
    C = sp.csr_array((values, columns, n_nonzero * np.arange(n + 1)), shape=(n, n))
    C.eliminate_zeros()
    return C


def omp_affinity(C: sp.csr_array) -> sp.csr_array:
    """Return SSC-OMP's own graph: the sizes of the coefficients, with each row at length 1, made symmetric."""
    sizes = sp.csr_array(normalize(abs(C)))
    return sizes + sizes.T


class LeastSquares(NamedTuple):
    """LSR's representation ``C = P diag(weights) P'``, where P holds the left singular vectors of the rows."""

    P: np.ndarray
    weights: np.ndarray

    def coefficients(self) -> np.ndarray:
        """Return C, whose size is the square of the number of rows."""
        return self.P * self.weights @ self.P.T

    def embedding(self) -> np.ndarray:
        """Return a unit point for each row, made from C as ALRR's embedding is, but without forming C."""
        return normalise_rows(self.P * np.sqrt(self.weights))


def solve_lsr(X: np.ndarray, rank: int, multiple: float = 1.0) -> LeastSquares:
    """Minimise ``|X - C X|^2 + lam |C|^2`` for unit rows, through their thin SVD.

    `lam` is `multiple` times the square of the first singular value beyond `rank`. No direction is dropped.
    """
    svd = truncated_svd(X, min(X.shape))
    lam = multiple * svd.truncate(rank).tail ** 2
    return LeastSquares(X @ svd.axes / svd.values, svd.values**2 / (svd.values**2 + lam))


def textbook_cut(affinity: sp.csr_array, n_clusters: int, seed: int) -> np.ndarray:
    """Cut a graph in the usual way: k-means on the unit rows of its normalised affinity's leading eigenvectors."""
    scale = sp.diags_array(np.maximum(affinity.sum(axis=1, dtype=float), 1e-12) ** -0.5)
    start = np.random.default_rng(seed).standard_normal(affinity.shape[0])
    vectors = eigsh(scale @ affinity @ scale, n_clusters, which="LA", v0=start, tol=1e-8)[1]
    return KMeans(n_clusters, n_init=10, random_state=seed).fit_predict(normalize(vectors))


def cluster_by_omp(X: np.ndarray, n_clusters: int, seed: int = 0, n_nonzero: int = 10) -> np.ndarray:
    """Cluster raw rows by SSC-OMP, with its own graph and cut. Ten picks are the default of its authors' toolbox."""
    C = solve_omp(normalise_rows(X.astype(np.float32)), n_nonzero)
    return textbook_cut(omp_affinity(C), n_clusters, seed)


def cluster_by_lsr(X: np.ndarray, n_clusters: int, seed: int = 0) -> np.ndarray:
    """Cluster raw rows by LSR, with ALRR's sparse graph and its usual rank of 8 for each cluster."""
    points = solve_lsr(normalise_rows(X.astype(np.float32)), 8 * n_clusters).embedding()
    return cut_graph(affinity_graph(points, 10, "lines", seed), n_clusters, seed)[0]
