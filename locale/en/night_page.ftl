## A game night, on the page.

night-page-about = Up to 200 people play the game chosen above, over several rounds at small tables. One link each, one champion.
night-page-at-example = 21:00, in 20 minutes
night-page-rounds = Rounds
night-page-at = Starts at (or leave it empty)
night-page-count = Signed up: { $count }
night-page-leave = Leave the game night?
night-page-stop = Stop the night
night-page-stop-question = This ends it for everyone, with no champion.
night-page-remove = They can't come back to this game night.
night-page-open = Open the sign-up
night-page-next = Next week's game night
night-page-waiting = { $count ->
    [one] One table is still playing.
   *[other] { $count } tables are still playing.
}
night-page-stay = Keep this page open: it takes you to each of your tables.
night-page-missed = You missed a round, so you are out until you press 🪑.
night-page-too-few = At least { $fewest } people must sign up.
night-page-break = The next round starts in a moment.
night-page-replace = The old one will stop working. Everyone who has signed up stays.
