## It worked.

opened = La mesa está abierta.
started = ¡Empezamos!
changed = Hecho.
computer-added = Se sienta un robot.
seated = Tienes sitio en { $table }.
seated-here = Tienes sitio. No puedo escribirte en privado, así que te enseño las cartas aquí, donde solo las ves tú.
cards-come-here = Tus cartas de { $table } llegarán a este chat.
left = Has dejado { $table }.
kicked = { $name } ya no está en la mesa.
you-were-kicked = Te han sacado de { $table }.
still-kicked = Te han sacado de este grupo.
stopped = Partida detenida: { $table }.
hand-sent = { $where ->
    [dm] Te he mandado las cartas por privado. Si no llegan, permite mis mensajes.
   *[here] Aquí tienes tus cartas.
}
picked = Pasas { $card }
done-called = ¡Has cantado!
done-bluffed = ¡Farol lanzado!
done-slapped = ¡Manotazo!
done-slap-lost = { $reason ->
    [fooled] Era un farol: pierdes la mano.
   *[false_slap] No tenías la jugada: pierdes la mano.
}
done-half_slapped = Vas por la mitad: hacen falta el manotazo y la palabra.
done-wrong_word = ¡Esa palabra no es! Te cuesta { $cost }.
done-false_start = ¡Salida en falso! Había que esperar a la palabra.
see-my-dm = Te lo he mandado por privado.
which-table = { $action ->
    [leave] ¿Qué mesa quieres dejar?
    [stop] ¿Qué partida detengo?
    [go] ¿Qué partida empiezo?
   *[other] ¿Qué mesa?
}
kick-whom = ¿Quién tiene que irse?
language-set = A partir de ahora te hablo en español.
notify-comes-here = Te aviso aquí cuando se abra otra mesa en { $chat }. Para cancelarlo, vuelve a mandar /notify allí.
notify-on = Te aviso por privado cuando se abra otra mesa aquí.
notify-off = De acuerdo, no te aviso de la próxima mesa.
notify-lobby = Se acaba de abrir una mesa: { $table }.
forgotten = Hecho. Has dejado todas las mesas, y he borrado tu nombre, tus ajustes y tus estadísticas.
forgotten-in-part = Borrado en parte. { $others ->
    [yes] Puede que tu nombre siga en mesas o estadísticas
   *[no] { $tables ->
        [one] Tu nombre sigue en una mesa
       *[other] Tu nombre sigue en { $tables } mesas
    }
} que ahora no puedo leer. Terminaré en cuanto pueda.

## A move that does not count.

refusal-game_over = Esa partida ya terminó. Con /new abres otra.
refusal-not_playing = Estás fuera de esta partida.
refusal-old_hand = Ese botón es de una mano anterior. Usa el último mensaje, o /hand.
refusal-old_pass = Las cartas ya han pasado. Elige entre las que tienes ahora.
refusal-not_your_card = No tienes esa carta. Con /hand ves las tuyas.
refusal-not_your_turn = Espera tu turno.
refusal-must_keep = Tienes que quedarte esa carta un turno. Elige otra.
refusal-race_is_on = Ahora no: las cartas están paradas.
refusal-too_early = Demasiado pronto: ese manotazo no cuenta.
wait-for-word = ¡Espera a la palabra! Si sales en falso, pierdes la mano.
refusal-too_late = Demasiado tarde: ese manotazo no cuenta.
refusal-already_slapped = Tu manotazo ya ha contado.
refusal-wrong_word = ¡Esa palabra no es!
refusal-word_spent = Escribiste la palabra dos veces antes del grito: en esta mano tienes que pulsarla.
refusal-bluffs_off = En esta mesa no hay faroles.
refusal-bluff_used = No te quedan faroles en esta mano.
refusal-bluff_too_soon = Acaba de haber un farol. Espera unos segundos.
refusal-look_first = Alguien se ha movido. Pulsa 👀 primero.
refusal-already_looked = Ya has mirado.
refusal-nothing_to_see = Ahora no hay nada que mirar.
refusal-no_orders = 🎯 solo sirve en las partidas de varios días.
refusal-bad_order = Eso no se puede juntar en esta mano.
refusal-no_effect = Eso no cambia nada.
bluff-no-budget = Demasiados mensajes en el grupo en un minuto. Vuelve a probar el farol en un momento.
onlooker = No juegas en esta mesa. Con /join te sientas, o te apuntas a la revancha.
old-button = Ese botón ya no funciona. Con /hand ves tus cartas, y con /new abres una mesa.

## Tables and seats.

