"""The warning of a call outlives its race while its deletion fails."""

from tests.fakes.platform import Fault
from tests.scenarios.faults.phases import Showdown
from tests.scenarios.stage import every_platform


@every_platform
async def test_it_is_not_shown_again_at_a_later_hands_bluff(stage):
    story = await Showdown.reached(stage)
    await stage.do(story.move())
    warning, failing = story.bob.wait, Fault(status=500)
    text = warning.text
    stage.platform.fault = lambda request, _: failing if "delete" in request.lower() else None
    await story.until(story.shows("Hand 2, pass 1"))
    await stage.wait(2500)
    await stage.do(story.ann.press("🎭", story.ann.hand))
    await stage.wait(3000)
    assert story.bob.cry
    assert warning.text == text
