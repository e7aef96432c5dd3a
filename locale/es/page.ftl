page-label =
    .tagline = Pasa. Manotazo. No te quedes atrás.
    .name = Tu nombre
    .choose-game = Juego
    .play-now = Jugar contra robots
    .play-friends = Abrir una mesa con amigos
    .return = Volver a mi mesa
    .invite-hint = Basta con escanear el código o abrir el enlace, sin ninguna app.
    .invite-only-here = Este enlace solo se abre en este ordenador. Para que entren los móviles de los demás, arranca tappo web con --lan.
    .copy = Copiar enlace
    .copied = Enlace copiado.
    .share = Compartir
    .watch = Ver en pantalla grande
    .watching = Estás mirando
    .house-rules = Reglas de la casa
    .length = Duración de la partida contra los robots
    .dropped = En este juego no valen, así que las he quitado:
    .own-forfeit = Escribe una prenda
    .set = Usar
    .how-to-play = Cómo se juega
    .host-starts = La partida va a empezar…
    .host = abrió la mesa
    .you = tú
    .expected = aún no ha llegado
    .away = juega un robot en su lugar
    .out = fuera
    .left = ha dejado la mesa
    .picked = ya ha elegido
    .choosing = está eligiendo
    .your-cards = Tus cartas
    .new-card = nueva
    .call = ¡Canta!
    .feint = Amago
    .wait = Espera…
    .hold-still = ¡Todavía no! Una salida en falso pierde la mano.
    .slapped = Ya has dado el manotazo.
    .say-it = Si es el grito de verdad, pulsa su palabra.
    .you-called = ¡Has cantado! Ahora corren los demás.
    .you-bluffed = No te muevas, a ver quién pica.
    .you-are-out = Estás fuera. ¡Quédate a ver cómo acaba!
    .stood-in = Un robot está jugando por ti.
    .clock = Segundos para elegir
    .to-draw = Cartas por robar
    .photo-finish = Foto finish
    .you-win = ¡Has ganado!
    .menu = Menú
    .close = Cerrar
    .sound = Sonido y vibración
    .sound-only = Sonido, salvo que el dispositivo esté en silencio
    .may-lock = Esta página no puede mantener la pantalla encendida. Tócala de vez en cuando o se bloqueará.
    .language = Idioma
    .keys-help = Del 1 al 8 eliges carta, Espacio es el manotazo y B el farol. J, K y L dicen las palabras del Burro. R muestra las reglas y M silencia.
    .space = Espacio
    .players = En la mesa
    .remove = Echar
    .stop = Terminar la partida
    .stop-question = ¿Terminar la partida para todo el mundo?
    .leave-question = ¿Dejar la mesa? Con la partida empezada no puedes volver, y quedas en último lugar.
    .cancel = Cancelar
    .league = Liga
    .guest-privacy = Quien juega o mira ve tu nombre. Se guarda hasta 3 días después de la última partida del grupo, o mientras siga en la liga. Desde el menú lo borras al momento.
    .connecting = Buscando la mesa…
    .reconnecting = Se ha perdido la conexión. Reintentando…
    .erase-question = ¿Borro tu nombre de todas las mesas y de este navegador? Sales de tus partidas en curso. No hay vuelta atrás.
    .erasing = Borrando…
    .erase-failed = Tus datos aún no se han borrado: el bot no lo ha confirmado. Revisa tu conexión y prueba de nuevo en un minuto.
    .not-sent = No hay conexión, así que no ha contado. Prueba otra vez cuando vuelva.
    .maybe-not-sent = Se ha cortado la conexión: puede que tu último toque no haya contado.
    .offline = Este dispositivo no tiene conexión. Revisa el wifi o los datos móviles.
    .bot-down = El bot no responde. Puede que esté apagado o en otra red. Reintentando…
    .no-websockets = El bot funciona, pero un proxy o esta red bloquea su WebSocket. Prueba otra red o avisa a quien lo administra.
    .address-refused = El bot no acepta esta dirección. Abre el enlace que dio él, o pide a quien lo administra que revise WEB_URL.
    .reconnected = Ya estás de vuelta en la mesa.
    .no-seat = Este navegador no tiene sitio en esa mesa. Abre otra vez tu enlace, o pide la invitación.
    .home = Nueva partida

page-closed = { $why ->
    [expired] Nadie empezó la partida, así que se recogió la mesa.
    [empty] Todo el mundo ha dejado esta mesa.
   *[stopped] Esta mesa se ha cerrado.
}
page-gathering = Se reparte en cuanto lleguen todos.
page-too-old = Este navegador es demasiado antiguo para Tappo. Actualízalo o usa otro dispositivo. Hace falta iOS 15.4, Chrome 105 o Firefox 121.
page-called = Ha cantado { $name }.
page-collect = Junta { $set }: quédate las que casan y pasa las demás.
page-shout = Al cantar, aquí salen tres palabras. Pulsa { $word }

page-silent-wait = Manotazo solo cuando caiga una mano en el montón. Antes es salida en falso, y pierdes la mano.
page-silent-watch = Aquí nadie grita. Manotazo cuando una mano caiga en el montón, no si se para antes.
page-silent-false-start = salida en falso: dio el manotazo antes de poder ver una mano.
page-fell-for-feint = picó con el amago de { $name }.
page-feint-failed = { $name } ha amagado. No ha picado nadie, seguimos.
page-gesture = { $gesture ->
    [bot] Mi mano cae en el montón.
    [feint] { $name } se para antes del montón.
   *[lands] { $name } da el manotazo.
}

## The front page, and the lobby's house rules.

page-length = { $length ->
    [short] Corta
   *[full] Entera
} · { $minutes } min
page-outline-race = { $grab ->
    [corks] Coge un corcho: falta uno.
    [spoons] Coge una cuchara: falta una.
    [counters] Coge una ficha: falta una.
    [cards] No bajes tus cartas en último lugar.
   *[hands] No pongas tu mano en último lugar.
}
page-outline-french-pile = El 3 es perfume, y el 7 tira de la cadena.
page-option = { $option ->
    [clock] El tiempo para elegir una carta.
    [hands] La partida acaba tras estas manos.
    [grab] Lo que todos corren a coger.
    [deck] Los palos de las cartas.
    [ciuccio] Una carta de más, que no le sirve a nadie.
    [turns] Las cartas se pasan de uno en uno.
    [score] Si decide quién pierde el peso o las cartas robadas.
    [courts] Lo que pesan las figuras.
    [jokers] En el montón se esconden dos comodines pesados.
    [flush] Si robas esta carta, te libras de todos tus kilos.
    [pool] Quien llega a este peso queda fuera.
    [forfeit] Quien pierde paga prenda.
    [count] Las cartas se pasan a la de tres, estés listo o no.
    [silent] Nadie grita: hay que darse cuenta de la jugada.
    [bluff] Puedes gritar una palabra parecida para engañar al resto.
    [level] Lo bien que juegan los robots.
   *[lang] El idioma de los gritos y los faroles.
}
