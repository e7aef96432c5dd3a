command-league = Ver la liga de este mes
league-title = Liga · { $month }
league-months = enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre
league-points = { $points } pts
league-how = Una partida da 10 puntos al primer puesto y 0 al último. Cuentan tus { $best } mejores del mes.
league-champions = Palmarés
league-won = { $count ->
    [one] ¡{ $names } gana la liga de { $month }, con { $points }!
   *[other] ¡{ $names } comparten la liga de { $month }, con { $points }!
}
league-begins = Empieza una nueva temporada: /league
league-none = Aún no tienes liga. Termina una partida con alguien a quien invites con /new, o manda /league en tu grupo.
league-play-first = La liga aparece cuando terminas una partida con alguien.
league-end = Cerrar ya la temporada
league-end-question = ¿Cerrar ya la temporada? Gana quien va en cabeza, y todo el mundo vuelve a 0. No se puede deshacer.
league-ended = La temporada ha terminado.
league-switch = { $to ->
    [on] Activar la liga
   *[off] Desactivar la liga
}
league-off = Aquí la liga está desactivada. Las partidas no dan puntos.
league-on = La liga vuelve a estar activa.
league-for-admins = Eso solo puede hacerlo un admin o, sin grupo, quien abrió la última partida.
league-privacy = Tu nombre y tus puntos siguen en una liga hasta que acaba la temporada, y 12 temporadas si la ganas. Sales al desactivar las estadísticas o borrar tus datos.
