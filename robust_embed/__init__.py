"""Learn from dirty data: covered pixels, wrong or missing labels, bad neighbours."""

__version__ = "0.2.0"

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from . import baselines, datasets, evaluation, graphs
    from .audit.auditor import LabelAuditor
    from .classifier import RNGEClassifier
    from .embedding.estimators import NGE, RNGE
    from .encoding.picture import PictureEncoder
    from .encoding.table import TableEncoder
    from .persistence import load_encoder, load_model, save_model
    from .repair.repairer import Repairer
    from .subspace.classifier import ALRRClassifier
    from .subspace.clustering import ALRRClustering
    from .subspace.estimator import ALRR

__all__ = [
    "ALRR",
    "NGE",
    "RNGE",
    "ALRRClassifier",
    "ALRRClustering",
    "LabelAuditor",
    "PictureEncoder",
    "RNGEClassifier",
    "Repairer",
    "TableEncoder",
    "baselines",
    "datasets",
    "evaluation",
    "graphs",
    "load_encoder",
    "load_model",
    "save_model",
]

# Each name is imported on first use, so that importing the package loads neither numba nor matplotlib.
_HOMES = {
    "ALRR": "subspace.estimator",
    "ALRRClassifier": "subspace.classifier",
    "ALRRClustering": "subspace.clustering",
    "LabelAuditor": "audit.auditor",
    "NGE": "embedding.estimators",
    "PictureEncoder": "encoding.picture",
    "RNGE": "embedding.estimators",
    "RNGEClassifier": "classifier",
    "Repairer": "repair.repairer",
    "TableEncoder": "encoding.table",
    "load_encoder": "persistence",
    "load_model": "persistence",
    "save_model": "persistence",
}


def __getattr__(name: str) -> Any:
    if name in _HOMES:
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    if name in __all__:
        return import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
