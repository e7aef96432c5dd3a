## A server's settings, quiet mode, and people who are muted.

settings-of = { $scope ->
    [server] Ajustes de todo el servidor
   *[channel] Ajustes propios de este canal
}
settings-differ = Este canal va por libre en: { $names }.
setting-name = { $name ->
    [language] idioma
    [setup] juego por defecto
    [admins_only] quién abre mesas
    [polite] sin palabrotas
   *[quiet] modo discreto
}
settings-follow = Seguir al servidor en todo
settings-quiet = Modo discreto: { $value ->
    [on] solo mesas y clasificaciones
   *[off] no
}
settings-channel = { $step ->
    [only] Jugar solo en este canal
    [add] Jugar también en este canal
   *[remove] Dejar de jugar en este canal
}
settings-any-channel = Jugar en todos los canales
chosen-channels = En este servidor juego en:
not-in-this-channel = Los admins de este servidor solo me dejan jugar en otros canales.
too-many-channels = Puedes elegir { $most } canales como mucho. Quita uno, o permítelos todos.
for-server-admins = Eso solo lo cambia quien gestiona este servidor.
quiet-needs-dms = En modo discreto se juega por privado, y no puedo escribir a { $names }. Basta con permitir mis mensajes, irse y volver a sentarse.
lobby-quiet = Modo discreto: se juega por privado.
muted = Mientras no puedas escribir en el grupo, tampoco puedes ir de farol ni proponer una prenda escrita.
stats-server = Este servidor
