alt-hand = Deine Karten: { $cards }.
alt-finish = Zielfoto von { $word } Zeiten: { $rows }.
alt-set = Siegkarten: { $cards }.
alt-standings = Endstand von { $title }: { $rows }.
alt-loser = { $row } (verliert)
alt-new = { $card } (neu)
alt-card = { $suit ->
    [hearts] Herz
    [diamonds] Karo
    [clubs] Kreuz
    [spades] Pik
    [coins] Münzen
    [cups] Kelche
    [swords] Schwerter
   *[batons] Stäbe
} { $rank }
alt-extra-card = { $card ->
    [ciuccio] der Esel
   *[joker] der Joker
}
