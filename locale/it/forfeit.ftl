option-forfeit = Penitenza: { $value ->
    [off] no
    [each] per tutti
   *[on] sì
}
forfeit-own = Penitenza per chi perde: { $forfeit }
forfeit-drawn = Chi perde fa una penitenza, estratta alla fine.
forfeit-each = Chiunque esce fa una penitenza.
forfeit-due = Penitenza per { $names }: { $forfeit }
polite-forfeit = In questa chat solo un admin può scrivere una penitenza. Scrivi solo «penitenza» e ne estraggo una io.
problem-forfeit_too_long = La penitenza è troppo lunga: al massimo { $high } caratteri. Se dopo ci sono altre opzioni, mettila tra virgolette.
problem-forfeit_unclear = Non capisco dove finisce la penitenza e dove iniziano le opzioni. Mettila tra virgolette, così: penitenza="canta una canzone".
forfeits =
    cantare un ritornello,
    fare un complimento a ogni avversario,
    raccontare la peggior barzelletta del repertorio,
    dedicare quattro versi a chi ha vinto,
    ritrarre in un minuto chi ha vinto e mostrare il disegno,
    fare il verso di un animale,
    riassumere questa partita in tre emoji,
    dire tre volte di fila uno scioglilingua,
    chiamare «Maestà» chi ha vinto fino alla prossima partita,
    tenere un discorso solenne su questa sconfitta,
    fare la telecronaca di questa partita,
    dire le prossime tre frasi in rima
