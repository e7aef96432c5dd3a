## Buttons.

button-join = Siediti
button-leave = Alzati
button-computer = Aggiungi computer
button-fewer-computers = Un computer in meno
button-rules = Regole
button-invite = Invita
button-start = Inizia
button-back = Indietro
button-queue = Prenota la rivincita
button-slap = Batti
button-bluff = Bluffa
button-look = Guarda
button-cancel-order = Non raccogliere più
button-hand = Le mie carte
button-dm = Apri la chat privata
button-return = Rieccomi
button-rematch = Rivincita

## Figures.

seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
duration = { $count } { $unit ->
    [days] { $count ->
        [one] giorno
       *[other] giorni
    }
    [hours] h
    [minutes] min
   *[seconds] s
}
until = Scadenza:
moment = { $day } { $month ->
    [1] gen
    [2] feb
    [3] mar
    [4] apr
    [5] mag
    [6] giu
    [7] lug
    [8] ago
    [9] set
    [10] ott
    [11] nov
   *[12] dic
}, { $time } UTC
labelled = { $label }: { $text }
score-kilos = { $kilos } kg
score-cards = { $count ->
    [one] 1 carta
   *[other] { $count } carte
}
courts = fante, donna, re
    .french = J, Q, K
    .latin = F, C, R
    .latin-names = fante, cavallo, re

## The lobby.

lobby-minutes = Dura circa { $minutes ->
    [one] un minuto.
   *[other] { $minutes } minuti.
}
lobby-days = Tra fusi orari diversi, circa { $days ->
    [one] un giorno
   *[other] { $days } giorni
} con 🎯, o { $picking } carta per carta. Con 🎯 passo io per te.
lobby-players = Al tavolo: { $count } (si gioca da { $fewest } a { $most })
lobby-expected = Senza posto finché non posso scrivere in privato: { $names }. Premi 🪑, poi Avvia nella mia chat, o consenti i miei messaggi.
lobby-needs = { $count ->
    [one] Manca ancora una persona. 🤖 aggiunge un computer.
   *[other] Mancano ancora { $count } persone. 🤖 aggiunge un computer.
}
lobby-no-reactions = Batti con il pulsante ✋: le reazioni valgono solo se sono admin e il gruppo le permette.
lobby-no-typing = Non posso leggere questa chat: premi la parola, o scrivimela in privato.
lobby-started = Partita in corso con { $names }. Le carte te le mando in privato.
lobby-closed = { $why ->
    [expired] Nessuno ha iniziato la partita, così ho sparecchiato. Con /new apri un altro tavolo.
    [empty] Se ne sono andati tutti. Con /new apri un altro tavolo.
   *[stopped] Questo tavolo è stato chiuso. Con /new ne apri un altro.
}
invite = Inoltra questo invito a chi vuoi. Basta mandarmelo in privato, da qualsiasi app in cui ci sono:

## The pile, in the group.

pile-title = Mano { $hand }
pile-final = Mano { $hand }: la finale
pile-middle = { $grab ->
    [corks] { $count ->
        [one] Un solo tappo in tavola
       *[other] { $count } tappi in tavola
    }
    [spoons] { $count ->
        [one] Un solo cucchiaio in tavola
       *[other] { $count } cucchiai in tavola
    }
    [counters] { $count ->
        [one] Un solo gettone in tavola
       *[other] { $count } gettoni in tavola
    }
    [cards] Alla chiamata, giù le carte
   *[hands] Si batte sul mazzo
}
pile-left = { $count ->
    [one] una sola carta da pescare
   *[other] { $count } carte da pescare
}
pile-hands-left = { $count ->
    [0] ultima mano
    [one] poi ancora una mano
   *[other] poi ancora { $count } mani
}
pile-out = Fuori: { $names }
pile-how = Le carte te le mando in privato. Quando hai { $set }, o appena qualcuno chiama, premi ✋.
pile-how-shout = Le carte te le mando in privato. Quando hai { $set }, premi ✋ per chiamare.
how-to-shout = Quando qualcuno chiama, premi { $word } fra le tre parole. ✋ da solo non basta.
pile-no-reactions = Qui vale solo ✋, non le reazioni.
pile-reactions = Occhio: qualsiasi reazione a questo messaggio vale come manata.
pile-unreachable = Non riesco a scrivere a { $names }. Premi 🎴 per avere le tue carte.
waiting-for = Aspettiamo { $names }

