"""Keeps a second copy of the game, kept from the events alone, which the public view must always match."""

from tests.engine.karuba import brute_force
from tests.engine.karuba.brute_force import DATA


def _empty_island():
    return {
        "tiles": {},
        "treasure": {},
        "explorers": dict.fromkeys(DATA["colours"], "beach"),
        "artifacts": {},
        "collected": {"crystal": 0, "nugget": 0},
        "resigned": False,
    }


class Chronicle:
    def __init__(self, seats):
        self.islands = [_empty_island() for _ in range(seats)]
        self.stacks = {colour: list(DATA["stacks"][str(seats)]) for colour in DATA["colours"]}
        self.layout, self.revealed, self.chosen, self.tops, self.ended = {}, [], set(), {}, False

    def hear(self, event):
        seat = event.get("seat")
        island = None if seat is None else self.islands[seat]
        if event["type"] in ("placed", "moved", "passed"):
            assert seat in self.chosen, "one choice a round is carried out"
            self.chosen.remove(seat)
        match event:
            case {"type": "picked", "colour": colour, "beach": beach, "jungle": jungle}:
                assert 50 <= beach + jungle <= 190
                assert all(beach != p["beach"] and jungle != p["jungle"] for p in self.layout.values())
                self.layout[colour] = {"beach": beach, "jungle": jungle}
            case {"type": "round", "tile": tile}:
                assert (self.chosen, tile in self.revealed, self._someone_is_home()) == (set(), False, False)
                self.revealed.append(tile)
                self.tops = {colour: stack[:1] for colour, stack in self.stacks.items()}
            case {"type": "chose"}:
                self.chosen.add(seat)
            case {"type": "withdrew"}:
                self.chosen.remove(seat)
            case {"type": "resigned"}:
                self.chosen.discard(seat)
                island["resigned"] = True
            case {"type": "placed", "cell": cell, "tile": tile}:
                assert (cell in island["tiles"], tile) == (False, self.revealed[-1])
                island["tiles"][cell] = tile
                if treasure := DATA["tiles"][str(tile)]["treasure"]:
                    island["treasure"][cell] = treasure
            case {"type": "moved"}:
                self._move(island, event)
            case {"type": "artifact", "colour": colour, "value": value, "crystals": crystals}:
                assert (value, [value + crystals]) == (self.stacks[colour].pop(0), self.tops[colour])
                island["artifacts"][colour] = value
                island["collected"]["crystal"] += crystals
            case {"type": "ended", "reason": reason}:
                assert reason == ("all_temples" if self._someone_is_home() else "last_tile")
                assert self._someone_is_home() or len(self.revealed) == 36
                self.ended = True

    def _someone_is_home(self):
        return any(len(island["artifacts"]) == 4 for island in self.islands)

    def _move(self, island, event):
        colour, route = event["colour"], event["route"]
        assert 1 <= len(route) <= DATA["tiles"][str(self.revealed[-1])]["steps"]
        for place in route:
            assert place in brute_force.destinations(island, self.layout, colour, 1)
            island["explorers"][colour] = place
        assert event["treasure"] == island["treasure"].pop(route[-1], None)
        if event["treasure"]:
            island["collected"][event["treasure"]] += 1

    def check(self, view, waiting_on):
        kept = [self.layout, self.revealed, self.stacks, sorted(self.chosen)]
        assert [view[key] for key in ("layout", "revealed", "stacks", "chosen")] == kept
        assert (view["challenge"] is not None) == self.ended
        for island, shown in zip(self.islands, view["islands"], strict=True):
            assert island.items() <= shown.items()
            artifacts, collected = island["artifacts"], island["collected"]
            assert artifacts.keys() == {c for c, place in island["explorers"].items() if place == "temple"}
            assert (
                shown["score"]
                == sum(artifacts.values()) + 2 * collected["nugget"] + collected["crystal"]
                <= 38
            )
            if self.ended:
                assert shown["cut_off"] == brute_force.cut_off(island, self.layout)
        if self.revealed and not self.ended:
            playing = {seat for seat, island in enumerate(self.islands) if not island["resigned"]}
            assert waiting_on == sorted(playing - self.chosen)
