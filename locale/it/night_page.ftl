## A game night, on the page.

night-page-about = Fino a 200 persone giocano al gioco scelto sopra, per più round a piccoli tavoli. Un link a testa, un solo vincitore.
night-page-at-example = 21:00, tra 20 minuti
night-page-rounds = Round
night-page-at = Inizia alle (o lascia vuoto)
night-page-count = In lista: { $count }
night-page-leave = Vuoi lasciare la serata?
night-page-stop = Interrompi la serata
night-page-stop-question = Finisce per tutti, senza un vincitore.
night-page-remove = Non potrà rientrare in questa serata.
night-page-open = Apri le iscrizioni
night-page-next = La serata della prossima settimana
night-page-waiting = { $count ->
    [one] Un tavolo sta ancora giocando.
   *[other] { $count } tavoli stanno ancora giocando.
}
night-page-stay = Tieni aperta questa pagina: ti porta a ogni tuo tavolo.
night-page-missed = Hai saltato un round, quindi sei fuori finché non premi 🪑.
night-page-too-few = Devono iscriversi almeno { $fewest } persone.
night-page-break = Il prossimo round comincia tra un attimo.
night-page-replace = Quello vecchio smetterà di funzionare. Chi si è già iscritto resta.
