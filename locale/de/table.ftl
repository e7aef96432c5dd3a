button-join = Mitspielen
button-leave = Verlassen
button-computer = Computer dazu
button-fewer-computers = Ein Computer weniger
button-rules = Regeln
button-invite = Einladen
button-start = Los
button-back = Zurück
button-queue = Zur Revanche
button-slap = Zuschlagen
button-bluff = Bluffen
button-look = Ansehen
button-cancel-order = Nicht mehr sammeln
button-hand = Meine Karten
button-dm = Privatchat öffnen
button-return = Bin wieder da
button-rematch = Revanche

seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
duration = { $count } { $unit ->
    [days] { $count ->
        [one] Tag
       *[other] Tage
    }
    [hours] Std
    [minutes] min
   *[seconds] s
}
until = Frist:
moment = { $day }. { $month ->
    [1] Jan.
    [2] Feb.
    [3] März
    [4] Apr.
    [5] Mai
    [6] Juni
    [7] Juli
    [8] Aug.
    [9] Sep.
    [10] Okt.
    [11] Nov.
   *[12] Dez.
}, { $time } UTC
labelled = { $label }: { $text }
score-kilos = { $kilos } kg
score-cards = { $count ->
    [one] 1 Karte
   *[other] { $count } Karten
}
courts = Bube, Dame, König
    .french = B, D, K
    .latin = B, R, K
    .latin-names = Bube, Reiter, König

lobby-minutes = Etwa { $minutes ->
    [one] eine Minute.
   *[other] { $minutes } Minuten.
}
lobby-days = Über Zeitzonen hinweg etwa { $days ->
    [one] ein Tag
   *[other] { $days } Tage
} mit 🎯, oder { $picking } Karte für Karte. Mit 🎯 gebe ich für dich weiter.
lobby-players = Am Tisch: { $count } (für { $fewest } bis { $most })
lobby-expected = Ohne Platz, bis ich privat schreiben kann: { $names }. Drück 🪑 und starte oder erlaube dann den Privatchat.
lobby-needs = { $count ->
    [one] Es fehlt noch eine Person. 🤖 holt einen Computer dazu.
   *[other] Es fehlen noch { $count } Leute. 🤖 holt einen Computer dazu.
}
lobby-no-reactions = Schlag mit dem ✋-Button zu: Reaktionen zählen nur, wo ich Admin bin und die Gruppe sie erlaubt.
lobby-no-typing = Ich kann hier nicht mitlesen. Drück also das Wort oder schreib es mir privat.
lobby-started = Es läuft, mit { $names }. Die Karten schicke ich euch privat.
lobby-closed = { $why ->
    [expired] Niemand hat angefangen, also habe ich den Tisch abgeräumt. /new öffnet einen neuen.
    [empty] Alle sind gegangen. /new öffnet einen neuen Tisch.
   *[stopped] Dieser Tisch wurde geschlossen. /new öffnet einen neuen.
}
invite = Leite das an deine Leute weiter. Sie schicken es mir privat, in jeder App, in der es mich gibt:

pile-title = Runde { $hand }
pile-final = Runde { $hand }: das Finale
pile-middle = { $grab ->
    [corks] { $count ->
        [one] Ein Korken in der Mitte
       *[other] { $count } Korken in der Mitte
    }
    [spoons] { $count ->
        [one] Ein Löffel in der Mitte
       *[other] { $count } Löffel in der Mitte
    }
    [counters] { $count ->
        [one] Ein Chip in der Mitte
       *[other] { $count } Chips in der Mitte
    }
    [cards] Beim Ruf Karten ablegen
   *[hands] Hände auf den Stapel
}
pile-left = { $count ->
    [one] noch eine Karte im Stapel
   *[other] noch { $count } Karten im Stapel
}
pile-hands-left = { $count ->
    [0] letzte Runde
    [one] danach noch eine Runde
   *[other] danach noch { $count } Runden
}
pile-out = Raus: { $names }
pile-how = Deine Karten kommen privat. Hast du { $set } oder ruft jemand, drück ✋.
pile-how-shout = Deine Karten kommen privat. Hast du { $set }, drück ✋ zum Rufen.
how-to-shout = Wenn jemand ruft, drück { $word } unter den drei Wörtern. ✋ allein reicht nicht.
pile-no-reactions = Hier zählt nur ✋, keine Reaktion.
pile-reactions = Vorsicht: Jede Reaktion auf diese Nachricht zählt als Schlag.
pile-unreachable = { $names } erreiche ich privat nicht. Mit 🎴 gibt’s die Karten.
waiting-for = Wir warten auf { $names }

