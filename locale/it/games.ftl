# This Italian text is model-written. The notes for translators are in locale/en.

language = Italiano
    .names = italiano, italian, italien
default-game = merda
own-games = merda, tappo, porco
computer-names = Asso, Bignè, Cric, Dado, Eco, Fusillo, Grillo, Iris, Jolly, Lampo, Mirtillo, Nocciola

game-tappo = Tappo
    .call = TAPPO!
    .bluffs = ZAPPO!, PAPPO!, TAPPA!, TACCO!, TATTO!, TASSO!
    .names = tappi
    .emoji = 🍾
game-porco = Porco
    .call = PORCO!
    .bluffs = PORTO!, PARCO!, PORRO!, POLLO!, PALCO!, PORGO!
    .letters = P, POR, PORCO
    .names = maiale
    .emoji = 👏
game-merda = Merda
    .call = MERDA!
    .bluffs = MERLA!, MENTA!, MERCE!, VERZA!, PERDA!, MEDIA!
    .names = chili di merda
    .emoji = 💩
game-merde = Kilo de merde
    .call = MERDA!
    .bluffs = MERLA!, MENTA!, MERCE!, VERZA!, PERDA!, MEDIA!
    .names = kilo
    .emoji = 💩
game-burro = Burro
    .call = BURRO!
    .bluffs = BIRRA!, BUSTO!, BUFFO!, BORGO!, BURLO!, BARRO!
    .letters = B, BU, BUR, BURR, BURRO
    .names = asino
    .emoji = 👏
game-spoons = Spoons
    .call = CUCCHIAIO!
    .bluffs = CUCCIOLO!, CUCINIAMO!, CUSCINO!, OCCHIAIA!, VECCHIAIA!, CUCCAGNA!
    .letters = S, SP, SPO, SPOO, SPOON
    .names = cucchiai, cucchiaio
    .emoji = 👏
game-ship = La nave salpa
    .call = LA NAVE SALPA!
    .bluffs = LA NAVE SALTA!, LA NEVE SALPA!, LA NAVE SALVA!, LA TRAVE SALPA!, LA NAVE SCALDA!, LA NAVE SCAPPA!
    .names = nave
    .emoji = 👏
game-chancho = Chancho
    .call = CHANCHO!
    .bluffs = CHAN…!, RANCIO!, GANCHO!, PANCHO!, CIANCIO!, CHIASSO!
    .letters = C, CH, CHA, CHAN, CHANC, CHANCH, CHANCHO
    .names = chancho va
    .emoji = 👏
game-schlafmutze = Schlafmütze
    .call = SCHLAFMÜTZE!
    .bluffs = SCHLAFMÜCKE!, SCHLAGMÜTZE!, SCHLAFMASKE!, SCHAFMÜTZE!, SCHLAFSTÜTZE!, SCHLAFPFÜTZE!
    .names = schlafmuetze, hau ruck
    .emoji = 😴
game-dorminhoco = Dorminhoco
    .call = DORMINHOCO!
    .bluffs = DORMITORIO!, DORMIGLIONE!, DORMICCHIO!, DORMINHACO!, DORMIPOCO!, FORMICONE!
    .letters = DOR, DORMI, DORMINHOCO
    .names = dorminhoco
    .emoji = 🥱

## Rules.

