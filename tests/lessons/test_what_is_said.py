"""What each lesson tells its learner is what the engine has just done."""

from app.engine.karmaka.cards import WHOLE_PACK, score
from app.engine.karobar.rules.core.worth import net_worths
from app.lessons import karmaka, karobar, karuba
from app.lessons.script import LEARNER, RIVAL
from tests.engine.karobar.invariants import check_position
from tests.lessons.moves import attempt, moves_until


def at(game, task_id=None):
    return attempt(game, moves_until(game, task_id))


def told(reached, kind, *keys):
    return [tuple(event[key] for key in keys) for event in reached.events if event["type"] == kind]


def test_karobars_sums_are_those_that_are_paid():
    payments = told(at("karobar"), "payment", "payer", "reason", "amount")
    assert [each for each in payments if each[1] in ("rent", "auction")] == [
        (RIVAL, "rent", karobar.SMALL_RENT),
        (LEARNER, "auction", karobar.PRICE),
        (RIVAL, "rent", karobar.GREAT_RENT),
    ]


def test_karobars_learner_starts_behind_needs_the_loan_and_wins_at_the_bell():
    check_position(karobar.LESSON.position)
    worths = net_worths(karobar.LESSON.position)
    assert worths[LEARNER] < worths[RIVAL]
    assert at("karobar", "bid").table.play.players[LEARNER].cash >= karobar.GOOD_BID
    short = at("karobar", "loan").table.play
    assert short.players[LEARNER].cash < karobar.TO_A_TOWER
    assert short.holds_set(LEARNER, karobar.JAIPUR)
    assert short.players[RIVAL].position + 8 == karobar.RIO
    built = at("karobar", "wait").table.play
    assert [built.height(city) for city in karobar.FESTIVAL.cities] == [2, 2, 3]
    assert sum(sum(built.deeds[city].buildings) for city in karobar.FESTIVAL.cities) == karobar.TO_A_TOWER
    result = at("karobar").positions[-1]["result"]
    assert (result["winners"], result["reason"]) == ([LEARNER], "closing_bell")


def test_karubas_learner_takes_the_gold_and_the_better_artifact():
    end = at("karuba")
    assert told(end, "artifact", "seat", "value") == [
        (LEARNER, karuba.FIRST_ARTIFACT),
        (RIVAL, karuba.SECOND_ARTIFACT),
    ]
    assert end.table.play.islands[LEARNER].collected == {"crystal": 0, "nugget": 1}
    assert sorted(karuba.LESSON.position.order) == list(range(1, 37))


def test_karmakas_learner_stops_the_rival_and_climbs_by_a_ring():
    start = karmaka.LESSON.position
    dealt = [card for player in start.players for card in player.hand + player.deck]
    assert sorted(start.well + dealt) == sorted(WHOLE_PACK)
    assert score(at("karmaka", "ability").table.play.players[RIVAL].deeds) >= karmaka.NEEDED
    end = at("karmaka")
    assert told(end, "ring", "seat") == [(RIVAL,)]
    assert told(end, "climbed", "seat", "rung", "spent") == [(LEARNER, 1, 1)]
    assert end.table.play.players[LEARNER].hand == ["jubilee", "thievery"]


def test_karobars_grant_is_paid_just_after_it_is_explained():
    assert (LEARNER, "grant", karobar.GRANT) in told(
        at("karobar", "bid"), "payment", "payee", "reason", "amount"
    )


def test_karobars_gold_button_offers_the_tower_that_is_asked_for():
    table = at("karobar", "tower").table
    [task] = [each for each in karobar.LESSON.tasks if each.id == "tower"]
    assert table.game.private_view(table.play, LEARNER).sites[0] == task.accepts["space"]


def test_a_higher_bid_would_have_cost_karobars_learner_no_more():
    *before, bid = moves_until("karobar", "second-price")
    bold = attempt("karobar", [*before, bid | {"amount": 2 * karobar.GOOD_BID}])
    assert ("auction", karobar.PRICE) in told(bold, "payment", "reason", "amount")
