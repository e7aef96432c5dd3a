alt-hand = Suas cartas: { $cards }.
alt-finish = Foto da chegada de { $word } Tempos: { $rows }.
alt-set = Cartas vencedoras: { $cards }.
alt-standings = Classificação final de { $title }: { $rows }.
alt-loser = { $row } (perdeu)
alt-new = { $card } (nova)
alt-card = { $rank } de { $suit ->
    [hearts] copas
    [diamonds] ouros
    [clubs] paus
    [spades] espadas
    [coins] ouros
    [cups] copas
    [swords] espadas
   *[batons] paus
}
alt-extra-card = { $card ->
    [ciuccio] o burrinho
   *[joker] o coringa
}
