## The lobby.

button-short-game = Partida corta
button-full-game = Partida entera
button-lock = Bloquear
button-unlock = Desbloquear
button-go-with-computers = { $count ->
    [one] Empezar con un robot
   *[other] Empezar con { $count } robots
}
lobby-offer = { $count ->
    [one] Falta una persona. ¿Esperamos, o empezamos ya con un robot?
   *[other] Faltan { $count } personas. ¿Esperamos, o empezamos ya con robots?
}
lobby-full = ¡Mesa llena! Para abrir otra, escribe /new en otro hilo o tema, o por privado y te doy una invitación.
lobby-name-cut = Los nombres se cortan a { $most } caracteres.
lobby-locked = Solo quien lleva la 👑 puede cambiar las reglas y empezar.
lobby-shout = Cuando cante otra persona, con ✋ no basta: pulsa { $word } entre las palabras parecidas, o da el manotazo y escríbelo.
lobby-played = Han jugado { $names }.
