## Buttons.

button-join = Sentarme
button-leave = Irme
button-computer = Añadir robot
button-fewer-computers = Un robot menos
button-rules = Reglas
button-invite = Invitar
button-start = Empezar
button-back = Volver
button-queue = Apuntarme a la revancha
button-slap = Manotazo
button-bluff = Farol
button-look = Mirar
button-cancel-order = Dejar de juntar
button-hand = Mis cartas
button-dm = Abrir el chat privado
button-return = Ya estoy aquí
button-rematch = Revancha

## Figures.

seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
duration = { $count } { $unit ->
    [days] { $count ->
        [one] día
       *[other] días
    }
    [hours] h
    [minutes] min
   *[seconds] s
}
until = Plazo:
moment = { $day } { $month ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sept
    [10] oct
    [11] nov
   *[12] dic
}, { $time } UTC
labelled = { $label }: { $text }
score-kilos = { $kilos } kg
score-cards = { $count ->
    [one] 1 carta
   *[other] { $count } cartas
}
courts = jota, reina, rey
    .french = J, Q, K
    .latin = S, C, R
    .latin-names = sota, caballo, rey

## The lobby.

lobby-minutes = Dura { $minutes ->
    [one] un minuto, más o menos.
   *[other] unos { $minutes } minutos.
}
lobby-days = Entre varios husos horarios, { $days ->
    [one] un día más o menos
   *[other] unos { $days } días
} con 🎯, o { $picking } carta a carta. Con 🎯 paso yo por ti.
lobby-players = En la mesa: { $count } (juegan de { $fewest } a { $most })
lobby-expected = Aún sin sitio, porque no puedo escribirles por privado: { $names }. Pulsa 🪑 y luego Iniciar en mi chat, o permite mis mensajes.
lobby-needs = { $count ->
    [one] Falta una persona. 🤖 añade un robot.
   *[other] Faltan { $count } personas. 🤖 añade un robot.
}
lobby-no-reactions = Da el manotazo con el botón ✋: las reacciones solo cuentan si soy admin y el grupo las permite.
lobby-no-typing = No puedo leer este chat: pulsa la palabra, o escríbemela por privado.
lobby-started = Partida en marcha con { $names }. Te mando las cartas por privado.
lobby-closed = { $why ->
    [expired] Nadie empezó la partida, así que he recogido la mesa. Con /new abres otra.
    [empty] Se ha ido todo el mundo. Con /new abres otra mesa.
   *[stopped] Esta mesa se ha cerrado. Con /new abres otra.
}
invite = Reenvía esto a tu gente. Solo tienen que mandármelo por privado, en cualquier app donde yo esté:

## The pile, in the group.

pile-title = Mano { $hand }
pile-final = Mano { $hand }: la final
pile-middle = { $grab ->
    [corks] { $count ->
        [one] Un solo tapón en la mesa
       *[other] { $count } tapones en la mesa
    }
    [spoons] { $count ->
        [one] Una sola cuchara en la mesa
       *[other] { $count } cucharas en la mesa
    }
    [counters] { $count ->
        [one] Una sola ficha en la mesa
       *[other] { $count } fichas en la mesa
    }
    [cards] Al grito, cartas a la mesa
   *[hands] Manotazo al centro
}
pile-left = { $count ->
    [one] queda una carta por robar
   *[other] quedan { $count } cartas por robar
}
pile-hands-left = { $count ->
    [0] última mano
    [one] después, una mano más
   *[other] después, { $count } manos más
}
pile-out = Fuera: { $names }
pile-how = Te mando las cartas por privado. Con { $set }, o en cuanto alguien cante, pulsa ✋.
pile-how-shout = Te mando las cartas por privado. Con { $set }, pulsa ✋ para cantar.
how-to-shout = Cuando alguien cante, pulsa { $word } entre las tres palabras. Con ✋ no basta.
pile-no-reactions = Aquí solo vale ✋, no las reacciones.
pile-reactions = Ojo: cualquier reacción a este mensaje cuenta como manotazo.
pile-unreachable = No puedo escribir a { $names }. Pulsa 🎴 para ver tus cartas.
waiting-for = Esperando a { $names }

## A player's hand.