hand-title = Runde { $hand }, Zug { $number }
hand-pick = Wähl eine Karte für { $to }.
trap-warning = Schlag zu bei { $word } Ein ähnliches Wort wie { $bluff } ist eine Falle.
hand-keep = { $card } musst du diesen Zug behalten. Wähl eine andere Karte für { $to }.
hand-clock = Du hast { $clock }.
hand-passed-for-you = Deine Zeit war um, also habe ich { $card } für dich weitergegeben.
pick-breaks-set = Damit ist dein Satz kaputt! Drück noch mal, oder ruf mit ✋.
talk-warning = Antworte { $names } nicht in der Gruppe: Sonst bist du raus und deinen Platz los.
hand-picked = Du gibst { $card } an { $to }. Du kannst noch wechseln.
hand-set = Du hast { $set }: Drück ✋ und ruf!
hand-wait = Warte auf meinen Ruf.
hand-passes-left = { $unit ->
    [laps] { $count ->
        [one] Letzter Umlauf!
       *[other] Noch { $count } Umläufe.
    }
   *[passes] { $count ->
        [one] Letzter Zug!
       *[other] Noch { $count } Züge.
    }
} Hat bis dahin niemand gerufen, rufe ich, und alle schlagen zu.
hand-not-your-turn = Warte, bis du dran bist.
hand-order = Ich sammle für dich: { $target }
hand-away = Du hast drei Züge verpasst, deshalb spielt ein Computer für dich. Komm zurück, wann du willst.
order-best = das Beste
reminder = Der Tisch wartet noch auf dich.
coach = { $step ->
    [pass] Behalte Karten mit gleichem Wert und gib eine weiter, die du nicht brauchst.
    [bluff] Probier 🎭: Damit rufst du etwas Ähnliches wie { $bluff } Wer darauf zuschlägt, verliert.
    [set] Dein Satz ist komplett. Schlag zuerst zu, dann müssen die anderen hinterher.
   *[slap] Aufgepasst: Schlag sofort zu bei { $word } Bei jedem anderen Wort hältst du still.
}
coach-wait = Halt den Finger über ✋, aber drück noch nicht. Das Wort kommt in ein paar Sekunden in einer neuen Nachricht.
coach-done = Das ist schon alles: weitergeben, zuschlagen, bluffen, und bei ⚡ auf meinen Ruf warten. Bereit für ein echtes Spiel?

cry-by = Gerufen von { $name }
cry-by-bot = Ich rufe: Alle schlagen zu!
cry-say-it = Beim echten Ruf drück sein Wort: ✋ allein reicht nicht, und ein falsches Wort kostet { $cost }.
showdown = { $why ->
    [limit] Die Züge sind aufgebraucht, also rufe ich.
    [rerun] Gleich kommt der Ruf noch einmal.
   *[sets] Alle haben einen Satz, also rufe ich.
}
wait-rule = Schlag erst zu bei { $word } Alles davor ist ein Fehlstart und kostet die Runde.
sealed-moved = Jemand hat etwas gerufen.
sealed = Wenn du bereit bist, drück 👀: Ein paar Sekunden später erscheint ein Wort. Bei { $word } schlägst du zu, so schnell du kannst. Sonst hältst du still.
sealed-opening = Achtung…
sealed-done = Das Wort war { $word } Wie es ausging, erfährst du, wenn alle nachgesehen haben.
sealed-false-start = Fehlstart: Du hast zugeschlagen, bevor du das Wort sehen konntest.
sealed-called = Dein Ruf: { $word } Das Ergebnis kommt, wenn alle nachgesehen haben.
sealed-bluffed = Dein Bluff: { $word } Die Karten ruhen, bis alle nachgesehen haben.

