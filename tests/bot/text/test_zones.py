from zoneinfo import available_timezones

import pytest

from bot.errors import UserError
from bot.model.quiet_hours import Night, local_time
from bot.text.words import LANGUAGES, words_in
from bot.text.zones import OFFSETS, PLACES, parse_quiet_hours, typed_zone, zone_name

LATE = {"night": Night(22 * 60 + 30, 7 * 60), "quiet": True}


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        ("zone=Europe/Rome", {"zone": "Europe/Rome"}),
        ("zone=Lisbon quiet=22:30-7", {"zone": "Europe/Lisbon", **LATE}),
        ("adelaide", {"zone": "Australia/Adelaide"}),
        ("zone=“america/port-au-prince”", {"zone": "America/Port-au-Prince"}),
        ("UTC+5:30", {"zone": "+0530"}),
        ("tz: GMT−3", {"zone": "-0300"}),
        ("zone=+5:45 22.30 – 07.00", {"zone": "+0545", **LATE}),
        ("utc", {"zone": "+0000"}),
        ("quiet from 10:30pm to 7am", LATE),
        ("quiet=24-8", {"night": Night(0, 8 * 60), "quiet": True}),
        ("fuso=Londra, silenzio dalle 22:30 alle 7", {"zone": "Europe/London", **LATE}),
        ("fuseau=Athènes calme=22h30 à 7h", {"zone": "Europe/Athens", **LATE}),
        ("zona=Nueva York silencio=22:30 a 7", {"zone": "America/New_York", **LATE}),
        ("Zeitzone=Rom, Ruhe von 22:30 bis 7 Uhr", {"zone": "Europe/Rome", **LATE}),
        ("fuso Brasília, silêncio das 22h30 às 7h", {"zone": "America/Sao_Paulo", **LATE}),
        ("quiet=off", {"quiet": False}),
        ("silenzio=sì", {"quiet": True}),
    ],
)
def test_what_people_type(text, changes):
    assert parse_quiet_hours(text) == changes


@pytest.mark.parametrize(
    "text",
    ["zone=", "Atlantis", "UTC+15", "+5:10", "../../etc/passwd", "Etc/GMT+5", "quiet=23", "😴"],
)
def test_what_is_not_a_zone(text):
    with pytest.raises(UserError) as refusal:
        parse_quiet_hours(text)
    assert refusal.value.message == "quiet-not-understood"


@pytest.mark.parametrize("text", ["8-8", "25-8", "23:75-8", "8-7"])
def test_what_is_not_a_night(text):
    with pytest.raises(UserError) as refusal:
        parse_quiet_hours(text)
    assert refusal.value.message == "quiet-bad-hours"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_zone_on_offer_exists_and_can_be_typed_as_it_is_shown(language):
    for zone in (*PLACES.values(), *OFFSETS):
        assert local_time(zone, 0).utcoffset() is not None
        assert parse_quiet_hours(zone_name(words_in(language), zone)) == {"zone": zone}


def test_no_languages_word_is_taken_out_of_a_citys_name():
    zones = (zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))
    for city in {zone.rpartition("/")[2].replace("_", " ") for zone in zones}:
        assert parse_quiet_hours(city) == {"zone": typed_zone(city)}
