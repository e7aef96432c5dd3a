command-league = Voir le championnat du mois
league-title = Championnat · { $month }
league-months = janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre
league-points = { $points } pts
league-how = Une partie rapporte 10 points à la première place et 0 à la dernière. Tes { $best } meilleures du mois comptent.
league-champions = Palmarès
league-won = { $count ->
    [one] { $names } remporte le championnat ({ $month }), avec { $points } !
   *[other] { $names } se partagent le championnat ({ $month }), avec { $points } !
}
league-begins = Une nouvelle saison commence : /league
league-none = Tu n'as pas encore de championnat. Termine une partie avec une personne invitée par /new, ou envoie /league dans ton groupe.
league-play-first = Le championnat s'affiche dès que tu as fini une partie avec quelqu'un.
league-end = Clore la saison maintenant
league-end-question = Clore la saison maintenant ? Le titre va à qui est en tête, et tout le monde repart de 0. C'est définitif.
league-ended = La saison est terminée.
league-switch = { $to ->
    [on] Activer le championnat
   *[off] Désactiver le championnat
}
league-off = Le championnat est désactivé ici. Les parties ne rapportent pas de points.
league-on = Le championnat reprend.
league-for-admins = Il faut être admin pour ça ou, sans groupe, l'hôte de la dernière partie.
league-privacy = Ton nom et tes points restent dans un championnat jusqu'à la fin de la saison, et 12 saisons si tu gagnes. Couper les stats ou effacer tes données t'en retire.
