"""This package holds the rules of Karuba. Comments cite the numbered rules in docs/playing/karuba.md."""

from app.engine.karuba.game import Karuba

__all__ = ["Karuba"]
