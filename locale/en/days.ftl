## Quiet hours.

zone-question = Which of these places has the same time as you?
zone-guess = Are you on { $place } time? If not, tap your city or type it. Once I know, I won't ring from { $start } to { $end }, or let your time run out then.
zone-by-time = What time is it for you? This won't follow daylight saving. For that, type the nearest big city: /settings zone=Adelaide
quiet-title = Quiet hours
quiet-on = Quiet from { $start } to { $end }. It's { $time } for you ({ $zone }).
quiet-no-zone = Quiet from { $start } to { $end }, once I know your time zone.
quiet-off = No quiet hours: I can ring at any time.
quiet-change = /settings changes this.
quiet-how = In quiet hours, games over days don't ring, and your deadlines wait until an hour after. You can also type: /settings zone=Lisbon quiet=22:30-7
quiet-not-understood = I don't know “{ $typed }” as a time zone or as hours. Try /settings zone=Lisbon quiet=22:30-7, or an offset such as UTC+5:30.
quiet-bad-hours = Quiet hours need two different times of day, at most { $most } hours apart, such as quiet=22:30-7.
button-elsewhere = Elsewhere
button-zone-yes = Yes, { $place }
button-other-times = Other times
button-zone = Time zone
button-quiet-on = Keep quiet hours
button-quiet-off = No quiet hours
button-quiet-edge = { $edge ->
    [start] From { $time }
   *[end] Until { $time }
}
# From Monday, beside a time on a button.
weekdays = Mon, Tue, Wed, Thu, Fri, Sat, Sun
# Words that may come before a zone or hours after /settings, and between the two times.
typed-quiet-hours = time zone, timezone, zone, tz, quiet hours, quiet, from
typed-until = to, until
# Where speakers of this language most often live, the likeliest first. Four names from `place`.
likely-places = new_york, london, chicago, los_angeles
place =
    .los_angeles = Los Angeles
    .denver = Denver
    .mexico_city = Mexico City
    .chicago = Chicago
    .bogota = Bogotá
    .new_york = New York
    .santiago = Santiago
    .sao_paulo = São Paulo
    .buenos_aires = Buenos Aires
    .london = London
    .madrid = Madrid
    .paris = Paris
    .rome = Rome
    .berlin = Berlin
    .athens = Athens
    .istanbul = Istanbul
    .dubai = Dubai
    .kolkata = Delhi
    .singapore = Singapore
    .tokyo = Tokyo
    .sydney = Sydney

## Deadlines that differ between players.

# Followed by a date and time.
until-for = Deadline for { $names }:
time-is-up = Your time is up, but you can still move while the table waits for the others.

## A standing order for the whole game.

button-whole-game = Whole game
collect-question = What will you collect?
collect-how = Tap one 🎯 and I pass and call for you. You only come back to race.
hand-or-pick = Or play card by card.
order-whole-game = Collecting for you: { $target }, and my best in every later hand.

## Coming back.

missed-passes = Passed for you: { $cards }
missed-hands = While you were away, { $count ->
    [one] one hand ended:
   *[other] { $count } hands ended:
}
missed-hand = Hand { $hand }: { $who ->
    [you] you lost.
    [nobody] nobody lost.
   *[other] { $name } lost.
}
missed-cost-nothing = That cost you nothing.
missed-cost-game = That put you out of the game.
missed-cost-letters = { $count ->
    [one] After that loss
   *[other] After those { $count } losses
} you spell { $letters }.
missed-cost-cards = { $count ->
    [one] That loss
   *[other] Those { $count } losses
} drew you { $cards }, and you have { $total } in all.
