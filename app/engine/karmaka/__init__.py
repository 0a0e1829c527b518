"""This package holds the rules of Karmaka. Comments cite the numbered rules in docs/playing/karmaka.md."""

from app.engine.karmaka.game import Karmaka

__all__ = ["Karmaka"]
