## What a platform is doing to a live game.

delay-waiting = My messages to { $names } are being held up, so I have stopped the clock.
delay-playing = My messages aren't reaching { $names }. Until they do, I play their cards, and a call that misses them can't make them lose.
anonymous-use-button = You are an anonymous admin in the group, so I can't tell that a reaction there is yours. Slap with the ✋ button.
