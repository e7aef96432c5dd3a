command-league = Mostra il campionato del mese
league-title = Campionato · { $month }
league-months = gennaio, febbraio, marzo, aprile, maggio, giugno, luglio, agosto, settembre, ottobre, novembre, dicembre
league-points = { $points } pt
league-how = Una partita dà 10 punti al primo posto e 0 all'ultimo. Contano le tue { $best } migliori del mese.
league-champions = Albo d'oro
league-won = { $count ->
    [one] { $names } vince il campionato di { $month }, con { $points }!
   *[other] { $names } vincono a pari merito il campionato di { $month }, con { $points }!
}
league-begins = È iniziata una nuova stagione: /league
league-none = Non hai ancora un campionato. Finisci una partita con chi hai invitato con /new, o manda /league nel tuo gruppo.
league-play-first = Il campionato compare quando hai finito una partita con qualcuno.
league-end = Chiudi la stagione ora
league-end-question = Chiudere ora la stagione? Vince chi è in testa, e si riparte tutti da 0. Non si torna indietro.
league-ended = La stagione è finita.
league-switch = { $to ->
    [on] Attiva il campionato
   *[off] Disattiva il campionato
}
league-off = Qui il campionato è disattivato. Le partite non danno punti.
league-on = Il campionato è di nuovo attivo.
league-for-admins = Può farlo solo un admin o, senza un gruppo, l'host dell'ultima partita.
league-privacy = Nome e punti restano in un campionato fino a fine stagione, e per 12 stagioni se lo vinci. Ne esci disattivando le statistiche o cancellando i tuoi dati.
