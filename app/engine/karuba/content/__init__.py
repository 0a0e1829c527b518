"""This package holds what is in the box, and the island's grid."""
