"""The RNGE paper's data, grids and scoring rule, for the notebooks that reproduce it."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from sklearn.base import clone, is_classifier
from sklearn.linear_model import RidgeClassifierCV
from sklearn.neighbors import KNeighborsClassifier

import robust_embed
from lab import read, rows_of
from robust_embed.datasets import fetch
from robust_embed.evaluation import add_patches, equalise, flip_labels, paper_methods, paste_objects, split_per_class
from robust_embed.evaluation.plots import colour_of, line_of

FACES = ["orl", "yaleb", "pie680"]
SETS = [*FACES, "grocery_llc"]
BASELINES = ["PCA", "PCAL1", "NMF", "LNMF", "LDA", "MFA"]
EMBEDDINGS = ["NGE by sample", "RNGE by sample", "NGE by class", "RNGE by class"]
METHODS = [*BASELINES, *EMBEDDINGS]
UNREGULARISED = ["LDA as published", "MFA as published"]
PICTURES = ["coffee", "chelsea", "rocket", "astronaut"]

Damage = Callable[[np.ndarray, np.ndarray, np.random.Generator], tuple[np.ndarray, np.ndarray]]


@cache
def prepared(name: str) -> tuple[np.ndarray, np.ndarray]:
    """Return a set's rows in [0, 1], equalised if they are faces, and its labels."""
    dataset = fetch(name)
    return equalise(dataset.data) if name in FACES else dataset.data / float(dataset.data.max()), dataset.target


def dots(size: int) -> Damage:
    """Cover half of the faces with a square of black and white dots."""
    return lambda X, y, rng: (add_patches(X, (32, 32), size, random_state=rng)[0], y)


def pasted(picture: str) -> Damage:
    """Cover half of the faces with one of scikit-image's pictures."""
    import skimage.data

    pictures = [getattr(skimage.data, picture)()]
    return lambda X, y, rng: (paste_objects(X, (32, 32), pictures=pictures, random_state=rng)[0], y)


def flipped(per_cent: int) -> Damage:
    """Give some rows a wrong label."""
    return lambda X, y, rng: (X, flip_labels(y, per_cent / 100, random_state=rng)[0])


class Split(NamedTuple):
    """The two halves of one seed. The test labels are the true ones."""

    seed: int
    X: np.ndarray
    y: np.ndarray
    X_test: np.ndarray
    y_test: np.ndarray


def split(X: np.ndarray, y: np.ndarray, seed: int, damage: Damage | None = None, train_size: float = 0.5) -> Split:
    """Split and damage the data exactly as `compare` does."""
    train, test = split_per_class(y, train_size, random_state=seed)
    if damage is None:
        return Split(seed, X[train], y[train], X[test], y[test])
    rng = np.random.default_rng([seed, 1])
    return Split(seed, *damage(X[train], y[train], rng), damage(X[test], y[test], rng)[0], y[test])


def build(method: str, rank: int, lam: float = 0, k: int = 3) -> Any:
    """Return one of `METHODS` or `UNREGULARISED`. A `lam` of 0 stands for the default."""
    if method == "MFA as published":
        return build("MFA", rank, k=k).set_params(shrinkage=0)
    name, _, penalty = method.removesuffix(" as published").partition(" by ")
    return paper_methods(int(rank), n_neighbors=k, penalty=penalty or "class", lam=lam or "auto")[name]


def classifier(method: str, data: str) -> Any:
    """Return one of the two untuned classifiers that stand beside the paper's methods."""
    if method == "ridge":
        return RidgeClassifierCV(np.logspace(-2, 3, 11))
    return robust_embed.RNGEClassifier(image_shape=(32, 32) if data in FACES else None)


def picked(method: str, data: str, k: int = 3) -> Any:
    """Return a method with the rank and the weight that Table 1 picked for it on clean data."""
    if method not in METHODS + UNREGULARISED:
        return classifier(method, data)
    table = read("rnge_table" if method in METHODS else "rnge_table_unregularised")
    first = rows_of(table, data=data, method=method).iloc[0]
    return build(method, first["rank"], first.lam, k)


