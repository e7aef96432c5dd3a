command-new = Einen Tisch öffnen
command-play = Sofort ein kurzes Spiel gegen Computer spielen
command-join = Mitspielen, hier oder per Einladungscode
command-leave = Den Tisch verlassen
command-go = Das Spiel starten
command-hand = Meine Karten noch mal zeigen
command-games = Meine Tische anzeigen
command-stop = Das Spiel abbrechen (Gastgeber oder Admin)
command-kick = Jemanden vom Tisch entfernen (Gastgeber oder Admin)
command-rules = Die Regeln dieses Tischs oder eines Spiels erklären
command-help = Erklären, wie ich funktioniere
command-language = Meine Sprache wählen
command-settings = Die Einstellungen dieses Chats ändern
command-notify = Bescheid geben, wenn der nächste Tisch öffnet
command-stats = Statistik und Bestenliste zeigen
command-privacy = Erklären, was gespeichert wird
command-forgetme = Alle meine Daten sofort löschen
command-start = Hallo sagen und eine Proberunde anbieten
parameter-game = schlafmütze, korken, schwein, burro, löffeln… (/help zeigt alle)
parameter-options = Hausregeln, zum Beispiel: hands=3 bots=2 async
parameter-code = Ein Einladungscode
parameter-player = Wer gemeint ist
parameter-seconds = Von 0,1 bis 1, oder 0 für keinen
parameter-language = Name oder Kürzel, etwa Deutsch oder de

welcome =
    Hi! Ich teile Karten aus für Schlafmütze und andere schnelle Spiele.
    🎴 Gib Karten weiter, bis du vier Gleiche hast.
    ✋ Dann schlag zu. Alle müssen hinterher, und wer am langsamsten ist, verliert.
    🎭 Oder bluff mit einem ähnlichen Wort und schau, wer reinfällt.
    Lust auf eine Minute Proberunde gegen den Computer?
hello =
    Hi! Ich teile Karten aus für Schlafmütze und andere schnelle Spiele: vier Gleiche sammeln, zuschlagen, bloß nicht trödeln.
    Mit ▶️ öffnet ihr einen Tisch. Alles Weitere steht unter /help.
button-practice = Proberunde
button-new = Tisch öffnen
button-play = Gegen Computer spielen
button-with-friends = Mit Freunden spielen
nothing-waits = Gerade wartet nichts auf dich. Lust auf ein Spiel? Den Rest erklärt /help.
button-add-to-group = Hol mich in eine Gruppe
help =
    Gib Karten weiter, bis du einen Satz hast, und schlag dann zu ✋. Alle müssen hinterher, und wer am langsamsten ist, verliert. In einer Gruppe zählt auch jede Reaktion auf den Stapel oder den Ruf als Schlag.
    Spiele: { $games }.
    Zum Beispiel /new burro hands=3, oder /new async für ein Spiel über Tage. Im Privatchat bekommst du mit /new eine Einladung für Freunde.

lack-admin = Mach mich zum Admin, dann zählen Reaktionen als Schlag. Bis dahin nehmt den ✋-Button.
lack-reactions = Reaktionen sind hier aus, also schlagt mit dem ✋-Button zu.
lack-view = Ich brauche das Recht, diesen Kanal zu sehen.
lack-send = Ich brauche das Recht, diesen Chat zu sehen und darin zu schreiben. Frag einen Admin.
lack-react = Lass mich Reaktionen hinzufügen, dann reicht zum Zuschlagen ein Tipp.
lack-history = Lass mich den Nachrichtenverlauf lesen, sonst kann ich keine Reaktionen hinzufügen.
lack-attach = Lass mich Bilder senden, dann bekommt ihr Zielfotos.

language-choose = In welcher Sprache soll ich mit dir reden?
language-for-chat = Mit 👥 legt ein Admin die Sprache für neue Tische in diesem Chat fest.
language-set-for-chat = Neue Tische in diesem Chat sind ab jetzt auf Deutsch.
prefer-title = Deine Einstellungen
prefer-pictures = Bilder: { $value ->
    [on] immer, auch live
    [off] nur Text
   *[auto] außer bei Live-Karten
}
prefer-records = Statistik: { $value ->
    [off] aus
   *[on] an (drücken: löschen und aus)
}
settings-title = Einstellungen dieses Chats
settings-default = /new öffnet: { $setup }
settings-language-auto = Wie Gastgeber
settings-rules = Spiel und Hausregeln
settings-starters = Tische öffnen dürfen: { $admins ->
    [on] Admins
   *[off] alle
}
settings-polite = Jugendfrei: { $value ->
    [on] an
   *[off] aus
}

