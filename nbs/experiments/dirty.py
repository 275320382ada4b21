"""The data, the kinds of damage and the peers for the experiments on `RNGEClassifier`."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from sklearn.datasets import load_breast_cancer, load_digits, load_wine, make_classification
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import LogisticRegression, RidgeClassifierCV
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import minmax_scale
from sklearn.svm import SVC

from robust_embed.datasets import fetch
from robust_embed.evaluation import add_patches, equalise, flip_labels, paste_objects, split_per_class

FACES = ("orl", "pie680", "yaleb")


def simulated_genes() -> tuple[np.ndarray, np.ndarray]:
    """Return 170 rows of 5,700 skewed columns, in which strong shared factors hide a faint signal of four classes."""
    rng, y = np.random.default_rng(0), np.arange(170) % 4
    factors = (rng.normal(size=(170, 40)) / np.sqrt(np.arange(1, 41))) @ rng.normal(size=(40, 5700))
    signal = rng.normal(size=(4, 5700)) * (rng.random(5700) < 0.1)
    return np.exp(0.2 * (factors + 0.8 * signal[y] + rng.normal(size=(170, 5700)))), y


def first_classes(name: str, n_classes: int, size: int) -> tuple[np.ndarray, np.ndarray]:
    """Return the first rows of a benchmark's first classes, as a table that is far wider than it is tall."""
    dataset = fetch(name)
    rows = np.concatenate([np.flatnonzero(dataset.target == k)[:size] for k in np.unique(dataset.target)[:n_classes]])
    return dataset.data[rows], dataset.target[rows]


TABLES: dict[str, Callable[[], Any]] = {
    "wine": lambda: load_wine(return_X_y=True),
    "breast cancer": lambda: load_breast_cancer(return_X_y=True),
    "many rows": lambda: make_classification(6000, 8, n_informative=5, n_classes=3, flip_y=0, random_state=0),
    "many features": lambda: make_classification(
        200, 3000, n_informative=20, n_redundant=100, n_classes=4, flip_y=0, class_sep=2, random_state=0
    ),
}


WIDE_TABLES: dict[str, Callable[[], Any]] = {
    "wide: simulated genes": simulated_genes,
    "wide: four faces": lambda: first_classes("yaleb48", 4, 42),
    "wide: nine groceries": lambda: first_classes("grocery_llc", 9, 18),
}


class Split(NamedTuple):
    """Training rows with their given labels, and test rows with their true ones."""

    X: np.ndarray
    y: np.ndarray
    X_test: np.ndarray
    y_test: np.ndarray
    image_shape: tuple[int, int] | None


@cache
def raw(name: str) -> tuple[np.ndarray, np.ndarray, tuple[int, int] | None]:
    """Return a set's rows in [0, 1], not yet equalised, its labels and its image shape."""
    if name in TABLES | WIDE_TABLES:
        X, y = (TABLES | WIDE_TABLES)[name]()
        return minmax_scale(X), y, None
    if name == "digits":
        X, y = load_digits(return_X_y=True)
        return X / 16, y, (8, 8)
    dataset = fetch(name)
    return dataset.data / float(dataset.data.max()), dataset.target, dataset.image_shape


def with_photographs(X: np.ndarray, shape: tuple[int, int], rng: np.random.Generator) -> np.ndarray:
    """Cover 20 to 40% of every image with a piece of a photograph, in twenty sizes."""
    X = X.copy()
    for rows in np.array_split(rng.permutation(len(X)), 20):
        area = rng.uniform(0.2, 0.4) * X.shape[1]
        height = rng.integers(np.ceil(area / shape[1]), shape[0] + 1)
        X[rows] = paste_objects(X[rows], shape, (height, round(area / height)), fraction=1, random_state=rng)[0]
    return X


def thinned(train: np.ndarray, y: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Keep between 40 and 100% of each class's training rows, so that the classes are unequal."""
    classes = [train[y[train] == k] for k in np.unique(y)]
    return np.concatenate([rng.permutation(rows)[: round(len(rows) * rng.uniform(0.4, 1))] for rows in classes])


def split(data: str, cover: str, wrong: int, seed: int) -> Split:
    """Halve each class. `cover` is "none", "dots", "solid" or "photograph", and `wrong` a percentage of labels."""
    data, _, unequal = data.partition(", ")
    (X, y, shape), rng = raw(data), np.random.default_rng([seed, 1])
    train, test = split_per_class(y, random_state=seed)
    train = thinned(train, y, rng) if unequal else train
    halves = [X[train], with_photographs(X[test], shape, rng) if cover == "photograph" else X[test]]
    halves = [equalise(half) if data in FACES else half for half in halves]
    if cover in ("dots", "solid"):
        halves = [add_patches(half, shape, fill=cover, random_state=rng)[0] for half in halves]
    return Split(halves[0], flip_labels(y[train], wrong / 100, random_state=rng)[0], halves[1], y[test], shape)


def peer_accuracies(task: Split) -> dict[str, float]:
    """Score five of scikit-learn's classifiers, the last three on up to 200 principal components."""
    pca = PCA(min(200, *task.X.shape), random_state=0).fit(task.X)
    full, reduced = (task.X, task.X_test), (pca.transform(task.X), pca.transform(task.X_test))
    peers = {
        "ridge": (RidgeClassifierCV(np.logspace(-2, 3, 11)), full),
        "LDA": (LinearDiscriminantAnalysis(solver="lsqr", shrinkage=0.3), full),
        "logistic": (LogisticRegression(C=0.1, max_iter=1000), reduced),
        "SVC": (SVC(), reduced),
        "5-NN": (KNeighborsClassifier(5), reduced),
    }
    return {name: peer.fit(X, task.y).score(X_test, task.y_test) for name, (peer, (X, X_test)) in peers.items()}


def clean_learning_accuracy(task: Split) -> float:
    """Score cleanlab's classifier: the best of logistic regression at three strengths, on 200 principal components."""
    from cleanlab.classification import CleanLearning

    pca = PCA(min(200, *task.X.shape), random_state=0).fit(task.X)
    classes, y_encoded = np.unique(task.y, return_inverse=True)
    settings = {"cv_n_folds": min(5, len(y_encoded) // len(classes)), "find_label_issues_kwargs": {"n_jobs": 1}}
    accuracies = []
    for C in 0.1, 1, 30:
        model = CleanLearning(LogisticRegression(C=C, max_iter=1000), seed=0, **settings)
        predicted = model.fit(pca.transform(task.X), y_encoded).predict(pca.transform(task.X_test))
        accuracies.append(np.mean(classes[predicted] == task.y_test))
    return float(max(accuracies))
