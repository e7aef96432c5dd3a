from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageColor, ImageStat

from bot.art.cards import DRAWINGS
from bot.chat.pictures.cards import card_face
from bot.chat.pictures.paint import WIDTH, _png, paint
from bot.chat.pictures.palette import BAR
from bot.chat.pictures.rows import ROW_HEIGHT
from bot.chat.pictures.sprites import sprite
from bot.chat.pictures.subjects import Entry, FinishPicture, HandPicture, StandingsPicture
from core.cards import CIUCCIO, FRENCH_RANKS, FRENCH_SUITS, JOKER, LATIN_RANKS, LATIN_SUITS, Card

PACKS = (
    *(Card(rank, suit) for rank in FRENCH_RANKS for suit in FRENCH_SUITS),
    *(Card(rank, suit) for rank in LATIN_RANKS for suit in LATIN_SUITS),
    JOKER,
    CIUCCIO,
)


def ranks(cards):
    return tuple(card.rank for card in cards)


def hand(cards, new=None):
    return HandPicture(cards, ranks(cards), new)


def finish(*entries, cards=PACKS[:4]):
    return FinishPicture("¡BURRO!", cards, ranks(cards), entries)


def seen(subject):
    return Image.open(BytesIO(paint(subject)), formats=["PNG"]).convert("RGB")


def in_grey(subject):
    return seen(subject).convert("L").reduce(2)


def changed(one, other):
    """How many pixels differ plainly between two grey pictures."""
    return sum(ImageChops.difference(one, other).histogram()[48:])


def bars(subject):
    picture, colour = seen(subject), ImageColor.getrgb(BAR)
    last = picture.height - 22 - ROW_HEIGHT // 2
    return [
        sum(
            all(abs(a - b) < 8 for a, b in zip(picture.getpixel((x, y)), colour, strict=True))
            for x in range(WIDTH)
        )
        for y in range(last - (len(subject.entries) - 1) * ROW_HEIGHT, last + 1, ROW_HEIGHT)
    ]


@pytest.mark.parametrize("suits", list(combinations(FRENCH_SUITS + LATIN_SUITS, 2)), ids="-".join)
def test_suits_differ_by_outline_alone_when_tiny(suits):
    one, other = (sprite(DRAWINGS[suit], 20, 20).getchannel("A") for suit in suits)
    assert changed(one, other) > 30


def test_every_card_differs_in_grey_at_phone_size_even_without_its_label():
    faces = {card: card_face(card, "", 158).convert("L").reduce(2) for card in PACKS}
    alike = [(a, b) for a, b in combinations(PACKS, 2) if changed(faces[a], faces[b]) < 30]
    assert alike == []


def test_a_card_carries_the_label_it_is_given():
    cards = (Card("K", "cups"),) * 4
    assert changed(in_grey(hand(cards)), in_grey(HandPicture(cards, ("R",) * 4))) > 50


@pytest.mark.parametrize("size", range(4, 9))
def test_every_card_of_a_hand_shows_and_can_be_marked_new(size):
    cards = PACKS[:size]
    plain = in_grey(hand(cards))
    for index, card in enumerate(cards):
        swapped = (*cards[:index], CIUCCIO, *cards[index + 1 :])
        assert changed(plain, in_grey(hand(swapped))) > 300
        assert changed(plain, in_grey(hand(cards, card))) > 300


def test_a_new_card_that_has_left_the_hand_marks_nothing():
    assert paint(hand(PACKS[:4], JOKER)) == paint(hand(PACKS[:4]))


def test_bars_are_proportional_and_a_missing_slap_has_none():
    amounts = (250, 500, 1000, 0, None)
    quarter, half, whole, zero, never = bars(finish(*(Entry("Ada", 1, "", n) for n in amounts)))
    assert whole > 300
    assert (quarter, half) == pytest.approx((whole / 4, whole / 2), abs=1)
    assert (zero, never) == (0, 0)


@pytest.mark.parametrize("amount", [0, None])
def test_a_race_with_no_times_has_no_bars(amount):
    assert bars(finish(Entry("Ada", 1, "", amount), Entry("Bo", 2, "", amount))) == [0, 0]


def test_long_texts_leave_room_for_the_bars():
    subject = StandingsPicture("W" * 500, (Entry("W" * 500, 1, "W" * 500, 5),))
    assert bars(subject)[0] > 120
    edge = seen(subject).crop((WIDTH - 18, 30, WIDTH, 190))
    assert ImageStat.Stat(edge).stddev == [0, 0, 0]


def test_the_loser_stands_out_in_grey():
    safe, lost = (in_grey(finish(Entry("Ada", 1, "", 5, loser))) for loser in (False, True))
    assert changed(safe, lost) > 100


def test_an_unreadable_name_is_painted_as_its_seat():
    assert paint(finish(Entry("محمد", 3, ""))) == paint(finish(Entry("#3", 3, "")))
    assert paint(finish(Entry("محمد", 3, ""))) != paint(finish(Entry("محمد", 4, "")))


CROWD = tuple(Entry(f"Niccolò {n}", n, f"{n} kg", n, n == 13, n) for n in range(1, 14))
LARGEST = (
    hand(PACKS[-8:], JOKER),
    finish(*CROWD[:12], cards=PACKS[-9:-2]),
    StandingsPicture("Kilo de merde", CROWD),
)


@pytest.mark.parametrize("subject", LARGEST, ids=lambda subject: type(subject).__name__)
def test_the_largest_pictures_are_small_files_that_fit_a_phone(subject):
    assert len(paint(subject)) < 60_000
    width, height = seen(subject).size
    assert width == WIDTH
    assert height < 1.5 * width


def afresh(subject):
    _png.cache_clear()
    return paint(subject)


def test_threads_paint_the_same_pictures():
    card_face.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(afresh, LARGEST * 4))
    card_face.cache_clear()
    assert together == [afresh(subject) for subject in LARGEST] * 4


def test_threads_that_want_the_same_picture_share_one_painting():
    subjects = [StandingsPicture("For everyone", CROWD) for _ in range(5)]
    with ThreadPoolExecutor(5) as pool:
        first, *others = pool.map(paint, subjects)
    assert all(png is first for png in others)
