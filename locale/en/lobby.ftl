## The lobby.

button-short-game = Short game
button-full-game = Full game
button-lock = Lock
button-unlock = Unlock
button-go-with-computers = { $count ->
    [one] Start with a computer
   *[other] Start with { $count } computers
}
lobby-offer = { $count ->
    [one] One player short. Wait for a friend, or start now with a computer?
   *[other] { $count } players short. Wait for friends, or start now with computers?
}
lobby-full = Full! For a second table, send /new in another thread or topic, or in my DM for an invite.
lobby-name-cut = Names are cut at { $most } characters.
lobby-locked = Only the host can change the rules or start.
lobby-shout = When someone else calls, ✋ is not enough: press { $word } among the look-alikes, or slap and type it.
lobby-played = Played by { $names }.
