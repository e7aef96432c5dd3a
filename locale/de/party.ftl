## A party: the people who stay together from one game to the next.

command-party = Zeigen, wer dabei ist, und den Gesamtstand
party-points = { NUMBER($points, maximumFractionDigits: 1) }
party-score = Gesamtstand: { $scores }
party-ready = Bereit für noch ein Spiel: { $names }. Drück 🔁, um mitzuspielen.
party-seat-kept = Du hast einen Platz im nächsten Spiel.
party-in-line = Der Tisch ist voll. Du bist Nummer { $place } in der Schlange und rückst nach, sobald Platz ist.
party-welcome = { $stage ->
    [lobby] Für dich ist ein Platz frei.
    [game] Gerade läuft ein Spiel. Schau zu, im nächsten hast du einen Platz.
   *[over] Im nächsten Spiel ist ein Platz für dich frei.
}
party-welcome-full = Der Tisch ist voll. Du kannst zuschauen und wärst Nummer { $place } in der Schlange.
party-sitting-out = Du setzt dieses Spiel aus und bleibst in der Spielrunde.
party-host-absent = Wer den Tisch leitet, ist gerade weg.
party-host-away = { $name } ist weg, also kannst du den Tisch vorerst leiten.
party-watch-link-replaced = Der alte 📺-Link gilt nicht mehr. Den neuen gibt es am Tisch.
party-closed = Diese Spielrunde nimmt niemanden mehr auf.
party-full = Diese Spielrunde hat { $most } Leute, mehr geht nicht.
party-line-full = Es warten schon { $most } Leute, mehr geht nicht. Versuch es beim nächsten Spiel wieder.
party-over = Diese Spielrunde ist vorbei. Mach einen neuen Tisch auf.
party-host-only = Das kann nur, wer den Tisch leitet.
party-code-wrong = Diesen Code kenne ich nicht. Er wechselt stündlich, lies ihn noch mal vom Bildschirm ab.
party-rename-later = Deinen Namen kannst du zwischen zwei Spielen ändern.
party-guests-only = Dein Name und dein Platz gehören zu deinem Chat-Konto.
button-new-invite = Neue Einladung
button-new-watch-link = Neuer Zuschauer-Link
button-close-party = Keine Neuen
button-open-party = Neue zulassen

# On the page, which puts each one's symbol in front.
party-label =
    .everyone = Die Spielrunde
    .score = Gesamtstand
    .ready = bereit
    .playing = spielt
    .in-line = wartet
    .sitting-out = setzt aus
    .gone = abwesend
    .sit-out = Dieses Spiel aussetzen
    .play-next = Beim nächsten mitspielen
    .other-game = Anderes Spiel
    .rename = Namen ändern
    .move-seat = In anderen Browser wechseln
    .move-hint = Öffne dort diesen Link oder scanne ihn. Wer ihn hat, spielt deine Karten, also behalte ihn für dich.
    .already-in = Schon in einem anderen Browser dabei? Über sein Menü holst du deinen Platz hierher.
    .code = Code
    .code-hint = Oder gib den Code ein auf
    .television = Diesen Bildschirm als Fernseher nutzen
    .television-hint = Gib auf dem Fernseher den Code ein oder öffne dort diesen Link.
    .invite-on-screens = Einladung allen Zuschauern zeigen
    .replace-question = Der alte Link gilt dann nicht mehr. Wer schon dabei ist, bleibt.
    .remove-question = Die Person verlässt die Spielrunde und kann nicht zurück.
