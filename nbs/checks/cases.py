"""One small problem, and one way to fit and judge each of the main estimators on it."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from sklearn.base import is_classifier, is_clusterer

from robust_embed import ALRR, NGE, RNGE, ALRRClassifier, ALRRClustering, LabelAuditor, Repairer, RNGEClassifier


def problem(seed: int = 0, size: int = 40) -> tuple[np.ndarray, np.ndarray]:
    """Return three classes of whole numbers up to 255, each a noisy mixture of two parts of its own."""
    rng = np.random.default_rng(seed)
    parts, y = rng.random((3, 2, 24)) ** 3, rng.permutation(3 * size) % 3
    X = np.einsum("ik,ikj->ij", rng.uniform(0.3, 1, (len(y), 2)), parts[y]) + 0.03 * rng.random((len(y), 24))
    return np.rint(255 * X / X.max()), y


def estimators() -> list[Any]:
    """Return the estimators, seeded and unfitted."""
    models = [
        RNGE(8),
        NGE(8),
        RNGEClassifier(),
        ALRR(),
        ALRRClustering(3),
        ALRRClassifier(),
        LabelAuditor(),
        Repairer(),
    ]
    return [model.set_params(random_state=0) for model in models]


@dataclass
class RoundedL1:
    """A user's own loss: the l1 loss, with its corner rounded off within `width`."""

    width: float = 10.0

    def __call__(self, t: np.ndarray) -> np.ndarray:
        """Return the loss of each size."""
        return np.hypot(t, self.width)

    def weight(self, t: np.ndarray) -> np.ndarray:
        """Return the slope at each size, divided by the size."""
        return 1 / np.hypot(t, self.width)


def rnge_variants(unit: float = 1.0) -> list[RNGE]:
    """Return RNGEs with the settings that `estimators` lacks, for data that were multiplied by `unit`."""
    own = RoundedL1(10 * unit)
    return [
        RNGE(graph_loss="welsch", init="nndsvd", random_state=0),
        RNGE(8, data_loss="l21", graph_loss="huber", init="nndsvda", random_state=0),
        RNGE(8, data_loss=own, graph_loss=own, n_penalty_neighbors=20, init="random", random_state=0),
    ]


def output(model: Any, X: Any) -> Any:
    """Return a model's probabilities, clusters or codes."""
    if is_classifier(model):
        return model.predict_proba(X)
    return model.predict(X) if is_clusterer(model) else model.transform(X)


def answers(model: Any, X: Any) -> list[Any]:
    """Return a model's output and, if it can denoise, the denoised rows."""
    return [output(model, X), model.denoise(X)] if hasattr(model, "denoise") else [output(model, X)]


def error(model: Any, X: Any, truth: np.ndarray, y: np.ndarray) -> float:
    """Return the share of pairs that a model groups wrongly, or else the relative error of its reconstruction."""
    if hasattr(model, "predict"):
        found = model.predict(X)
        return float(np.mean((found[:, None] == found) != (y[:, None] == y)))
    rebuilt = model.denoise(X) if isinstance(model, ALRR | Repairer) else model.inverse_transform(model.transform(X))
    return float(np.linalg.norm(rebuilt - truth) / np.linalg.norm(truth))
