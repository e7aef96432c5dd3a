button-short-game = Kurzes Spiel
button-full-game = Ganzes Spiel
button-lock = Sperren
button-unlock = Freigeben
button-go-with-computers = { $count ->
    [one] Mit einem Computer starten
   *[other] Mit { $count } Computern starten
}
lobby-offer = { $count ->
    [one] Eine Person fehlt. Noch warten, oder gleich mit einem Computer starten?
   *[other] { $count } Leute fehlen. Noch warten, oder gleich mit Computern starten?
}
lobby-full = Voll! Für einen zweiten Tisch schick /new in einem anderen Thread oder Thema, oder mir privat für eine Einladung.
lobby-name-cut = Namen werden nach { $most } Zeichen gekürzt.
lobby-locked = Nur der Gastgeber kann die Regeln ändern oder starten.
lobby-shout = Wenn jemand anders ruft, reicht ✋ nicht: Drück { $word } unter den ähnlichen Wörtern, oder schlag zu und tipp es.
lobby-played = Gespielt haben { $names }.
