## A game night.

command-night = Organiser une soirée jeux jusqu'à 200 personnes
night-title = Soirée jeux
night-round = Ronde { $round } sur { $rounds }
night-table = { $final ->
    [yes] La finale
   *[no] Ronde { $round }, table { $table }
}
night-terms = { $rounds ->
    [one] Une ronde
   *[other] { $rounds } rondes
} à des tables de 6 au plus. On joue { $where ->
    [web] sur une page web.
   *[dm] en privé.
}
night-time = { $day } à { $time } ({ $zone })
night-starts = Commence toute seule le { $when }.
night-your-time = Chez toi :
night-weekly = Chaque semaine, à la même heure.
night-host = Hôte : { $name }
night-signed-up = Sur la liste ({ $count }) : { $names }
night-press-start = Appuie sur 🪑 pour jouer. Quand tout le monde est là, ▶️ la lance.
night-reminder = { $night } commence bientôt. Si tu ne peux pas venir, appuie sur 🚪.
night-tables = { $people } personnes à { $tables ->
    [one] une table.
   *[other] { $tables } tables.
} { $where ->
    [web] Ta page te mène à ta place.
   *[dm] Tes cartes arrivent en privé.
}
night-final = En finale : { $names }.
night-left-out = Sur la touche après une ronde manquée, jusqu'à appuyer sur 🪑 : { $names }.
night-latecomers = En retard ? 🪑 te fait entrer à la prochaine ronde.
night-scoring = À chaque table, la première place vaut 10 points et la dernière 0.
night-table-standings = Classement de ta table
night-table-over = Tes points pour cette ronde : { $points }. { $last ->
    [yes] Le classement arrive dans le groupe quand toutes les tables ont fini.
   *[no] La prochaine ronde commence toute seule quand toutes les tables ont fini.
}
night-ended = { $ending ->
    [stopped] La soirée a été arrêtée
    [empty] Trop peu de monde est venu à la soirée
    [unstarted] La soirée n'a pas été lancée à temps
   *[played] La soirée est terminée
}
night-ended-early = Elle s'est terminée plus tôt, car il restait moins de { $fewest } personnes.
night-you-missed = Tu as manqué cette ronde. Appuie sur 🪑 pour que je te redonne des cartes.
night-privacy = Une soirée garde les mêmes données qu'une table, et tes points, jusqu'à 3 jours après sa fin.
night-ladder = Classement
night-more = … et { $count } de plus. 📊 montre ton rang.
night-ties = À égalité, on compte le rang à la dernière ronde, puis le meilleur temps moyen.
button-night-place = Mon rang
button-night-web = Lancer sur le web

## Private answers. Each must fit on one line of 200 characters.

night-opened = Les inscriptions sont ouvertes.
night-joined = Tu es sur la liste.
night-joined-late = Tu joues dès la prochaine ronde.
night-left = Tu as quitté la soirée.
night-removed = { $name } ne fait plus partie de la soirée.
night-own-place = Tu es au rang { $place } sur { $count }, avec { $points }
night-no-place = Tu n'as fini aucune ronde de cette soirée.
night-no-cards = Tu n'as pas de cartes pour l'instant. Elles arrivent à la prochaine ronde.
night-in-group = Envoie /night dans un groupe. Pour quelques amis, /new te donne ici une invitation.
night-already = Ce chat a déjà une soirée. /join t'y inscrit, et son hôte peut faire /stop.
night-in-the-way = Une soirée jeux est en cours ici. Fais /join, ou envoie /new dans un autre fil ou sujet, ou en privé.
night-table-open = Une table est ouverte ici. Finissez-la ou fais /stop, ou donne une heure à la soirée, comme at=21:00.
night-over = Cette soirée est terminée.
night-under-way = La soirée a commencé.
night-last-round = La dernière ronde a commencé : il est trop tard pour entrer.
night-already-in = Tu es déjà sur la liste.
night-not-in = Tu n'es pas dans cette soirée. Appuie sur 🪑 pour entrer.
night-not-there = Cette personne n'est pas dans cette soirée.
night-kicked = On t'a retiré de cette soirée.
night-kick-whom = Dis-moi qui : ajoute son nom après /kick, ou une mention.
night-full = La soirée est complète : elle accueille { $most } personnes.
night-too-few = Il faut être { $fewest } pour une soirée, et j'en compte { $count }. Appuie sur 🪑 pour jouer.
night-too-big = En privé, je peux servir { $fits } personnes pour l'instant, et vous êtes { $count }. { $web ->
    [yes] Sur le web, tout le monde tient : l'hôte peut appuyer sur 🌐.
   *[no] Avec web, tout le monde tiendrait, mais qui m'héberge doit définir WEB_URL.
}
night-no-room = Je ne peux pas servir une personne de plus pour l'instant. Rappuie sur 🪑 dans quelques minutes.
night-is-live = Une soirée se joue en direct ou sur le web, donc pas en async.
night-no-talk = { $option } se joue en écrivant dans le groupe, et les tables d'une soirée n'y sont pas.
night-table-size = Les tables d'une soirée ont de { $fewest } à { $most } personnes, ce que ce jeu ou ses options ne permettent pas.
night-bad-rounds = Une soirée a de 1 à { $most } rondes, pas « { $typed } ».
night-needs-zone = Je ne connais pas ton fuseau horaire. Ajoute la grande ville la plus proche, comme zone=London, ou règle-le avec /settings en privé.
night-time-unclear = Je n'arrive pas à lire « { $typed } » comme une heure. Essaie 21h, vendredi 21h30 ou dans 20 minutes.
night-time-ambiguous = Le matin ou le soir ? Écris { $morning } ou { $evening }.
night-time-past = Cette heure est passée : { $when }. Ajoute un jour, comme demain.
night-time-far = Une soirée peut être prévue jusqu'à { $days } jours à l'avance.
night-time-clocks-change = On change d'heure cette nuit-là, donc { $time } arrive deux fois ou jamais. Choisis une autre heure.

## What people may type after /night, as lists of single words. Days and months come from Babel.

night-typed-option =
    .rounds = rondes, ronde, tours
    .at = à, heure, quand
    .weekly = hebdo, hebdomadaire
    .zone = fuseau
    .now = maintenant
    .every = chaque
night-typed-time =
    .in = dans
    .today = aujourd
    .tonight = nuit
    .tomorrow = demain
    .next = prochain
    .am = matin
    .pm = soir, après
    .noon = midi
    .midnight = minuit
    .and = heure, heures
    .filler = à, le, ce, du, hui
