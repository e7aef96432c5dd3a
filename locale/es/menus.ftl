## The command menu.

command-new = Abrir una mesa
command-play = Jugar ya una partida corta contra robots
command-join = Sentarme, aquí o con un código de invitación
command-leave = Dejar la mesa
command-go = Empezar la partida
command-hand = Volver a ver mis cartas
command-games = Ver mis mesas
command-stop = Terminar la partida (quien abrió la mesa o admin)
command-kick = Echar a alguien (quien abrió la mesa o admin)
command-rules = Leer las reglas de la mesa, o de un juego
command-help = Ver cómo funciona esto
command-language = Elegir mi idioma
command-settings = Cambiar los ajustes de este chat
command-notify = Avisarme cuando se abra otra mesa
command-stats = Ver los récords y la clasificación
command-privacy = Saber qué datos se guardan
command-forgetme = Borrar todos mis datos, al momento
command-start = Saludar y jugar una mano de prueba
parameter-game = tappo, porco, burro, spoons, ship… (en /help están todos)
parameter-options = Reglas de la casa, por ejemplo: hands=3 bots=2 async
parameter-code = Un código de invitación
parameter-player = Qué jugador
parameter-seconds = De 0,1 a 1, o 0 para quitarla
parameter-language = El nombre o el código, como español o es

## Greetings and help.

welcome =
    ¡Hola! Yo reparto, y tú pasas cartas y das manotazos.
    🎴 Pasa cartas hasta tener cuatro iguales.
    ✋ Entonces, manotazo. Los demás tienen que seguirte, y pierde quien más tarde.
    🎭 O tírate un farol con una palabra parecida, a ver quién pica.
    ¿Echamos una mano de prueba contra los robots? Es un minuto.
hello =
    ¡Hola! Yo reparto y tú pasas cartas: junta cuatro iguales, da el manotazo y no te quedes atrás.
    Pulsa ▶️ para abrir una mesa. Lo demás está en /help.
button-practice = Mano de prueba
button-new = Abrir una mesa
button-play = Jugar contra robots
button-with-friends = Jugar con amigos
nothing-waits = No tienes nada pendiente. ¿Echamos una partida? /help te explica lo demás.
button-add-to-group = Añádeme a un grupo
help =
    Pasa cartas hasta tener la jugada, y da el manotazo ✋. Los demás tienen que seguirte, y pierde quien más tarde. En un grupo, cualquier reacción al montón o al grito también es un manotazo.
    Juegos: { $games }.
    Por ejemplo: /new burro hands=3, o /new async para jugar en varios días. Por privado, /new te da una invitación para tu gente.

## What the bot would need to be granted.

lack-admin = Hazme admin y las reacciones valdrán como manotazos. Mientras tanto, usa el botón ✋.
lack-reactions = Aquí las reacciones están desactivadas, así que usa el botón ✋.
lack-view = Necesito permiso para ver este canal.
lack-send = Necesito permiso para ver este chat y escribir en él. Pídeselo a quien lo administre.
lack-react = Déjame añadir reacciones, y el manotazo será un solo toque.
lack-history = Déjame leer el historial de mensajes; si no, no puedo añadir reacciones.
lack-attach = Déjame enviar imágenes, y habrá foto finish.

## Settings.

language-choose = ¿En qué idioma te hablo?
language-for-chat = Con 👥, quien administra el chat elige el idioma de sus próximas mesas.
language-set-for-chat = Las próximas mesas de este chat serán en español.
prefer-title = Tus ajustes
prefer-pictures = Imágenes: { $value ->
    [on] siempre, también en directo
    [off] solo texto
   *[auto] salvo tus cartas en directo
}
prefer-records = Estadísticas: { $value ->
    [off] no
   *[on] sí (pulsa para borrar y parar)
}
settings-title = Ajustes de este chat
settings-default = /new abre: { $setup }
settings-language-auto = El de quien abre
settings-rules = Juego y reglas de la casa
settings-starters = Quién abre mesas: { $admins ->
    [on] admins
   *[off] cualquiera
}
settings-polite = Sin palabrotas: { $value ->
    [on] sí
   *[off] no
}

