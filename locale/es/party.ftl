## A party: the people who stay together from one game to the next.

command-party = Ver quién está en el grupo y la puntuación acumulada
party-points = { NUMBER($points, maximumFractionDigits: 1) }
party-score = Puntuación acumulada: { $scores }
party-ready = Listos para otra partida: { $names }. Pulsa 🔁 para unirte.
party-seat-kept = Tienes sitio en la próxima partida.
party-in-line = La mesa está llena. Eres el número { $place } de la cola y te sentarás en cuanto haya sitio.
party-welcome = { $stage ->
    [lobby] Hay un sitio para ti.
    [game] Hay una partida en marcha. Mírala y tendrás sitio en la siguiente.
   *[over] Hay un sitio para ti en la próxima partida.
}
party-welcome-full = La mesa está llena. Puedes mirar, y serías el número { $place } de la cola.
party-sitting-out = Te saltas esta partida, pero sigues en el grupo.
party-host-absent = Quien lleva la mesa no está.
party-host-away = { $name } no está, así que de momento puedes llevar tú la mesa.
party-watch-link-replaced = El enlace 📺 anterior ya no funciona. El nuevo está en la mesa.
party-closed = Este grupo está cerrado a gente nueva.
party-full = Este grupo tiene { $most } personas, que es el máximo.
party-line-full = Ya hay { $most } personas en la cola, que es el máximo. Prueba en la próxima partida.
party-over = Esa reunión ya terminó. Abre una mesa nueva.
party-host-only = Solo puede hacerlo quien abrió la mesa.
party-code-wrong = No conozco ese código. Cambia cada hora: vuelve a leerlo en la pantalla.
party-rename-later = Puedes cambiar de nombre entre partidas.
party-guests-only = Tu nombre y tu sitio vienen de tu cuenta del chat.
button-new-invite = Nueva invitación
button-new-watch-link = Nuevo enlace para mirar
button-close-party = Cerrar a nuevos
button-open-party = Abrir a nuevos

# On the page, which puts each one's symbol in front.
party-label =
    .everyone = El grupo
    .score = Puntuación acumulada
    .ready = se apunta
    .playing = jugando
    .in-line = en la cola
    .sitting-out = descansa
    .gone = ausente
    .sit-out = Saltarme esta partida
    .play-next = Jugar la siguiente
    .other-game = Otro juego
    .rename = Cambiar mi nombre
    .move-seat = Pasar a otro navegador
    .move-hint = Abre allí este enlace o escanéalo. Quien lo tenga juega con tus cartas: no lo compartas.
    .already-in = ¿Ya entraste desde otro navegador? Desde su menú puedes traer aquí tu sitio.
    .code = Código
    .code-hint = O escribe el código en
    .television = Usar esta pantalla como tele
    .television-hint = Para una tele, escribe allí el código o abre este enlace.
    .invite-on-screens = Mostrar la invitación a quien mira
    .replace-question = El anterior dejará de funcionar. Quien ya está en el grupo se queda.
    .remove-question = Saldrá del grupo y no podrá volver.
