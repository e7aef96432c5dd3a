alt-hand = Tes cartes : { $cards }.
alt-finish = Photo-finish de { $word } Temps : { $rows }.
alt-set = Cartes gagnantes : { $cards }.
alt-standings = Classement final de { $title } : { $rows }.
alt-loser = { $row } (perd)
alt-new = { $card } (nouvelle)
alt-card = { $rank } { $suit ->
    [hearts] de cœur
    [diamonds] de carreau
    [clubs] de trèfle
    [spades] de pique
    [coins] de deniers
    [cups] de coupes
    [swords] d'épées
   *[batons] de bâtons
}
alt-extra-card = { $card ->
    [ciuccio] l'âne
   *[joker] le joker
}