result-title = Ende von Runde { $hand }
result-caller = { $name } hat gerufen, mit { $cards }
result-at-limit = Die Züge waren aufgebraucht, also hat der Bot gerufen.
result-all-sets = Alle hatten einen Satz, also hat der Bot gerufen.
result-not-in-time = zu spät
result-early = Fehlstart
result-unopened = zu spät nachgesehen
result-excused = der Ruf kam nicht an
result-slowest = { $time } · { $grab ->
    [corks] war am langsamsten und hat keinen Korken.
    [spoons] war am langsamsten und hat keinen Löffel.
    [counters] war am langsamsten und hat keinen Chip.
    [cards] hat die Karten zuletzt abgelegt.
   *[hands] war am langsamsten und liegt ganz oben.
}
result-too-late = { $grab ->
    [corks] war zu langsam und hat keinen Korken.
    [spoons] war zu langsam und hat keinen Löffel.
    [counters] war zu langsam und hat keinen Chip.
    [cards] war zu langsam und hält die Karten noch.
   *[hands] war zu langsam und liegt ganz oben.
}
result-by-lot = Mehrere waren zu spät, also entschieden verpasste Züge und dann das Los.
result-race-over = Wer übrig bleibt, hat nur { $grace } länger als die Person davor.
result-never-looked = Wer bis zur Frist nicht nachsieht, gilt als am langsamsten.
result-needs-word = Ein Schlag zählt nur mit dem Wort.
result-needs-slap = Das Wort zählt nur mit einem Schlag.
result-lost-by-word = { $time } · hat ein falsches Wort gedrückt und wegen der { $cost } Strafzeit verloren. Der Ruf war { $word }
result-only-wrong-words = hat ein falsches Wort gedrückt und das richtige nicht mehr geschafft. Der Ruf war { $word }
result-wrong-words = Darin stecken { $cost } für { $count ->
    [one] ein falsches Wort.
   *[other] falsche Wörter.
}
result-rough = Ich hing kurz, deshalb sind manche Zeiten ungenau.
result-retimed = Der Ruf war in dem Chat gerade erst angekommen, deshalb zählt die Zeit ab dem ersten Senden.
result-false-slap = hat ohne Satz zuerst zugeschlagen.
result-false-start = Fehlstart: hat zugeschlagen, bevor das Wort zu sehen war.
result-fooled = ist auf den Bluff von { $name } reingefallen: { $word }
result-fooled-early = Fehlstart, und damit auf den Bluff von { $name } reingefallen: { $word }
result-fooled-first = Das ist mehreren passiert, und die schnellste Hand verliert: { $time }.
result-stood-in = Für { $name } hat ein Computer gespielt.
result-stand-in = Computer für { $name }
result-redeal = { $why ->
    [undelivered] Der Ruf kam nicht bei allen an, also verliert niemand.
   *[no_call] Vierzig Züge und kein Ruf, also verliert niemand.
}
result-letters = { $name } steht jetzt bei { $letters }.
result-drew-none = { $name } zieht { $card }: +{ $kilos } kg, insgesamt { $total } kg.
result-drew-counted = { $name } zieht { $card }: eine Karte mehr.
result-drew-parfum = { $name } zieht { $card }, das Parfüm: { $removed ->
    [0] nichts zum Wegnehmen.
   *[other] −{ $removed } kg, bleiben { $total } kg.
}
result-drew-flush = { $name } zieht { $card } und spült: { $removed ->
    [0] nichts zum Wegspülen.
   *[other] die ganzen { $removed } kg sind weg!
}
result-out = Ausgeschieden: { $name }.
talk-way-back = Du kannst wieder rein: Schreib in die Gruppe, und wer vom Tisch dir antwortet, verliert den Platz an dich.

news-seat_taken = { $name } hat { $other } geantwortet und ist raus. { $other } übernimmt den Platz samt Karten und Buchstaben.
news-kilos_taken = { $name } hat auf die Frage von { $other } geantwortet und übernimmt { $kilos } kg.
news-splash = Platsch! { $name } fliegt in voller Montur in den Pool und aus dem Spiel.
news-left = { $name } hat den Tisch verlassen.
news-bluff_failed = { $name } blufft umsonst mit { $word } Weiter geht’s.
news-rerun = Ich war kurz weg, deshalb wird das Zuschlagen wiederholt. Wartet auf den Ruf!

standings-title = Endstand
standings-ending = { $ending ->
    [last_one] Nur eine Person ist übrig.
    [pile_empty] Der Stapel ist leer.
    [hands] { $hands ->
        [one] Die eine Runde ist gespielt.
       *[other] { $hands } Runden sind gespielt.
    }
    [computers_left] Es waren nur noch Computer übrig, also endet das Spiel ohne Sieg.
    [stalled] Zwei Runden nacheinander endeten ohne Ruf.
    [deserted] Niemand hat mehr gespielt, also gewinnt und verliert niemand.
   *[stopped] Das Spiel wurde abgebrochen, also gewinnt und verliert niemand.
}
standings-left = gegangen
standings-loser = { $name } verliert
standings-ties = Bei Gleichstand zählt, wer öfter gerufen hat, dann der schnellere Schlag im Schnitt.
standings-fastest = Schnellster Schlag: { $name }, { $time }
standings-bluffer = Am besten geblufft: { $name }, { $count } Treffer
