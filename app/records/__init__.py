"""These modules read a game back from its log, as history, a replay, a story or a proof."""
