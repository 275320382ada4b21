"""The data and the peers for the experiments on ALRR."""

import warnings

import numpy as np
from mistakes import labelled, table
from sklearn.cluster import KMeans, SpectralClustering
from sklearn.datasets import make_blobs
from sklearn.preprocessing import StandardScaler, normalize

from robust_embed.datasets import make_subspaces
from robust_embed.evaluation import add_outliers, add_salt_and_pepper, clustering_scores

SMALLEST_SHARE = 0.1  # of its rows are kept in the smallest class of an unequal set
SCALINGS = {"unit rows": normalize, "raw": np.asarray, "standardised": lambda X: StandardScaler().fit_transform(X)}
BLOB_SPREADS = {2: 2.0, 10: 6.0, 50: 13.0, 300: 26.0}  # by the number of features; each makes the blobs overlap


def _whole(name: str, seed: int) -> tuple[np.ndarray, np.ndarray]:
    if name.startswith("blobs in "):
        m = int(name.removeprefix("blobs in "))
        return make_blobs(2400, m, centers=6, cluster_std=BLOB_SPREADS[m], random_state=100 + seed)
    if name == "subspaces":
        return make_subspaces(600, 100, 5, 6, noise=0.1, random_state=seed)
    if name == "penguins":
        birds = table(name).dropna()
        return birds.select_dtypes("number").to_numpy(), np.unique(birds.species, return_inverse=True)[1]
    if name == "ten people":
        X, y = labelled("yaleb")
        return X[y < 10], y[y < 10]
    if name == "600 of MNIST":
        X, y = labelled("mnist")
        rng = np.random.default_rng(seed)
        kept = np.concatenate([rng.choice(np.flatnonzero(y == digit), 60, replace=False) for digit in range(10)])
        return X[kept], y[kept]
    return labelled(name)


def shuffled(name: str, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """Return a set's rows and classes in random order. With ", unequal", classes are thinned by up to ten times."""
    X, y = _whole(name.removesuffix(", unequal"), seed)
    rng = np.random.default_rng(seed)
    order = rng.permutation(len(y))
    if name.endswith(", unequal"):
        shares = rng.permutation(np.geomspace(1, SMALLEST_SHARE, y.max() + 1))
        order = order[rng.random(len(y)) < shares[y[order]]]
    return X[order].astype(np.float32), y[order]


def damaged(X: np.ndarray, damage: str, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """Return rows that are "clean", "speckled" by 10%, or 10% "outliers", and a mask of the outliers."""
    rng = np.random.default_rng([seed, 1])  # the stream that shuffled the rows would pick all of one class
    if damage == "outliers":
        return add_outliers(X, 0.1, random_state=rng)
    rows = add_salt_and_pepper(X, 0.1, random_state=rng)[0] if damage == "speckled" else X
    return rows, np.zeros(len(X), bool)


def accuracy(y: np.ndarray, clusters: np.ndarray) -> float:
    """Return the share of rows in the right cluster, after the best matching of clusters to classes."""
    return clustering_scores(y, clusters)["accuracy"]


def peers(X: np.ndarray, y: np.ndarray, seed: int, scaling: str = "unit rows") -> dict[str, float]:
    """Score k-means and, on up to 5,000 rows, spectral clustering, after one of the `SCALINGS`."""
    models = {"k-means": KMeans(y.max() + 1, n_init=10, random_state=seed)}
    if len(X) <= 5000:
        models["spectral"] = SpectralClustering(y.max() + 1, affinity="nearest_neighbors", random_state=seed)
    with warnings.catch_warnings(action="ignore"):
        return {name: accuracy(y, model.fit_predict(SCALINGS[scaling](X))) for name, model in models.items()}
