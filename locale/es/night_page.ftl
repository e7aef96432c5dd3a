## A game night, on the page.

night-page-about = Hasta 200 personas juegan al juego elegido arriba, durante varias rondas en mesas pequeñas. Un enlace por persona, un solo campeón.
night-page-at-example = 21:00, en 20 minutos
night-page-rounds = Rondas
night-page-at = Empieza a las (o déjalo vacío)
night-page-count = En la lista: { $count }
night-page-leave = ¿Salir de la noche de juegos?
night-page-stop = Parar la noche
night-page-stop-question = Termina para todos, sin campeón.
night-page-remove = No podrá volver a esta noche de juegos.
night-page-open = Abrir la inscripción
night-page-next = La noche de la próxima semana
night-page-waiting = { $count ->
    [one] Queda una mesa jugando.
   *[other] Quedan { $count } mesas jugando.
}
night-page-stay = Deja esta página abierta: te lleva a cada una de tus mesas.
night-page-missed = Te perdiste una ronda, así que estás fuera hasta que pulses 🪑.
night-page-too-few = Tienen que apuntarse al menos { $fewest } personas.
night-page-break = La siguiente ronda empieza enseguida.
night-page-replace = La anterior dejará de funcionar. Quienes ya se apuntaron se quedan.
