## What the chats say of a web table.

button-seat = Il mio posto
button-watch = Guarda
web-lobby = Si gioca su una pagina web: siediti qui, poi aprila con 🎴.
web-lobby-shout = Quando chiama un altro, premi { $word } tra le parole simili.
web-invite = Non serve nessuna app: con questo link un ospite si siede da qualsiasi browser.
web-started = Partita in corso sul web con { $names }. 🎴 ti porta al tuo posto, e con 📺 può guardare chiunque.
web-seat = A questo tavolo si gioca su una pagina web, e 🎴 ti porta al tuo posto. Il link è solo tuo: non girarlo a nessuno.
web-nudge = Si comincia, e il tavolo aspetta te. Premi 🎴 entro { $wait }, o un computer giocherà al posto tuo finché non arrivi.
web-away = Un computer sta giocando al posto tuo. Premi 🎴 per tornare al tavolo.

## Refusals. Each must fit on one line of 200 characters, names included.

web-off = Qui non ci sono tavoli sul web, quindi web, count e silent non si possono usare. Chi mi gestisce può attivarli con WEB_URL.
web-not-in-terminal = web, count e silent si giocano nel browser: avvia tappo web.
talk-not-in-terminal = { $option } si gioca parlando con gli altri in un gruppo, quindi qui non si può usare.
web-has-guests = Per { $names } c'è solo la pagina web, quindi il tavolo deve restare lì. Gli ospiti si tolgono con /kick.
web-no-talk = A { $option } si gioca scrivendo nel gruppo, quindi non vale a un tavolo sul web. Togli { $option } oppure web.
web-moves-on-page = Questa partita si gioca sulla sua pagina web. Con /hand vai al tuo posto.

## Rules, help and records.

web-rules = Si gioca su una pagina web, e ogni manata è cronometrata sullo schermo di chi la dà. La prima mano aspetta fino a { $wait } che la aprano tutti. Poi per chi manca gioca un computer, finché non arriva.
web-rules-silent-aim = Vai avanti a passare finché hai { $set }, poi batti senza fiatare: sta agli altri accorgersene.
web-rules-silent = Qui nessuno grida. { $grab ->
    [corks] La chiamata è un tappo che sparisce in silenzio.
    [spoons] La chiamata è un cucchiaio che sparisce in silenzio.
    [counters] La chiamata è un gettone che sparisce in silenzio.
    [cards] La chiamata è una mano che cala le carte in silenzio.
   *[hands] La chiamata è una mano che si posa sulla pila.
}
web-rules-feint = Il bluff è una finta: una mano che si ferma a mezz'aria. Perde chi ci casca prima.
web-rules-silent-wait = Se fanno gioco tutti, o finiscono i passaggi, batto io per primo. Se ti muovi prima di me, perdi la mano.
web-help = Con /new web si gioca su una pagina web, con i tempi presi sul tuo telefono, e gli amici entrano da qualsiasi browser. Aggiungi silent per giocare senza gridare. Aggiungi count per passare le carte al tre.
web-offer-count = Si passa al tre
web-privacy = Per i tavoli sul web conservo anche il codice segreto del tuo posto, finché non ti alzi o il tavolo sparisce. Dentro Telegram controllo il profilo che l'app passa alla pagina, e non ne tengo nulla. Chi ha il link 📺 o l'invito vede nomi e punteggi, mai le tue carte. Un ospite non lascia statistiche, e può cancellare il suo nome dal menu della pagina.
web-stats-slaps = Più veloce sul web: { $fastest } · mediana: { $median }
