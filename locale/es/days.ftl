## Quiet hours.

zone-question = ¿Cuál de estas ciudades tiene tu misma hora?
zone-guess = ¿Tienes la misma hora que { $place }? Si no, toca tu ciudad o escríbela. Así no habrá avisos ni plazos que venzan entre las { $start } y las { $end }.
zone-by-time = ¿Qué hora tienes? Así no sigo el horario de verano. Para eso, escribe la gran ciudad más cercana: /settings zone=Adelaide
quiet-title = Horas de silencio
quiet-on = Silencio de { $start } a { $end }. Para ti son las { $time } ({ $zone }).
quiet-no-zone = Silencio de { $start } a { $end }, en cuanto sepa tu zona horaria.
quiet-off = Sin horas de silencio: puedo avisarte a cualquier hora.
quiet-change = Puedes cambiarlo con /settings.
quiet-how = En tus horas de silencio las partidas de varios días no suenan, y tus plazos se aplazan hasta una hora después. También puedes escribir: /settings zone=Lisbon quiet=22:30-7
quiet-not-understood = No reconozco «{ $typed }» como zona ni como horario. Prueba con /settings zone=Lisbon quiet=22:30-7, o con una zona como UTC+5:30.
quiet-bad-hours = Hacen falta dos horas distintas, separadas por { $most } horas como mucho, por ejemplo quiet=22:30-7.
button-elsewhere = Otro lugar
button-zone-yes = Sí, { $place }
button-other-times = Otras horas
button-zone = Zona horaria
button-quiet-on = Activar el silencio
button-quiet-off = Sin silencio
button-quiet-edge = { $edge ->
    [start] Desde las { $time }
   *[end] Hasta las { $time }
}
weekdays = lun, mar, mié, jue, vie, sáb, dom
typed-quiet-hours = zona horaria, zona, huso, horas de silencio, silencio, desde las
typed-until = hasta las, a
likely-places = madrid, mexico_city, bogota, buenos_aires
place =
    .los_angeles = Los Ángeles
    .denver = Denver
    .mexico_city = CDMX
    .chicago = Chicago
    .bogota = Bogotá
    .new_york = Nueva York
    .santiago = Santiago
    .sao_paulo = São Paulo
    .buenos_aires = Buenos Aires
    .london = Londres
    .madrid = Madrid
    .paris = París
    .rome = Roma
    .berlin = Berlín
    .athens = Atenas
    .istanbul = Estambul
    .dubai = Dubái
    .kolkata = Delhi
    .singapore = Singapur
    .tokyo = Tokio
    .sydney = Sídney

## Deadlines that differ between players.

until-for = Plazo para { $names }:
time-is-up = Se te ha acabado el tiempo, pero aún puedes jugar mientras la mesa espera a los demás.

## A standing order for the whole game.

button-whole-game = Toda la partida
collect-question = ¿Qué quieres juntar?
collect-how = Toca un 🎯: paso y canto por ti, y tú solo vuelves para dar el manotazo.
hand-or-pick = O juega carta a carta.
order-whole-game = Voy juntando por ti: { $target }, y también me encargo en las próximas manos.

## Coming back.

missed-passes = He pasado por ti: { $cards }
missed-hands = Mientras no estabas { $count ->
    [one] terminó una mano:
   *[other] terminaron { $count } manos:
}
missed-hand = Mano { $hand }: { $who ->
    [you] perdiste tú.
    [nobody] no perdió nadie.
   *[other] perdió { $name }.
}
missed-cost-nothing = No te ha costado nada.
missed-cost-game = Te ha costado la partida: estás fuera.
missed-cost-letters = { $count ->
    [one] Con esa derrota
   *[other] Con esas { $count } derrotas
} ya llevas { $letters }.
missed-cost-cards = { $count ->
    [one] Con esa derrota
   *[other] Con esas { $count } derrotas
} robaste { $cards }, y llevas { $total } en total.
