alt-hand = Tus cartas: { $cards }.
alt-finish = Foto finish de { $word } Tiempos: { $rows }.
alt-set = Cartas ganadoras: { $cards }.
alt-standings = Clasificación final de { $title }: { $rows }.
alt-loser = { $row } (pierde)
alt-new = { $card } (nueva)
alt-card = { $rank } de { $suit ->
    [hearts] corazones
    [diamonds] diamantes
    [clubs] tréboles
    [spades] picas
    [coins] oros
    [cups] copas
    [swords] espadas
   *[batons] bastos
}
alt-extra-card = { $card ->
    [ciuccio] el burro
   *[joker] el comodín
}
