opened = Der Tisch ist offen.
started = Los geht’s!
changed = Geändert.
computer-added = Ein Computer setzt sich dazu.
seated = Du hast einen Platz am Tisch { $table }.
seated-here = Du hast einen Platz. Privat erreiche ich dich nicht, also zeige ich dir deine Karten hier. Nur du siehst sie.
cards-come-here = Deine Karten für { $table } kommen in diesen Chat.
left = Du hast { $table } verlassen.
kicked = { $name } sitzt nicht mehr am Tisch.
you-were-kicked = Du wurdest vom Tisch { $table } entfernt.
still-kicked = Du wurdest aus dieser Spielrunde entfernt.
stopped = { $table } wurde abgebrochen.
hand-sent = { $where ->
    [dm] Ich habe dir deine Karten privat geschickt. Falls nichts ankam, erlaube meine Nachrichten.
   *[here] Hier sind deine Karten.
}
picked = Du gibst { $card } weiter
done-called = Du hast gerufen!
done-bluffed = Du hast geblufft!
done-slapped = Zugeschlagen!
done-slap-lost = { $reason ->
    [fooled] Das war ein Bluff, du verlierst die Runde.
   *[false_slap] Du hattest keinen Satz, du verlierst die Runde.
}
done-half_slapped = Halb geschafft: Du brauchst den Schlag und das Wort.
done-wrong_word = Falsches Wort! Das kostet dich { $cost }.
done-false_start = Fehlstart! Du musstest auf das Wort warten.
see-my-dm = Ich habe es dir privat geschickt.
which-table = { $action ->
    [leave] Welchen Tisch willst du verlassen?
    [stop] Welches Spiel soll ich abbrechen?
    [go] Welches Spiel soll ich starten?
   *[other] Welcher Tisch?
}
kick-whom = Wer soll gehen?
language-set = Ab jetzt spreche ich Deutsch mit dir.
notify-comes-here = Ich sage dir hier Bescheid, wenn in { $chat } der nächste Tisch öffnet. Zum Abbestellen schick dort noch mal /notify.
notify-on = Ich schreibe dir privat, wenn hier der nächste Tisch öffnet.
notify-off = Alles klar, ich sage dir beim nächsten Tisch nicht Bescheid.
notify-lobby = Gerade hat ein Tisch geöffnet: { $table }.
forgotten = Erledigt. Du hast alle Tische verlassen, und dein Name, deine Einstellungen und deine Statistik sind gelöscht.
forgotten-in-part = Teilweise gelöscht. { $others ->
    [yes] Dein Name steht vielleicht noch an Tischen oder in Statistiken, die
   *[no] { $tables ->
        [one] Dein Name steht noch an einem Tisch, den
       *[other] Dein Name steht noch an { $tables } Tischen, die
    }
} ich gerade nicht lesen kann. Den Rest erledige ich, sobald es geht.

