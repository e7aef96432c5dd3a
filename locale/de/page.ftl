page-label =
    .tagline = Weitergeben. Zuschlagen. Nicht pennen.
    .name = Dein Name
    .choose-game = Spiel
    .play-now = Gegen Computer spielen
    .play-friends = Tisch für Freunde öffnen
    .return = Zurück zu meinem Tisch
    .invite-hint = Freunde scannen das oder öffnen den Link. Eine App brauchen sie nicht.
    .invite-only-here = Dieser Link geht nur auf diesem Rechner. Damit andere Handys mitspielen können, starte tappo web mit --lan.
    .copy = Link kopieren
    .copied = Link kopiert.
    .share = Teilen
    .watch = Auf großem Bildschirm zeigen
    .watching = Du schaust zu
    .house-rules = Hausregeln
    .length = Länge eines Spiels gegen Computer
    .dropped = Das passt nicht zu diesem Spiel und fällt weg:
    .own-forfeit = Eigene Strafe
    .set = Festlegen
    .how-to-play = So geht’s
    .host-starts = Gleich geht’s los…
    .host = Gastgeber
    .you = du
    .expected = noch nicht da
    .away = ein Computer springt ein
    .out = raus
    .left = gegangen
    .picked = hat gewählt
    .choosing = wählt noch
    .your-cards = Deine Karten
    .new-card = neu
    .call = Rufen!
    .feint = Finte
    .wait = Warte…
    .hold-still = Noch nicht! Ein Fehlstart kostet die Runde.
    .slapped = Deine Hand liegt.
    .say-it = War das der Ruf? Dann drück das echte Wort.
    .you-called = Du hast gerufen! Jetzt müssen die anderen.
    .you-bluffed = Halt still und schau, wer reinfällt.
    .you-are-out = Du bist raus. Bleib und schau, wie es ausgeht!
    .stood-in = Ein Computer hat für dich gespielt.
    .clock = Sekunden zum Wählen
    .to-draw = Karten im Stapel
    .photo-finish = Zielfoto
    .you-win = Du hast gewonnen!
    .menu = Menü
    .close = Schließen
    .sound = Ton und Vibration
    .sound-only = Ton, wenn das Gerät nicht stumm ist
    .may-lock = Diese Seite kann deinen Bildschirm nicht wach halten. Tipp ab und zu darauf, sonst sperrt er sich.
    .language = Sprache
    .keys-help = 1 bis 8 wählen eine Karte, die Leertaste schlägt zu und B blufft. J, K und L sagen die Wörter bei Burro. R zeigt die Regeln und M schaltet stumm.
    .space = Leertaste
    .players = Am Tisch
    .remove = Entfernen
    .stop = Spiel abbrechen
    .stop-question = Dieses Spiel für alle abbrechen?
    .leave-question = Den Tisch verlassen? Mitten im Spiel kommst du nicht zurück und landest auf dem letzten Platz.
    .cancel = Doch nicht
    .league = Liga
    .guest-privacy = Alle, die mitspielen oder zuschauen, sehen deinen Namen. Er bleibt bis 3 Tage nach dem letzten Spiel der Gruppe gespeichert, oder solange er in der Liga steht. Im Menü löschst du ihn sofort.
    .connecting = Tisch wird gesucht…
    .reconnecting = Verbindung weg. Neuer Versuch…
    .erase-question = Deinen Namen von allen Tischen und aus diesem Browser löschen? Du verlässt damit jedes laufende Spiel. Das lässt sich nicht rückgängig machen.
    .erasing = Wird gelöscht…
    .erase-failed = Deine Daten sind noch nicht gelöscht: Der Bot hat es nicht bestätigt. Prüf deine Verbindung und versuch es in einer Minute noch mal.
    .not-sent = Keine Verbindung, das hat nicht gezählt. Versuch es wieder, sobald sie steht.
    .maybe-not-sent = Die Verbindung ist abgerissen, dein letzter Tipp hat vielleicht nicht gezählt.
    .offline = Dieses Gerät ist offline. Prüf das WLAN oder die mobilen Daten.
    .bot-down = Der Bot antwortet nicht. Vielleicht ist er aus oder in einem anderen Netz. Neuer Versuch…
    .no-websockets = Der Bot läuft, aber ein Proxy oder dieses Netz blockiert seinen WebSocket. Probier ein anderes Netz, oder sag der Person Bescheid, die ihn betreibt.
    .address-refused = Der Bot akzeptiert diese Adresse nicht. Öffne den Link, den er ausgegeben hat, oder bitte die Person, die ihn betreibt, WEB_URL zu prüfen.
    .reconnected = Du bist wieder am Tisch.
    .no-seat = Dieser Browser hat keinen Platz an dem Tisch. Öffne deinen eigenen Link noch mal, oder frag nach der Einladung.
    .home = Neues Spiel

