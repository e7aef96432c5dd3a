"""Imitations of Telegram and Discord, which the real client libraries reach over loopback.

They also check each request against the platforms' specifications, if `SPECS_DIR` is a folder with
`telegram-api.json` (from PaulSonOfLars/telegram-bot-api-spec) and `discord-openapi.json` (from
discord/discord-api-spec).

They follow the platforms' source and docs, so only real accounts can confirm these points.

On Telegram:
- Both invite links offer the right groups.
- A DM, a group and an admin each get their own menu, in the app's language.
- How often `tappo_held_total` rises in quick hands, and how long a send is held.
- An anonymous admin can use `/settings`, and at a table is warned to slap with the button.
- A ban in a big group frees the seat.
- Someone who has not joined can play in a channel's comments.
- Old hands and calls vanish, and an idle bot still hears the next command at once.
- The page opens inside the app, and a swipe down in mid-game does not close it.

On Discord:
- Add App, then `/new`, gives a lobby, and no command is left "thinking".
- Suggestions can be picked, edited and sent.
- A command in `/help` can be clicked, and a picture has its description.
- `/new` in a voice channel works with Connect, and names that permission without it.
- The bot starts with Activities switched on.
- Several new people who join at once all get their cards.
- With closed DMs, your hand stays the lowest message.
"""
