## A pause.

command-pause = Pause a game over days (host)
command-resume = End the pause (host)
button-resume = Resume
paused = The host has paused the game, and every clock has stopped. A pause lasts at most { $days } days, so play goes on by
already-paused = The game is paused already. /resume ends the pause.
not-paused = The game isn't paused.
only-over-days = That is only for a game over days, once it has started.
host-only = Only the host can do that.

## Nudges and reactions.

button-nudge = Nudge
nudge = A friendly nudge from the table: it's your move.
nudged = I've nudged { $names }.
nudge-nobody = The table isn't waiting for anyone else.
nudge-not-now = Not now: I nudge each player once a turn, and never in their quiet hours.
reacted = The others will see it under the result.

## A head start.

command-headstart = Give a player a head start (host)
button-head-start = Head start
head-start-whom = Who gets a head start? Everyone will see it, and the game will set no records or points.
head-start-how-long = How much shall I take off their time in each race?
head-start-none = None
head-start-unclear = I can't tell which player “{ $typed }” is. Type a name from the lobby and a time, as in /headstart Ann 0.3
head-start-bad-time = “{ $typed }” can't be a head start. It goes from { $low } to { $high } in steps of { $low }, and 0 removes it.
head-starts = Head start: { $people }.
head-start-unranked = No records or points.