page-closed = { $why ->
    [expired] Niemand hat angefangen, also wurde der Tisch abgeräumt.
    [empty] Alle haben diesen Tisch verlassen.
   *[stopped] Dieser Tisch wurde geschlossen.
}
page-gathering = Ausgeteilt wird, sobald alle da sind.
page-too-old = Dieser Browser ist zu alt für Tappo. Aktualisiere ihn oder nimm ein anderes Gerät. Nötig ist iOS 15.4, Chrome 105 oder Firefox 121.
page-called = { $name } hat gerufen.
page-collect = Sammle { $set }: Behalte, was passt, und gib den Rest weiter.
page-shout = Beim Ruf erscheinen hier drei Wörter. Drück auf { $word }

page-silent-wait = Schlag erst zu, wenn eine Hand auf dem Stapel landet. Alles davor ist ein Fehlstart und kostet die Runde.
page-silent-watch = Hier ruft niemand. Schlag zu, wenn eine Hand landet, nicht wenn sie vorher stoppt.
page-silent-false-start = Fehlstart: hat zugeschlagen, bevor eine Hand zu sehen war.
page-fell-for-feint = ist auf die Finte von { $name } reingefallen.
page-feint-failed = Auf die Finte von { $name } fällt niemand rein. Weiter geht’s.
page-gesture = { $gesture ->
    [bot] Meine Hand landet auf dem Stapel.
    [feint] { $name } stoppt kurz vor dem Stapel.
   *[lands] { $name } schlägt auf den Stapel.
}

page-length = { $length ->
    [short] Kurz
   *[full] Ganzes Spiel
} · { $minutes } min
page-outline-race = { $grab ->
    [corks] Schnapp dir einen Korken: Einer fehlt.
    [spoons] Schnapp dir einen Löffel: Einer fehlt.
    [counters] Schnapp dir einen Chip: Einer fehlt.
    [cards] Leg deine Karten bloß nicht zuletzt ab.
   *[hands] Deine Hand darf nicht die letzte auf dem Stapel sein.
}
page-outline-french-pile = Die 3 ist Parfüm, die 7 spült.
page-option = { $option ->
    [clock] So lange hast du, um eine Karte zu wählen.
    [hands] Nach so vielen Runden endet das Spiel.
    [grab] Wonach alle greifen.
    [deck] Welche Farben die Karten haben.
    [ciuccio] Eine Karte mehr, die in keinen Satz passt.
    [turns] Die Karten wandern nacheinander.
    [score] Ob Kilos oder gezogene Karten entscheiden, wer verliert.
    [courts] Was die Bildkarten wiegen.
    [jokers] Im Stapel lauern zwei schwere Joker.
    [flush] Diese Karte spült alle deine Kilos weg.
    [pool] Ab diesem Gewicht bist du raus.
    [forfeit] Wer verliert, muss etwas vormachen.
    [count] Auf drei wandern die Karten, fertig oder nicht.
    [silent] Niemand ruft: Du musst es selbst merken.
    [bluff] Du darfst die anderen mit einem ähnlichen Wort reinlegen.
    [level] Wie gut die Computer spielen.
   *[lang] Die Sprache der Rufe und Bluffs.
}
