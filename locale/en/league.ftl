command-league = Show this month's league
league-title = League · { $month }
league-months = January, February, March, April, May, June, July, August, September, October, November, December
league-points = { $points } pts
league-how = A game gives 10 points for first and 0 for last. Your { $best } best games of the month count.
league-champions = Past champions
league-won = { $count ->
    [one] { $names } wins the league for { $month }, with { $points }!
   *[other] { $names } share the league for { $month }, with { $points }!
}
league-begins = A new season has begun: /league
league-none = You have no league yet. Finish a game with someone you invited by /new, or send /league in your group.
league-play-first = The league shows once you have finished a game with someone.
league-end = End the season now
league-end-question = End this season now? Whoever leads is its champion, and everyone starts again from 0. This can't be undone.
league-ended = The season is over.
league-switch = { $to ->
    [on] Switch the league on
   *[off] Switch the league off
}
league-off = The league is switched off here. Games give no points.
league-on = The league is on again.
league-for-admins = Only an admin can do that or, without a group, the last game's host.
league-privacy = Your name and points stay in a league until its season ends, and a champion's for 12 seasons. Switching records off, or erasing your data, takes you out.