refusal-game_over = Das Spiel ist vorbei. /new öffnet ein neues.
refusal-not_playing = Du bist aus diesem Spiel raus.
refusal-old_hand = Der Button ist aus einer früheren Runde. Nimm die neueste Nachricht oder /hand.
refusal-old_pass = Die Karten sind schon weitergewandert. Wähl aus deinen neuen.
refusal-not_your_card = Die Karte hast du nicht. /hand zeigt deine Karten.
refusal-not_your_turn = Warte, bis du dran bist.
refusal-must_keep = Die Karte musst du einen Zug lang behalten. Wähl eine andere.
refusal-race_is_on = Jetzt nicht: Die Karten ruhen gerade.
refusal-too_early = Zu früh, der Schlag zählt nicht.
wait-for-word = Warte auf das Wort! Ein Fehlstart kostet die Runde.
refusal-too_late = Das ist schon vorbei, dein Schlag zählt nicht.
refusal-already_slapped = Dein Schlag zählt schon.
refusal-wrong_word = Falsches Wort!
refusal-word_spent = Du hast das Wort vor dem Ruf zweimal getippt, deshalb musst du es in dieser Runde drücken.
refusal-bluffs_off = An diesem Tisch wird nicht geblufft.
refusal-bluff_used = In dieser Runde hast du keinen Bluff mehr.
refusal-bluff_too_soon = Zu kurz nach dem letzten Bluff. Warte ein paar Sekunden.
refusal-look_first = Jemand hat etwas gerufen. Drück erst 👀.
refusal-already_looked = Du hast schon nachgesehen.
refusal-nothing_to_see = Gerade gibt es nichts zu sehen.
refusal-no_orders = 🎯 gibt es nur in Spielen über mehrere Tage.
refusal-bad_order = Das lässt sich in dieser Runde nicht sammeln.
refusal-no_effect = Das ändert nichts.
bluff-no-budget = In der Gruppe gab es diese Minute zu viele Nachrichten. Versuch deinen Bluff gleich noch mal.
onlooker = Du spielst an diesem Tisch nicht mit. /join bringt dir einen Platz, jetzt oder bei der Revanche.
old-button = Der Button geht nicht mehr. /hand zeigt deine Karten, und /new öffnet einen Tisch.