hand-title = Mano { $hand }, pase { $number }
hand-pick = Elige una carta para pasársela a { $to }.
trap-warning = Manotazo con { $word } Algo parecido, como { $bluff } es una trampa.
hand-keep = Este turno tienes que quedarte { $card }. Elige otra carta para pasársela a { $to }.
hand-clock = Tienes { $clock }.
hand-passed-for-you = Se te acabó el tiempo, así que pasé { $card } por ti.
pick-breaks-set = ¡Rompes tu jugada! Púlsala otra vez, o canta con ✋.
talk-warning = No le contestes a { $names } en el grupo: quedarías fuera y te quitarían el sitio.
hand-picked = Le pasas { $card } a { $to }. Aún puedes cambiarla.
hand-set = Tienes { $set }: ¡pulsa ✋ para cantar!
hand-wait = Espera a que cante yo.
hand-passes-left = { $unit ->
    [laps] { $count ->
        [one] ¡Última vuelta!
       *[other] Quedan { $count } vueltas.
    }
   *[passes] { $count ->
        [one] ¡Último pase!
       *[other] Quedan { $count } pases.
    }
} Si nadie canta antes, canto yo y todo el mundo da el manotazo.
hand-not-your-turn = Espera tu turno.
hand-order = Voy juntando por ti: { $target }
hand-away = Te has saltado tres turnos, así que un robot juega por ti. Vuelve cuando quieras.
order-best = lo que convenga
reminder = La mesa sigue esperándote.
coach = { $step ->
    [pass] Quédate con las cartas del mismo número, y pasa una que no te sirva.
    [bluff] Prueba 🎭: gritas algo parecido, como { $bluff } Quien pique, pierde.
    [set] Ya tienes la jugada. Da el manotazo, y que corran los demás.
   *[slap] Ojo: manotazo en cuanto leas { $word } Con cualquier otra palabra, ni te muevas.
}
coach-wait = Deja el dedo encima de ✋, pero no pulses aún. La palabra llega en un mensaje nuevo, en unos segundos.
coach-done = Y ese es todo el juego: pasar, manotazo, farol y, cuando veas ⚡, esperar a que cante yo. ¿Echamos una de verdad?

## Calls and bluffs.

cry-by = Lo ha gritado { $name }
cry-by-bot = Canto yo: ¡manotazo al centro!
cry-say-it = Si es el grito de verdad, pulsa su palabra: con ✋ no basta, y cada palabra equivocada te cuesta { $cost }.
showdown = { $why ->
    [limit] Se acabaron los pases, así que canto yo.
    [rerun] El grito va a sonar otra vez.
   *[sets] Todo el mundo tiene la jugada, así que canto yo.
}
wait-rule = Manotazo solo cuando leas { $word } Antes es salida en falso, y pierdes la mano.
sealed-moved = Alguien se ha movido.
sealed = Cuando quieras, pulsa 👀: a los pocos segundos sale una palabra. Si es { $word } da el manotazo cuanto antes. Si no, ni te muevas.
sealed-opening = Prepárate…
sealed-done = La palabra era { $word } Sabrás cómo ha ido cuando todo el mundo haya mirado.
sealed-false-start = Salida en falso: diste el manotazo antes de poder ver la palabra.
sealed-called = Has cantado { $word } El resultado llega cuando todo el mundo haya mirado.
sealed-bluffed = Tu farol ha sido { $word } Las cartas esperan hasta que todo el mundo haya mirado.

## How a hand ended.

