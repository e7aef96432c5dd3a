## A pause.

command-pause = Pausar una partida de varios días (quien organiza)
command-resume = Seguir tras la pausa (quien organiza)
button-resume = Seguir
paused = La partida está en pausa y no corre ningún plazo. Una pausa dura como mucho { $days } días, así que se sigue a más tardar:
already-paused = La partida ya está en pausa. Con /resume se sigue.
not-paused = La partida no está en pausa.
only-over-days = Eso solo vale en una partida de varios días ya empezada.
host-only = Solo puede hacerlo quien organiza la mesa.

## Nudges and reactions.

button-nudge = Dar un toque
nudge = Un toque desde la mesa: te toca.
nudged = Le he dado un toque a { $names }.
nudge-nobody = La mesa no espera a nadie más.
nudge-not-now = Ahora no: solo doy un toque por persona y turno, y nunca en sus horas de silencio.
reacted = Los demás la verán bajo el resultado.

## A head start.

command-headstart = Dar ventaja a alguien (quien organiza)
button-head-start = Ventaja
head-start-whom = ¿A quién le das ventaja? Lo verá todo el mundo, y la partida no contará para récords ni puntos.
head-start-how-long = ¿Cuánto le resto a su tiempo en cada manotazo?
head-start-none = Nada
head-start-unclear = No sé quién es «{ $typed }». Escribe el nombre de alguien de la mesa y un tiempo, como en /headstart Ana 0,3
head-start-bad-time = «{ $typed }» no vale como ventaja. Va de { $low } a { $high }, en pasos de { $low }, y 0 la quita.
head-starts = Ventaja: { $people }.
head-start-unranked = Sin récords ni puntos.
