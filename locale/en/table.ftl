## Buttons. The bot puts each one's symbol in front.

button-join = Join
button-leave = Leave
button-computer = Add computer
button-fewer-computers = One computer fewer
button-rules = Rules
button-invite = Invite
button-start = Start
button-back = Back
button-queue = Join the rematch
button-slap = Slap
button-bluff = Bluff
button-look = Look
button-cancel-order = Stop collecting
button-hand = My cards
button-dm = Open my DM
button-return = I'm back
button-rematch = Rematch

## Figures.

seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
duration = { $count } { $unit ->
    [days] { $count ->
        [one] day
       *[other] days
    }
    [hours] h
    [minutes] min
   *[seconds] s
}
# Followed by a date and time.
until = Deadline:
# That date and time, where a chat cannot show the reader's own.
moment = { $day } { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}, { $time } UTC
labelled = { $label }: { $text }
score-kilos = { $kilos } kg
score-cards = { $count ->
    [one] 1 card
   *[other] { $count } cards
}
# The court cards of a French pack, their letters, and the same for a Latin pack.
courts = jack, queen, king
    .french = J, Q, K
    .latin = J, H, K
    .latin-names = knave, horse, king

## The lobby.

lobby-minutes = About { $minutes ->
    [one] a minute.
   *[other] { $minutes } minutes.
}
lobby-days = Across time zones, about { $days ->
    [one] a day
   *[other] { $days } days
} with 🎯, or { $picking } card by card. 🎯 lets me pass for you.
lobby-players = Players: { $count } ({ $fewest } to { $most } can play)
lobby-expected = No seat until I can DM them: { $names }. Press 🪑, then start or allow my DMs.
lobby-needs = { $count ->
    [one] One more player needed. 🤖 adds a computer.
   *[other] { $count } more players needed. 🤖 adds a computer.
}
lobby-no-reactions = Slap with the ✋ button: reactions only count where I am an admin and the group allows them.
lobby-no-typing = I can't read this chat, so press the word, or type it in my DM.
lobby-started = Under way with { $names }. I send your cards by DM.
lobby-closed = { $why ->
    [expired] Nobody started this table, so I have cleared it. /new opens another.
    [empty] Everyone has left. /new opens another table.
   *[stopped] This table was closed. /new opens another.
}
invite = Forward this to friends. They send it to me in a DM, in any app where I am:

## The pile, in the group.

pile-title = Hand { $hand }
pile-final = Hand { $hand }: the final
pile-middle = { $grab ->
    [corks] { $count ->
        [one] One cork to grab
       *[other] { $count } corks to grab
    }
    [spoons] { $count ->
        [one] One spoon to grab
       *[other] { $count } spoons to grab
    }
    [counters] { $count ->
        [one] One counter to grab
       *[other] { $count } counters to grab
    }
    [cards] Cards down on the call
   *[hands] Hands on the pile
}
pile-left = { $count ->
    [one] one card left to draw
   *[other] { $count } cards left to draw
}
pile-hands-left = { $count ->
    [0] last hand
    [one] one more hand after this
   *[other] { $count } more hands after this
}
pile-out = Out: { $names }
pile-how = I send your cards by DM. With { $set }, or once someone calls, press ✋.
pile-how-shout = I send your cards by DM. With { $set }, press ✋ to call.
how-to-shout = When someone calls, press { $word } among the three words. ✋ alone is not enough.
pile-no-reactions = Only ✋ counts here, not reactions.
pile-reactions = Careful: any reaction to this message is a slap.
pile-unreachable = I can't DM { $names }. Press 🎴 to get your cards.
waiting-for = Waiting for { $names }

## A player's hand.

hand-title = Hand { $hand }, pass { $number }
hand-pick = Pick a card to pass to { $to }.
trap-warning = Slap on { $word } A look-alike such as { $bluff } is a trap.
hand-keep = You must keep { $card } for this turn. Pick another card to pass to { $to }.
hand-clock = You have { $clock }.
hand-passed-for-you = Your time ran out, so I passed { $card } for you.
pick-breaks-set = That breaks your set! Press it again, or ✋ to call.
talk-warning = Don't answer { $names } in the group: you would be out, and they would take your seat.
hand-picked = You pass { $card } to { $to }. You can still change it.
hand-set = You have { $set }: press ✋ to call!
hand-wait = Wait for my call.
hand-passes-left = { $unit ->
    [laps] { $count ->
        [one] Last lap!
       *[other] { $count } laps to go.
    }
   *[passes] { $count ->
        [one] Last pass!
       *[other] { $count } passes to go.
    }
} If nobody has called by then, I call and everyone races.
hand-not-your-turn = Wait for your turn.
hand-order = Collecting for you: { $target }
hand-away = You missed three moves, so a computer is playing for you. Come back whenever you like.
order-best = my best
reminder = The table is still waiting for you.
coach = { $step ->
    [pass] Keep cards of the same rank, and pass one you don't need.
    [bluff] Try 🎭: it shouts a look-alike such as { $bluff } Whoever slaps on it loses.
    [set] That's the set. Slap first, and the others must race.
   *[slap] Stay sharp: slap at once on { $word } On any other word, keep still.
}
coach-wait = Hold your finger over ✋, but don't press yet. The word comes in a new message, a few seconds from now.
coach-done = That's the whole game: pass, slap, bluff, and when you see ⚡, wait for my call. Ready for a real one?

