## A game night.

command-night = Organizar una noche de juegos de hasta 200 personas
night-title = Noche de juegos
night-round = Ronda { $round } de { $rounds }
night-table = { $final ->
    [yes] La final
   *[no] Ronda { $round }, mesa { $table }
}
night-terms = { $rounds ->
    [one] Una ronda
   *[other] { $rounds } rondas
} en mesas de hasta 6. Se juega { $where ->
    [web] en una página web.
   *[dm] por privado.
}
night-time = { $day } a las { $time } ({ $zone })
night-starts = Empieza sola el { $when }.
night-your-time = En tu zona:
night-weekly = Cada semana, a la misma hora.
night-host = Organiza: { $name }
night-signed-up = En la lista ({ $count }): { $names }
night-press-start = Pulsa 🪑 para jugar. Cuando estéis todos, ▶️ la empieza.
night-reminder = { $night } empieza pronto. Si no puedes venir, pulsa 🚪.
night-tables = { $people } personas en { $tables ->
    [one] una mesa.
   *[other] { $tables } mesas.
} { $where ->
    [web] Tu página te lleva a tu sitio.
   *[dm] Tus cartas llegan por privado.
}
night-final = En la final: { $names }.
night-left-out = Fuera por perderse una ronda, hasta que pulsen 🪑: { $names }.
night-latecomers = ¿Llegas tarde? Con 🪑 entras en la próxima ronda.
night-scoring = En cada mesa, el primer puesto da 10 puntos y el último 0.
night-table-standings = Clasificación de tu mesa
night-table-over = Tus puntos en esta ronda: { $points }. { $last ->
    [yes] La clasificación llega al grupo cuando terminen todas las mesas.
   *[no] La próxima ronda empieza sola cuando terminen todas las mesas.
}
night-ended = { $ending ->
    [stopped] La noche de juegos se ha parado
    [empty] Vino muy poca gente a la noche de juegos
    [unstarted] La noche de juegos no empezó a tiempo
   *[played] Se acabó la noche de juegos
}
night-ended-early = Terminó antes porque quedaban menos de { $fewest } personas.
night-you-missed = Te has perdido esta ronda, así que no te reparto más hasta que pulses 🪑.
night-privacy = Una noche de juegos guarda los mismos datos que una mesa, y tus puntos, hasta 3 días después de terminar.
night-ladder = Clasificación
night-more = … y { $count } más. 📊 muestra tu puesto.
night-ties = En caso de empate, cuenta el puesto en la última ronda y luego el mejor tiempo medio.
button-night-place = Mi puesto
button-night-web = Empezar en la web

## Private answers. Each must fit on one line of 200 characters.

night-opened = La inscripción está abierta.
night-joined = Ya estás en la lista.
night-joined-late = Juegas desde la próxima ronda.
night-left = Has salido de la noche de juegos.
night-removed = { $name } ya no está en la noche de juegos.
night-own-place = Vas en el puesto { $place } de { $count }, con { $points }
night-no-place = No has terminado ninguna ronda de esta noche.
night-no-cards = Ahora no tienes cartas. Llegan al empezar la próxima ronda.
night-in-group = Envía /night en un grupo. Para unos pocos amigos, /new te da aquí una invitación.
night-already = Este chat ya tiene una noche de juegos. Con /join te apuntas, y quien la organiza puede usar /stop.
night-in-the-way = Aquí hay una noche de juegos. Entra con /join, o envía /new en otro hilo o tema, o por privado.
night-table-open = Aquí hay una mesa abierta. Terminadla o usa /stop, o ponle hora a la noche, como at=21:00.
night-over = Esa noche de juegos ya terminó.
night-under-way = La noche de juegos ha empezado.
night-last-round = La última ronda ya empezó: es tarde para entrar.
night-already-in = Ya estabas en la lista.
night-not-in = No estás en esta noche de juegos. Pulsa 🪑 para entrar.
night-not-there = Esa persona no está en esta noche de juegos.
night-kicked = Te han sacado de esta noche de juegos.
night-kick-whom = Dime a quién: añade su nombre después de /kick, o una mención.
night-full = La noche está completa: caben { $most } personas.
night-too-few = Hacen falta { $fewest } personas y hay { $count }. Pulsa 🪑 para jugar.
night-too-big = Por privado ahora puedo repartir a { $fits } personas, y sois { $count }. { $web ->
    [yes] En la web cabéis todos: quien organiza puede pulsar 🌐.
   *[no] Con web cabríais todos, pero quien me aloja debe definir WEB_URL.
}
night-no-room = Ahora no puedo repartir a nadie más. Vuelve a pulsar 🪑 en unos minutos.
night-is-live = Una noche se juega en directo o en la web, así que no puede ser async.
night-no-talk = { $option } se juega escribiendo en el grupo, y las mesas de una noche no están ahí.
night-table-size = Las mesas de una noche son de { $fewest } a { $most } personas, y este juego o sus opciones no lo permiten.
night-bad-rounds = Una noche tiene de 1 a { $most } rondas, no «{ $typed }».
night-needs-zone = No conozco tu zona horaria. Añade la gran ciudad más cercana, como zone=London, o elígela con /settings por privado.
night-time-unclear = No entiendo «{ $typed }» como una hora. Prueba 21:00, viernes 21:30 o en 20 minutos.
night-time-ambiguous = ¿De la mañana o de la tarde? Escribe { $morning } o { $evening }.
night-time-past = Esa hora ya pasó: { $when }. Añade un día, como mañana.
night-time-far = Una noche se puede fijar hasta con { $days } días de antelación.
night-time-clocks-change = Esa noche cambia la hora, así que las { $time } llegan dos veces o ninguna. Elige otra hora.

## What people may type after /night, as lists of single words. Days and months come from Babel.

night-typed-option =
    .rounds = rondas, ronda
    .at = a, hora, cuándo
    .weekly = semanal
    .zone = zona
    .now = ahora, ya
    .every = cada
night-typed-time =
    .in = en, dentro
    .today = hoy
    .tonight = noche
    .tomorrow = mañana
    .next = próximo
    .am = madrugada
    .pm = tarde
    .noon = mediodía
    .midnight = medianoche
    .and = y
    .filler = a, la, las, el, esta, este, por, horas, hs, de
