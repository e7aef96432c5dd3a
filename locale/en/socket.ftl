## What the web table's page is told when a request is turned down, or its socket is closed.

page-link-dead = This link doesn't work any more. Ask for a new one where you got it.
page-open-again = I can't confirm who you are. Close this page and press 🎴 in the chat again.
page-no-front = Tables are opened in a chat. Send the bot /new web, or follow a friend's invite.
page-played-in-chat = This table is played in the chat, not on this page.
page-over = This game ended a while ago, so its page has closed.
page-left = You have left this table.
page-kicked = You have been removed from this table.
page-forgotten = Done. You have left every table, and your name is erased.
page-forgotten-as-guest = This browser and your seats as a guest are erased. You also joined from a chat: to erase that, send the bot /forgetme there.
page-forget-in-chat = You joined from a chat, so send the bot /forgetme there.
page-players-only = Only players can do that.
page-needs-invite = You need the table's invite to sit down.
page-name-needed = Type a name first.
page-name-too-long = That name is too long: it can have { $most } characters.
page-keeps-pace = This table is played on the page, so its pace can't be changed here.
page-restarting = The bot is restarting. Your seat is kept.
page-paused = I can't reach the table just now. Your seat is kept.
page-busy = I'm at my limit just now. I'll try again in a moment.
page-not-understood = I didn't understand this page's request. Try reloading it.
page-no-hello = This page said nothing for { $seconds } seconds, so I hung up.
page-too-long = That was too long: I take { $most } characters at a time.
page-too-fast = Too fast: I take { $most } taps a second.
page-too-many-tabs = Your seat is open on { $most } newer pages, so this one has closed. Reload it to play here.
page-too-many-watchers = This table already has { $most } people looking on, which is the limit.
page-too-many-tables = You can open { $most } tables in { $minutes } minutes. Try again later.

# In place of the chat's answers of the same names, which speak of commands.
page-refusal =
    .already-started = That game has already started.
    .chat-busy = Another table is already open in the chat. Join it there.
    .invite-wrong = That isn't an invite I know. Check that you have the whole link.
    .lobby-is-closed = That table was closed.
    .old-button = That can't be done any more.
    .refusal-game_over = That game is over.
    .refusal-not_your_card = You don't hold that card.
    .refusal-old_hand = That hand is over.
    .rematch-for-players = The rematch is for those who played.
    .table-full = The table is full: this game takes { $most } players.
    .table-gone = That table is gone.
    .table-unreadable = I can't read that table any more.
    .too-many-tables = You are at { $most } tables, which is the limit. Finish one first.
    .under-way = The game has already started.
