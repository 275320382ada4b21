"""Prepare, corrupt, compare and draw. The modules below this one are internal."""

from .clusters import distinctive_features, typical_rows
from .corruptions import add_outliers, add_patches, add_salt_and_pepper, flip_labels, paste_objects
from .plots import (
    colour_of,
    plot_affinity,
    plot_basis,
    plot_confusion,
    plot_convergence,
    plot_embedding,
    plot_images,
    plot_repair,
    plot_spectrum,
    plot_suspects,
)
from .protocol import clustering_scores, compare, equalise, paper_methods, relative_error, split_per_class

__all__ = [
    "add_outliers",
    "add_patches",
    "add_salt_and_pepper",
    "clustering_scores",
    "colour_of",
    "compare",
    "distinctive_features",
    "equalise",
    "flip_labels",
    "paper_methods",
    "paste_objects",
    "plot_affinity",
    "plot_basis",
    "plot_confusion",
    "plot_convergence",
    "plot_embedding",
    "plot_images",
    "plot_repair",
    "plot_spectrum",
    "plot_suspects",
    "relative_error",
    "split_per_class",
    "typical_rows",
]
