"""Karmaka. Comments cite the numbered rules in docs/karmaka.md."""

from app.engine.karmaka.game import Karmaka

__all__ = ["Karmaka"]
