import msgspec
import pytest
from msgspec import structs

from tabletop.content.rule_sets import under_rules
from tabletop.content.values import with_values
from tabletop.core.errors import TabletopError
from tabletop.games.registry import CATALOGUE
from tabletop.play import draft as drafts
from tabletop.play.draft import Draft, variant_key
from tabletop.play.people import People
from tabletop.play.settings import LastSetup, Settings
from tabletop.play.standings import turning_points


def draft_of(game, last=None, **settings):
    return Draft(CATALOGUE[game], Settings(setups={game: last} if last else {}, **settings))


def after_starting(draft):
    changes = draft.seating.people.after_seating(draft.seating.players())
    return Settings(setups={draft.listing.id: draft.remembered()}, **changes)


def names(draft):
    return [player.bot or player.name for player in draft.seating.players()]


def test_only_shared_seats_get_one_person():
    seats = (("Ada", "human"), ("x", "shared"), ("ADA ", "human"), (" ", "human"))
    players = draft_of("spyral", LastSetup(seats)).seating.players()
    assert players[0] == players[1]
    assert len({player.person for player in players}) == 3


@pytest.mark.parametrize(
    ("game", "count", "seated"),
    [
        ("spyral", 1, "Ada easy easy easy"),
        ("spyral", 2, "Ada Ada Bo Bo"),
        ("spyral", 3, "Ada Bo Cy Cy"),
        ("real-one", 1, "Ada easy"),
        ("spooky-strategy", 3, "Ada Bo Cy"),
    ],
)
def test_saying_how_many_play_seats_the_people_who_played_last(game, count, seated):
    people = {"cy": "Cy", "bo": "Bo", "ada": "Ada"}
    draft = draft_of(game, people=people, recent_people=("ada", "bo", "cy"))
    draft.seating.seat_people(count)
    assert names(draft) == seated.split()


def test_the_party_moves_on_to_another_game_and_keeps_its_ids_under_new_names():
    first = draft_of("spyral", LastSetup((("Ada", "human"), ("Bo", "human"), ("Cy", "human"))))
    settings = after_starting(first)
    renamed = People(settings).after_renaming("ada", "Adele")["people"]
    settings = structs.replace(settings, people=settings.people | renamed)
    for game in ("spyral", "spooky-strategy"):
        players = Draft(CATALOGUE[game], settings).seating.players()
        assert [(it.name, it.person) for it in players[:2]] == [("Adele", "ada"), ("Bo", "bo")]
    assert People(settings).player("Ada").person not in settings.people
    with pytest.raises(TabletopError, match="Someone else"):
        People(settings).after_renaming("bo", "adele")


def test_choosing_a_seated_person_swaps_and_fewer_seats_cost_bots_first():
    draft = draft_of("spooky-strategy", LastSetup((("Ada", "human"), *(("", "hard"),) * 3)))
    draft.seating.give_to_person(3, "Ada")
    assert names(draft) == ["hard", "hard", "hard", "Ada"]
    draft.seating.resize(2)
    assert names(draft) == ["hard", "Ada"]


def test_a_set_up_is_remembered_with_only_the_values_that_were_changed():
    draft = draft_of("puzzle-species")
    draft.choose_version(list(draft.versions)[1])
    draft.seating.resize(5)
    draft.set_expansion("dancers", True)
    draft.set_value("shared_stats_only", True)
    again = Draft(draft.listing, after_starting(draft))
    assert again.house_rules == {"shared_stats_only": "true"}
    assert (again.setup, again.edition.content) == (draft.setup, draft.edition.content)
    assert again.version == variant_key(again.edition.variant)


def test_the_recommended_rules_follow_the_seats_and_the_expansions():
    draft, seen = draft_of("puzzle-species"), []
    for seats, giants in ((2, False), (5, False), (5, True)):
        draft.seating.resize(seats)
        draft.set_expansion("giants", giants)
        assert draft.edition == under_rules(draft.original, "recommended", draft.setup)
        assert draft.edition not in seen
        seen.append(draft.edition)


def test_house_rules_of_format_1_are_changes_to_the_published_rules():
    draft = draft_of("spyral", msgspec.convert({"values": {"life": "2"}}, LastSetup))
    assert draft.edition == with_values(draft.original, {"life": "2"})
    assert draft_of("spyral", msgspec.convert({"values": {}}, LastSetup)).rule_set == "recommended"


def test_a_length_is_given_only_for_rules_that_were_measured(monkeypatch):
    monkeypatch.setattr(drafts, "minutes", lambda *table: 20)
    draft = draft_of("spyral")
    draft.set_value("life", 9)
    assert (draft.minutes("recommended"), draft.minutes("published")) == (None, 20)


def test_what_no_longer_makes_sense_is_forgotten():
    last = LastSetup((("Ada", "genius"),) * 9, ("pirates",), {"luck": "7"}, "Gone", 8)
    kept = draft_of("spyral", last).remembered()
    assert structs.astuple(kept)[:5] == ((("Ada", "easy"),) * 4, (), {}, "Original", None)


def test_turning_points_are_the_large_swings_before_the_end():
    history = [(chance, 1 - chance) for chance in (0.5, 0.52, 0.8, 0.78, 0.3, 0.31, 1)]
    assert turning_points(history) == [2, 4]
    assert turning_points([(0.5, 0.5)] * 4) == turning_points([(0.5, 0.5)]) == []


def test_of_two_switches_that_exclude_each_other_the_newer_wins():
    draft = draft_of("real-one", LastSetup(rule_set="published"))
    for name in ("f_blocks_once", "finish_wins", "finish_loses"):
        draft.set_value(name, True)
    assert draft.house_rules == {"f_blocks_once": "true", "finish_loses": "true"}
