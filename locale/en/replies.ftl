## Private answers. Each must fit on one line of 200 characters, names included.

## It worked.

opened = The table is open.
started = Here we go!
changed = Changed.
computer-added = A computer sits down.
seated = You have a seat at { $table }.
seated-here = You have a seat. I can't DM you, so I'll show you your cards here, where only you can see them.
cards-come-here = Your cards for { $table } will arrive in this chat.
left = You have left { $table }.
kicked = { $name } is no longer at the table.
you-were-kicked = You have been removed from { $table }.
still-kicked = You were removed from this party.
stopped = { $table } has been stopped.
hand-sent = { $where ->
    [dm] I've sent your cards by DM. If nothing came, allow my DMs.
   *[here] Here are your cards.
}
picked = You pass { $card }
done-called = You called!
done-bluffed = You bluffed!
done-slapped = Slapped!
done-slap-lost = { $reason ->
    [fooled] That was a bluff, so you lose the hand.
   *[false_slap] You didn't have the set, so you lose the hand.
}
done-half_slapped = Halfway: it takes both the slap and the word.
done-wrong_word = Not that word! That costs you { $cost }.
done-false_start = False start! You had to wait for the word.
see-my-dm = I've sent it to you in a DM.
which-table = { $action ->
    [leave] Which table do you want to leave?
    [stop] Which game shall I stop?
    [go] Which game shall I start?
   *[other] Which table?
}
kick-whom = Who should leave?
language-set = I'll speak English to you from now on.
notify-comes-here = I'll tell you here when the next table opens in { $chat }. To cancel, send /notify there again.
notify-on = I'll DM you when the next table opens here.
notify-off = All right, I won't tell you about the next table.
notify-lobby = A table has just opened: { $table }.
forgotten = Done. You have left every table, and your name, settings and records are erased.
forgotten-in-part = Erased in part. { $others ->
    [yes] Your name may still be in tables or records
   *[no] { $tables ->
        [one] Your name is still at one table
       *[other] Your name is still at { $tables } tables
    }
} that I can't read just now. I'll finish by myself as soon as I can.

## A move that does not count.

refusal-game_over = That game is over. /new opens another.
refusal-not_playing = You are out of this game.
refusal-old_hand = That button is from an earlier hand. Use the newest message, or /hand.
refusal-old_pass = The cards have moved since. Pick again from your new hand.
refusal-not_your_card = You don't hold that card. /hand shows your cards.
refusal-not_your_turn = Wait for your turn.
refusal-must_keep = You must keep that card for one turn. Pick another.
refusal-race_is_on = Not now: the cards are on hold.
refusal-too_early = Too early, so that slap doesn't count.
wait-for-word = Wait for the word! A false start loses the hand.
refusal-too_late = That one is over, so your slap doesn't count.
refusal-already_slapped = Your slap has already counted.
refusal-wrong_word = Not that word!
refusal-word_spent = You typed the word twice before the call, so in this hand you have to press it.
refusal-bluffs_off = No bluffs at this table.
refusal-bluff_used = No more bluffs for you in this hand.
refusal-bluff_too_soon = Too soon after the last bluff. Wait a few seconds.
refusal-look_first = Someone has moved. Press 👀 first.
refusal-already_looked = You have already looked.
refusal-nothing_to_see = There is nothing to look at now.
refusal-no_orders = 🎯 is only for games played over days.
refusal-bad_order = That can't be collected in this hand.
refusal-no_effect = That changes nothing.
bluff-no-budget = The group has had too many messages this minute. Try your bluff again shortly.
onlooker = You aren't playing at this table. /join gets you a seat, or a place in the rematch.
old-button = That button no longer works. /hand shows your cards, and /new opens a table.

## Tables and seats.