## A player's hand.

hand-title = Mano { $hand }, passaggio { $number }
hand-pick = Scegli una carta da passare a { $to }.
trap-warning = Batti su { $word } Una parola simile, come { $bluff } è una trappola.
hand-keep = Per questo turno devi tenere { $card }. Scegli un'altra carta da passare a { $to }.
hand-clock = Hai { $clock }.
hand-passed-for-you = Tempo scaduto: ho passato io { $card } per te.
pick-breaks-set = Così rompi il gioco! Ripremi per passarla, o chiama con ✋.
talk-warning = Non rispondere a { $names } nel gruppo: usciresti tu, e ti prenderebbero il posto.
hand-picked = Passi { $card } a { $to }. Puoi ancora cambiare idea.
hand-set = Hai { $set }: premi ✋ e chiama!
hand-wait = Aspetta che chiami io.
hand-passes-left = { $unit ->
    [laps] { $count ->
        [one] Ultimo giro!
       *[other] Ancora { $count } giri.
    }
   *[passes] { $count ->
        [one] Ultimo passaggio!
       *[other] Ancora { $count } passaggi.
    }
} Se nessuno chiama prima, chiamo io e battete tutti.
hand-not-your-turn = Aspetta il tuo turno.
hand-order = Raccolgo per te: { $target }
hand-away = Hai saltato tre mosse, quindi al tuo posto gioca un computer. Torna quando vuoi.
order-best = quel che conviene
reminder = Il tavolo aspetta ancora te.
coach = { $step ->
    [pass] Tieni le carte dello stesso valore, e passane una che non ti serve.
    [bluff] Prova 🎭: gridi una parola simile, come { $bluff } Chi ci casca e batte, perde.
    [set] Hai fatto gioco. Batti subito, e gli altri dovranno correre.
   *[slap] Occhio: batti appena leggi { $word } Con qualsiasi altra parola, non muoverti.
}
coach-wait = Tieni il dito sopra ✋, ma non premere ancora. La parola arriva in un nuovo messaggio, tra qualche secondo.
coach-done = Il gioco è tutto qui: passa, batti, bluffa, e quando vedi ⚡ aspetta che chiami io. Ti va una partita vera?

## Calls and bluffs.

cry-by = L'ha gridato { $name }
cry-by-bot = Chiamo io: battete tutti!
cry-say-it = Se è la chiamata vera, premi la sua parola: ✋ da solo non basta, e una parola sbagliata ti costa { $cost }.
showdown = { $why ->
    [limit] I passaggi sono finiti, quindi chiamo io.
    [rerun] Sta per arrivare di nuovo la chiamata.
   *[sets] Tutti hanno fatto gioco, quindi chiamo io.
}
wait-rule = Batti solo quando leggi { $word } Prima è falsa partenza, e perdi la mano.
sealed-moved = Qualcuno si è mosso.
sealed = Quando vuoi, premi 👀: dopo qualche secondo compare una parola. Se è { $word } batti più in fretta che puoi. Se no, non muoverti.
sealed-opening = Preparati…
sealed-done = La parola era { $word } Saprai com'è andata quando avranno guardato tutti.
sealed-false-start = Falsa partenza: hai battuto prima di poter leggere la parola.
sealed-called = Hai chiamato { $word } Il risultato arriva quando avranno guardato tutti.
sealed-bluffed = Hai bluffato con { $word } Le carte restano ferme finché non avranno guardato tutti.

## How a hand ended.

