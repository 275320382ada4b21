"""The suite of small public sets, for measuring a rule on many kinds of data."""

from typing import Any

import numpy as np
import scipy.sparse as sp
from sklearn.decomposition import PCA, TruncatedSVD
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.preprocessing import normalize, scale

from robust_embed.datasets.benchmarks import data_folder

SETS = {
    "table": "dermatology ecoli page_blocks pendigits vehicle segment pima ionosphere wdbc yeast banknote mammography "
    "magic mice_protein",
    "signal": "phoneme sonar vowel acsf1 italy_power arrowhead",
    "text": "basehock reuters10 classic3 reviews cstr bbcsport cnae9",
    "omics": "leukemia_golub colon_alon glioma prostate sc_buettner sc_pollen",
    "spectra": "arcene strawberry",
    "pixels": "warpPIE10P warpAR10P jaffe palm msra25 alphadigits",
    "features": "mfeat_factors mfeat_fourier leaves100 webcam_decaf",
    "graph": "cora citeseer webkb_wisconsin webkb_texas",
}


def names_of(*kinds: str) -> list[str]:
    """List the sets of some kinds, or of all."""
    return [name for kind in kinds or SETS for name in SETS[kind].split()]


def suite_set(name: str) -> tuple[Any, np.ndarray]:
    """Return a set's rows in their own units, and its labels numbered from 0."""
    with np.load(data_folder() / "suite" / f"{name}.npz") as arrays:
        if "X" in arrays:
            X = arrays["X"]
        else:
            X = sp.csr_array((arrays["data"], arrays["indices"], arrays["indptr"]), tuple(arrays["shape"]))
        return X.astype(float), np.unique(arrays["y"], return_inverse=True)[1]


def half_of(name: str) -> str:
    """Tell whether settings may be chosen on a set. The sets alternate, so each half has every kind."""
    return "tuned" if names_of().index(name) % 2 else "untuned"


def tf_idf(X: Any) -> sp.csr_array:
    """Weight words by their rarity, after a logarithm if the entries are counts."""
    return sp.csr_array(TfidfTransformer(sublinear_tf=bool(X.data.min() >= 1)).fit_transform(X))


def for_peers(X: Any) -> np.ndarray:
    """Prepare rows as a practised user would: latent semantic analysis for counts, and otherwise scaled columns."""
    if sp.issparse(X):
        return normalize(TruncatedSVD(100, random_state=0).fit_transform(tf_idf(X)))
    return scale(X) if X.shape[1] <= 100 else PCA(min(100, len(X) - 1), random_state=0).fit_transform(scale(X))


def spoilt(y: np.ndarray, share: float, seed: int) -> np.ndarray:
    """Change a share of the labels. A coin decides whether one goes to the next class, or to a random other."""
    rng, n_classes = np.random.default_rng(seed), y.max() + 1
    chosen = rng.permutation(len(y))[: round(share * len(y))]
    steps, heads = np.zeros_like(y), rng.random(len(chosen)) < 0.5
    steps[chosen] = np.where(heads, 1, rng.integers(1, n_classes, len(chosen)))
    return (y + steps) % n_classes
