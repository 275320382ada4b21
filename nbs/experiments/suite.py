"""The suite of small public sets, for measuring a rule on many kinds of data."""

from typing import Any

import numpy as np
import scipy.sparse as sp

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
