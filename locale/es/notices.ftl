## What a platform is doing to a live game.

delay-waiting = Mis mensajes para { $names } van con retraso, así que he parado el reloj.
delay-playing = Mis mensajes no llegan a { $names }. Mientras tanto juego yo sus cartas, y quien no reciba el grito no puede perder.
anonymous-use-button = En el grupo eres admin en modo anónimo, así que no puedo saber que una reacción es tuya. Da el manotazo con el botón ✋.
