"""The methods that the two papers compare with. The modules below this one are internal."""

from .embeddings import LNMF
from .subspace import LRR, NLRR, FaLRR
from .embeddings import MFA
from .embeddings import PCAL1
from .subspace import SSC

__all__ = ["LNMF", "LRR", "MFA", "NLRR", "PCAL1", "SSC", "FaLRR"]
