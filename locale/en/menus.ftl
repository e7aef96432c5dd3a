## The command menu: 100 characters at most.

command-new = Open a table
command-play = Play a short game against computers now
command-join = Take a seat, here or by invite code
command-leave = Leave the table
command-go = Start the game
command-hand = Show my cards again
command-games = List my tables
command-stop = End the game (host or admin)
command-kick = Remove a player (host or admin)
command-rules = Explain this table's rules, or a game's
command-help = Explain how I work
command-language = Choose my language
command-settings = Change this chat's settings
command-notify = Tell me when the next table opens
command-stats = Show records and the leaderboard
command-privacy = Explain what is stored
command-forgetme = Erase all my data, at once
command-start = Say hello, and offer a practice hand
parameter-game = tappo, porco, burro, spoons, ship… (/help lists them all)
parameter-options = House rules, such as: hands=3 bots=2 async
parameter-code = An invite code
parameter-player = Which player
parameter-seconds = From 0.1 to 1, or 0 for none
parameter-language = Its name or code, such as English or en

## Greetings and help.

welcome =
    Hi! I deal pass-and-slap card games.
    🎴 Pass cards until you hold four of a kind.
    ✋ Then slap. Everyone must follow, and the slowest loses.
    🎭 Or bluff with a look-alike word, and see who falls for it.
    Try a one-minute practice hand against the computer?
hello =
    Hi! I deal pass-and-slap card games: collect four of a kind, slap, and don't be the slowest.
    Press ▶️ to open a table. /help has the rest.
button-practice = Practice hand
button-new = Open a table
button-play = Play against computers
button-with-friends = Play with friends
nothing-waits = Nothing is waiting for you. Would you like a game? /help explains the rest.
button-add-to-group = Add me to a group
help =
    Pass cards until you hold a set, then slap ✋. Everyone must follow, and the slowest loses. In a group, any reaction on the pile or the call is a slap too.
    Games: { $games }.
    For example: /new burro hands=3, or /new async to play over days. In a DM, /new gives you an invite for friends.

## What the bot would need to be granted.

lack-admin = Make me an admin and reactions will count as slaps. Until then, use the ✋ button.
lack-reactions = Reactions are off here, so slap with the ✋ button.
lack-view = I need the right to view this channel.
lack-send = I need the right to see this chat and send messages in it. Ask an admin.
lack-react = Let me add reactions, and a slap is one tap.
lack-history = Let me read the message history, or I can't add reactions.
lack-attach = Let me send pictures, and you'll get photo finishes.

## Settings.

language-choose = Which language shall I speak to you?
language-for-chat = With 👥, an admin sets the language of this chat's new tables.
language-set-for-chat = New tables in this chat will be in English.
prefer-title = Your settings
prefer-pictures = Pictures: { $value ->
    [on] always, live hands too
    [off] text only
   *[auto] except in live hands
}
prefer-records = Records: { $value ->
    [off] not kept
   *[on] kept (press to erase and stop)
}
settings-title = This chat's settings
settings-default = /new opens: { $setup }
settings-language-auto = Host's language
settings-rules = Game and house rules
settings-starters = Who opens tables: { $admins ->
    [on] admins
   *[off] anyone
}
settings-polite = Polite mode: { $value ->
    [on] on
   *[off] off
}

## Tables and records.

games-title = Your tables
games-state = { $state ->
    [you] waiting for you
    [out] you are out
    [lobby] not started
   *[others] waiting for others
}
games-unreadable = { $tables ->
    [one] One table can't be read by this version of the bot. It will be back here once it can.
   *[other] { $tables } tables can't be read by this version of the bot. They will be back here once they can.
}
stats-chat = This chat
stats-none = No games yet.
stats-games = { $count ->
    [one] 1 game
   *[other] { $count } games
}
stats-wins = { $count ->
    [one] 1 win
   *[other] { $count } wins
}
stats-slaps = Fastest slap: { $fastest } · median: { $median }
stats-bluffs = Bluffs landed: { $landed } · times fooled: { $fooled }
stats-rank = { $place }. { $name } · won { $wins } of { $games }
stats-opt-out = To stay out of the records, send me /settings in a DM.

button-erase = Erase my data…
erase-question = Erase your name, settings and records, and take you out of every game? This can't be undone.
button-erase-confirm = Yes, erase everything
button-erase-cancel = No, keep it
erase-cancelled = Nothing was erased.
erase-expired = That question is too old, so nothing was erased. /privacy lets you ask again.
privacy =
    What I store, and for how long:
    • At a table: your account id, name, a hash of your username, language, cards and slap times, and the chat's id and name. They go 3 days after it ends.
    • Which tables you sat at: 60 days after the last one. A /notify request: until I tell you, or 30 days after the chat's last one.
    • Your settings (with your time zone and quiet hours, if you give them) and records, and each chat's: until erased.
    I never store what you write, except a forfeit that you set. Players on another platform see only your name. Over days, your deadline can hint at when your night ends.
    /forgetme erases you everywhere, at once. Only a kick from a table still in play stays, as a hash. /settings in a DM turns records off.

## The terminal.

terminal-player = Player
terminal-key = { $role ->
    [slap] space ({ $keys }) slap
    [bluff] { $keys } bluff
    [word] { $keys } say the word
   *[card] { $keys } pass a card
}
terminal-keys = /help commands · q quit
terminal-shout = You must say the word too: press the right one of three.
terminal-busy = A game is on. End it with /stop first.
terminal-help =
    Here you play alone against the computer. Press the key shown beside a button.
    /new · Deal a new game, as in /new burro hands=3. Games: { $games }.
    /rules · Explain this game's rules, or another's
    /hand · Show my cards again
    /stop · End the game
    /language · With one of { $languages }: change the language
terminal-watching = q quit
terminal-no-token =
    No bot token is set, so here is a game against the computer.
    To play in a browser instead, use `tappo web`.
    To put Tappo in a group, get a token from @BotFather on Telegram or from the Discord Developer Portal, and set TELEGRAM_TOKEN or DISCORD_TOKEN in .env. The steps are in docs/hosting.md.
