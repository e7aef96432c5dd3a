"""A mistyped word gets a near miss in its reader's language, or else what can be typed."""

from tests.scenarios.days.steps import ask, stranger

ANSWERS = {
    "en": {
        "/new spoons right": "Try async, hands=3",
        "/new spoons teams": "Try async, hands=3",
        "/new spoons slap=15s": "Try async, hands=3",
        "/new spoons 21:00": "Try async, hands=3",
        "/new spoons ritmoo": "Try async, hands=3",
        "/new poker": "Choose from: spoons, ship, tappo,",
        "/new asinc": "Did you mean async?",
        "/new spoons hnads=3": "Did you mean hands?",
        "/top": "/help lists them all",
        "/forgetmee": "/help lists them all",
        "/hepl": "Did you mean /help?",
    },
    "it": {"/new merda venerdì": "Prova async", "/new merda ritmoo": "Intendevi ritmo?"},
}


async def test_only_a_near_miss_in_the_readers_language_is_suggested(stage):
    for language, answers in ANSWERS.items():
        robot = stranger(stage.platform, "Ann", language)
        for line, answer in answers.items():
            assert answer in await ask(stage, robot, line), line
