"""These routes bring a club's members in and out, and say who organises."""

from fastapi import Request
from pydantic import BaseModel, Field

from app.access.messages import RequestModel
from app.api.dependencies import FROM_OWN_PAGE, AllClubs, CurrentPerson
from app.api.invite_links import secret_qr_svg
from app.api.routes.clubs.dependencies import AmendAsOrganiser, ClubToChange
from app.api.routes.clubs.shown import ShownClub, link_to, shown
from app.api.routing import api_router
from app.api.this_device import ThisDevice
from app.clubs import amendments, erasing, founding, members, notices, preferences, recognition
from app.clubs.state import Club, ClubGame, Member
from app.engine.contract import Refusal
from app.limits.rates import Rate
from app.phrases import t
from app.rooms.catalogue import find_game
from app.rooms.model.deadline import DAY
from app.rooms.model.state import hash_token

router = api_router("club members", "/api/clubs/{key}", FROM_OWN_PAGE)

JOINS = Rate(100, DAY, t("Too many new members in one day."))
"""It is counted by the link, so a new link ends the wait that a leaked one has caused."""
REQUESTS = Rate(5, DAY, t("Too many requests to organise."))


class NewMember(RequestModel):
    name: str
    piece: str | None = Field(None, description="This is their favourite in the club's usual game.")


class MemberChanges(RequestModel):
    name: str | None = None
    pieces: dict[str, str] = Field({}, max_length=20, description="These are favourites, by game.")
    notices: bool | None = Field(None, description="If true, they are told when a table opens.")
    organiser: bool | None = None


class Merge(RequestModel):
    into: int = Field(description="This member keeps their name, and gets the other's games and devices.")


class Credit(RequestModel):
    guest: str = Field(description="The games that a guest played under this name become the member's.")


class WayBack(BaseModel):
    key: str
    url: str
    qr: str = Field(description="This is the link's QR code, as SVG.")
    seconds: int = Field(description="The key works once, within this long.")


class Return(RequestModel):
    key: str


class ReturningMember(BaseModel):
    id: int
    name: str | None


@router.post("/members", status_code=201)
async def join_club(
    request: Request,
    clubs: AllClubs,
    club: ClubToChange,
    person: CurrentPerson,
    device: ThisDevice,
    body: NewMember,
) -> ShownClub:
    """Become a member, with your games as a guest. Asking again adds someone on this device."""
    devices = {device, *person.devices}
    if not club.state.members_with(devices):
        await founding.require_space_for(clubs, devices)
    clubs.rooms.limiter.spend(JOINS, hash_token(club.key))

    def join(draft: Club, games: list[ClubGame]) -> None:
        member = members.add(draft.state, body.name, device)
        if body.piece is not None:
            preferences.choose_piece(member, find_game(clubs.rooms.games, draft.state.usual.game), body.piece)
        amendments.credit_by_device(games, member, devices)

    club, _ = await clubs.change_games(club, join)
    await recognition.recognise_at_open_tables(clubs, club, devices)
    return await shown(request, clubs, club, devices)


@router.patch("/members/{member}")
async def change_member(
    request: Request,
    clubs: AllClubs,
    club: ClubToChange,
    person: CurrentPerson,
    member: int,
    body: MemberChanges,
) -> ShownClub:
    """Change your own member, or as an organiser any. Only an organiser says who organises."""

    def change(draft: Club) -> None:
        changed = members.require_present(members.own_or_as_organiser(draft.state, person.devices, member))
        if body.name is not None:
            members.rename(draft.state, changed, body.name)
        for game, piece in body.pieces.items():
            preferences.choose_piece(changed, find_game(clubs.rooms.games, game), piece)
        if body.notices is not None:
            changed.wants_notices = body.notices
        if body.organiser is not None:
            members.require_organiser(draft.state, person.devices)
            members.set_organiser(draft.state, changed, body.organiser)

    club, _ = await clubs.change(club, change)
    return await shown(request, clubs, club, person.devices)


