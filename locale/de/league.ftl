command-league = Die Liga dieses Monats zeigen
league-title = Liga · { $month }
league-months = Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember
league-points = { $points } Pkt.
league-how = Ein Spiel bringt 10 Punkte für den ersten Platz und 0 für den letzten. Deine { $best } besten des Monats zählen.
league-champions = Bisherige Champions
league-won = { $count ->
    [one] { $names } gewinnt die Liga im { $month }, mit { $points }!
   *[other] { $names } teilen sich den Titel im { $month }, mit { $points }!
}
league-begins = Eine neue Saison hat begonnen: /league
league-none = Du hast noch keine Liga. Beende ein Spiel mit jemandem, den du per /new eingeladen hast, oder schick /league in deiner Gruppe.
league-play-first = Die Liga siehst du, sobald du ein Spiel mit jemandem beendet hast.
league-end = Saison jetzt beenden
league-end-question = Die Saison jetzt beenden? Wer führt, ist Champion, und alle fangen wieder bei 0 an. Das lässt sich nicht rückgängig machen.
league-ended = Die Saison ist vorbei.
league-switch = { $to ->
    [on] Liga einschalten
   *[off] Liga ausschalten
}
league-off = Die Liga ist hier ausgeschaltet. Spiele bringen keine Punkte.
league-on = Die Liga läuft wieder.
league-for-admins = Das können nur Admins oder, ohne Gruppe, wer das letzte Spiel eröffnet hat.
league-privacy = Dein Name und deine Punkte bleiben bis zum Saisonende in einer Liga, als Champion 12 Saisons lang. Schaltest du die Statistik aus oder löschst deine Daten, bist du raus.
