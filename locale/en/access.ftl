## Why a group will not show a lobby.

lack-connect = This is a voice channel's chat, and I need the Connect right to post in it. Ask an admin.
lack-member = This server has my commands but not me, so I can't post here. An admin can add me with this link.
lobby-refused = This chat refused my message, so no table is open. A word filter or a locked thread can do that. Ask an admin.
lobby-late = The lobby is slow to reach this chat. If the chat refuses it, I'll tell you.
lobby-refused-later = { $table }: the chat refused my message, so no table is open. A word filter, a locked thread or a missing right can do that. Ask an admin.
