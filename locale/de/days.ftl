zone-question = An welchem dieser Orte ist es so spät wie bei dir?
zone-guess = Hast du dieselbe Zeit wie { $place }? Wenn nicht, drück auf deine Stadt oder tipp sie ein. Sobald ich es weiß, klingle ich nicht von { $start } bis { $end }, und deine Zeit läuft dann nicht ab.
zone-by-time = Wie spät ist es bei dir? Von der Sommerzeit weiß ich dann nichts. Besser tippst du die nächste Großstadt: /settings zone=Adelaide
quiet-title = Ruhezeit
quiet-on = Ruhe von { $start } bis { $end }. Bei dir ist es { $time } ({ $zone }).
quiet-no-zone = Ruhe von { $start } bis { $end }, sobald ich deine Zeitzone kenne.
quiet-off = Keine Ruhezeit: Ich kann jederzeit klingeln.
quiet-change = Ändern kannst du das mit /settings.
quiet-how = In der Ruhezeit klingeln Spiele über Tage nicht, und deine Fristen warten bis eine Stunde danach. Du kannst auch tippen: /settings zone=Lisbon quiet=22:30-7
quiet-not-understood = „{ $typed }“ kenne ich weder als Zeitzone noch als Uhrzeit. Probier /settings zone=Lisbon quiet=22:30-7 oder eine Abweichung wie UTC+5:30.
quiet-bad-hours = Die Ruhezeit braucht zwei verschiedene Uhrzeiten, höchstens { $most } Stunden auseinander, etwa quiet=22:30-7.
button-elsewhere = Woanders
button-zone-yes = Ja, { $place }
button-other-times = Andere Zeiten
button-zone = Zeitzone
button-quiet-on = Ruhezeit einhalten
button-quiet-off = Keine Ruhezeit
button-quiet-edge = { $edge ->
    [start] Von { $time }
   *[end] Bis { $time }
}
weekdays = Mo, Di, Mi, Do, Fr, Sa, So
typed-quiet-hours = zeitzone, ruhezeit, ruhe, von, uhr
typed-until = bis
likely-places = berlin, london, athens, new_york
place =
    .los_angeles = Los Angeles
    .denver = Denver
    .mexico_city = Mexiko-Stadt
    .chicago = Chicago
    .bogota = Bogotá
    .new_york = New York
    .santiago = Santiago
    .sao_paulo = São Paulo
    .buenos_aires = Buenos Aires
    .london = London
    .madrid = Madrid
    .paris = Paris
    .rome = Rom
    .berlin = Berlin
    .athens = Athen
    .istanbul = Istanbul
    .dubai = Dubai
    .kolkata = Delhi
    .singapore = Singapur
    .tokyo = Tokio
    .sydney = Sydney

until-for = Frist für { $names }:
time-is-up = Deine Zeit ist um, aber solange der Tisch auf die anderen wartet, kannst du noch ziehen.

button-whole-game = Ganzes Spiel
collect-question = Was sammelst du?
collect-how = Drück ein 🎯, dann gebe ich für dich weiter und rufe. Du kommst nur zum Zuschlagen wieder.
hand-or-pick = Oder spiel Karte für Karte.
order-whole-game = Ich sammle für dich: { $target }, und in jeder weiteren Runde das Beste.

missed-passes = Für dich weitergegeben: { $cards }
missed-hands = Während du weg warst, { $count ->
    [one] ging eine Runde zu Ende:
   *[other] gingen { $count } Runden zu Ende:
}
missed-hand = Runde { $hand }: { $who ->
    [you] Du hast verloren.
    [nobody] Niemand hat verloren.
   *[other] { $name } hat verloren.
}
missed-cost-nothing = Das hat dich nichts gekostet.
missed-cost-game = Damit bist du ausgeschieden.
missed-cost-letters = { $count ->
    [one] Nach dieser Niederlage
   *[other] Nach diesen { $count } Niederlagen
} stehst du bei { $letters }.
missed-cost-cards = { $count ->
    [one] Für diese Niederlage
   *[other] Für diese { $count } Niederlagen
} hast du { $cards } gezogen und jetzt insgesamt { $total }.