## Calls and bluffs. The same text serves both, so it must not give either away.

cry-by = Shouted by { $name }
cry-by-bot = My call: everyone races!
cry-say-it = On the real call, press its word: ✋ alone is not enough, and a wrong word adds { $cost }.
showdown = { $why ->
    [limit] The passes have run out, so the call is mine.
    [rerun] The call is about to come again.
   *[sets] Everyone has a set, so the call is mine.
}
wait-rule = Slap only once you see { $word } Any sooner is a false start, and loses the hand.
sealed-moved = Someone has moved.
sealed = When you are ready, press 👀: a word appears a few seconds later. If it is { $word } slap as fast as you can. If not, keep still.
sealed-opening = Get ready…
sealed-done = The word was { $word } You'll hear how it went when everyone has looked.
sealed-false-start = False start: you slapped before you could have seen the word.
sealed-called = You called { $word } The result comes when everyone has looked.
sealed-bluffed = You bluffed { $word } The cards wait until everyone has looked.

## How a hand ended. The loser's reason follows their name, so all of it is in the third person.

result-title = End of hand { $hand }
result-caller = { $name } called with { $cards }
result-at-limit = The passes ran out, so the bot called.
result-all-sets = Everyone had a set, so the bot called.
# Their slap came after the race had ended, or never.
result-not-in-time = not in time
result-early = false start
result-unopened = didn't look in time
result-excused = the call didn't get through
result-slowest = { $time } · { $grab ->
    [corks] slowest, and left without a cork.
    [spoons] slowest, and left without a spoon.
    [counters] slowest, and left without a counter.
    [cards] slowest to lay their cards down.
   *[hands] slowest, on top of the stack.
}
result-too-late = { $grab ->
    [corks] too slow, and left without a cork.
    [spoons] too slow, and left without a spoon.
    [counters] too slow, and left without a counter.
    [cards] too slow, and still holding their cards.
   *[hands] too slow, and on top of the stack.
}
result-by-lot = Several were not in time, so missed moves and then luck decided.
result-race-over = The last player has only { $grace } more than the one before.
result-never-looked = Not looking before the deadline counts as slowest of all.
result-needs-word = A slap only counts with the word.
result-needs-slap = The word only counts with a slap.
result-lost-by-word = { $time } · pressed a wrong word, and lost by the { $cost } that it added. The call was { $word }
result-only-wrong-words = pressed a wrong word, and did not get to the right one. The call was { $word }
result-wrong-words = That includes { $cost } for { $count ->
    [one] a wrong word.
   *[other] wrong words.
}
result-rough = I was held up for a moment, so some times are rough.
result-retimed = The call had barely reached that chat, so the time runs from when it first went out.
result-false-slap = slapped first without a set.
result-false-start = false start: slapped before the word could be seen.
result-fooled = fell for { $name }'s bluff: { $word }
result-fooled-early = false start, which counts as falling for { $name }'s bluff: { $word }
result-fooled-first = Several did, and the quickest loses: { $time }.
result-stood-in = A computer was playing for { $name }.
# In a picture, in place of their name.
result-stand-in = Computer for { $name }
result-redeal = { $why ->
    [undelivered] The call didn't reach everyone, so nobody loses.
   *[no_call] Forty passes and no call, so nobody loses.
}
result-letters = { $name } now spells { $letters }.
result-drew-none = { $name } draws { $card }: +{ $kilos } kg, { $total } kg in all.
result-drew-counted = { $name } draws { $card }: one card more.
result-drew-parfum = { $name } draws { $card }, the perfume: { $removed ->
    [0] nothing to take away.
   *[other] −{ $removed } kg, { $total } kg left.
}
result-drew-flush = { $name } draws { $card } and flushes: { $removed ->
    [0] nothing to flush.
   *[other] all { $removed } kg down the drain!
}
result-out = Out of the game: { $name }.
talk-way-back = You can get back in: write in the group, and if a player answers you, their seat is yours.

news-seat_taken = { $name } answered { $other } and is out. { $other } takes that seat, its cards and its letters.
news-kilos_taken = { $name } answered { $other }'s question and takes their { $kilos } kg.
news-splash = Splash! { $name } goes into the pool fully dressed, and out of the game.
news-left = { $name } has left the table.
news-bluff_failed = Nobody fell for { $name }'s { $word } Play goes on.
news-rerun = I lost touch for a moment, so the race is run again. Wait for the call!

## The end.

standings-title = Final standings
standings-ending = { $ending ->
    [last_one] One player is left.
    [pile_empty] The pile is empty.
    [hands] { $hands ->
        [one] The one hand has been played.
       *[other] { $hands } hands have been played.
    }
    [computers_left] Only computers were left, so the game ends with no winner.
    [stalled] Two hands in a row ended with no call.
    [deserted] Nobody was playing any more, so nobody wins or loses.
   *[stopped] The game was stopped, so nobody wins or loses.
}
standings-left = left
standings-loser = { $name } loses
standings-ties = Ties go to whoever called more, then to the quicker average slap.
standings-fastest = Fastest slap: { $name }, { $time }
standings-bluffer = Best bluffer: { $name }, { $count } landed
