"""This package holds the code that turns any level's judgements into its next action."""
