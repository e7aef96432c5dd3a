## A game night, on the page.

night-page-about = Bis zu 200 Leute spielen das oben gewählte Spiel, über mehrere Partien an kleinen Tischen. Ein Link pro Person, ein Sieger.
night-page-at-example = 21:00, in 20 Minuten
night-page-rounds = Partien
night-page-at = Beginn (oder leer lassen)
night-page-count = Dabei: { $count }
night-page-leave = Den Spieleabend verlassen?
night-page-stop = Abend abbrechen
night-page-stop-question = Damit endet er für alle, ohne Sieger.
night-page-remove = Diese Person kann an diesem Abend nicht zurückkommen.
night-page-open = Anmeldung öffnen
night-page-next = Der Spieleabend nächste Woche
night-page-waiting = { $count ->
    [one] Ein Tisch spielt noch.
   *[other] { $count } Tische spielen noch.
}
night-page-stay = Lass diese Seite offen: Sie bringt dich an jeden deiner Tische.
night-page-missed = Du hast eine Partie verpasst und bist draußen, bis du 🪑 drückst.
night-page-too-few = Mindestens { $fewest } Leute müssen sich anmelden.
night-page-break = Die nächste Partie beginnt gleich.
night-page-replace = Die alte gilt dann nicht mehr. Wer schon angemeldet ist, bleibt.
