"""Sparse graphs over the rows of a matrix. The modules below this one are internal."""

from .construction import epsilon_graph, grid_graph, incidence_matrix, knn_graph, laplacian, lda_graphs, mfa_graphs

__all__ = ["epsilon_graph", "grid_graph", "incidence_matrix", "knn_graph", "laplacian", "lda_graphs", "mfa_graphs"]