no-table = Hier gibt es keinen Tisch. /new öffnet einen.
no-tables = Du sitzt an keinem Tisch. /new öffnet einen.
table-gone = Den Tisch gibt es nicht mehr. /new öffnet einen neuen.
chat-busy = { $started ->
    [yes] Hier läuft schon ein Spiel. Mit /join bist du bei der Revanche dabei. Oder schick /new in einem anderen Thread oder Thema, oder mir privat für eine Einladung.
   *[no] Hier ist schon ein Tisch offen. Setz dich mit /join dazu. Oder schick /new in einem anderen Thread oder Thema, oder mir privat für eine Einladung.
}
lobby-is-closed = Der Tisch wurde geschlossen. /new öffnet einen neuen.
already-started = Das Spiel läuft schon. /join merkt dich für die Revanche vor.
under-way = Das Spiel läuft schon. /hand zeigt deine Karten.
started-without-you = Das Spiel läuft schon. Drück in der Gruppe 🪑 für einen Platz bei der Revanche.
not-started = Das Spiel hat noch nicht begonnen, also gibt es noch keine Karten. /go startet es.
already-seated = Du sitzt schon an diesem Tisch.
not-seated = Du sitzt nicht an diesem Tisch.
sit-first = Das darf nur, wer mitspielt. Mit 🪑 setzt du dich dazu.
table-full = Der Tisch ist voll: Hier passen { $most } Leute hin. Für einen zweiten schick /new in einem anderen Thread oder Thema, oder mir privat für eine Einladung.
too-many-waiting = Es warten schon zu viele. Versuch es später noch mal.
too-few = Das Spiel braucht { $fewest } Leute und hat erst { $count }. Warte auf Freunde, oder starte über 🤖 mit Computern.
still-expected = { $names } erreiche ich privat noch nicht. Bitte 🪑 drücken und dann den Privatchat starten oder erlauben.
open-my-dm = Ich muss dir erst privat schreiben können. Starte einen Chat mit mir oder erlaube meine Nachrichten, und versuch es noch mal.
open-my-dm-by-button = { $name }, ich muss dir erst privat schreiben können. Drück den Button und dann Starten.
link-seats-nobody = Über den Link bekommst du keinen Platz. Drück in der Gruppe 🪑.
async-needs-dms = Über Tage wird privat gespielt, aber { $names } erreiche ich nicht. Bitte Privatchat erlauben, gehen und neu dazusetzen.
needs-group = Bei { $option } wird in einer Gruppe geredet, also müssen alle am Tisch in ihr sein.
cannot-listen = Für { $option } muss ich hier mitlesen können. { $lack ->
    [message_content] Wer mich betreibt, muss DISCORD_MESSAGE_CONTENT=on setzen.
   *[admin] Mach mich zum Admin, oder lass meinen Privacy Mode im BotFather ausschalten.
}
host-or-admin = Das dürfen nur Gastgeber und Admins.
host-locks = Nur der Gastgeber kann den Tisch sperren oder freigeben.
rules-locked = Der Gastgeber hat die Regeln gesperrt.
start-locked = Der Gastgeber hat den Start gesperrt. Bleibt er noch { $wait } still, darfst du starten.
host-expected = { $name } hat den Tisch eröffnet, ist privat aber noch nicht erreichbar. Bleibt das noch { $wait } so, könnt ihr allein starten.
close-later = Das dürfen vorerst nur Gastgeber und Admins. Bleibt der Gastgeber noch { $wait } still, darfst du es auch.
kick-nobody = Sonst sitzt niemand am Tisch. Computer entfernst du in der Lobby mit ⚙️.
kick-not-seated = Die Person sitzt nicht an diesem Tisch.
rematch-for-players = Die Revanche ist für alle, die mitgespielt haben. Setz dich mit /join dazu, sobald sie offen ist, oder öffne mit /new einen Tisch.
admins-open-tables = In diesem Chat dürfen nur Admins einen Tisch öffnen.
polite-mode = Das Spiel ist in diesem Chat ausgeschaltet. /help zeigt die anderen.
polite-option = { $option } passt zu keinem Spiel, das es in diesem Chat gibt.
polite-games = Das Spiel kenne ich nicht. Hier gibt es: { $games }.
anonymous = Solange du anonym schreibst, weiß ich nicht, wer du bist. Wechsle zu deinem eigenen Konto.
join-needs-code = Schreib den Einladungscode dazu, also /join CODE. Oder öffne mit /new einen eigenen Tisch.
invite-wrong = Den Einladungscode kenne ich nicht. Prüf ihn, oder füg die ganze Einladung ein.
invite-expired = Die Einladung ist abgelaufen. Frag den Gastgeber nach einer neuen.
invite-tries = Zu viele falsche Codes. Versuch es in { $minutes } Minuten noch mal.
settings-for-admins = Diese Einstellungen dürfen nur Admins ändern. Für deine eigenen schick mir privat /settings.
notify-in-group = Schick /notify in der Gruppe, von der du hören willst. Oder starte hier ein Spiel.
language-unknown = „{ $typed }“ spreche ich nicht. Zur Wahl stehen: { $allowed }.
unknown-command = Den Befehl „{ $typed }“ kenne ich nicht. Meintest du /{ $nearest }?
no-such-command = Den Befehl „{ $typed }“ kenne ich nicht. /help zeigt alle.
no-such-game = Das Spiel „{ $typed }“ kenne ich nicht. Es gibt: { $games }.
no-such-option = Die Option „{ $typed }“ kenne ich nicht. Probier async, hands=3, bots=2 oder clock=45s. ⚙️ in der Lobby zeigt alle.

too-many-tables = Du sitzt an { $most } Tischen, mehr geht nicht. Spiel erst einen zu Ende oder verlass ihn mit /leave.
too-fast = Zu schnell: Ich nehme pro Person { $most } Befehle in der Minute an. Warte kurz.
bot-busy = Ich bin ausgelastet, und laufende Spiele gehen vor. Versuch es in ein paar Minuten wieder, oder spiel { $web ->
    [yes] sofort im Browser mit /new web oder über Tage mit /new async.
   *[no] über Tage mit /new async.
}
bot-busy-to-start = Ich bin ausgelastet, und laufende Spiele gehen vor. Drück ▶️ in ein paar Minuten noch mal, oder ändere unter ⚙️ den Modus und spiel { $web ->
    [yes] im Browser oder über Tage.
   *[no] über Tage.
}
try-again = Das konnte ich gerade nicht speichern. Versuch es bitte gleich noch mal.
table-unreadable = Den Tisch kann ich nicht mehr lesen. /new öffnet einen neuen.
our-fault = Bei mir ist etwas schiefgegangen, geändert hat sich nichts. Versuch es bitte noch mal.
