## The forfeit that a game's loser pays.

option-forfeit = Forfeit: { $value ->
    [off] no
    [each] each player
   *[on] yes
}
forfeit-own = The loser's forfeit: { $forfeit }
forfeit-drawn = The loser pays a forfeit, drawn at the end.
forfeit-each = Everyone pays a forfeit as they go out.
forfeit-due = Forfeit for { $names }: { $forfeit }
polite-forfeit = In this chat only an admin can write a forfeit. Type just “forfeit”, and I will draw one.
problem-forfeit_too_long = That forfeit is too long: { $high } characters at most. Put it in quotes if options follow it.
problem-forfeit_unclear = I can't tell where that forfeit ends and the options begin. Put it in quotes, as in forfeit="sings a song".
# A dozen, with commas only between them. Each is harmless and can be done in a chat or in one room.
forfeits =
    sing a chorus,
    pay every other player a compliment,
    tell the worst joke you know,
    write a four-line poem about the winner,
    draw the winner in one minute and show the portrait,
    do an animal impression,
    sum up this game in three emoji,
    say a tongue twister three times fast,
    call the winner “Your Majesty” until the next game,
    give a solemn speech about this defeat,
    retell this game as a sports commentator,
    make your next three sentences rhyme
