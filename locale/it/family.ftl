## A pause.

command-pause = Metti in pausa una partita su più giorni (chi ospita)
command-resume = Riprendi dopo la pausa (chi ospita)
button-resume = Riprendi
paused = La partita è in pausa e il tempo è fermo per tutti. Una pausa dura al massimo { $days } giorni, quindi si riprende entro:
already-paused = La partita è già in pausa. Con /resume si riprende.
not-paused = La partita non è in pausa.
only-over-days = Si può fare solo in una partita su più giorni già iniziata.
host-only = Può farlo solo chi ospita il tavolo.

## Nudges and reactions.

button-nudge = Sollecita
nudge = Un saluto dal tavolo: tocca a te.
nudged = Ho sollecitato { $names }.
nudge-nobody = Il tavolo non sta aspettando nessun altro.
nudge-not-now = Non ora: sollecito ognuno una sola volta per turno, e mai nelle sue ore di silenzio.
reacted = Gli altri la vedranno sotto il risultato.

## A head start.

command-headstart = Dai un vantaggio a qualcuno (chi ospita)
button-head-start = Vantaggio
head-start-whom = A chi dai un vantaggio? Lo vedranno tutti, e la partita non varrà per record e punti.
head-start-how-long = Quanto tolgo al suo tempo ogni volta che si batte?
head-start-none = Niente
head-start-unclear = Non capisco chi sia «{ $typed }». Scrivi il nome di chi è al tavolo e un tempo, come in /headstart Anna 0,3
head-start-bad-time = «{ $typed }» non va bene come vantaggio. Si va da { $low } a { $high }, a passi di { $low }, e 0 lo toglie.
head-starts = Vantaggio: { $people }.
head-start-unranked = Niente record né punti.
