"""Karobar. Comments cite the numbered rules in docs/karobar.md."""

from app.engine.karobar.game import Karobar

__all__ = ["Karobar"]
