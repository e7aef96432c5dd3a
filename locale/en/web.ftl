## What the chats say of a web table.

button-seat = My seat
button-watch = Watch
web-lobby = Played on a web page: sit down here, then open it with 🎴.
web-lobby-shout = When someone else calls, press { $word } among the look-alikes.
web-invite = No app needed: this link seats a guest in any browser.
web-started = Under way on the web with { $names }. 🎴 takes you to your seat, and 📺 lets anyone watch.
web-seat = This table is played on a web page, and 🎴 takes you to your seat. The link is yours alone, so don't pass it on.
web-nudge = The game is starting, and the table is waiting for you. Press 🎴 within { $wait }, or a computer plays for you until you come.
web-away = A computer is playing for you. Press 🎴 to take your seat back.

## Refusals. Each must fit on one line of 200 characters, names included.

web-off = There are no web tables here, so web, count and silent can't be used. Whoever hosts me can switch them on with WEB_URL.
web-not-in-terminal = web, count and silent are played in a browser: run tappo web.
talk-not-in-terminal = { $option } is played by talking with people in a group chat, so it can't be played here.
web-has-guests = { $names } can only play on the web page, so this table has to stay there. The host can /kick guests.
web-no-talk = { $option } is played by writing in the group, so a web table can't have it. Drop { $option } or web.
web-moves-on-page = This game is played on its web page. /hand takes you to your seat.

## Rules, help and records.

web-rules = Played on a web page, where each slap is timed on the player's own screen. The first hand waits up to { $wait } for everyone to open it. Then a computer plays for whoever is missing, until they come.
web-rules-silent-aim = Pass cards until you hold { $set }, then slap without a word: the others have to notice.
web-rules-silent = Nobody shouts here. { $grab ->
    [corks] The call is a cork that quietly goes.
    [spoons] The call is a spoon that quietly goes.
    [counters] The call is a counter that quietly goes.
    [cards] The call is a hand that quietly lays its cards down.
   *[hands] The call is a hand that lands on the pile.
}
web-rules-feint = A bluff is a feint: a hand that stops short. The first to slap on it loses.
web-rules-silent-wait = If everyone holds a set, or the passes run out, I slap first. Move before my hand lands and you lose the hand.
web-help = /new web plays on a web page, timed on your own phone, and friends can join from any browser. Add silent to play without a shout. Add count to pass on a count of three.
web-offer-count = Pass on a count of three
web-privacy = For web tables I also keep the secret that opens your seat, until you leave or the table goes. Inside Telegram, I check the profile that it hands the page, and keep none of it. Anyone with the 📺 link or the invite sees names and scores, never your cards. A guest leaves no records, and can erase their name from the page's menu.
web-stats-slaps = Fastest on the web: { $fastest } · median: { $median }