no-table = There is no table here. /new opens one.
no-tables = You aren't at any table. /new opens one.
table-gone = That table is gone. /new opens another.
chat-busy = { $started ->
    [yes] A game is already on here. /join the rematch, or send /new in another thread or topic, or in my DM for an invite.
   *[no] A table is already open here. /join it, or send /new in another thread or topic, or in my DM for an invite.
}
lobby-is-closed = That table was closed. /new opens another.
already-started = That game has already started. /join puts you down for the rematch.
under-way = The game has already started. /hand shows your cards.
started-without-you = That game has already started. Press 🪑 in the group for a seat at the rematch.
not-started = The game hasn't started, so there are no cards yet. /go starts it.
already-seated = You are already at this table.
not-seated = You aren't at this table.
sit-first = Only players can do that. Press 🪑 to join.
table-full = The table is full: this game takes { $most } players. For a second table, send /new in another thread or topic, or in my DM for an invite.
too-many-waiting = Too many people are waiting already. Try again later.
too-few = This game needs { $fewest } players and has { $count }. Wait for friends, or press 🤖 to start with computers.
still-expected = I can't DM { $names } yet. They need to press 🪑, then start or allow my DMs.
open-my-dm = I need to DM you first. Start a chat with me, or allow my DMs, then try again.
open-my-dm-by-button = { $name }, I need to DM you first. Press the button, then Start.
link-seats-nobody = That link doesn't give you a seat. Press 🪑 in the group to join.
async-needs-dms = A game over days is played by DM, and I can't DM { $names }. They can allow my DMs, then leave and join again.
needs-group = { $option } is played by talking in a group, so everyone at the table has to be in it.
cannot-listen = { $option } needs me to see this chat's messages. { $lack ->
    [message_content] Whoever hosts me must set DISCORD_MESSAGE_CONTENT=on.
   *[admin] Make me an admin, or have my privacy mode switched off in BotFather.
}
host-or-admin = Only the host or a chat admin can do that.
host-locks = Only the host can lock or unlock the table.
rules-locked = The host has locked the rules.
start-locked = The host has locked the start. If they stay quiet for another { $wait }, you can start.
host-expected = I can't DM { $name }, the host, yet. If they stay quiet for another { $wait }, you can start without them.
close-later = Only the host or a chat admin can do that for now. If the host stays quiet for another { $wait }, you can too.
kick-nobody = There is nobody else at the table. ⚙️ in the lobby removes computers.
kick-not-seated = They aren't at this table.
rematch-for-players = The rematch is for those who played. /join it once it opens, or start a /new table.
admins-open-tables = In this chat only admins can open a table.
polite-mode = That game is switched off in this chat. /help lists the others.
polite-option = { $option } doesn't fit any game that is played in this chat.
polite-games = I don't know that game. Here you can play: { $games }.
anonymous = I can't tell who you are while you post anonymously. Switch to your own account.
join-needs-code = Add the invite code, as in /join CODE. Or send /new to open a table of your own.
invite-wrong = That isn't an invite code I know. Check it, or paste the whole invitation.
invite-expired = That invite has expired. Ask the host for a new one.
invite-tries = Too many wrong codes. Try again in { $minutes } minutes.
settings-for-admins = Only a chat admin can change these settings. For your own, send me /settings in a DM.
notify-in-group = Send /notify in the group that you want to hear about. Or start a game here.
language-unknown = I don't speak “{ $typed }”. Choose from: { $allowed }.
unknown-command = I don't know the command “{ $typed }”. Did you mean /{ $nearest }?
no-such-command = I don't know the command “{ $typed }”. /help lists them all.
no-such-game = I don't know the game “{ $typed }”. Choose from: { $games }.
no-such-option = I don't know the option “{ $typed }”. Try async, hands=3, bots=2 or clock=45s. ⚙️ in the lobby shows them all.

## Limits and trouble.

too-many-tables = You are at { $most } tables, which is the limit. Finish or /leave one first.
too-fast = Too fast: I take { $most } commands a minute from each person. Wait a moment.
bot-busy = I'm at my limit, and running games come first. Try again in a few minutes, or play { $web ->
    [yes] now on a web page with /new web, or over days with /new async.
   *[no] over days with /new async.
}
bot-busy-to-start = I'm at my limit, and running games come first. Press ▶️ again in a few minutes, or change the pace under ⚙️ to play { $web ->
    [yes] on a web page or over days.
   *[no] over days.
}
try-again = I couldn't save that just now. Please try again in a moment.
table-unreadable = I can't read that table any more. /new opens another.
our-fault = Something went wrong on my side, and nothing has changed. Please try again.