no-table = Aquí no hay ninguna mesa. Abre una con /new.
no-tables = No estás en ninguna mesa. Abre una con /new.
table-gone = Esa mesa ya no existe. Abre otra con /new.
chat-busy = { $started ->
    [yes] Aquí ya hay una partida en marcha. Apúntate a la revancha con /join, o escribe /new en otro hilo o tema, o por privado y te doy una invitación.
   *[no] Aquí ya hay una mesa abierta. Siéntate con /join, o escribe /new en otro hilo o tema, o por privado y te doy una invitación.
}
lobby-is-closed = Esa mesa se cerró. Abre otra con /new.
already-started = La partida ya ha empezado. Con /join te apuntas a la revancha.
under-way = La partida ya ha empezado. Con /hand ves tus cartas.
started-without-you = La partida ya ha empezado. Pulsa 🪑 en el grupo para apuntarte a la revancha.
not-started = La partida no ha empezado, así que aún no hay cartas. Empieza con /go.
already-seated = Ya estás en esta mesa.
not-seated = No estás en esta mesa.
sit-first = Eso solo puede hacerlo quien juega. Pulsa 🪑 para sentarte.
table-full = La mesa está llena: en este juego caben { $most }. Para abrir otra, escribe /new en otro hilo o tema, o por privado y te doy una invitación.
too-many-waiting = Ya hay demasiada gente esperando. Prueba más tarde.
too-few = Hacen falta { $fewest } personas y hay { $count }. Espera a los demás, o pulsa 🤖 para empezar con robots.
still-expected = Aún no puedo escribir a { $names }. Hay que pulsar 🪑 y luego Iniciar en mi chat, o permitir mis mensajes privados.
open-my-dm = Antes tengo que poder escribirte por privado. Abre un chat conmigo, o permite mis mensajes, y vuelve a probar.
open-my-dm-by-button = { $name }, antes tengo que poder escribirte por privado. Pulsa el botón y luego Iniciar.
link-seats-nobody = Ese enlace no te da sitio. Pulsa 🪑 en el grupo para sentarte.
async-needs-dms = En varios días se juega por privado, y no puedo escribir a { $names }. Basta con permitir mis mensajes, irse y volver a sentarse.
needs-group = { $option } se juega hablando en un grupo, así que toda la mesa tiene que estar en él.
cannot-listen = Para { $option } necesito ver los mensajes de este chat. { $lack ->
    [message_content] Quien gestiona este bot tiene que poner DISCORD_MESSAGE_CONTENT=on.
   *[admin] Hazme admin, o pide que desactiven mi privacy mode en BotFather.
}
host-or-admin = Eso solo puede hacerlo quien abrió la mesa o administra el chat.
host-locks = Solo quien abrió la mesa puede bloquearla o desbloquearla.
rules-locked = Quien abrió la mesa ha bloqueado las reglas.
start-locked = Solo puede empezar quien abrió la mesa. Si no da señales en { $wait }, podrás hacerlo tú.
host-expected = Aún no puedo escribir a { $name }, que abrió la mesa. Si no da señales en { $wait }, podrás empezar igualmente.
close-later = De momento solo puede hacerlo quien abrió la mesa o administra el chat. Si quien la abrió no da señales en { $wait }, podrás tú también.
kick-nobody = No hay nadie más en la mesa. Los robots se quitan con ⚙️, antes de empezar.
kick-not-seated = Esa persona no está en esta mesa.
rematch-for-players = La revancha la pide quien ha jugado. Cuando se abra, siéntate con /join, o abre otra mesa con /new.
admins-open-tables = En este chat hay que ser admin para abrir una mesa.
polite-mode = Ese juego está desactivado en este chat. Los demás están en /help.
polite-option = { $option } no vale para ningún juego de este chat.
polite-games = No conozco ese juego. Aquí puedes jugar a: { $games }.
anonymous = Si escribes de forma anónima no sé quién eres. Cambia a tu cuenta.
join-needs-code = Añade el código de invitación, así: /join CÓDIGO. O abre tu propia mesa con /new.
invite-wrong = No conozco ese código. Revísalo, o pega la invitación entera.
invite-expired = Esa invitación ha caducado. Pide otra a quien abrió la mesa.
invite-tries = Demasiados códigos incorrectos. Prueba otra vez dentro de { $minutes } minutos.
settings-for-admins = Estos ajustes solo los cambia quien administra el chat. Para los tuyos, mándame /settings por privado.
notify-in-group = Manda /notify en el grupo del que quieras enterarte. O empieza una partida aquí.
language-unknown = No hablo «{ $typed }». Elige entre: { $allowed }.
unknown-command = No conozco el comando «{ $typed }». ¿Querías decir /{ $nearest }?
no-such-command = No conozco el comando «{ $typed }». Con /help los ves todos.
no-such-game = No conozco el juego «{ $typed }». Elige entre: { $games }.
no-such-option = No conozco la opción «{ $typed }». Prueba async, hands=3, bots=2 o clock=45s. En la mesa, ⚙️ las muestra todas.

## Limits and trouble.

too-many-tables = Ya estás en { $most } mesas, que es el máximo. Termina antes una partida, o déjala con /leave.
too-fast = Más despacio: acepto { $most } comandos por minuto de cada persona. Espera un momento.
bot-busy = Estoy al límite, y las partidas en marcha van primero. Prueba dentro de unos minutos, o juega { $web ->
    [yes] ya en la web con /new web, o en varios días con /new async.
   *[no] en varios días con /new async.
}
bot-busy-to-start = Estoy al límite, y las partidas en marcha van primero. Vuelve a pulsar ▶️ dentro de unos minutos, o cambia el ritmo en ⚙️ para jugar { $web ->
    [yes] en la web o en varios días.
   *[no] en varios días.
}
try-again = No he podido guardarlo. Prueba otra vez en un momento.
table-unreadable = Ya no puedo leer esa mesa. Abre otra con /new.
our-fault = Algo me ha fallado, y no ha cambiado nada. Prueba otra vez.