result-title = Fine della mano { $hand }
result-caller = { $name } ha chiamato con { $cards }
result-at-limit = Finiti i passaggi, ha chiamato il bot.
result-all-sets = Tutti avevano fatto gioco, quindi ha chiamato il bot.
result-not-in-time = fuori tempo
result-early = falsa partenza
result-unopened = non ha guardato in tempo
result-excused = la chiamata non è arrivata
result-slowest = { $time } · { $grab ->
    [corks] arriva tardi e resta senza tappo.
    [spoons] arriva tardi e resta senza cucchiaio.
    [counters] arriva tardi e resta senza gettone.
    [cards] cala le carte dopo tutti gli altri.
   *[hands] arriva tardi e finisce in cima alla pila.
}
result-too-late = { $grab ->
    [corks] non fa in tempo e resta senza tappo.
    [spoons] non fa in tempo e resta senza cucchiaio.
    [counters] non fa in tempo e resta senza gettone.
    [cards] non fa in tempo e resta con le carte in mano.
   *[hands] non fa in tempo e finisce in cima alla pila.
}
result-by-lot = Più di uno è fuori tempo: perde chi ha saltato più mosse, e a pari merito decide la sorte.
result-race-over = L'ultimo ha solo { $grace } in più del penultimo.
result-never-looked = Chi non guarda entro la scadenza arriva dopo tutti.
result-needs-word = La manata vale solo insieme alla parola.
result-needs-slap = La parola vale solo insieme alla manata.
result-lost-by-word = { $time } · ha sbagliato parola, e perde per la penalità di { $cost }. La chiamata era { $word }
result-only-wrong-words = ha sbagliato parola e non ha fatto in tempo a correggersi. La chiamata era { $word }
result-wrong-words = Compresi { $cost } per { $count ->
    [one] una parola sbagliata.
   *[other] le parole sbagliate.
}
result-rough = Ho avuto un attimo di ritardo, quindi alcuni tempi sono approssimativi.
result-retimed = In quella chat la chiamata era appena arrivata, quindi il tempo parte dal primo invio.
result-false-slap = ha battuto prima di tutti senza aver fatto gioco.
result-false-start = falsa partenza: ha battuto prima di poter leggere la parola.
result-fooled = ha abboccato al bluff di { $name }: { $word }
result-fooled-early = falsa partenza, che vale come abboccare al bluff di { $name }: { $word }
result-fooled-first = Ci sono cascati in più d'uno, e perde chi ha battuto prima: { $time }.
result-stood-in = Al posto di { $name } giocava un computer.
result-stand-in = Computer per { $name }
result-redeal = { $why ->
    [undelivered] La chiamata non è arrivata a tutti, quindi non perde nessuno.
   *[no_call] Quaranta passaggi senza una chiamata: non perde nessuno.
}
result-letters = { $name } arriva a { $letters }.
result-drew-none = { $name } pesca { $card }: +{ $kilos } kg, in tutto { $total } kg.
result-drew-counted = { $name } pesca { $card }: una carta in più.
result-drew-parfum = { $name } pesca { $card }, il profumo: { $removed ->
    [0] niente da togliere.
   *[other] −{ $removed } kg, ne restano { $total }.
}
result-drew-flush = { $name } pesca { $card }, lo sciacquone: { $removed ->
    [0] niente da scaricare.
   *[other] { $removed } kg giù per lo scarico!
}
result-out = { $name } è fuori.
talk-way-back = Puoi rientrare: scrivi nel gruppo, e se ti risponde qualcuno in gioco prendi il suo posto.

news-seat_taken = { $name } ha risposto a { $other } ed è fuori. { $other } ne prende posto, carte e lettere.
news-kilos_taken = { $name } ha risposto alla domanda di { $other } e si prende i suoi { $kilos } kg.
news-splash = Splash! { $name } finisce in piscina con tutti i vestiti, ed è fuori.
news-left = { $name } ha lasciato il tavolo.
news-bluff_failed = { $name } ha gridato { $word } Non ci è cascato nessuno: si continua.
news-rerun = Ho perso la linea per un attimo, quindi si ribatte. Aspettate la chiamata!

## The end.

standings-title = Classifica finale
standings-ending = { $ending ->
    [last_one] In gioco resta una sola persona.
    [pile_empty] Il mazzo dei chili è finito.
    [hands] { $hands ->
        [one] Si giocava una mano sola.
       *[other] Si sono giocate { $hands } mani.
    }
    [computers_left] Restavano solo computer, quindi la partita finisce senza vincitore.
    [stalled] Due mani di fila senza una chiamata.
    [deserted] Non giocava più nessuno, quindi non ci sono né vincitori né vinti.
   *[stopped] La partita è stata interrotta, senza vincitori né vinti.
}
standings-left = ha lasciato
standings-loser = Perde { $name }
standings-ties = A pari punti conta chi ha chiamato più volte, poi il tempo medio più basso.
standings-fastest = Manata più veloce: { $name }, { $time }
standings-bluffer = Asso del bluff: { $name }, { $count } a segno