set = { $alike ->
    [suit] sette carte dello stesso seme
   *[rank] { $size ->
        [3] un tris
       *[4] quattro carte uguali
    }
}
rules-deal = Si danno { $count } carte a testa ({ $suits }), { $ranks ->
    [whole] e le altre restano da parte.
    [kilo] usando un valore per ogni posto, a partire dai re.
    [sicilian] usando le figure, più gli assi se si è in quattro.
   *[ace_up] usando un valore per ogni posto, dall'asso in su.
}
rules-courts = Figure: { $courts }.
rules-pass = Ognuno ne sceglie una, e tutte insieme passano { $to ->
    [right] a destra
   *[left] a sinistra
}.
rules-turns = Le carte passano { $to ->
    [right] a destra
   *[left] a sinistra
} una alla volta, e puoi chiamare solo al tuo turno.
rules-extra = Qualcuno ha una carta in più, perché nel mazzo c'è { $card }, che non fa gioco con nessun'altra.
rules-keep = Chi la riceve deve tenerla per un turno.
rules-count = Si passa al tre, pronti o no: se non hai scelto, parte una carta che non ti serve.
rules-aim = Vai avanti a passare finché hai { $set }, poi batti e chiama { $word }
rules-false-slap = Se batti prima di tutti senza averle, perdi la mano.
rules-race = Alla chiamata battono tutti, e il tempo di ognuno parte da quando la riceve. { $grab ->
    [corks] Manca un tappo: chi ci mette di più resta senza, e perde.
    [spoons] Manca un cucchiaio: chi ci mette di più resta senza, e perde.
    [counters] Manca un gettone: chi ci mette di più resta senza, e perde.
    [cards] Tutti calano le carte: chi le cala per ultimo perde.
   *[hands] Chi ci mette di più finisce in cima alla pila, e perde.
}
rules-shout = Devi anche dire la parola: premi quella giusta fra tre, oppure batti e scrivila.
rules-wait = Se fanno gioco tutti, o finiscono i passaggi, chiamo io. Se batti prima della mia parola, perdi la mano.
rules-bluff = Chi bluffa grida una parola simile, come { $word } Perde chi ci casca prima.
rules-no-bluff = A questo tavolo non si bluffa.
rules-out = Chi perde una mano è fuori. Vince chi resta.
rules-few-letters = A ogni mano persa prendi un pezzo di { $letters }. Vince chi ne perde di meno.
rules-letters = A ogni mano persa prendi un pezzo di { $letters }: dopo { $count } sei fuori. Vince chi resta.
rules-pile = Chi perde una mano pesca dal mazzo dei chili. Quando finisce, { $score ->
    [cards] perde chi ha pescato più carte.
   *[kilos] perde chi ha più chili.
}
rules-italian-pile = L'asso pesa 11, i numeri il loro valore, le figure { $courts }.
rules-french-pile = I numeri pesano il loro valore, gli assi 100 e i jolly 1.000. Il 3 è il profumo e ti toglie la carta più pesante; il 7 è lo sciacquone e te le toglie tutte.
rules-jokers = I due jolly pesano { $kilos } kg l'uno.
rules-flush = Se peschi { $cards } tiri lo sciacquone: tutte le tue carte tornano nel mazzo.
rules-questions = Se rispondi in chat alla domanda di chi gioca, ti prendi tutti i suoi chili.
rules-pool = A { $kilos } kg finisci in piscina, e sei fuori.
rules-talk = Se sei fuori, prova a far parlare gli altri: chi ti risponde esce, e tu prendi il suo posto.
rules-live = In diretta, { $clock } per scegliere.
rules-async = Con calma, { $clock } per scegliere.
rules-hands = { $count ->
    [one] Una mano sola.
   *[other] Al massimo { $count } mani.
}
rules-sealed = Chiamate e bluff arrivano in busta chiusa: il tuo tempo parte solo quando la apri.

## House rules.

option-game = 🎲 { $value }
option-grab = Presa: { $value ->
    [corks] tappi
    [spoons] cucchiai
    [counters] gettoni
    [cards] carte
   *[hands] manata
}
option-deck = Carte: { $value ->
    [latin] italiane
    [sicilian] siciliane
   *[french] francesi
}
option-ciuccio = Ciuccio 🫏: { $value ->
    [off] no
   *[on] sì
}
option-turns = A turno: { $value ->
    [off] no
   *[on] sì
}
option-talk = Chiacchiere: { $value ->
    [off] no
   *[on] sì
}
option-score = Punti: { $value ->
    [cards] carte
   *[kilos] chili
}
option-courts = Figure: { $value }
option-jokers = Jolly: { $value ->
    [off] no
   *[other] { $value } kg
}
option-flush = Sciacquone: { $value ->
    [king] re
    [seven] sette
    [both] re e sette
   *[off] no
}
option-questions = Domande: { $value ->
    [off] no
   *[on] sì
}
option-pool = Acquatica: { $value ->
    [off] no
   *[other] { $value } kg
}
option-count = Al tre: { $value ->
    [off] no
   *[on] sì
}
option-silent = In silenzio: { $value ->
    [off] no
   *[on] sì
}
option-bluff = Bluff: { $value ->
    [off] no
   *[on] sì
}
option-hands = Mani: { $value ->
    [all] tutte
   *[other] { $value }
}
option-pace = Ritmo: { $value ->
    [web] sul web
    [async] in più giorni
   *[live] in diretta
}
option-clock = Tempo: { $value }
option-level = Computer: { $value ->
    [easy] facile
    [hard] difficile
   *[normal] normale
}
option-lang = Lingua: { $value }

## Mistakes in a typed game or option.

problem-too_long = Troppo lungo: al massimo { $high } caratteri.
problem-unknown_game = Non conosco il gioco «{ $typed }». Intendevi { $nearest }?
problem-unknown_option = Non conosco l'opzione «{ $typed }». Intendevi { $nearest }?
problem-bad_value = { $option } non può essere «{ $typed }». Puoi scegliere: { $allowed }.
problem-no_value = { $option } vuole un valore dopo il segno =. Puoi scegliere: { $allowed }.
problem-out_of_range = { $option } va da { $low } a { $high }, quindi non può essere { $typed }.
problem-not_for_game = { $option } non c'entra con questo gioco. Vale per: { $allowed }.
problem-needs_latin = Per { $option } servono le carte italiane. Prova deck=latin, in un gioco che lo permette.
problem-needs_web = { $option } vale solo per un tavolo che si gioca su una pagina web. Aggiungi web, oppure toglilo.
problem-conflict = { $option } e { $other } non vanno insieme: togli una delle due opzioni.
problem-too_few = Per questo gioco bisogna essere almeno in { $low }.
problem-too_many = A questo gioco si gioca al massimo in { $high }.
problem-pack_too_small = Con { $option } le carte bastano solo per { $high } persone. Togli l'opzione, o giocate in meno.
problem-sicilian_size = Con { $option } si gioca in { $low } o in { $high }. Cambia mazzo, o giocate in meno.
