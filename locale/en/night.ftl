## A game night.

command-night = Run a game night for up to 200 people
night-title = Game night
night-round = Round { $round } of { $rounds }
night-table = { $final ->
    [yes] The final
   *[no] Round { $round }, table { $table }
}
night-terms = { $rounds ->
    [one] One round
   *[other] { $rounds } rounds
} at tables of up to 6, played { $where ->
    [web] on a web page.
   *[dm] by DM.
}
night-time = { $day } at { $time } ({ $zone })
night-starts = Starts by itself on { $when }.
night-your-time = Where you are:
night-weekly = Every week, at the same time.
night-host = Host: { $name }
night-signed-up = Signed up ({ $count }): { $names }
night-press-start = Press 🪑 to play. When everyone is in, ▶️ starts it.
night-reminder = { $night } starts soon. If you can't come, press 🚪.
night-tables = { $people } people at { $tables ->
    [one] one table.
   *[other] { $tables } tables.
} { $where ->
    [web] Your page takes you to your seat.
   *[dm] Your cards are in your DM.
}
night-final = In the final: { $names }.
night-left-out = Missed a round, and out until they press 🪑: { $names }.
night-latecomers = Late? 🪑 gets you into the next round.
night-scoring = At each table, first place earns 10 points and last earns 0.
night-table-standings = Your table's standings
night-table-over = Your points for this round: { $points }. { $last ->
    [yes] The ladder comes in the group when every table has finished.
   *[no] The next round starts by itself when every table has finished.
}
night-ended = { $ending ->
    [stopped] The game night was stopped
    [empty] Too few came to the game night
    [unstarted] The game night was not started in time
   *[played] The game night is over
}
night-ended-early = It ended early, as fewer than { $fewest } people were left.
night-you-missed = You missed that round, so I won't deal you in again until you press 🪑.
night-privacy = A game night keeps the same details as a table, and your points, until 3 days after it ends.
night-ladder = Ladder
night-more = … and { $count } more. 📊 shows your place.
night-ties = Level points are split by the last round's place, then by mean slap time.
button-night-place = My place
button-night-web = Start on the web

## Private answers. Each must fit on one line of 200 characters.

night-opened = The sign-up is open.
night-joined = You are signed up.
night-joined-late = You are in from the next round.
night-left = You have left the game night.
night-removed = { $name } is no longer in the game night.
night-own-place = You are number { $place } of { $count }, with { $points }
night-no-place = You haven't finished a round of this game night.
night-no-cards = You have no cards now. They come when the next round starts.
night-in-group = Send /night in a group. For a few friends, /new here gives you an invite.
night-already = This chat already has a game night. /join signs you up, and its host can /stop it.
night-in-the-way = A game night is on here. /join it, or send /new in another thread or topic, or in my DM.
night-table-open = A table is open here. Finish or /stop it first, or give the night a time, such as at=21:00.
night-over = That game night is over.
night-under-way = The game night has begun.
night-last-round = The last round has begun, so it is too late to join.
night-already-in = You are signed up already.
night-not-in = You aren't in this game night. Press 🪑 to join.
night-not-there = They aren't in this game night.
night-kicked = You were removed from this game night.
night-kick-whom = Say whom: add their name after /kick, or mention them.
night-full = This game night is full: it holds { $most } people.
night-too-few = A game night needs { $fewest } people, and has { $count }. Press 🪑 to play.
night-too-big = By DM I can deal to { $fits } people just now, and you are { $count }. { $web ->
    [yes] On the web you all fit: the host can press 🌐.
   *[no] With web you would all fit, but whoever hosts me must set WEB_URL.
}
night-no-room = I can't deal to one more just now. Press 🪑 again in a few minutes.
night-is-live = A game night is played live or on the web, so it can't be async.
night-no-talk = { $option } is played by writing in the group, and a game night's tables aren't there.
night-table-size = A game night's tables seat { $fewest } to { $most } people, which this game or its options don't allow.
night-bad-rounds = A game night has 1 to { $most } rounds, not “{ $typed }”.
night-needs-zone = I don't know your time zone. Add your nearest big city, as in zone=London, or set it once with /settings in my DM.
night-time-unclear = I can't read “{ $typed }” as a time. Try 21:00, friday 9pm, or in 20 minutes.
night-time-ambiguous = Morning or evening? Write { $morning } or { $evening }.
night-time-past = That time has passed: { $when }. Add a day, such as tomorrow.
night-time-far = A game night can be up to { $days } days away.
night-time-clocks-change = The clocks change that night, so { $time } comes twice or not at all. Choose another time.

## What people may type after /night, as lists of single words. Days and months come from Babel.

night-typed-option =
    .rounds = rounds, round
    .at = at, start, when
    .weekly = weekly
    .zone = zone, timezone, tz
    .now = now
    .every = every
night-typed-time =
    .in = in
    .today = today
    .tonight = tonight, night
    .tomorrow = tomorrow
    .next = next
    .am = am, morning
    .pm = pm, evening, afternoon
    .noon = noon, midday
    .midnight = midnight
    .and = h
    .filler = at, on, this, the, of, o, clock, st, nd, rd, th
