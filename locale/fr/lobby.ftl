## The lobby.

button-short-game = Partie courte
button-full-game = Partie entière
button-lock = Verrouiller
button-unlock = Déverrouiller
button-go-with-computers = { $count ->
    [one] Lancer avec un ordi
   *[other] Lancer avec { $count } ordis
}
lobby-offer = { $count ->
    [one] Il manque une personne. On attend, ou on lance tout de suite avec un ordi ?
   *[other] Il manque { $count } personnes. On attend, ou on lance tout de suite avec des ordis ?
}
lobby-full = Complet ! Pour une autre table, fais /new dans un autre fil ou sujet, ou en privé pour avoir une invitation.
lobby-name-cut = Les noms sont coupés à { $most } caractères.
lobby-locked = C'est l'hôte qui choisit les règles et lance la partie.
lobby-shout = Quand quelqu'un d'autre annonce, ✋ ne suffit pas : appuie sur { $word } parmi les mots qui lui ressemblent, ou tape sur le tas puis écris-le.
lobby-played = Partie jouée par { $names }.