games-title = Deine Tische
games-state = { $state ->
    [you] wartet auf dich
    [out] du bist raus
    [lobby] noch nicht gestartet
   *[others] wartet auf andere
}
games-unreadable = { $tables ->
    [one] Einen Tisch kann diese Version des Bots nicht lesen. Sobald es geht, steht er wieder hier.
   *[other] { $tables } Tische kann diese Version des Bots nicht lesen. Sobald es geht, stehen sie wieder hier.
}
stats-chat = Dieser Chat
stats-none = Noch keine Spiele.
stats-games = { $count ->
    [one] 1 Spiel
   *[other] { $count } Spiele
}
stats-wins = { $count ->
    [one] 1 Sieg
   *[other] { $count } Siege
}
stats-slaps = Schnellster Schlag: { $fastest } · Median: { $median }
stats-bluffs = Gelungene Bluffs: { $landed } · reingefallen: { $fooled }
stats-rank = { $place }. { $name } · { $wins } von { $games } gewonnen
stats-opt-out = Willst du nicht in der Statistik stehen, schick mir privat /settings.

button-erase = Meine Daten löschen…
erase-question = Namen, Einstellungen und Statistik löschen und dich aus allen Spielen nehmen? Das lässt sich nicht rückgängig machen.
button-erase-confirm = Ja, alles löschen
button-erase-cancel = Nein, behalten
erase-cancelled = Es wurde nichts gelöscht.
erase-expired = Die Frage ist zu alt, deshalb wurde nichts gelöscht. Mit /privacy kannst du neu fragen.
privacy =
    Was ich speichere, und wie lange:
    • An einem Tisch: deine Konto-ID, deinen Namen, einen Hash deines Benutzernamens, Sprache, Karten und Schlagzeiten sowie ID und Namen des Chats. 3 Tage nach dem Ende ist das weg.
    • An welchen Tischen du saßt: 60 Tage nach dem letzten. Eine Bitte per /notify: bis ich dir Bescheid gebe, oder 30 Tage nach der letzten im Chat.
    • Deine Einstellungen (mit Zeitzone und Ruhezeit, falls du sie angibst), deine Statistik und die jedes Chats: bis sie gelöscht werden.
    Was du schreibst, speichere ich nie, außer einer Strafe, die du festlegst. Wer auf einer anderen Plattform mitspielt, sieht nur deinen Namen. Über Tage kann deine Frist verraten, wann deine Nacht endet.
    /forgetme löscht dich sofort und überall. Nur ein Rauswurf von einem noch laufenden Tisch bleibt, als Hash. Mit /settings im Privatchat schaltest du die Statistik aus.

terminal-player = Gast
terminal-key = { $role ->
    [slap] Leertaste ({ $keys }) zuschlagen
    [bluff] { $keys } bluffen
    [word] { $keys } Wort sagen
   *[card] { $keys } Karte weitergeben
}
terminal-keys = /help Befehle · q beenden
terminal-shout = Du musst auch das Wort sagen: Drück das richtige von dreien.
terminal-busy = Es läuft ein Spiel. Beende es erst mit /stop.
terminal-help =
    Hier spielst du allein gegen den Computer. Drück die Taste, die neben einem Button steht.
    /new · Ein neues Spiel austeilen, etwa /new burro hands=3. Spiele: { $games }.
    /rules · Die Regeln dieses oder eines anderen Spiels erklären
    /hand · Meine Karten noch mal zeigen
    /stop · Das Spiel abbrechen
    /language · Die Sprache ändern, mit einem von { $languages }
terminal-watching = q beenden
terminal-no-token =
    Es ist kein Bot-Token gesetzt, also gibt es hier ein Spiel gegen den Computer.
    Im Browser spielst du stattdessen mit `tappo web`.
    Für Tappo in einer Gruppe hol dir ein Token vom @BotFather auf Telegram oder aus dem Discord Developer Portal und setz TELEGRAM_TOKEN oder DISCORD_TOKEN in .env. Die Schritte stehen in docs/hosting.md.
