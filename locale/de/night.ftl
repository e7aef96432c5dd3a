## A game night.

command-night = Einen Spieleabend für bis zu 200 Leute ausrichten
night-title = Spieleabend
night-round = Partie { $round } von { $rounds }
night-table = { $final ->
    [yes] Das Finale
   *[no] Partie { $round }, Tisch { $table }
}
night-terms = { $rounds ->
    [one] Eine Partie
   *[other] { $rounds } Partien
} an Tischen mit bis zu 6 Leuten. Gespielt wird { $where ->
    [web] auf einer Webseite.
   *[dm] im Privatchat.
}
night-time = { $day } um { $time } ({ $zone })
night-starts = Beginnt von selbst am { $when }.
night-your-time = Bei dir:
night-weekly = Jede Woche zur selben Zeit.
night-host = Gastgeber: { $name }
night-signed-up = Dabei ({ $count }): { $names }
night-press-start = Drück 🪑, um mitzuspielen. Wenn alle da sind, geht es mit ▶️ los.
night-reminder = { $night } beginnt bald. Wenn du nicht kannst, drück 🚪.
night-tables = { $people } Leute an { $tables ->
    [one] einem Tisch.
   *[other] { $tables } Tischen.
} { $where ->
    [web] Deine Seite bringt dich zu deinem Platz.
   *[dm] Deine Karten kommen privat.
}
night-final = Im Finale: { $names }.
night-left-out = Wer eine Partie verpasst hat, ist erst mit 🪑 wieder dabei: { $names }.
night-latecomers = Zu spät? Mit 🪑 bist du ab der nächsten Partie dabei.
night-scoring = An jedem Tisch bringt der erste Platz 10 Punkte und der letzte 0.
night-table-standings = Ergebnis an deinem Tisch
night-table-over = Deine Punkte in dieser Partie: { $points }. { $last ->
    [yes] Die Rangliste kommt in die Gruppe, wenn alle Tische fertig sind.
   *[no] Die nächste Partie beginnt von selbst, wenn alle Tische fertig sind.
}
night-ended = { $ending ->
    [stopped] Der Spieleabend wurde abgebrochen
    [empty] Zum Spieleabend kamen zu wenige
    [unstarted] Der Spieleabend wurde nicht rechtzeitig gestartet
   *[played] Der Spieleabend ist vorbei
}
night-ended-early = Er endete früher, weil weniger als { $fewest } Leute übrig waren.
night-you-missed = Du hast diese Partie verpasst. Karten bekommst du erst wieder, wenn du 🪑 drückst.
night-privacy = Ein Spieleabend speichert dieselben Daten wie ein Tisch und deine Punkte, bis 3 Tage nach seinem Ende.
night-ladder = Rangliste
night-more = … und { $count } weitere. 📊 zeigt deinen Platz.
night-ties = Bei Gleichstand zählt der Platz in der letzten Partie, dann die mittlere Zeit.
button-night-place = Mein Rang
button-night-web = Im Browser starten

## Private answers. Each must fit on one line of 200 characters.

night-opened = Die Anmeldung ist offen.
night-joined = Du bist dabei.
night-joined-late = Du bist ab der nächsten Partie dabei.
night-left = Du hast den Spieleabend verlassen.
night-removed = { $name } ist beim Spieleabend nicht mehr dabei.
night-own-place = Du bist auf Platz { $place } von { $count }, mit { $points }
night-no-place = Du hast an diesem Abend noch keine Partie beendet.
night-no-cards = Du hast gerade keine Karten. Sie kommen mit der nächsten Partie.
night-in-group = Schick /night in einer Gruppe. Für ein paar Freunde gibt dir /new hier eine Einladung.
night-already = Hier gibt es schon einen Spieleabend. Mit /join bist du dabei, und der Gastgeber kann /stop senden.
night-in-the-way = Hier läuft ein Spieleabend. Mach mit /join mit, oder schick /new in einem anderen Thread oder Thema oder direkt an mich.
night-table-open = Hier ist ein Tisch offen. Spielt ihn zu Ende oder schick /stop, oder gib dem Abend eine Uhrzeit wie at=21:00.
night-over = Dieser Spieleabend ist vorbei.
night-under-way = Der Spieleabend hat begonnen.
night-last-round = Die letzte Partie läuft schon, zum Einsteigen ist es zu spät.
night-already-in = Du bist schon dabei.
night-not-in = Du bist bei diesem Spieleabend nicht dabei. Drück 🪑, um mitzumachen.
night-not-there = Diese Person ist nicht dabei.
night-kicked = Du wurdest aus diesem Spieleabend entfernt.
night-kick-whom = Sag mir, wen: Schreib den Namen hinter /kick oder erwähne die Person.
night-full = Der Spieleabend ist voll: Er fasst { $most } Leute.
night-too-few = Ein Spieleabend braucht { $fewest } Leute, ich zähle { $count }. Drück 🪑, um mitzuspielen.
night-too-big = Privat schaffe ich gerade { $fits } Leute, und ihr seid { $count }. { $web ->
    [yes] Im Browser passen alle: Der Gastgeber kann 🌐 drücken.
   *[no] Mit web würden alle passen, aber wer mich betreibt, muss WEB_URL setzen.
}
night-no-room = Ich schaffe gerade niemanden mehr. Drück 🪑 in ein paar Minuten noch einmal.
night-is-live = Ein Spieleabend läuft live oder im Browser, async geht also nicht.
night-no-talk = { $option } spielt man durch Schreiben in der Gruppe, und die Tische eines Spieleabends sind nicht dort.
night-table-size = An den Tischen sitzen { $fewest } bis { $most } Leute, was dieses Spiel oder seine Optionen nicht erlauben.
night-bad-rounds = Ein Spieleabend hat 1 bis { $most } Partien, nicht „{ $typed }“.
night-needs-zone = Ich kenne deine Zeitzone nicht. Ergänze die nächste Großstadt, etwa zone=London, oder stell sie mit /settings im privaten Chat ein.
night-time-unclear = „{ $typed }“ verstehe ich nicht als Uhrzeit. Versuch 21:00, Freitag 21:30 oder in 20 Minuten.
night-time-ambiguous = Morgens oder abends? Schreib { $morning } oder { $evening }.
night-time-past = Diese Zeit ist vorbei: { $when }. Ergänze einen Tag, etwa morgen.
night-time-far = Ein Spieleabend darf höchstens { $days } Tage entfernt sein.
night-time-clocks-change = In dieser Nacht wird die Uhr umgestellt, { $time } gibt es also zweimal oder gar nicht. Wähl eine andere Zeit.

## What people may type after /night, as lists of single words. Days and months come from Babel.

night-typed-option =
    .rounds = partien, partie
    .at = um, beginn, wann
    .weekly = wöchentlich
    .zone = zeitzone
    .now = jetzt, sofort
    .every = jeden
night-typed-time =
    .in = in
    .today = heute
    .tonight = nacht, nachts
    .tomorrow = morgen
    .next = nächsten
    .am = morgens, früh, vormittags
    .pm = abend, abends, nachmittag, nachmittags
    .noon = mittag, mittags
    .midnight = mitternacht
    .and = uhr
    .filler = um, diesen
