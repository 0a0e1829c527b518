"""These changes bring members in and out, and say who organises. `devices` are those of whoever asks."""

import hmac
import secrets
from collections.abc import Collection

from app import times
from app.clubs.state import ClubState, Member, OrganiserRequest
from app.engine.contract import Refusal
from app.phrases import t
from app.rooms.model.deadline import DAY
from app.rooms.model.names import clean_name, read_the_same
from app.rooms.model.state import hash_token

MOST_MEMBERS = 50
MOST_EVER = 500
"""Those who have left stay in the club's history."""
KEY_SECONDS = 7 * DAY
KEY_LENGTH = 32
REQUEST_SECONDS = 14 * DAY
"""An organiser who misses one evening must still have the next in which to say no."""

Devices = Collection[str]


def require_member(club: ClubState, devices: Devices, wanted: int | None = None) -> Member:
    theirs = [member for member in club.members_with(devices) if wanted in (None, member.id)]
    if not theirs:
        raise Refusal("not_a_member", t("Only the club's members can do that. Join it first."))
    return theirs[0]


def require_organiser(club: ClubState, devices: Devices) -> Member:
    if organisers := [member for member in club.members_with(devices) if member.is_organiser]:
        return organisers[0]
    raise Refusal("not_an_organiser", t("Only the club's organisers can do that."))


def own_or_as_organiser(club: ClubState, devices: Devices, number: int) -> Member:
    if number not in [member.id for member in club.members_with(devices)]:
        require_organiser(club, devices)
    return club.member(number)


def require_present(member: Member) -> Member:
    if member.has_left:
        raise Refusal("member_left", t("That member has left the club."))
    return member


def _free_name(club: ClubState, typed: str, keeper: Member | None = None) -> str:
    name = clean_name(typed)
    if any(read_the_same(other.name or "", name) for other in club.present if other is not keeper):
        raise Refusal(
            "name_taken",
            t("A member has that name already. If it is you, ask an organiser to let you back in."),
        )
    return name


def add(club: ClubState, name: str, device: str | None) -> Member:
    name = _free_name(club, name)
    if len(club.present) >= MOST_MEMBERS:
        raise Refusal("club_full", t("A club can have at most {most} members.", most=MOST_MEMBERS))
    if len(club.members) >= MOST_EVER:
        raise Refusal(
            "club_full", t("A club can have {most} members in all its life. Start a new one.", most=MOST_EVER)
        )
    club.members.append(Member(len(club.members) + 1, name, devices=[device] if device else []))
    return club.members[-1]


def rename(club: ClubState, member: Member, name: str) -> None:
    require_present(member).name = _free_name(club, name, member)


def set_organiser(club: ClubState, member: Member, is_organiser: bool) -> None:
    require_present(member).is_organiser = is_organiser
    if not any(each.is_organiser for each in club.present):
        raise Refusal("last_organiser", t("A club needs an organiser. Make someone else one first."))


def remove(member: Member, erase: bool) -> None:
    member.has_left, member.is_organiser, member.devices, member.key_hash = True, False, [], None
    if erase:
        member.name, member.pieces = None, {}


def merge(club: ClubState, double: Member, kept: Member) -> None:
    """`kept` keeps its name, and gets the games, the devices and the role of `double`."""
    if double is require_present(kept):
        raise Refusal("same_member", t("Choose two different members."))
    kept.devices = list(dict.fromkeys(kept.devices + double.devices))
    kept.pieces, kept.is_organiser = double.pieces | kept.pieces, kept.is_organiser or double.is_organiser
    remove(double, erase=True)
    for member in club.members:
        if member is double or member.merged_into == double.id:
            member.merged_into = kept.id


def offer_way_back(member: Member, by: Member | None) -> str:
    """Gives a key that works once, and replaces any earlier one."""
    key = secrets.token_hex(KEY_LENGTH // 2)
    require_present(member).key_hash, member.key_expires = hash_token(key), times.wall() + KEY_SECONDS
    member.key_from = by.id if by else None
    return key


def end_ways_back(club: ClubState, devices: Devices) -> None:
    theirs = {member.id for member in club.members_with(devices)}
    for member in club.members:
        if member.id in theirs or member.key_from in theirs:
            member.key_hash = None


def opened_by(club: ClubState, key: str) -> Member:
    # It ends its link, so the rest of a sentence may follow it.
    wanted = hash_token(key.strip().lower()[:KEY_LENGTH])
    for member in club.present:
        if hmac.compare_digest(member.key_hash or "", wanted) and times.wall() < member.key_expires:
            return member
    raise Refusal("dead_key", t("That link was used or has run out. Ask an organiser for another."))


def come_back(club: ClubState, key: str, device: str) -> Member:
    """The devices that were lost are no longer theirs, and nor are any links that those have made."""
    member = opened_by(club, key)
    member.lost_devices = [each for each in member.devices if each != device]
    member.devices, member.key_hash = [device], None
    for other in club.members:
        if other.key_from == member.id:
            other.key_hash = None
    return member


def ask_to_organise(club: ClubState, devices: Devices) -> None:
    asker = require_member(club, devices)
    if any(member.is_organiser for member in club.members_with(devices)):
        raise Refusal("stale", t("You are an organiser already."))
    if club.request and club.request.member != asker.id:
        raise Refusal("request_open", t("Another member has asked to organise. Wait for that to be settled."))
    club.request = club.request or OrganiserRequest(asker.id, times.wall() + REQUEST_SECONDS)


def end_request(club: ClubState, devices: Devices) -> None:
    """An organiser refuses it, or the asker takes it back."""
    if club.request:
        own_or_as_organiser(club, devices, club.request.member)
        club.request = None


def settle_roles(club: ClubState) -> None:
    """Grants a request that nobody has refused in time, and leaves no club without an organiser."""
    organisers = {member.id for member in club.members if member.is_organiser}
    for member in club.members:
        # Or a link that they had kept would give them another's role.
        if member.key_from and member.key_from not in organisers:
            member.key_hash = None
    if asked := club.request:
        asker = club.members[asked.member - 1]
        asker.is_organiser |= times.wall() >= asked.due_at and not asker.has_left
        if asker.is_organiser or asker.has_left:
            club.request = None
    if club.present and not any(member.is_organiser for member in club.present):
        max(club.present, key=lambda member: bool(member.devices)).is_organiser = True
