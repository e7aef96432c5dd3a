## The lobby.

button-short-game = Partita breve
button-full-game = Partita intera
button-lock = Blocca
button-unlock = Sblocca
button-go-with-computers = { $count ->
    [one] Inizia con un computer
   *[other] Inizia con { $count } computer
}
lobby-offer = { $count ->
    [one] Manca una persona. Aspettiamo, o si parte subito con un computer?
   *[other] Mancano { $count } persone. Aspettiamo, o si parte subito con i computer?
}
lobby-full = Al completo! Per un altro tavolo scrivi /new in un altro thread o argomento, o a me in privato per avere un invito.
lobby-name-cut = I nomi vengono tagliati a { $most } caratteri.
lobby-locked = Solo l'host può cambiare le regole e iniziare.
lobby-shout = Quando chiama qualcun altro, ✋ non basta: premi { $word } fra le parole simili, oppure batti e scrivilo.
lobby-played = Hanno giocato { $names }.
