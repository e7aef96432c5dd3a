button-seat = Mein Platz
button-watch = Zuschauen
web-lobby = Gespielt wird im Browser: Setz dich hier dazu und öffne dann mit 🎴 die Seite.
web-lobby-shout = Wenn jemand anders ruft, drück { $word } unter den ähnlichen Wörtern.
web-invite = Ganz ohne App: Mit diesem Link spielen Gäste in jedem Browser mit.
web-started = Es läuft im Browser, mit { $names }. 🎴 bringt dich zu deinem Platz, und mit 📺 können alle zuschauen.
web-seat = Dieser Tisch spielt im Browser, und 🎴 bringt dich zu deinem Platz. Der Link gehört nur dir, gib ihn nicht weiter.
web-nudge = Das Spiel beginnt, und der Tisch wartet auf dich. Drück 🎴 innerhalb von { $wait }, sonst spielt ein Computer für dich, bis du kommst.
web-away = Ein Computer spielt für dich. Mit 🎴 holst du dir deinen Platz zurück.

web-off = Hier gibt es keine Tische im Browser, also gehen web, count und silent nicht. Wer mich betreibt, kann sie mit WEB_URL einschalten.
web-not-in-terminal = web, count und silent spielt man im Browser: Starte tappo web.
talk-not-in-terminal = Bei { $option } redet man mit Leuten in einem Gruppenchat, deshalb geht das hier nicht.
web-has-guests = Für { $names } geht es nur im Browser, also muss der Tisch dort bleiben. Der Gastgeber kann Gäste mit /kick entfernen.
web-no-talk = Bei { $option } schreibt man in die Gruppe, deshalb geht das im Browser nicht. Lass { $option } oder web weg.
web-moves-on-page = Dieses Spiel läuft im Browser. /hand bringt dich zu deinem Platz.

web-rules = Gespielt wird im Browser, wo jeder Schlag auf dem eigenen Bildschirm gestoppt wird. Die erste Runde wartet bis zu { $wait }, bis alle die Seite offen haben. Wer dann fehlt, wird so lange von einem Computer vertreten.
web-rules-silent-aim = Gib Karten weiter, bis du { $set } hast, und schlag dann wortlos zu: Die anderen müssen es merken.
web-rules-silent = Hier ruft niemand. { $grab ->
    [corks] Stattdessen verschwindet leise ein Korken.
    [spoons] Stattdessen verschwindet leise ein Löffel.
    [counters] Stattdessen verschwindet leise ein Chip.
    [cards] Stattdessen legt jemand leise die Karten ab.
   *[hands] Stattdessen landet eine Hand auf dem Stapel.
}
web-rules-feint = Ein Bluff ist eine Finte: Die Hand stoppt kurz vorher. Wer zuerst darauf zuschlägt, verliert.
web-rules-silent-wait = Haben alle einen Satz oder sind die Züge aufgebraucht, schlage ich zuerst zu. Wer meiner Hand zuvorkommt, verliert die Runde.
web-help = Mit /new web spielt ihr im Browser, gestoppt wird auf dem eigenen Handy, und Freunde brauchen keine App. Mit silent dazu wird nicht gerufen. Mit count dazu wandern die Karten auf drei.
web-offer-count = Auf drei weitergeben
web-privacy = Für Tische im Browser speichere ich auch den Schlüssel zu deinem Platz, bis du gehst oder der Tisch weg ist. In Telegram prüfe ich das Profil, das es der Seite übergibt, und behalte nichts davon. Wer den 📺-Link oder die Einladung hat, sieht Namen und Punkte, nie deine Karten. Gäste haben keine Statistik und können ihren Namen im Menü der Seite löschen.
web-stats-slaps = Bestzeit im Browser: { $fastest } · Median: { $median }
