"""Sparse graphs over the rows of a matrix. The modules below this one are internal."""

from .construction import epsilon_graph, knn_graph, lda_graphs, mfa_graphs
from .construction import incidence_matrix, laplacian

__all__ = ["epsilon_graph", "incidence_matrix", "knn_graph", "laplacian", "lda_graphs", "mfa_graphs"]