## Tables and records.

games-title = Tus mesas
games-state = { $state ->
    [you] te toca
    [out] estás fuera
    [lobby] sin empezar
   *[others] esperando a los demás
}
games-unreadable = { $tables ->
    [one] Hay una mesa que esta versión del bot no sabe leer. Volverá aquí en cuanto se pueda.
   *[other] Hay { $tables } mesas que esta versión del bot no sabe leer. Volverán aquí en cuanto se pueda.
}
stats-chat = Este chat
stats-none = Todavía no hay partidas.
stats-games = { $count ->
    [one] 1 partida
   *[other] { $count } partidas
}
stats-wins = { $count ->
    [one] 1 victoria
   *[other] { $count } victorias
}
stats-slaps = Manotazo más rápido: { $fastest } · mediana: { $median }
stats-bluffs = Faroles colados: { $landed } · faroles tragados: { $fooled }
stats-rank = { $place }. { $name } · ha ganado { $wins } de { $games }
stats-opt-out = Para no salir en las estadísticas, mándame /settings por privado.

button-erase = Borrar mis datos…
erase-question = ¿Borro tu nombre, tus ajustes y tus estadísticas, y te saco de todas las partidas? No hay vuelta atrás.
button-erase-confirm = Sí, bórralo todo
button-erase-cancel = No, déjalo
erase-cancelled = No he borrado nada.
erase-expired = Ha pasado demasiado tiempo, así que no he borrado nada. Puedes volver a pedirlo con /privacy.
privacy =
    Qué guardo, y cuánto tiempo:
    • En una mesa: el id de tu cuenta, tu nombre, un hash de tu usuario, idioma, cartas y tiempos de reacción, y el id y el nombre del chat. Se borran 3 días después de acabar.
    • En qué mesas has jugado: 60 días desde la última. Un aviso de /notify: hasta que te avise, o 30 días desde el último pedido en ese chat.
    • Tus ajustes (con tu zona horaria y tus horas de silencio, si las indicas) y estadísticas, y los de cada chat: hasta que se borren.
    De lo que escribes solo guardo la prenda, si pones una. Quien juega desde otra plataforma solo ve tu nombre. En las partidas de varios días, tu plazo puede dejar ver cuándo acaba tu noche.
    /forgetme te borra de todas partes, al momento. Solo queda, como hash, una expulsión de una mesa en curso. Con /settings por privado desactivas las estadísticas.

## The terminal.

terminal-player = Visitante
terminal-key = { $role ->
    [slap] espacio ({ $keys }) manotazo
    [bluff] { $keys } farol
    [word] { $keys } decir la palabra
   *[card] { $keys } pasar carta
}
terminal-keys = /help comandos · q salir
terminal-shout = También hay que decir la palabra: pulsa la buena de las tres.
terminal-busy = Hay una partida en marcha. Termínala antes con /stop.
terminal-help =
    Aquí juegas contra los robots. Pulsa la tecla que sale junto a cada botón.
    /new · Nueva partida, por ejemplo /new burro hands=3. Juegos: { $games }.
    /rules · Leer las reglas de este juego, o de otro
    /hand · Volver a ver mis cartas
    /stop · Terminar la partida
    /language · Seguido de uno de { $languages }: cambiar de idioma
terminal-watching = q salir
terminal-no-token =
    No hay ningún token configurado, así que aquí va una partida contra los robots.
    Para jugar en el navegador, usa `tappo web`.
    Para llevar Tappo a un grupo, consigue un token de @BotFather en Telegram o del Discord Developer Portal, y pon TELEGRAM_TOKEN o DISCORD_TOKEN en .env. Los pasos están en docs/hosting.md.
