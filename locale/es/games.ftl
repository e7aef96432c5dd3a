# This Spanish text is model-written. The notes for translators are in locale/en.

language = Español
    .names = español, castellano, spanish, spagnolo, espagnol
default-game = burro
own-games = burro, chancho
computer-names = As, Bombón, Chispa, Dado, Eco, Fideo, Grillo, Jota, Kiwi, Lince, Menta, Nube

game-tappo = Tapón
    .call = ¡TAPÓN!
    .bluffs = ¡TACÓN!, ¡TALÓN!, ¡JAPÓN!, ¡TAZÓN!, ¡TAPIZ!, ¡TAPAS!
    .names = corcho
    .emoji = 🍾
game-porco = Cerdo
    .call = ¡CERDO!
    .bluffs = ¡CERCO!, ¡CERRO!, ¡CEDRO!, ¡CUERDO!, ¡CENSO!, ¡CERCA!
    .letters = C, CER, CERDO
    .names = cochino
    .emoji = 👏
game-merda = Mierda
    .call = ¡MIERDA!
    .bluffs = ¡PIERDA!, ¡MUERDA!, ¡MIEDO!, ¡PIERNA!, ¡SIERRA!, ¡MIRADA!
    .names = mierda
    .emoji = 💩
game-merde = Kilo de mierda
    .call = ¡MIERDA!
    .bluffs = ¡PIERDA!, ¡MUERDA!, ¡MIEDO!, ¡PIERNA!, ¡SIERRA!, ¡MIRADA!
    .names = kilo
    .emoji = 💩
game-burro = Burro
    .call = ¡BURRO!
    .bluffs = ¡BARRO!, ¡BERRO!, ¡BURGO!, ¡CURRO!, ¡CHURRO!, ¡TURBO!
    .letters = B, BU, BUR, BURR, BURRO
    .names = el burro
    .emoji = 👏
game-spoons = Spoons
    .call = ¡CUCHARA!
    .bluffs = ¡CUCHILLA!, ¡CUCAÑA!, ¡CUAJADA!, ¡LUCHARÁ!, ¡CUADRADA!, ¡CHARADA!
    .letters = S, SP, SPO, SPOO, SPOON
    .names = cuchara, cucharas
    .emoji = 👏
game-ship = Mi barco zarpa
    .call = ¡MI BARCO ZARPA!
    .bluffs = ¡MI BANCO ZARPA!, ¡MI BARCO ZAMPA!, ¡MI MARCO ZARPA!, ¡MI BARCO SALTA!, ¡MI CHARCO ZARPA!, ¡MI BARRIO ZARPA!
    .names = barco
    .emoji = 👏
game-chancho = Chancho
    .call = ¡CHANCHO!
    .bluffs = ¡CHAN…!, ¡CHANCLA!, ¡RANCHO!, ¡GANCHO!, ¡CHANGO!, ¡PANCHO!
    .letters = C, CH, CHA, CHAN, CHANC, CHANCH, CHANCHO
    .names = chancho va
    .emoji = 👏
game-schlafmutze = Schlafmütze
    .call = ¡SCHLAFMÜTZE!
    .bluffs = ¡SCHLAFMÜCKE!, ¡SCHLAGMÜTZE!, ¡SCHLAFMASKE!, ¡SCHAFMÜTZE!, ¡SCHLAFSTÜTZE!, ¡SCHLAFPFÜTZE!
    .names = schlafmuetze, hau ruck
    .emoji = 😴
game-dorminhoco = Dorminhoco
    .call = ¡DORMINHOCO!
    .bluffs = ¡DORMITORIO!, ¡DORMILÓN!, ¡DORMIDITO!, ¡DORMINHACO!, ¡DOMINICO!, ¡DORMILOCO!
    .letters = DOR, DORMI, DORMINHOCO
    .names = dorminhoco
    .emoji = 🥱

## Rules.

