"""How the players in these tests pick their moves. It needs nothing but a snapshot."""


def any_legal(snapshot, rng):
    action = rng.choice(snapshot["legal"])
    spans = action.get("vary", {})
    amounts = {key: rng.randrange(span["min"], span["max"] + 1, span["step"]) for key, span in spans.items()}
    return {key: value for key, value in action.items() if key != "vary"} | amounts
