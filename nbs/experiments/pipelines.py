"""The fixed pipelines that ALRR's estimators meet on the suite: four preparations, and the methods that follow them."""

from functools import lru_cache

import numpy as np
import scipy.sparse as sp
from rivals import cluster_by_lsr, cluster_by_omp
from sklearn.cluster import KMeans, SpectralClustering
from sklearn.decomposition import PCA, TruncatedSVD
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import adjusted_rand_score, pairwise_distances_argmin
from sklearn.neighbors import NearestNeighbors, kneighbors_graph
from sklearn.preprocessing import normalize, quantile_transform, scale
from suite import suite_set, tf_idf

from robust_embed.core.blocks import dense
from robust_embed.evaluation import clustering_scores

PREPARATIONS = "raw", "standardised", "unit", "ranks"
WIDTH = 100  # wider rows are reduced to this many directions
N_NEIGHBOURS = 15  # the default of UMAP, and the custom for Leiden
SEARCH_STEPS = 10  # halvings of the range of Leiden's resolution


def agreement(y: np.ndarray, clusters: np.ndarray) -> dict[str, float]:
    """Return the accuracy in percent under the best matching of clusters to classes, and the adjusted Rand index."""
    return {"accuracy": 100 * clustering_scores(y, clusters)["accuracy"], "ARI": adjusted_rand_score(y, clusters)}


@lru_cache(len(PREPARATIONS))
def prepared(name: str, preparation: str) -> np.ndarray:
    """Return a set's rows in one of `PREPARATIONS`. For sparse sets all four are kinds of latent semantic analysis."""
    X, y = suite_set(name)
    if sp.issparse(X):
        weighted = normalize(X) if preparation == "raw" else tf_idf(X)
        kept = {"unit": 2 * (y.max() + 1), "ranks": y.max() + 2}.get(preparation, WIDTH)
        latent = TruncatedSVD(WIDTH, random_state=0).fit_transform(weighted)[:, :kept]
        return normalize(latent - latent.mean(axis=0) if preparation == "ranks" else latent)
    if preparation == "ranks":
        X = quantile_transform(X, n_quantiles=min(200, len(X)))
    elif preparation != "raw":
        X = scale(X) if preparation == "standardised" else normalize(X)
    if X.shape[1] <= WIDTH:
        return X
    return PCA(min(WIDTH, len(X) - 1), svd_solver="randomized", random_state=0).fit_transform(X)


def k_means(rows: np.ndarray, count: int) -> np.ndarray:
    """Run k-means from ten starts, or from three if the clusters are many."""
    return KMeans(count, n_init=10 if count < 30 else 3, random_state=0).fit_predict(rows)


def spectral(rows: np.ndarray, count: int) -> np.ndarray:
    """Run scikit-learn's spectral clustering on ten neighbours."""
    settings = {"affinity": "nearest_neighbors", "assign_labels": "cluster_qr", "eigen_tol": 1e-4, "random_state": 0}
    return SpectralClustering(count, **settings).fit_predict(rows)


def umap_k_means(rows: np.ndarray, count: int, seed: int | None = 0) -> np.ndarray:
    """Run k-means on a UMAP embedding of ten dimensions, in which points may lie as close as they like."""
    from umap import UMAP

    reducer = UMAP(N_NEIGHBOURS, n_components=10, min_dist=0.0, n_epochs=200, random_state=seed)
    return k_means(np.nan_to_num(reducer.fit_transform(rows)), count)


def leiden(rows: np.ndarray, count: int | None = None, resolution: float = 1.0) -> np.ndarray:
    """Find Leiden's communities. Given a `count`, bisect the resolution, and keep the answer that is nearest to it."""
    import igraph
    import leidenalg

    directed = kneighbors_graph(rows, N_NEIGHBOURS)
    graph = igraph.Graph(len(rows), np.transpose(sp.triu(directed + directed.T).nonzero()).tolist())
    low, high, answers = resolution / 1000, resolution * 1000, []
    for _ in range(SEARCH_STEPS):
        middle, objective = np.sqrt(low * high), leidenalg.RBConfigurationVertexPartition
        answers.append(leidenalg.find_partition(graph, objective, resolution_parameter=middle, seed=0))
        if count in (None, len(answers[-1])):
            break
        low, high = (middle, high) if len(answers[-1]) < count else (low, middle)
    return np.array(min(answers, key=lambda answer: abs(len(answer) - (count or 0))).membership)


def evoc_with_noise(rows: np.ndarray, count: int | None = None, seed: int | None = 0) -> np.ndarray:
    """Run EVoC, which gives the label -1 to the rows that it calls noise."""
    from evoc import EVoC

    padded = np.pad(rows, [(0, 0), (0, max(0, 4 - rows.shape[1]))])  # it needs four columns; zeros change no angle
    return EVoC(approx_n_clusters=count, random_state=seed).fit_predict(np.ascontiguousarray(padded, np.float32))


