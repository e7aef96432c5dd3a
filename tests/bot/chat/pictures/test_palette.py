import pytest
from PIL import Image, ImageChops, ImageColor

from bot.art import colours
from bot.art.cards import DRAWINGS, card_parts
from bot.art.colours import CREAM
from bot.chat.pictures import palette
from bot.chat.pictures.palette import blank, tile
from bot.chat.pictures.sprites import sprite
from core.cards import CIUCCIO, FRENCH_SUITS, JOKER, LATIN_SUITS, Card

NAMED = [
    colour
    for name, colour in (vars(colours) | vars(palette)).items()
    if name.isupper() and name[0] != "_" and name != "WINE"  # a chat never shows a card's back
]
SUITS = FRENCH_SUITS + LATIN_SUITS


@pytest.mark.parametrize("colour", NAMED)
def test_a_named_colour_is_exact_on_sheets_and_tiles(colour):
    for picture in blank(1, 1, colour), tile(Image.new("RGBA", (1, 1)), colour):
        assert picture.convert("RGB").getpixel((0, 0)) == ImageColor.getrgb(colour)


def test_the_palette_has_a_shade_for_nearly_every_pixel_of_the_artwork():
    faces = [CIUCCIO, JOKER, *(Card(rank, suit) for rank in "JQK" for suit in SUITS)]
    for part in {part for card in faces for part in card_parts(card)}:
        drawn = sprite(DRAWINGS[part.name], 126, 145, part.colour)
        true = Image.alpha_composite(Image.new("RGBA", drawn.size, CREAM), drawn).convert("RGB")
        errors = ImageChops.difference(true, tile(drawn, CREAM).convert("RGB"))
        far_off = sum(sum(channel.histogram()[24:]) for channel in errors.split())
        assert far_off < drawn.width * drawn.height / 100
