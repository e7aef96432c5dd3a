lack-connect = Este es el chat de un canal de voz, y necesito el permiso Conectar para escribir en él. Pídeselo a un admin.
lack-member = Este servidor tiene mis comandos, pero yo no estoy en él, así que no puedo escribir aquí. Un admin puede añadirme con este enlace.
lobby-refused = Este chat ha rechazado mi mensaje, así que no hay mesa abierta. Puede ser un filtro de palabras o un hilo bloqueado. Pregunta a un admin.
lobby-late = La mesa tarda en aparecer en este chat. Si el chat la rechaza, te aviso.
lobby-refused-later = { $table }: el chat ha rechazado mi mensaje, así que no hay mesa abierta. Puede ser un filtro de palabras, un hilo bloqueado o un permiso que me falta. Pregunta a un admin.