def without_noise(rows: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """Give each row that has the label -1 the cluster of the nearest row that does not."""
    if (noise := labels < 0).any() and not noise.all():
        labels[noise] = labels[~noise][pairwise_distances_argmin(rows[noise], rows[~noise], metric="cosine")]
    return labels


def evoc(rows: np.ndarray, count: int | None = None) -> np.ndarray:
    """Run EVoC, and give every row a cluster."""
    return without_noise(rows, evoc_with_noise(rows, count))


CLUSTERERS = {"k-means": k_means, "spectral": spectral, "UMAP, k-means": umap_k_means, "Leiden": leiden, "EVoC": evoc}
SUBSPACE_RIVALS = {"LSR": cluster_by_lsr, "SSC-OMP": cluster_by_omp}
COUNTERS = {"Leiden, 1": leiden, "Leiden, 0.3": lambda rows: leiden(rows, resolution=0.3), "EVoC": evoc}


def clustered_by_peers(data: str, preparation: str) -> list[dict]:
    """Score each peer that is told the count. The subspace rivals scale the rows themselves, and get them raw."""
    (X, y), rows = suite_set(data), prepared(data, preparation)
    count = int(y.max() + 1)
    answers = {name: method(rows, count) for name, method in CLUSTERERS.items()}
    if preparation == "raw":
        whole = dense(tf_idf(X)) if sp.issparse(X) else X
        answers |= {name: method(whole, count) for name, method in SUBSPACE_RIVALS.items()}
    return [{"method": name, **agreement(y, labels)} for name, labels in answers.items()]


def counted_by_peers(data: str, preparation: str) -> list[dict]:
    """Score each peer that finds the count itself."""
    y, answers = suite_set(data)[1], {name: method(prepared(data, preparation)) for name, method in COUNTERS.items()}
    return [{"method": name, "found": len(set(found)), **agreement(y, found)} for name, found in answers.items()]


def some_labels(y: np.ndarray, labels: str, seed: int) -> np.ndarray:
    """Return -1 for all but "three" rows of each class (at most half of it), or all but "4%" of the rows at random."""
    rng, given = np.random.default_rng(seed), np.full(len(y), -1)
    if labels == "three":
        for members in (np.flatnonzero(y == label) for label in range(y.max() + 1)):
            shown = rng.permutation(members)[: np.clip(len(members) // 2, 1, 3)]
            given[shown] = y[shown]
    while len(set(given[given >= 0])) < 2:  # a draw with one class cannot be learned from
        given = np.where(rng.permutation(len(y)) < 0.04 * len(y), y, -1)
    return given


def on_hidden(y: np.ndarray, given: np.ndarray, predicted: np.ndarray) -> dict[str, float]:
    """Return the accuracy on the unlabelled rows, and its mean over their classes, in percent."""
    hits, classes = (predicted == y)[given < 0], y[given < 0]
    return {"accuracy": 100 * hits.mean(), "balanced": 100 * np.mean([hits[classes == c].mean() for c in set(classes)])}


def classified_by_peers(data: str, labels: str, preparation: str) -> list[dict]:
    """Score logistic regression and Poisson learning on two draws of the labels."""
    import graphlearning

    y, rows, results = suite_set(data)[1], prepared(data, preparation), []
    rows = rows / np.sqrt(rows.var(axis=0).sum())
    distances, indices = NearestNeighbors(n_neighbors=11).fit(rows).kneighbors(rows)
    weights = graphlearning.weightmatrix.knn(rows, 10, knn_data=(indices, distances + 1e-9))  # copies have no distance
    for seed in range(2):
        given = some_labels(y, labels, seed)
        known = np.flatnonzero(given >= 0)
        classes, encoded = np.unique(given[known], return_inverse=True)
        poisson = graphlearning.ssl.poisson(weights, solver="gradient_descent")  # the default needs a connected graph
        answers = {"Poisson": poisson.fit_predict(known, encoded)}
        for C in 1, 10, 100:
            answers[f"logistic, C={C}"] = LogisticRegression(C=C, max_iter=300).fit(rows[known], encoded).predict(rows)
        results += [
            {"seed": seed, "method": name, **on_hidden(y, given, classes[found])} for name, found in answers.items()
        ]
    return results


def lopsided(n_columns: int, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """Draw 460 and 40 Gaussian rows whose means are five deviations apart, in a random direction."""
    rng = np.random.default_rng(seed)
    y, direction = rng.permutation(np.repeat([0, 1], [460, 40])), normalize(rng.standard_normal((1, n_columns)))
    return rng.standard_normal((500, n_columns)) + 5 * y[:, None] * direction, y
