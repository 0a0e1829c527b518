"""Karuba. Comments cite the numbered rules in docs/karuba.md."""

from app.engine.karuba.game import Karuba

__all__ = ["Karuba"]
