## What the chats say of a web table.

button-seat = Mi sitio
button-watch = Mirar
web-lobby = Se juega en una página web: siéntate aquí y ábrela con 🎴.
web-lobby-shout = Cuando cante otra persona, pulsa { $word } entre las palabras parecidas.
web-invite = No hace falta ninguna app: este enlace da un sitio desde cualquier navegador.
web-started = Partida en marcha en la web con { $names }. 🎴 te lleva a tu sitio, y con 📺 puede mirar cualquiera.
web-seat = Esta mesa se juega en una página web, y 🎴 te lleva a tu sitio. El enlace es solo tuyo: no se lo pases a nadie.
web-nudge = La partida empieza, y la mesa te está esperando. Tienes { $wait } para pulsar 🎴; si no, un robot jugará por ti hasta que llegues.
web-away = Un robot está jugando por ti. Pulsa 🎴 para recuperar tu sitio.

## Refusals. Each must fit on one line of 200 characters, names included.

web-off = Aquí no hay mesas en la web, así que web, count y silent no se pueden usar. Quien me aloja puede activarlas con WEB_URL.
web-not-in-terminal = web, count y silent se juegan en el navegador: ejecuta tappo web.
talk-not-in-terminal = { $option } se juega hablando con los demás en un grupo, así que aquí no se puede usar.
web-has-guests = Para { $names } solo existe la página web, así que la mesa debe seguir allí. A los invitados se les quita con /kick.
web-no-talk = { $option } se juega escribiendo en el grupo, así que no vale en una mesa web. Quita { $option } o web.
web-moves-on-page = Esta partida se juega en su página web. /hand te lleva a tu sitio.

## Rules, help and records.

web-rules = Se juega en una página web, y cada manotazo se cronometra en la pantalla de quien lo da. La primera mano espera hasta { $wait } a que todo el mundo la abra. Después, un robot juega por quien falte, hasta que llegue.
web-rules-silent-aim = Ve pasando hasta juntar { $set }, y da el manotazo sin decir nada: los demás tienen que darse cuenta.
web-rules-silent = Aquí nadie grita. { $grab ->
    [corks] La señal es un tapón que desaparece sin ruido.
    [spoons] La señal es una cuchara que desaparece sin ruido.
    [counters] La señal es una ficha que desaparece sin ruido.
    [cards] La señal es una mano que baja sus cartas sin ruido.
   *[hands] La señal es una mano que se posa en el montón.
}
web-rules-feint = El farol es un amago: una mano que se queda a medias. Pierde quien pique primero.
web-rules-silent-wait = Si todo el mundo tiene la jugada, o se acaban los pases, el primer manotazo es mío. Si te mueves antes, pierdes la mano.
web-help = Con /new web se juega en una página web, con los tiempos medidos en tu móvil, y tus amigos entran desde cualquier navegador. Añade silent para jugar sin gritos. Añade count para pasar las cartas a la de tres.
web-offer-count = Pasar a la de tres
web-privacy = Para las mesas web guardo también la clave secreta de tu sitio, hasta que te levantas o la mesa desaparece. Dentro de Telegram compruebo el perfil que la app le pasa a la página, y no guardo nada de él. Quien tenga el enlace 📺 o la invitación ve nombres y puntos, nunca tus cartas. Quien juega sin app no deja estadísticas, y puede borrar su nombre desde el menú de la página.
web-stats-slaps = Más rápido en la web: { $fastest } · mediana: { $median }
