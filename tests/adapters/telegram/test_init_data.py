from urllib.parse import urlencode

import pytest

from adapters.telegram.init_data import key_of, person_in

OPENED = 1_700_000_000
# Signed by another implementation of Telegram's recipe.
SIGNED = urlencode(
    {
        "user": '{"id":7,"first_name":"Zoé + \\/"}',
        "auth_date": OPENED,
        "chat_instance": "-77",
        "chat_type": "supergroup",
        "signature": "abc",
        "start_param": "t_1",
        "hash": "4bca113ad8a7671d1fbc9f14cb0ae60e67de9a9cb7808a843a4c2ec0137397ac",
    }
)
KEY = key_of("42:TEST")


@pytest.mark.parametrize(("age", "good"), [(0, True), (3600, True), (3601, False), (-301, False)])
def test_it_is_good_for_an_hour(age, good):
    person = person_in(SIGNED, KEY, OPENED + age)
    assert (person and person.id) == ("7" if good else None)


@pytest.mark.parametrize(
    "data",
    [
        SIGNED.replace("%3A7", "%3A8"),
        SIGNED.replace("&signature=abc", ""),
        SIGNED.rpartition("&")[0],
        SIGNED + "&extra=1",
        "user=%7B%22id%22%3A8%7D&" + SIGNED,
        SIGNED[:-1] + "é",
        "hash=%ff",
        "&&=",
        "",
    ],
)
def test_any_change_spoils_it(data):
    assert person_in(data, KEY, OPENED) is None


def test_another_bots_is_no_good():
    assert person_in(SIGNED, key_of("43:TEST"), OPENED) is None
