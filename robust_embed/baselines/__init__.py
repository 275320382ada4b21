"""The methods that the two papers compare with. The modules below this one are internal."""

from .embeddings import LNMF, MFA, PCAL1
from .subspace import LRR, NLRR, SSC, FaLRR

__all__ = ["LNMF", "LRR", "MFA", "NLRR", "PCAL1", "SSC", "FaLRR"]
