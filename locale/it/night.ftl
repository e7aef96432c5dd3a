## A game night.

command-night = Organizza una serata di gioco fino a 200 persone
night-title = Serata di gioco
night-round = Round { $round } di { $rounds }
night-table = { $final ->
    [yes] La finale
   *[no] Round { $round }, tavolo { $table }
}
night-terms = { $rounds ->
    [one] Un round
   *[other] { $rounds } round
} a tavoli di 6 al massimo. Si gioca { $where ->
    [web] su una pagina web.
   *[dm] in privato.
}
night-time = { $day } alle { $time } ({ $zone })
night-starts = Inizia da sola { $when }.
night-your-time = Da te:
night-weekly = Ogni settimana, alla stessa ora.
night-host = Organizza: { $name }
night-signed-up = In lista ({ $count }): { $names }
night-press-start = Premi 🪑 per giocare. Quando ci siete tutti, ▶️ la fa partire.
night-reminder = { $night } inizia tra poco. Se non puoi venire, premi 🚪.
night-tables = { $people } persone a { $tables ->
    [one] un tavolo.
   *[other] { $tables } tavoli.
} { $where ->
    [web] La tua pagina ti porta al tuo posto.
   *[dm] Le carte ti arrivano in privato.
}
night-final = In finale: { $names }.
night-left-out = Fuori per aver saltato un round, finché non premono 🪑: { $names }.
night-latecomers = Sei in ritardo? Con 🪑 entri al prossimo round.
night-scoring = A ogni tavolo il primo posto vale 10 punti e l'ultimo 0.
night-table-standings = Classifica del tuo tavolo
night-table-over = I tuoi punti in questo round: { $points }. { $last ->
    [yes] La classifica arriva nel gruppo quando tutti i tavoli hanno finito.
   *[no] Il prossimo round parte da solo quando tutti i tavoli hanno finito.
}
night-ended = { $ending ->
    [stopped] La serata è stata interrotta
    [empty] Alla serata non è venuta abbastanza gente
    [unstarted] La serata non è partita in tempo
   *[played] La serata è finita
}
night-ended-early = È finita prima, perché erano rimaste meno di { $fewest } persone.
night-you-missed = Hai saltato questo round, quindi non ti do più le carte finché non premi 🪑.
night-privacy = Una serata conserva gli stessi dati di un tavolo, e i tuoi punti, fino a 3 giorni dopo la fine.
night-ladder = Classifica
night-more = … e altre { $count } persone. 📊 mostra la tua posizione.
night-ties = A pari punti conta il piazzamento nell'ultimo round, poi il tempo medio più basso.
button-night-place = La mia posizione
button-night-web = Inizia sul web

## Private answers. Each must fit on one line of 200 characters.

night-opened = Le iscrizioni sono aperte.
night-joined = Sei in lista.
night-joined-late = Giochi dal prossimo round.
night-left = Hai lasciato la serata.
night-removed = { $name } non fa più parte della serata.
night-own-place = Sei al posto { $place } su { $count }, con { $points }
night-no-place = Non hai finito nessun round di questa serata.
night-no-cards = Ora non hai carte. Arrivano all'inizio del prossimo round.
night-in-group = Manda /night in un gruppo. Per pochi amici, /new qui ti dà un invito.
night-already = In questa chat c'è già una serata. Con /join ti iscrivi, e chi la organizza può usare /stop.
night-in-the-way = Qui c'è una serata di gioco. Entra con /join, o manda /new in un altro thread o argomento, o a me in privato.
night-table-open = Qui c'è un tavolo aperto. Prima finitelo o usa /stop, oppure dai un orario alla serata, come at=21:00.
night-over = Quella serata è finita.
night-under-way = La serata è iniziata.
night-last-round = L'ultimo round è iniziato: è troppo tardi per entrare.
night-already-in = Sei già in lista.
night-not-in = Non fai parte di questa serata. Premi 🪑 per entrare.
night-not-there = Non fa parte di questa serata.
night-kicked = Ti hanno tolto da questa serata.
night-kick-whom = Dimmi chi: scrivi il nome dopo /kick, o usa una menzione.
night-full = La serata è al completo: c'è posto per { $most } persone.
night-too-few = Per una serata bisogna essere in { $fewest }, e ne conto { $count }. Premi 🪑 per giocare.
night-too-big = In privato ora posso servire { $fits } persone, e siete in { $count }. { $web ->
    [yes] Sul web ci state tutti: chi organizza può premere 🌐.
   *[no] Con web ci stareste tutti, ma chi mi ospita deve impostare WEB_URL.
}
night-no-room = Ora non riesco a servire una persona in più. Ripremi 🪑 tra qualche minuto.
night-is-live = Una serata si gioca dal vivo o sul web, quindi non può essere async.
night-no-talk = { $option } si gioca scrivendo nel gruppo, e i tavoli di una serata non sono lì.
night-table-size = I tavoli di una serata hanno da { $fewest } a { $most } persone, e questo gioco o le sue opzioni non lo permettono.
night-bad-rounds = Una serata ha da 1 a { $most } round, non «{ $typed }».
night-needs-zone = Non conosco il tuo fuso orario. Aggiungi la grande città più vicina, come zone=London, o impostalo con /settings in privato.
night-time-unclear = Non riesco a leggere «{ $typed }» come orario. Prova 21:00, venerdì 21.30 o tra 20 minuti.
night-time-ambiguous = Mattina o sera? Scrivi { $morning } o { $evening }.
night-time-past = Quell'orario è già passato: { $when }. Aggiungi un giorno, come domani.
night-time-far = Una serata si può fissare fino a { $days } giorni prima.
night-time-clocks-change = Quella notte cambia l'ora, quindi le { $time } ci sono due volte o mai. Scegli un altro orario.

## What people may type after /night, as lists of single words. Days and months come from Babel.

night-typed-option =
    .rounds = round, turni, giri
    .at = alle, ore, ora, orario, quando
    .weekly = settimanale
    .zone = fuso
    .now = adesso, subito
    .every = ogni
night-typed-time =
    .in = tra, fra
    .today = oggi
    .tonight = stasera, stanotte, notte
    .tomorrow = domani
    .next = prossimo, prossima
    .am = mattina, mattino
    .pm = sera, pomeriggio
    .noon = mezzogiorno
    .midnight = mezzanotte
    .and = e
    .filler = alle, ore, le, il, di, del, della, questa, questo, all
