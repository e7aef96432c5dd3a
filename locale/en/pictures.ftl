## What a screen reader says for each picture.

alt-hand = Your cards: { $cards }.
alt-finish = Photo finish of { $word } Times: { $rows }.
alt-set = Winning cards: { $cards }.
alt-standings = Final standings of { $title }: { $rows }.
alt-loser = { $row } (loses)
alt-new = { $card } (new)
alt-card = { $rank } of { $suit ->
    [hearts] hearts
    [diamonds] diamonds
    [clubs] clubs
    [spades] spades
    [coins] coins
    [cups] cups
    [swords] swords
   *[batons] batons
}
alt-extra-card = { $card ->
    [ciuccio] the donkey
   *[joker] the joker
}
