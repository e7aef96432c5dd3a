option-forfeit = Prenda: { $value ->
    [off] no
    [each] para todos
   *[on] sí
}
forfeit-own = Prenda para quien pierda: { $forfeit }
forfeit-drawn = Quien pierda paga una prenda, que se sortea al final.
forfeit-each = Cada cual paga una prenda al quedar fuera.
forfeit-due = Prenda para { $names }: { $forfeit }
polite-forfeit = En este chat hay que ser admin para escribir una prenda. Escribe solo «prenda» y yo sorteo una.
problem-forfeit_too_long = Esa prenda es demasiado larga: { $high } caracteres como mucho. Ponla entre comillas si detrás van más opciones.
problem-forfeit_unclear = No sé dónde acaba la prenda y dónde empiezan las opciones. Ponla entre comillas, así: prenda="canta una canción".
forfeits =
    cantar un estribillo,
    decirle algo bonito a cada rival,
    contar su peor chiste,
    dedicarle cuatro versos a quien ha ganado,
    dibujar en un minuto a quien ha ganado y enseñar el retrato,
    imitar a un animal,
    resumir esta partida en tres emojis,
    decir un trabalenguas tres veces seguidas,
    llamar «Majestad» a quien ha ganado hasta la próxima partida,
    dar un discurso solemne sobre esta derrota,
    narrar esta partida como un partido de fútbol,
    decir las próximas tres frases en verso