result-title = Fin de la mano { $hand }
result-caller = { $name } ha cantado con { $cards }
result-at-limit = Se acabaron los pases, así que ha cantado el bot.
result-all-sets = Todos tenían la jugada, así que ha cantado el bot.
result-not-in-time = fuera de tiempo
result-early = salida en falso
result-unopened = no miró a tiempo
result-excused = no le llegó el grito
result-slowest = { $time } · { $grab ->
    [corks] llega tarde y se queda sin tapón.
    [spoons] llega tarde y se queda sin cuchara.
    [counters] llega tarde y se queda sin ficha.
    [cards] baja sus cartas después que el resto.
   *[hands] llega tarde y acaba en lo alto del montón.
}
result-too-late = { $grab ->
    [corks] no llega a tiempo y se queda sin tapón.
    [spoons] no llega a tiempo y se queda sin cuchara.
    [counters] no llega a tiempo y se queda sin ficha.
    [cards] no llega a tiempo y se queda con las cartas en la mano.
   *[hands] no llega a tiempo y acaba en lo alto del montón.
}
result-by-lot = Varias personas no llegaron a tiempo: pierde quien se saltó más turnos y, si empatan, se echa a suertes.
result-race-over = El último manotazo solo puede tardar { $grace } más que el anterior.
result-never-looked = Quien no mira antes del plazo llega después de todos.
result-needs-word = El manotazo solo cuenta con la palabra.
result-needs-slap = La palabra solo cuenta con el manotazo.
result-lost-by-word = { $time } · se equivocó de palabra y pierde por la penalización de { $cost }. El grito era { $word }
result-only-wrong-words = se equivocó de palabra y no rectificó a tiempo. El grito era { $word }
result-wrong-words = Incluye { $cost } por { $count ->
    [one] una palabra equivocada.
   *[other] las palabras equivocadas.
}
result-rough = Me he atascado un momento, así que algunos tiempos son aproximados.
result-retimed = El grito apenas había llegado a ese chat, así que el tiempo cuenta desde el primer envío.
result-false-slap = se adelantó sin tener la jugada.
result-false-start = salida en falso: dio el manotazo antes de poder ver la palabra.
result-fooled = picó con el farol de { $name }: { $word }
result-fooled-early = salida en falso, que cuenta como picar con el farol de { $name }: { $word }
result-fooled-first = Picaron varios, y pierde quien fue más rápido: { $time }.
result-stood-in = Un robot jugaba por { $name }.
result-stand-in = Robot por { $name }
result-redeal = { $why ->
    [undelivered] El grito no le llegó a todo el mundo, así que no pierde nadie.
   *[no_call] Cuarenta pases sin que nadie cante: no pierde nadie.
}
result-letters = { $name } ya lleva { $letters }.
result-drew-none = { $name } roba { $card }: +{ $kilos } kg, { $total } kg en total.
result-drew-counted = { $name } roba { $card }: una carta más.
result-drew-parfum = { $name } roba { $card }, el perfume: { $removed ->
    [0] no hay nada que quitar.
   *[other] −{ $removed } kg, le quedan { $total } kg.
}
result-drew-flush = { $name } roba { $card } y tira de la cadena: { $removed ->
    [0] no había nada.
   *[other] ¡{ $removed } kg por el desagüe!
}
result-out = { $name } queda fuera.
talk-way-back = Puedes volver: escribe en el grupo y, si te contesta alguien que sigue en juego, su sitio es tuyo.

news-seat_taken = { $name } ha contestado a { $other } y queda fuera. { $other } se queda con su sitio, sus cartas y sus letras.
news-kilos_taken = { $name } ha contestado a la pregunta de { $other } y se lleva sus { $kilos } kg.
news-splash = ¡Al agua! { $name } va a la piscina con ropa y todo, y queda fuera.
news-left = { $name } ha dejado la mesa.
news-bluff_failed = { $name } gritó { $word } No ha picado nadie, seguimos.
news-rerun = He perdido la conexión un momento, así que se repite la carrera. ¡Atención al grito!

## The end.

standings-title = Clasificación final
standings-ending = { $ending ->
    [last_one] Solo queda una persona en juego.
    [pile_empty] Se acabó el montón.
    [hands] { $hands ->
        [one] Se ha jugado la única mano.
       *[other] Se han jugado { $hands } manos.
    }
    [computers_left] Solo quedaban robots, así que la partida acaba sin que gane nadie.
    [stalled] Dos manos seguidas sin que nadie cante.
    [deserted] Ya no jugaba nadie, así que nadie gana ni pierde.
   *[stopped] La partida se ha detenido, así que nadie gana ni pierde.
}
standings-left = se fue
standings-loser = Pierde { $name }
standings-ties = En caso de empate, cuenta quién cantó más veces y luego el mejor tiempo medio.
standings-fastest = Manotazo más rápido: { $name }, { $time }
standings-bluffer = As del farol: { $name }, { $count ->
    [one] un farol colado
   *[other] { $count } faroles colados
}
