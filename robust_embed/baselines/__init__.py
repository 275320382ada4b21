"""The methods that the two papers compare with. The modules below this one are internal."""

from .lnmf import LNMF
from .mfa import MFA
from .pcal1 import PCAL1

__all__ = ["LNMF", "MFA", "PCAL1"]
