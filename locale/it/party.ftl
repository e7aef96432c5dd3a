## A party: the people who stay together from one game to the next.

command-party = Mostra chi c'è in compagnia e il punteggio della serata
party-points = { NUMBER($points, maximumFractionDigits: 1) }
party-score = Punteggio della serata: { $scores }
party-ready = Pronti per un'altra partita: { $names }. Premi 🔁 per unirti.
party-seat-kept = Hai un posto nella prossima partita.
party-in-line = Il tavolo è pieno. Sei il numero { $place } in coda: ti siedi appena si libera un posto.
party-welcome = { $stage ->
    [lobby] C'è un posto per te.
    [game] C'è una partita in corso. Guardala, e avrai un posto nella prossima.
   *[over] C'è un posto per te nella prossima partita.
}
party-welcome-full = Il tavolo è pieno. Puoi guardare, e saresti il numero { $place } in coda.
party-sitting-out = Salti questa partita, ma resti in compagnia.
party-host-absent = L'host non c'è.
party-host-away = { $name } non c'è, quindi per ora puoi gestire tu il tavolo.
party-watch-link-replaced = Il vecchio link 📺 non funziona più. Quello nuovo è sul tavolo.
party-closed = Questa compagnia non accetta nuovi arrivati.
party-full = In questa compagnia ci sono { $most } persone, il massimo.
party-line-full = Ci sono già { $most } persone in coda, il massimo. Riprova alla prossima partita.
party-over = Quella serata è finita. Apri un nuovo tavolo.
party-host-only = Può farlo solo chi ha aperto il tavolo.
party-code-wrong = Non conosco questo codice. Cambia ogni ora: rileggilo sullo schermo.
party-rename-later = Puoi cambiare nome tra una partita e l'altra.
party-guests-only = Il tuo nome e il tuo posto vengono dal tuo account della chat.
button-new-invite = Nuovo invito
button-new-watch-link = Nuovo link per guardare
button-close-party = Niente nuovi arrivi
button-open-party = Accetta nuovi arrivi

# On the page, which puts each one's symbol in front.
party-label =
    .everyone = La compagnia
    .score = Punteggio della serata
    .ready = ci sta
    .playing = gioca
    .in-line = in coda
    .sitting-out = salta il giro
    .gone = assente
    .sit-out = Salta questa partita
    .play-next = Gioca la prossima
    .other-game = Un altro gioco
    .rename = Cambia nome
    .move-seat = Passa a un altro browser
    .move-hint = Apri lì questo link, o inquadralo. Chi lo ha gioca con le tue carte: tienilo per te.
    .already-in = Sei già dentro da un altro browser? Dal suo menu puoi spostare qui il tuo posto.
    .code = Codice
    .code-hint = Oppure scrivi il codice su
    .television = Usa questo schermo come TV
    .television-hint = Per la TV, scrivi lì il codice oppure apri questo link.
    .invite-on-screens = Mostra l'invito a chi guarda
    .replace-question = Quello vecchio non funzionerà più. Chi è già in compagnia resta.
    .remove-question = Esce dalla compagnia e non potrà rientrare.
