"""This package holds the rules of Karobar. Comments cite the numbered rules in docs/playing/karobar.md."""

from app.engine.karobar.game import Karobar

__all__ = ["Karobar"]
