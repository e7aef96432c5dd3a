"""From a group's lobby to the page and back: as a Mini App, and by Discord's link."""

import json

from playwright.async_api import expect

from bot.model.page_links import mini_app_link
from tests.browser.playing import play_out
from tests.browser.telegram_client import INSETS, NativeClient, WebClient, launch_url
from tests.fakes.telegram.init_data import signed_init_data
from tests.scenarios.party import Party
from tests.scenarios.web.steps import link, table_of, ways_in


async def open_lobby(stage, players, options):
    party = await Party.gather(stage, players).sit(f"/new merda web hands=1 {options}")
    stage.table_id = (await table_of(party)).id
    return party


async def launch(stage, kind, robot, token=None):
    """As 🎴 would open it, were the page's address HTTPS."""
    client = kind(await stage.phones.new(viewport={"width": 390, "height": 844}))
    init_data = signed_init_data(token or stage.platform.token, robot.user)
    await client.open(launch_url(mini_app_link(await stage.table()), init_data))
    return client


async def test_a_game_inside_telegrams_app_and_its_web_client(telegram):
    party = await open_lobby(telegram, 2, "bots=1")
    ann, bob = party
    clients = [await launch(telegram, NativeClient, ann), await launch(telegram, WebClient, bob)]
    phones = [client.phone for client in clients]
    for phone in phones:
        await expect(phone("#lobby .member")).to_have_count(3)
    await telegram.do(ann.press("▶️"))
    before = await telegram.look(phones)

    for client in clients:
        await client.reload()
    assert await telegram.look(phones) == before
    for client, name in zip(clients, ("Ann", "Bob"), strict=True):
        await expect(client.phone(".seat[data-you] .name")).to_have_text(name)
        await client.hears("web_app_ready", {})
        await client.hears("web_app_setup_swipe_behavior", {"allow_vertical_swipe": False})
        await assert_clear_of_telegrams_controls(client.phone)

    standings = await play_out(telegram, phones, "MERDA!")
    for client in clients:
        await client.hears("web_app_setup_closing_behavior", {"need_confirmation": False})
        assert await client.heard("web_app_trigger_haptic_feedback")
    await telegram.settle()
    assert standings[-1] in ann.standings.text


async def assert_clear_of_telegrams_controls(phone):
    top = sum(inset["top"] for inset in INSETS.values())
    await expect(phone("body")).to_have_css("padding-top", f"{top}px")
    menu, pile = [await phone(control).bounding_box() for control in ("#open-menu", "#pile")]
    assert menu["y"] >= top
    bottom = phone.page.viewport_size["height"] - INSETS["safe_area"]["bottom"]
    assert pile["y"] + pile["height"] <= bottom


async def test_launch_data_that_another_bot_signed_shows_no_table(telegram):
    (ann,) = await open_lobby(telegram, 1, "")
    phone = (await launch(telegram, NativeClient, ann, token="42:another")).phone
    await phone.shows(screen="notice")
    await expect(phone("#notice")).to_contain_text("🎴")


async def test_a_discord_player_and_a_guest_share_a_table_and_the_link_stays_secret(discord):
    (ann,) = await open_lobby(discord, 1, "bots=1")
    own_link = link(ways_in(ann)[-1])
    token = own_link.rpartition(".")[2]
    phone = await (await discord.phones.new()).open(own_link)
    invite = await phone("#invite-link").input_value()
    guest = await (await discord.phones.new(locale="fr-FR")).join(invite, "Zoé")
    await expect(guest("html")).to_have_attribute("lang", "fr")

    assert "Zoé" in await play_out(discord, await discord.deal([phone, guest]), "MERDA!")
    await discord.settle()
    assert "Zoé" in ann.standings.text
    assert token not in phone.page.url
    sent = [(r.url, getattr(r, "headers", {})) for r in phone.requests[1:]]
    assert token not in json.dumps(sent)
    assert not any(headers.get("referer") for _, headers in sent)