def nearest_neighbour(codes: np.ndarray, test_codes: np.ndarray, halves: Split) -> float:
    """Return the accuracy of the nearest training code."""
    return KNeighborsClassifier(1).fit(codes, halves.y).score(test_codes, halves.y_test)


def fitted(model: Any, halves: Split) -> Any:
    """Return a copy of a model, seeded as the split is, and fitted to its training half."""
    seeds = {name: halves.seed for name in model.get_params() if name.endswith("random_state")}
    return clone(model).set_params(**seeds).fit(halves.X, halves.y)


def trial(model: Any, halves: Split, also: Iterable[str] = ()) -> list[dict[str, Any]]:
    """Score one fit as `compare` would, and an RNGE or NGE also in further ways, which `compare` would fit again.

    "other" codes all rows under the other method's loss. With "trained", the training rows keep `embedding_`.
    """
    model = fitted(model, halves)
    if is_classifier(model):
        return [{"seed": halves.seed, "coding": "own", "accuracy": model.score(halves.X_test, halves.y_test)}]
    test_codes = model.transform(halves.X_test)
    scores = {"own": nearest_neighbour(model.transform(halves.X), test_codes, halves)}
    also = also if isinstance(model, robust_embed.RNGE) else ()
    if "trained" in also:
        scores["trained"] = nearest_neighbour(model.embedding_[:, : test_codes.shape[1]], test_codes, halves)
    if "other" in also:
        model.set_params(coding="pinv" if model.coding == "l1" else "l1")
        scores["other"] = nearest_neighbour(model.transform(halves.X), model.transform(halves.X_test), halves)
    return [{"seed": halves.seed, "coding": coding, "accuracy": score} for coding, score in scores.items()]


def five_splits(model: Any, data: str, damage: Damage | None = None, also: Iterable[str] = ()) -> list[dict[str, Any]]:
    """Run `trial` on the paper's five splits."""
    return [row for seed in range(5) for row in trial(model, split(*prepared(data), seed, damage), also)]


def named(table: pd.DataFrame) -> pd.DataFrame:
    """Return a table in which a method's name says how it was coded, unless that was in its own way."""
    other = np.where(table.method.str.startswith("RNGE"), ", pseudo-inverse", ", l1 coding")
    suffix = np.select([table.coding == "other", table.coding == "trained"], [other, ", trained codes"], "")
    return table.assign(method=table.method + suffix)


def by_pseudo_inverse(table: pd.DataFrame) -> pd.DataFrame:
    """Return the rows in which RNGE, like NGE, codes by the pseudo-inverse, and every other method in its own way."""
    return table[table.coding == np.where(table.method.str.startswith("RNGE"), "other", "own")]


def by_protocol(table: pd.DataFrame, protocol: str) -> pd.DataFrame:
    """Return a table's rows under the "published" protocol or under "ours".

    The published one has the pseudo-inverse, the penalty edges by sample, and the unregularised LDA and MFA where the
    table holds them. Ours has each method's own coding, both penalty graphs, and the regularised LDA and MFA.
    """
    if protocol == "ours":
        return table[(table.coding == "own") & ~table.method.isin(UNREGULARISED)]
    replaced = [method.split()[0] for method in UNREGULARISED if (table.method == method).any()]
    return by_pseudo_inverse(table[~table.method.isin([*replaced, "NGE by class", "RNGE by class"])])


def curves(axis: Any, table: pd.DataFrame, x: str) -> None:
    """Draw each method's mean accuracy, with a band of one standard deviation. Variants share their method's colour."""
    for method, rows in table.groupby("method", sort=False):
        mean, deviation = (100 * rows.groupby(x).accuracy.agg(how) for how in ("mean", "std"))
        colour = colour_of(method)
        style = ":" if method in UNREGULARISED else "--" if "by sample" in method else "-"
        axis.plot(mean, style, marker=".", label=method, **line_of(method))
        axis.fill_between(mean.index, mean - deviation, mean + deviation, color=colour, alpha=0.1, linewidth=0)
    axis.set(xlabel=x, ylabel="accuracy, %")
