"""The data, the kinds of wrong labels and the peer for the experiments on `LabelAuditor`."""

import warnings
from functools import cache
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.optimize import brentq
from sklearn import datasets
from sklearn.cluster import KMeans
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score, roc_auc_score
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import normalize, scale

from robust_embed import LabelAuditor, TableEncoder
from robust_embed.datasets import fetch
from robust_embed.datasets.benchmarks import data_folder
from robust_embed.evaluation import flip_labels

FILES = {"CIFAR": "cifar10n_dinov2", "music": "music_genre", "banking": "banking77_minilm"}
STRENGTHS = (0.001, 0.01, 0.1)  # the values of C that the peer tries


def table(name: str) -> pd.DataFrame:
    """Read one of the public tables in the data folder."""
    header = None if name in ("adult", "horse-colic") else 0
    return pd.read_csv(data_folder() / "tables" / f"{name}.csv", header=header, na_values="?", skipinitialspace=True)


@cache
def labelled(name: str) -> tuple[np.ndarray, np.ndarray]:
    """Return a set's rows, and its true labels numbered from 0."""
    if name in FILES:
        arrays = np.load(data_folder() / f"{FILES[name]}.npz")
        X, y = arrays["X"], arrays["y"]
    elif name == "music, 3 columns":
        X, y = labelled("music")[0][:, :3], labelled("music")[1]
    elif name == "digits, 5 pixels":
        X, y = labelled("digits")[0][:, 10::11], labelled("digits")[1]
    elif name == "adult":
        X, y = pd.get_dummies(table(name).drop(columns=14)), table(name)[14]
    elif name == "Titanic":
        X = pd.get_dummies(table("titanic")[["pclass", "sex", "age", "sibsp", "parch", "fare", "embarked"]])
        X, y = X.fillna(X.median()), table("titanic").survived
    elif name == "bank":
        X, y = TableEncoder().fit_transform(table(name).drop(columns="y")), table(name).y
    elif name == "topics":
        X, intents = labelled("banking")
        centres = [X[intents == intent].mean(axis=0) for intent in range(77)]
        y = KMeans(4, n_init=10, random_state=0).fit_predict(centres)[intents]
    elif name == "blobs":
        X, y = datasets.make_blobs([100, 100, 100, 8], centers=10 * np.eye(4, 5), random_state=0)
    elif name in ("iris", "wine", "breast cancer"):
        X, y = getattr(datasets, f"load_{name.replace(' ', '_')}")(return_X_y=True)
    else:
        found = fetch(name)
        X, y = found.data, found.target
    return np.asarray(X, float), np.unique(y, return_inverse=True)[1]


def given_labels(data: str, labels: str, seed: int = 0) -> np.ndarray:
    """Return the labels of a kind: "clean", "shuffled", "pairs", a percentage that is flipped, or people's."""
    y, rng = labelled(data)[1], np.random.default_rng([seed, 3])
    if labels == "clean":
        return y
    if labels == "shuffled":
        return rng.permutation(y)
    if labels == "pairs":
        return np.where(rng.random(len(y)) < 0.3, (y + 1) % (y.max() + 1), y)
    if labels.endswith("%"):
        return flip_labels(y, int(labels[:-1]) / 100, random_state=rng)[0]
    arrays = np.load(data_folder() / f"{FILES[data]}.npz")
    return np.searchsorted(np.unique(arrays["y"]), arrays[f"y_{labels}"])


class Audit(NamedTuple):
    """Each label's quality and replacement, the listed rows, and how many labels the method's predictions match."""

    quality: np.ndarray
    suggested: np.ndarray
    listed: np.ndarray
    agreement: float

    @classmethod
    def of(cls, model: LabelAuditor) -> "Audit":
        """Read a fitted auditor."""
        rows = np.arange(len(model.label_quality_))
        return cls(model.label_quality_, model.suggested_labels_, np.isin(rows, model.suspects_), model.agreement_)

    def scores(self, given: np.ndarray, truth: np.ndarray) -> dict[str, float]:
        """Compare with the truth."""
        wrong = given != truth
        scores = {"wrong": wrong.mean(), "listed": self.listed.mean(), "right after": np.mean(self.suggested == truth)}
        scores["agreement"] = self.agreement
        if wrong.any():
            scores |= {"AUROC": roc_auc_score(wrong, -self.quality), "F1": f1_score(wrong, self.listed)}
        return scores


def fit_quietly(X: np.ndarray, given: np.ndarray) -> tuple[LabelAuditor, bool]:
    """Fit an auditor with its defaults, and tell whether it warned that it cannot tell."""
    with warnings.catch_warnings(record=True, action="always") as raised:
        model = LabelAuditor().fit(X, given)
    return model, any("cannot tell" in str(warning.message) for warning in raised)


def cross_validated(model: object, X: np.ndarray, given: np.ndarray) -> np.ndarray:
    """Return five-fold probabilities."""
    return cross_val_predict(
        model, X, given, cv=StratifiedKFold(5, shuffle=True, random_state=0), method="predict_proba"
    )


def doubted(X: np.ndarray, y: np.ndarray, kind: str, rng: np.random.Generator) -> np.ndarray:
    """Make 19% of the labels wrong where a logistic regression is unsure, by the `kind` "doubt" or "drawn"."""
    logits, own = np.log(cross_validated(LogisticRegression(C=3, max_iter=300), normalize(X), y)), (range(len(y)), y)
    noise = rng.gumbel(size=logits.shape)  # the largest of logits plus this noise is a draw from their softmax
    if kind == "drawn":
        slope = brentq(lambda slope: np.mean((slope * logits + noise).argmax(axis=1) != y) - 0.1901, 1e-3, 50)
        return (slope * logits + noise).argmax(axis=1)
    doubt = 1 - np.exp(logits[own])
    picked = rng.choice(len(y), round(0.19 * len(y)), replace=False, p=doubt / doubt.sum())
    logits[own] = -np.inf
    return np.where(np.isin(range(len(y)), picked), (logits + noise).argmax(axis=1), y)


def logistic_probabilities(X: np.ndarray, given: np.ndarray) -> dict[str, np.ndarray]:
    """Return those of logistic regression on standardised columns, at each strength."""
    X = scale(X)
    return {f"C = {C}": cross_validated(LogisticRegression(C=C, max_iter=1000), X, given) for C in STRENGTHS}


def cleanlab_audits(X: np.ndarray, given: np.ndarray) -> dict[str, Audit]:
    """Run cleanlab on logistic regression at each strength, and on 20 cosine neighbours."""
    from cleanlab.filter import find_label_issues
    from cleanlab.rank import get_label_quality_scores

    neighbours = cross_validated(KNeighborsClassifier(20, metric="cosine"), scale(X), given)
    audits = {}
    for name, chances in (logistic_probabilities(X, given) | {"neighbours": neighbours}).items():
        listed = find_label_issues(given, chances, n_jobs=1)
        suggested = np.where(listed, chances.argmax(axis=1), given)
        agreement = np.mean(chances.argmax(axis=1) == given)
        audits[name] = Audit(get_label_quality_scores(given, chances), suggested, listed, agreement)
    return audits
