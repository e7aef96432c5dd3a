## A party: the people who stay together from one game to the next.

command-party = Show who is in the party, and the running score
party-points = { NUMBER($points, maximumFractionDigits: 1) }
party-score = Running score: { $scores }
party-ready = Ready for another game: { $names }. Press 🔁 to join them.
party-seat-kept = You have a seat in the next game.
party-in-line = The table is full. You are number { $place } in line, and sit as soon as there is room.
party-welcome = { $stage ->
    [lobby] There is a seat for you.
    [game] A game is on. Watch it, and have a seat in the next one.
   *[over] There is a seat for you in the next game.
}
party-welcome-full = The table is full. You can watch, and would be number { $place } in line for a seat.
party-sitting-out = You are sitting this game out, and are still in the party.
party-host-absent = The host is away.
party-host-away = { $name } is away, so for now you can do all that the host can.
party-watch-link-replaced = The old 📺 link no longer works. The lobby has the new one.
party-closed = This party is closed to newcomers.
party-full = This party has { $most } people, which is the limit.
party-line-full = { $most } people are in line already, which is the limit. Try again after the next deal.
party-over = That party is over. Open a new table.
party-host-only = Only the host can do that.
party-code-wrong = That isn't a code I know. Codes change every hour, so read it off the screen again.
party-rename-later = You can change your name between games.
party-guests-only = Your name and your seat come from your chat account.
button-new-invite = New invite
button-new-watch-link = New link to watch
button-close-party = No newcomers
button-open-party = Allow newcomers

# On the page, which puts each one's symbol in front.
party-label =
    .everyone = The party
    .score = Running score
    .ready = ready
    .playing = playing
    .in-line = in line
    .sitting-out = sitting out
    .gone = away
    .sit-out = Sit this game out
    .play-next = Play the next game
    .other-game = Another game
    .rename = Change my name
    .move-seat = Move to another browser
    .move-hint = Open this link there, or scan it. Whoever has it plays your cards, so keep it to yourself.
    .already-in = Already joined in another browser? Its menu can move your seat here.
    .code = Party code
    .code-hint = Or type the code at
    .television = Use this screen as the television
    .television-hint = For a television, type the code on it, or open this link there.
    .invite-on-screens = Show the invite to all who watch
    .replace-question = The old one will stop working. Everyone in the party stays.
    .remove-question = They leave the party, and can't come back to it.
