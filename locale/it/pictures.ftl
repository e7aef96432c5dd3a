alt-hand = Le tue carte: { $cards }.
alt-finish = Fotofinish di { $word } Tempi: { $rows }.
alt-set = Carte vincenti: { $cards }.
alt-standings = Classifica finale di { $title }: { $rows }.
alt-loser = { $row } (perde)
alt-new = { $card } (nuova)
alt-card = { $rank } di { $suit ->
    [hearts] cuori
    [diamonds] quadri
    [clubs] fiori
    [spades] picche
    [coins] denari
    [cups] coppe
    [swords] spade
   *[batons] bastoni
}
alt-extra-card = { $card ->
    [ciuccio] il ciuccio
   *[joker] il jolly
}
