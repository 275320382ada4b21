"""Learn from dirty data: covered pixels, wrong or missing labels, bad neighbours."""

__version__ = "0.3.0"

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from . import baselines, datasets, evaluation, graphs
    from .audit.auditor import LabelAuditor
    from .repair.classifier import RNGEClassifier
    from .rnge.estimator import NGE, RNGE
    from .encoders.picture import PictureEncoder
    from .encoders.table import TableEncoder
    from .saving.format import save_model
    from .saving.loading import load_encoder, load_model
    from .repair.repairer import Repairer
    from .alrr.classifier import ALRRClassifier
    from .alrr.clustering import ALRRClustering
    from .alrr.estimator import ALRR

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
    "ALRR": "alrr.estimator",
    "ALRRClassifier": "alrr.classifier",
    "ALRRClustering": "alrr.clustering",
    "LabelAuditor": "audit.auditor",
    "NGE": "rnge.estimator",
    "PictureEncoder": "encoders.picture",
    "RNGE": "rnge.estimator",
    "RNGEClassifier": "repair.classifier",
    "Repairer": "repair.repairer",
    "TableEncoder": "encoders.table",
    "load_encoder": "saving.loading",
    "load_model": "saving.loading",
    "save_model": "saving.format",
}


def __getattr__(name: str) -> Any:
    if name in _HOMES:
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    if name in __all__:
        return import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
