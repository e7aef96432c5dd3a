## The web page. Its fixed labels take no variables, and it puts each one's symbol in front.

page-label =
    .tagline = Pass. Slap. Don't be last.
    .name = Your name
    .choose-game = Game
    .play-now = Play against computers
    .play-friends = Open a table for friends
    .return = Back to my table
    .invite-hint = Friends scan this or open the link. They need no app.
    .invite-only-here = This link opens only on this computer. To let friends' phones in, start tappo web with --lan.
    .copy = Copy link
    .copied = Link copied.
    .share = Share
    .watch = Watch on a big screen
    .watching = Watching
    .house-rules = House rules
    .length = Length of a game against computers
    .dropped = These don't fit this game, so they were dropped:
    .own-forfeit = Write a forfeit
    .set = Use it
    .how-to-play = How to play
    .host-starts = Waiting for the start…
    .host = host
    .you = you
    .expected = not here yet
    .away = a computer is standing in
    .out = out
    .left = left the table
    .picked = has picked
    .choosing = still picking
    .your-cards = Your cards
    .new-card = new
    .call = Call!
    .feint = Feint
    .wait = Wait…
    .hold-still = Not yet! A false start loses the hand.
    .slapped = Your hand is down.
    .say-it = Press the real word, if that was the call.
    .you-called = You called! Now they race.
    .you-bluffed = Keep still, and see who falls for it.
    .you-are-out = You are out. Stay to see how it ends!
    .stood-in = A computer has been playing for you.
    .clock = Seconds left to pick
    .to-draw = Cards left to draw
    .photo-finish = Photo finish
    .you-win = You win!
    .menu = Menu
    .close = Close
    .sound = Sound and vibration
    .sound-only = Sound, unless this device is set to silent
    .may-lock = This page can't keep your screen on. Tap it now and then, or it may lock.
    .language = Language
    .keys-help = 1 to 8 pick a card, Space slaps and B bluffs. J, K and L say Burro's words. R shows the rules and M mutes.
    .space = Space
    .players = Players
    .remove = Remove
    .stop = End the game
    .stop-question = End this game for everyone?
    .leave-question = Leave the table? In a game, you can't come back, and you rank last.
    .cancel = Cancel
    .league = League
    .guest-privacy = Everyone at the table, or watching it, sees your name. It is kept until 3 days after the party's last game, or while it is in the league. The menu erases it at once.
    .connecting = Finding the table…
    .reconnecting = Connection lost. Trying again…
    .erase-question = Erase your name from every table and from this browser? You leave any game that you are in. This can't be undone.
    .erasing = Erasing…
    .erase-failed = Your data is not erased yet: the bot didn't confirm it. Check your connection, and try again in a minute.
    .not-sent = Not connected, so that didn't count. Try again once you are.
    .maybe-not-sent = The connection dropped, so your last tap may not have counted.
    .offline = This device is offline. Check its Wi-Fi or mobile data.
    .bot-down = The bot doesn't answer. It may be stopped, or on another network. Trying again…
    .no-websockets = The bot is running, but a proxy or this network blocks its WebSocket. Try another network, or tell whoever runs the bot.
    .address-refused = The bot doesn't accept this address. Open the link that it gave out, or ask whoever runs it to check WEB_URL.
    .reconnected = You're back at the table.
    .no-seat = This browser has no seat at that table. Open your own link again, or ask for the invite.
    .home = New game

page-closed = { $why ->
    [expired] Nobody started this table, so it was cleared.
    [empty] Everyone has left this table.
   *[stopped] This table was closed.
}
page-gathering = The cards are dealt once everyone is here.
page-too-old = This browser is too old for Tappo. Update it, or use another device. It needs iOS 15.4, Chrome 105 or Firefox 121.
page-called = { $name } made the call.
page-collect = Collect { $set }: keep what matches, and pass the rest.
page-shout = On a call, three words show here. Press { $word }

## At a silent table.

page-silent-wait = Slap only once a hand lands on the pile. Any sooner is a false start, and loses the hand.
page-silent-watch = Nobody shouts here. Slap when a hand lands on the pile, not when it stops short.
page-silent-false-start = false start: slapped before any hand could be seen.
page-fell-for-feint = fell for { $name }'s feint.
page-feint-failed = Nobody fell for { $name }'s feint. Play goes on.
# What a screen reader says in place of the gesture.
page-gesture = { $gesture ->
    [bot] My hand lands on the pile.
    [feint] { $name } stops short of the pile.
   *[lands] { $name } lands on the pile.
}

## The front page, and the lobby's house rules.

page-length = { $length ->
    [short] Short
   *[full] Full game
} · { $minutes } min
page-outline-race = { $grab ->
    [corks] Grab a cork: there is one too few.
    [spoons] Grab a spoon: there is one too few.
    [counters] Grab a counter: there is one too few.
    [cards] Don't be the last to lay your cards down.
   *[hands] Don't let your hand be the last on the pile.
}
page-outline-french-pile = A 3 is perfume, and a 7 flushes.
page-option = { $option ->
    [clock] How long you have to pick a card.
    [hands] The game ends after this many hands.
    [grab] What everyone races for.
    [deck] The suits that the cards have.
    [ciuccio] One extra card, which fits no set.
    [turns] Cards move one player at a time.
    [score] Whether kilos or cards drawn decide who loses.
    [courts] What the court cards weigh.
    [jokers] Two heavy jokers hide in the pile.
    [flush] Drawing this card flushes all your kilos away.
    [pool] Reach this weight and you are out.
    [forfeit] Losing costs a dare.
    [count] Cards move on three, ready or not.
    [silent] Nobody shouts: you have to notice the call.
    [bluff] You may shout a look-alike word to fool the others.
    [level] How well the computers play.
   *[lang] The language of the calls and the bluffs.
}
