"""The methods that the two papers compare with. The modules below this one are internal."""

from .lnmf import LNMF
from .low_rank import LRR, NLRR, FaLRR
from .mfa import MFA
from .pcal1 import PCAL1
from .self_expression import SSC

__all__ = ["LNMF", "LRR", "MFA", "NLRR", "PCAL1", "SSC", "FaLRR"]
