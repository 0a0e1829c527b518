"""No route changes a room in the name of a seat that moved to another device while the change waited."""

import pytest

from app.rooms.changes import handover
from app.rooms.model.state import NO_BROWSER
from app.rooms.room import Room
from tests.api.routes.examples import EXAMPLES, ROUTES, Scenes
from tests.support.client import ok, refusal
from tests.support.toy import PICK

CHANGE_NO_ROOM = {
    *("preview_action", "check_cookies", "find_recoverable_rooms"),
    *("play_lesson", "preview_in_lesson"),
    *("open_polling", "receive_by_polling", "close_polling"),
    *("offer_link", "preview_link", "accept_link"),
    *("subscribe_to_push", "subscribe_to_ntfy", "turn_notices_off", "send_trial_notice"),
    *("start_club", "visit_club", "change_club", "replace_club_link", "delete_club", "open_club_table"),
    *("change_member", "merge_member", "credit_guest", "offer_way_back", "preview_return"),
    *("ask_to_organise", "end_organiser_request", "strike_game", "reinstate_game", "close_season"),
}
# Whatever key, code or token these need is checked inside their change.
SPEAK_FOR_NO_SEAT = {
    *("open_room", "take_seat", "take_over_seat", "claim_seat", "withdraw_claim"),
    *("issue_recovery_code", "recover_seats", "release_taken_seats", "check_in", "remove_device"),
    *("join_club", "return_to_club", "remove_member", "send_by_polling"),
}
WRITES = {name for name, route in ROUTES.items() if route.methods != {"GET"}}


@pytest.fixture
def move_just_ahead(monkeypatch):
    """This has a seat move to another device just as the room's next change joins the line."""

    def arrange(seat):
        keys, change = [ok(seat.post("/move"))["key"]], Room.change

        async def change_after_the_move(room, make):
            if room.code == seat.code and keys:
                key = keys.pop()
                await change(room, lambda draft: handover.take_over(draft, key, NO_BROWSER))
            return await change(room, make)

        monkeypatch.setattr(Room, "change", change_after_the_move)

    return arrange


@pytest.mark.parametrize("name", sorted(WRITES - CHANGE_NO_ROOM - SPEAK_FOR_NO_SEAT))
def test_a_request_whose_seat_moves_as_it_waits_is_refused(server, client, move_just_ahead, name):
    example = EXAMPLES[name](Scenes(server, client))
    move_just_ahead(example.caller)
    assert refusal(example.send(ROUTES[name])) == (401, "unauthorized")


def test_so_is_an_action_on_the_socket(server, client, move_just_ahead):
    asha = Scenes(server, client).playing()
    socket = asha.connect()
    move_just_ahead(asha)
    assert socket.act(PICK)["error"]["code"] == "unauthorized"
    # This waits in line behind the action.
    ok(asha.spectator().post("/chat", name="Dev", text="Who moved?"))
    assert asha.spectator().snapshot()["waiting_on"] == [0, 1]


@pytest.mark.parametrize("name", sorted((ROUTES.keys() - WRITES) | CHANGE_NO_ROOM))
def test_the_other_routes_change_nothing(server, client, name):
    example = EXAMPLES[name](Scenes(server, client))
    before = example.caller.snapshot()["seq"]
    assert example.send(ROUTES[name]).is_success
    assert example.caller.snapshot()["seq"] == before
