import pytest
from PIL import Image, ImageChops, ImageColor

from bot.chat.pictures import palette
from bot.chat.pictures.emblems import suit_emblem
from bot.chat.pictures.palette import CREAM, blank, tile
from bot.chat.pictures.portraits import portrait
from core.cards import CIUCCIO, FRENCH_SUITS, JOKER, LATIN_SUITS, Card

NAMED = [colour for name, colour in vars(palette).items() if name.isupper() and name[0] != "_"]
SUITS = FRENCH_SUITS + LATIN_SUITS


@pytest.mark.parametrize("colour", NAMED)
def test_a_named_colour_is_exact_on_sheets_and_tiles(colour):
    for picture in blank(1, 1, colour), tile(Image.new("RGBA", (1, 1)), colour):
        assert picture.convert("RGB").getpixel((0, 0)) == ImageColor.getrgb(colour)


def test_the_palette_has_a_shade_for_nearly_every_pixel_of_the_artwork():
    faces = [CIUCCIO, JOKER, *(Card(rank, suit) for rank in "JQK" for suit in SUITS)]
    for sprite in [portrait(card, 126) for card in faces] + [suit_emblem(s, 120) for s in SUITS]:
        true = Image.alpha_composite(Image.new("RGBA", sprite.size, CREAM), sprite).convert("RGB")
        errors = ImageChops.difference(true, tile(sprite, CREAM).convert("RGB"))
        far_off = sum(sum(channel.histogram()[24:]) for channel in errors.split())
        assert far_off < sprite.width * sprite.height / 100
