## A game night, on the page.

night-page-about = Jusqu'à 200 personnes jouent au jeu choisi plus haut, en plusieurs rondes à de petites tables. Un lien chacun, un seul vainqueur.
night-page-at-example = 21h, dans 20 minutes
night-page-rounds = Rondes
night-page-at = Commence à (ou laisse vide)
night-page-count = Sur la liste : { $count }
night-page-leave = Quitter la soirée ?
night-page-stop = Arrêter la soirée
night-page-stop-question = Elle s'arrête pour tout le monde, sans vainqueur.
night-page-remove = Cette personne ne pourra pas revenir à cette soirée.
night-page-open = Ouvrir les inscriptions
night-page-next = La soirée de la semaine prochaine
night-page-waiting = { $count ->
    [one] Une table joue encore.
   *[other] { $count } tables jouent encore.
}
night-page-stay = Garde cette page ouverte : elle te mène à chacune de tes tables.
night-page-missed = Tu as manqué une ronde, donc tu ne joues plus avant d'appuyer sur 🪑.
night-page-too-few = Il faut au moins { $fewest } personnes inscrites.
night-page-break = La prochaine ronde commence dans un instant.
night-page-replace = L'ancienne ne marchera plus. Les personnes déjà inscrites restent.