@router.delete("/members/{member}")
async def remove_member(
    request: Request,
    clubs: AllClubs,
    club: ClubToChange,
    person: CurrentPerson,
    member: int,
    erase: bool = False,
) -> ShownClub:
    """Leave, or as an organiser remove anyone. With `erase`, the name is taken off the club's history."""
    leaving = members.own_or_as_organiser(club.state, person.devices, member)
    if erase:
        # First, since they could not ask again once they have left.
        await erasing.take_name_off_rooms(clubs, club, leaving)
    club, _ = await clubs.change(
        club,
        lambda draft: members.remove(members.own_or_as_organiser(draft.state, person.devices, member), erase),
    )
    return await shown(request, clubs, club, person.devices)


@router.post("/members/{member}/merge")
async def merge_member(amend: AmendAsOrganiser, member: int, body: Merge) -> ShownClub:
    """Make one member of two who are the same person, as an organiser. It cannot be undone."""

    def merge(draft: Club, games: list[ClubGame], _: Member) -> None:
        double, kept = draft.state.member(member), draft.state.member(body.into)
        amendments.require_never_met(games, double, kept)
        members.merge(draft.state, double, kept)

    return await amend(merge)


@router.post("/members/{member}/credit")
async def credit_guest(amend: AmendAsOrganiser, member: int, body: Credit) -> ShownClub:
    """Give a member the games that they played as a guest, as an organiser."""

    def credit(draft: Club, games: list[ClubGame], _: Member) -> None:
        amendments.credit_by_name(games, draft.state.member(member), body.guest)

    return await amend(credit)


@router.post("/members/{member}/link", status_code=201)
async def offer_way_back(
    request: Request, clubs: AllClubs, club: ClubToChange, person: CurrentPerson, member: int
) -> WayBack:
    """Make a one-time link for a member who has lost every device, as an organiser."""

    def offer(draft: Club) -> str:
        organiser = members.require_organiser(draft.state, person.devices)
        return members.offer_way_back(draft.state.member(member), organiser)

    club, key = await clubs.change(club, offer)
    # After the #, the key reaches no proxy's log and no chat app's preview.
    url = f"{link_to(request, club)[0]}#member={key}"
    return WayBack(key=key, url=url, qr=await secret_qr_svg(url), seconds=members.KEY_SECONDS)


@router.post("/return/preview")
async def preview_return(club: ClubToChange, body: Return) -> ReturningMember:
    """Say whom an organiser's link is for. Nothing changes."""
    member = members.opened_by(club.state, body.key)
    return ReturningMember(id=member.id, name=member.name)


@router.post("/return")
async def return_to_club(
    request: Request,
    clubs: AllClubs,
    club: ClubToChange,
    person: CurrentPerson,
    device: ThisDevice,
    body: Return,
) -> ShownClub:
    """Use an organiser's link. The member is now this device's, and no longer their lost devices'."""
    club, member = await clubs.change(club, lambda draft: members.come_back(draft.state, body.key, device))
    await recognition.move_lobby_seats(clubs, club, member, device)
    await recognition.recognise_at_open_tables(clubs, club, {device, *person.devices})
    return await shown(request, clubs, club, {device, *person.devices})


@router.put("/request")
async def ask_to_organise(
    request: Request, clubs: AllClubs, club: ClubToChange, person: CurrentPerson
) -> ShownClub:
    """Ask to be an organiser. You become one in 14 days, unless one refuses."""
    asker = members.require_member(club.state, person.devices)
    have_played = [row["member"] for row in (await clubs.summary(club, None))["overall"]]
    # Or a stranger with the link could take over a club that is resting.
    if have_played and asker.id not in have_played:
        raise Refusal("never_played", t("Only a member who has played in the club can ask to organise it."))
    clubs.rooms.limiter.spend(REQUESTS, (club.id, asker.id))
    told = [] if club.state.request else notices.of_request(club)
    club, _ = await clubs.change(
        club, lambda draft: members.ask_to_organise(draft.state, person.devices), told
    )
    return await shown(request, clubs, club, person.devices)


@router.delete("/request")
async def end_organiser_request(
    request: Request, clubs: AllClubs, club: ClubToChange, person: CurrentPerson
) -> ShownClub:
    """Refuse the request as an organiser, or take your own back."""
    club, _ = await clubs.change(club, lambda draft: members.end_request(draft.state, person.devices))
    return await shown(request, clubs, club, person.devices)
