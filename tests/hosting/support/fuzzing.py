"""How long to fuzz for. scripts/fuzz sets FUZZ_SEED, for a long run."""

import os

SEED = int(os.environ.get("FUZZ_SEED", 0))
TIMES = 10 if "FUZZ_SEED" in os.environ else 1