set = { $alike ->
    [suit] siete cartas del mismo palo
   *[rank] { $size ->
        [3] tres cartas iguales
       *[4] cuatro cartas iguales
    }
}
rules-deal = Se reparten { $count } cartas por persona ({ $suits }), { $ranks ->
    [whole] y el resto se aparta.
    [kilo] con un número en juego por asiento, empezando por los reyes.
    [sicilian] solo con las figuras, más los ases si juegan cuatro.
   *[ace_up] con un número en juego por asiento, del as en adelante.
}
rules-courts = Figuras: { $courts }.
rules-pass = Cada cual elige una, y todas pasan a la vez { $to ->
    [right] a la derecha
   *[left] a la izquierda
}.
rules-turns = Las cartas pasan { $to ->
    [right] a la derecha
   *[left] a la izquierda
} por turnos, y solo puedes cantar en el tuyo.
rules-extra = Alguien tiene una carta de más, porque en la baraja está { $card }, que no liga con ninguna.
rules-keep = Quien la recibe tiene que quedársela un turno.
rules-count = Se pasa a la de tres, sin esperar a nadie: si no has elegido, se va una carta que te sobra.
rules-aim = Ve pasando hasta juntar { $set }, y da un manotazo para cantar { $word }
rules-false-slap = Si te adelantas sin tenerlas, pierdes la mano.
rules-race = Cuando alguien canta, todo el mundo da el manotazo; tu tiempo corre desde que te llega el grito. { $grab ->
    [corks] Falta un tapón: quien más tarda se queda sin él, y pierde.
    [spoons] Falta una cuchara: quien más tarda se queda sin ella, y pierde.
    [counters] Falta una ficha: quien más tarda se queda sin ella, y pierde.
    [cards] Todo el mundo baja sus cartas: quien más tarda en bajarlas pierde.
   *[hands] Quien más tarda acaba en lo alto del montón, y pierde.
}
rules-shout = También hay que decir la palabra: pulsa la buena de las tres, o da el manotazo y escríbela.
rules-wait = Si todo el mundo tiene la jugada, o se acaban los pases, canto yo. Si das el manotazo antes de mi palabra, pierdes la mano.
rules-bluff = Un farol es gritar algo parecido, como { $word } Pierde quien pique primero.
rules-no-bluff = En esta mesa no hay faroles.
rules-out = Quien pierde una mano queda fuera. Gana quien aguante hasta el final.
rules-few-letters = Cada mano perdida te da un trozo de { $letters }. Gana quien pierda menos.
rules-letters = Cada mano perdida te da un trozo de { $letters }: si pierdes { $count }, quedas fuera. Gana quien aguante hasta el final.
rules-pile = Quien pierde una mano roba kilos del montón. Cuando se acaba, { $score ->
    [cards] pierde quien haya robado más cartas.
   *[kilos] pierde quien tenga más kilos.
}
rules-italian-pile = El as pesa 11, los números lo que marcan, y las figuras { $courts }.
rules-french-pile = Los números pesan lo que marcan, los ases 100 y los comodines 1000. El 3 es el perfume y te quita la carta más pesada; con el 7 tiras de la cadena y se van todas.
rules-jokers = Hay dos comodines de { $kilos } kg cada uno.
rules-flush = Si robas { $cards } tiras de la cadena: todas tus cartas vuelven al montón.
rules-questions = Si contestas en el chat a la pregunta de alguien que juega, te llevas todos sus kilos.
rules-pool = Si llegas a { $kilos } kg, vas a la piscina y quedas fuera.
rules-talk = Si estás fuera, intenta que los demás hablen: quien te conteste queda fuera, y tú ocupas su sitio.
rules-live = En directo, { $clock } para elegir.
rules-async = A tu ritmo, { $clock } para elegir.
rules-hands = { $count ->
    [one] Una sola mano.
   *[other] Hasta { $count } manos.
}
rules-sealed = Gritos y faroles llegan en sobre cerrado: tu tiempo no corre hasta que lo abres.

## House rules.

option-game = 🎲 { $value }
option-grab = Agarre: { $value ->
    [corks] tapones
    [spoons] cucharas
    [counters] fichas
    [cards] cartas
   *[hands] manotazo
}
option-deck = Baraja: { $value ->
    [latin] española
    [sicilian] siciliana
   *[french] francesa
}
option-ciuccio = Ciuccio 🫏: { $value ->
    [off] no
   *[on] sí
}
option-turns = Por turnos: { $value ->
    [off] no
   *[on] sí
}
option-talk = Charla: { $value ->
    [off] no
   *[on] sí
}
option-score = Puntos: { $value ->
    [cards] cartas
   *[kilos] kilos
}
option-courts = Figuras: { $value }
option-jokers = Comodines: { $value ->
    [off] no
   *[other] { $value } kg
}
option-flush = Cadena: { $value ->
    [king] rey
    [seven] siete
    [both] los dos
   *[off] no
}
option-questions = Preguntas: { $value ->
    [off] no
   *[on] sí
}
option-pool = Piscina: { $value ->
    [off] no
   *[other] { $value } kg
}
option-count = A la de tres: { $value ->
    [off] no
   *[on] sí
}
option-silent = En silencio: { $value ->
    [off] no
   *[on] sí
}
option-bluff = Faroles: { $value ->
    [off] no
   *[on] sí
}
option-hands = Manos: { $value ->
    [all] todas
   *[other] { $value }
}
option-pace = Ritmo: { $value ->
    [web] en la web
    [async] en varios días
   *[live] en directo
}
option-clock = Tiempo: { $value }
option-level = Robots: { $value ->
    [easy] fácil
    [hard] difícil
   *[normal] normal
}
option-lang = Idioma: { $value }

## Mistakes in a typed game or option.

problem-too_long = Es demasiado largo: { $high } caracteres como mucho.
problem-unknown_game = No conozco el juego «{ $typed }». ¿Querías decir { $nearest }?
problem-unknown_option = No conozco la opción «{ $typed }». ¿Querías decir { $nearest }?
problem-bad_value = { $option } no puede ser «{ $typed }». Admite: { $allowed }.
problem-no_value = { $option } necesita un valor tras el signo =. Admite: { $allowed }.
problem-out_of_range = { $option } va de { $low } a { $high }, así que no puede ser { $typed }.
problem-not_for_game = { $option } no va con este juego. Es para: { $allowed }.
problem-needs_latin = { $option } necesita la baraja española. Prueba deck=latin, en un juego que lo permita.
problem-needs_web = { $option } solo vale para una mesa que se juega en una página web. Añade web, o quita esa opción.
problem-conflict = { $option } no combina con { $other }. Quita una de las dos opciones.
problem-too_few = Para este juego hacen falta al menos { $low } personas.
problem-too_many = En este juego caben { $high } personas como mucho.
problem-pack_too_small = Con { $option } la baraja solo da para { $high } personas. Quita la opción, o juega con menos gente.
problem-sicilian_size = { $option } es para { $low } o { $high } personas. Elige otra baraja, o juega con menos gente.
