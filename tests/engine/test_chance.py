"""The vectors here were worked out with hashlib and hmac alone."""

import hashlib
import hmac
from collections import Counter
from itertools import permutations

from app.engine.chance import Draw, HashChance, commitment, stream_key

SEED = bytes(range(32))
ENTROPY = [bytes.fromhex("c0ffee"), bytes.fromhex("00112233445566778899aabbccddeeff")]
KEY = bytes.fromhex("bafb82d9aaff53325b0dd04e6c76cc84941ace8c9b89b30cbde0e19b6b0a5d8a")
NUMBERS = [
    0x214665702038BA54,
    0xCCCA03A7C2CAF881,
    0x8C790025650F3C96,
    0xB5224EAC1108D99E,
    0x119C748755C88894,
    0x33ADAC65590265DC,
]


def test_the_commitment_is_the_seeds_sha256():
    assert commitment(SEED) == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"


def test_the_key_hashes_the_seed_and_each_entropy_behind_its_length():
    by_hand = hashlib.sha256(SEED + b"\x03" + ENTROPY[0] + b"\x10" + ENTROPY[1]).digest()
    assert stream_key(SEED, ENTROPY) == by_hand == KEY


def test_the_order_and_the_bounds_of_the_entropy_matter():
    lists = [[b"ab", b"c"], [b"a", b"bc"], [b"c", b"ab"], [b"abc"], [b"abd"]]
    assert len({stream_key(SEED, entropy) for entropy in lists}) == 5


def test_the_stream_is_the_first_eight_bytes_of_an_hmac_over_a_counter():
    blocks = [hmac.new(KEY, count.to_bytes(8, "big"), hashlib.sha256).hexdigest() for count in range(6)]
    chance = HashChance(KEY)
    assert [chance.draw(2**64, "test") for _ in blocks] == [int(b[:16], 16) for b in blocks] == NUMBERS


def test_a_die_is_the_number_modulo_six_plus_one():
    chance = HashChance(KEY)
    assert [chance.die() for _ in range(8)] == [3, 6, 1, 5, 1, 1, 5, 2]


def test_every_draw_is_recorded_with_its_purpose():
    chance = HashChance(KEY)
    chance.draw(3, "first_player")
    chance.die()
    assert chance.draws == [Draw("first_player", 3, 2), Draw("die", 6, 5)]


def test_a_number_in_the_last_partial_run_is_skipped():
    # Just over half the span fits only once, so every number in the upper half is rejected.
    chance = HashChance(KEY)
    assert [chance.draw(2**63 + 1, "test") for _ in range(2)] == [NUMBERS[0], NUMBERS[4]]
    assert (chance.position, len(chance.draws)) == (5, 2)


def test_the_partial_run_starts_at_the_last_whole_multiple():
    assert HashChance(KEY, 1).draw(NUMBERS[1] + 1, "test") == NUMBERS[1]
    assert HashChance(KEY, 1).draw(NUMBERS[1], "test") == NUMBERS[2]


def test_key_and_position_are_enough_to_resume_even_after_a_rejection():
    chance = HashChance(KEY, 1)
    chance.draw(2**63 + 1, "test")
    resumed = HashChance(KEY, chance.position)
    assert [resumed.die() for _ in range(20)] == [chance.die() for _ in range(20)]


def test_a_shuffle_swaps_each_place_from_the_last_down():
    chance, cards = HashChance(KEY), list("abcde")
    assert chance.shuffled(cards, "deck") == list("dcabe")
    assert [(draw.below, draw.value) for draw in chance.draws] == [(5, 4), (4, 1), (3, 0), (2, 0)]
    assert cards == list("abcde")


def test_shuffling_one_card_or_none_draws_nothing():
    chance = HashChance(KEY)
    assert (chance.shuffled("a", "deck"), chance.shuffled("", "deck"), chance.position) == (["a"], [], 0)


def test_every_order_is_as_likely_as_another():
    chance = HashChance(KEY)
    counts = Counter(tuple(chance.shuffled("abcd", "deck")) for _ in range(12_000))
    chi_squared = sum((counts[order] - 500) ** 2 / 500 for order in permutations("abcd"))
    assert chi_squared < 49.7  # the 0.1% point for 23 degrees of freedom
