## Quiet hours.

zone-question = Quale di queste città ha la tua stessa ora?
zone-guess = Hai la stessa ora di { $place }? Se no, tocca la tua città o scrivila. Così non avrai notifiche né scadenze tra le { $start } e le { $end }.
zone-by-time = Che ore sono da te? Così però non seguo l'ora legale. Per quella, scrivi la grande città più vicina: /settings zone=Adelaide
quiet-title = Ore di silenzio
quiet-on = Silenzio tra le { $start } e le { $end }. Da te sono le { $time } ({ $zone }).
quiet-no-zone = Silenzio tra le { $start } e le { $end }, appena saprò il tuo fuso orario.
quiet-off = Niente ore di silenzio: posso avvisarti a qualsiasi ora.
quiet-change = Puoi cambiare con /settings.
quiet-how = Nelle ore di silenzio le partite su più giorni non suonano, e le tue scadenze slittano a un'ora dopo la fine. Puoi anche scrivere: /settings zone=Lisbon quiet=22:30-7
quiet-not-understood = Non riconosco «{ $typed }» né come fuso né come orario. Prova /settings zone=Lisbon quiet=22:30-7, oppure un fuso come UTC+5:30.
quiet-bad-hours = Servono due orari diversi, a non più di { $most } ore l'uno dall'altro, come quiet=22:30-7.
button-elsewhere = Altrove
button-zone-yes = Sì, { $place }
button-other-times = Altri orari
button-zone = Fuso orario
button-quiet-on = Attiva il silenzio
button-quiet-off = Niente silenzio
button-quiet-edge = { $edge ->
    [start] Dalle { $time }
   *[end] Fino alle { $time }
}
weekdays = lun, mar, mer, gio, ven, sab, dom
typed-quiet-hours = fuso orario, fuso, ore di silenzio, silenzio, dalle
typed-until = fino alle, alle
likely-places = rome, london, new_york, buenos_aires
place =
    .los_angeles = Los Angeles
    .denver = Denver
    .mexico_city = Città del Messico
    .chicago = Chicago
    .bogota = Bogotà
    .new_york = New York
    .santiago = Santiago
    .sao_paulo = San Paolo
    .buenos_aires = Buenos Aires
    .london = Londra
    .madrid = Madrid
    .paris = Parigi
    .rome = Roma
    .berlin = Berlino
    .athens = Atene
    .istanbul = Istanbul
    .dubai = Dubai
    .kolkata = Delhi
    .singapore = Singapore
    .tokyo = Tokyo
    .sydney = Sydney

## Deadlines that differ between players.

until-for = Scadenza per { $names }:
time-is-up = Il tuo tempo è scaduto, ma puoi ancora giocare finché il tavolo aspetta gli altri.

## A standing order for the whole game.

button-whole-game = Tutta la partita
collect-question = Che cosa vuoi raccogliere?
collect-how = Tocca un 🎯: passo e chiamo io per te, e tu torni solo per battere.
hand-or-pick = Oppure gioca carta per carta.
order-whole-game = Raccolgo per te: { $target }, e ci penso io anche nelle prossime mani.

## Coming back.

missed-passes = Ho passato per te: { $cards }
missed-hands = Mentre non c'eri { $count ->
    [one] è finita una mano:
   *[other] sono finite { $count } mani:
}
missed-hand = Mano { $hand }: { $who ->
    [you] hai perso tu.
    [nobody] non ha perso nessuno.
   *[other] ha perso { $name }.
}
missed-cost-nothing = Non ti è costato nulla.
missed-cost-game = Ti è costato la partita: sei fuori.
missed-cost-letters = { $count ->
    [one] Con questa sconfitta
   *[other] Con queste { $count } sconfitte
} sei a { $letters }.
missed-cost-cards = { $count ->
    [one] Con questa sconfitta
   *[other] Con queste { $count } sconfitte
} hai pescato { $cards }, e sei a { $total } in tutto.
