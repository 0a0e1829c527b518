"""This package holds what players are shown: views, previews and the fixed data."""
