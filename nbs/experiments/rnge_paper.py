"""The RNGE paper's data and methods. To add a method of your own, add it to `METHODS`."""

import warnings
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.decomposition import NMF, PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import RidgeClassifierCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, normalize

import robust_embed
from robust_embed.baselines import LNMF, MFA, PCAL1
from robust_embed.datasets import fetch
from robust_embed.embedding.coding import code_pinv
from robust_embed.evaluation import equalise

FACES = ["orl", "yaleb", "pie680"]
SETS = [*FACES, "grocery_llc"]


@cache
def prepared(name: str) -> tuple[np.ndarray, np.ndarray]:
    """Return a set's rows in [0, 1], equalised if they are faces, and its labels."""
    found = fetch(name)
    return equalise(found.data) if name in FACES else found.data / float(found.data.max()), found.target


class PaperNMF(NMF):
    """scikit-learn's NMF, with rows coded by the pseudo-inverse like the paper's other non-negative methods."""

    def fit_transform(self, X: Any, y: Any = None) -> np.ndarray:
        """Learn the parts in float32, and code the rows."""
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            super().fit_transform(X.astype(np.float32))
        return self.transform(X)

    def transform(self, X: Any) -> np.ndarray:
        """Code rows on the unit parts."""
        return code_pinv(X, normalize(self.components_.astype(float)))


class GraphEmbedding(TransformerMixin, BaseEstimator):
    """RNGE or NGE as the paper scores it: the intrinsic columns of pseudo-inverse codes.

    With `trained`, the training rows keep the coefficients that the graphs shaped, instead of being coded afresh.
    """

    def __init__(self, model: Any, trained: bool = False, all_columns: bool = False) -> None:
        self.model, self.trained, self.all_columns = model, trained, all_columns

    def fit_transform(self, X: Any, y: Any = None) -> np.ndarray:
        """Fit the model, and code the training rows."""
        self.model.fit(X, y)
        self.columns_ = slice(None if self.all_columns else self.model.n_intrinsic_)
        return self.model.embedding_[:, self.columns_] if self.trained else self.transform(X)

    def fit(self, X: Any, y: Any = None) -> "GraphEmbedding":
        """Fit the model."""
        self.fit_transform(X, y)
        return self

    def transform(self, X: Any) -> np.ndarray:
        """Code new rows."""
        return self.model.transform(X)[:, self.columns_]


def embedding(
    kind: str,
    rank: int,
    lam: float | str,
    k: int | str = 3,
    trained: bool = False,
    all_columns: bool = False,
    **options: Any,
) -> GraphEmbedding:
    """Build "RNGE" or "NGE" from a rank, a weight and a number of intrinsic neighbours."""
    model = getattr(robust_embed, kind)(rank, lam=lam, n_neighbors=k, coding="pinv", **options)
    return GraphEmbedding(model, trained, all_columns)


class Method(NamedTuple):
    """How to build a method from a rank, a weight and a number of neighbours, and which of the first two to try."""

    build: Callable[[int, float, int], Any]
    ranks: tuple[int, ...] = (0,)
    lams: tuple[float, ...] = (0,)


SCORE_CODES = FunctionTransformer()  # ends a pipeline as a transformer, so that LDA's codes are scored, not its classes
DIMENSIONS = (20, 30, 39, 60, 80, 110, 160, 240, 320, 480, 720)
SQUARES = tuple(side**2 for side in range(6, 13))
WEIGHTS = tuple(step / 5 for step in range(1, 13))
METHODS = {
    "PCA": Method(lambda rank, lam, k: PCA(rank), DIMENSIONS),
    "PCAL1": Method(lambda rank, lam, k: PCAL1(rank), DIMENSIONS),
    "NMF": Method(lambda rank, lam, k: PaperNMF(rank, init="random", solver="mu", max_iter=400, tol=0), SQUARES),
    "LNMF": Method(lambda rank, lam, k: LNMF(rank, max_iter=150), SQUARES),
    "LDA": Method(lambda rank, lam, k: make_pipeline(PCA(rank), LinearDiscriminantAnalysis(), SCORE_CODES), DIMENSIONS),
    "MFA": Method(lambda rank, lam, k: MFA(rank, n_neighbors=k), DIMENSIONS[:7]),
    "NGE": Method(lambda rank, lam, k: embedding("NGE", rank, lam, k), SQUARES, WEIGHTS),
    "RNGE": Method(lambda rank, lam, k: embedding("RNGE", rank, lam, k), SQUARES, WEIGHTS),
}


def classifier(method: str, name: str) -> Any:
    """Return one of the two untuned classifiers that stand beside the paper's methods."""
    if method == "ridge":
        return RidgeClassifierCV(np.logspace(-2, 3, 11))
    return robust_embed.RNGEClassifier(image_shape=(32, 32) if name in FACES else None)
