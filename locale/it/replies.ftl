## It worked.

opened = Il tavolo è aperto.
started = Si comincia!
changed = Fatto.
computer-added = Si siede un computer.
seated = Hai un posto a { $table }.
seated-here = Hai un posto. Non riesco a scriverti in privato, quindi ti mostro le carte qui, dove le vedi solo tu.
cards-come-here = Le tue carte per { $table } arriveranno in questa chat.
left = Hai lasciato { $table }.
kicked = { $name } non è più al tavolo.
you-were-kicked = Ti hanno tolto il posto a { $table }.
still-kicked = Ti hanno tolto da questa compagnia.
stopped = Partita interrotta: { $table }.
hand-sent = { $where ->
    [dm] Ti ho mandato le carte in privato. Se non arrivano, consenti i miei messaggi.
   *[here] Ecco le tue carte.
}
picked = Passi { $card }
done-called = Hai chiamato!
done-bluffed = Hai bluffato!
done-slapped = Hai battuto!
done-slap-lost = { $reason ->
    [fooled] Era un bluff: perdi la mano.
   *[false_slap] Non avevi fatto gioco: perdi la mano.
}
done-half_slapped = Sei a metà: servono sia la manata sia la parola.
done-wrong_word = Non è quella la parola! Ti costa { $cost }.
done-false_start = Falsa partenza! Dovevi aspettare la parola.
see-my-dm = Ti ho scritto in privato.
which-table = { $action ->
    [leave] Quale tavolo vuoi lasciare?
    [stop] Quale partita devo fermare?
    [go] Quale partita faccio partire?
   *[other] Quale tavolo?
}
kick-whom = Chi deve alzarsi?
language-set = D'ora in poi ti parlo in italiano.
notify-comes-here = Ti avviso qui quando si apre il prossimo tavolo in { $chat }. Per annullare, rimanda /notify lì.
notify-on = Ti scrivo in privato quando qui si apre il prossimo tavolo.
notify-off = Va bene, non ti avviso del prossimo tavolo.
notify-lobby = Si è appena aperto un tavolo: { $table }.
forgotten = Fatto. Hai lasciato tutti i tavoli, e ho cancellato il tuo nome, le impostazioni e le statistiche.
forgotten-in-part = Cancellato in parte. { $others ->
    [yes] Il tuo nome può essere ancora in tavoli o statistiche
   *[no] { $tables ->
        [one] Il tuo nome è ancora a un tavolo
       *[other] Il tuo nome è ancora a { $tables } tavoli
    }
} che ora non so leggere. Finirò da solo appena posso.

## A move that does not count.

refusal-game_over = Quella partita è finita. Con /new ne apri un'altra.
refusal-not_playing = Sei fuori da questa partita.
refusal-old_hand = Quel pulsante è di una mano passata. Usa l'ultimo messaggio, o /hand.
refusal-old_pass = Le carte sono già passate. Scegli fra quelle che hai adesso.
refusal-not_your_card = Non hai quella carta. Con /hand rivedi le tue.
refusal-not_your_turn = Aspetta il tuo turno.
refusal-must_keep = Devi tenere quella carta per un turno. Scegline un'altra.
refusal-race_is_on = Non adesso: le carte sono ferme.
refusal-too_early = Troppo presto: questa manata non vale.
wait-for-word = Aspetta la parola! Con una falsa partenza perdi la mano.
refusal-too_late = Troppo tardi: questa manata non vale.
refusal-already_slapped = Hai già battuto.
refusal-wrong_word = Non è quella la parola!
refusal-word_spent = Hai scritto la parola due volte prima della chiamata: in questa mano devi premerla.
refusal-bluffs_off = A questo tavolo non si bluffa.
refusal-bluff_used = In questa mano non puoi più bluffare.
refusal-bluff_too_soon = C'è appena stato un bluff. Aspetta qualche secondo.
refusal-look_first = Qualcuno si è mosso. Prima premi 👀.
refusal-already_looked = Hai già guardato.
refusal-nothing_to_see = Adesso non c'è niente da guardare.
refusal-no_orders = 🎯 c'è solo nelle partite in più giorni.
refusal-bad_order = In questa mano non puoi raccogliere quelle carte.
refusal-no_effect = Così non cambia niente.
bluff-no-budget = Troppi messaggi nel gruppo in questo minuto. Riprova a bluffare fra poco.
onlooker = Non giochi a questo tavolo. Con /join ti siedi, o prenoti la rivincita.
old-button = Quel pulsante non funziona più. Con /hand rivedi le carte, con /new apri un tavolo.

## Tables and seats.

no-table = Qui non c'è nessun tavolo. Aprine uno con /new.
no-tables = Non sei a nessun tavolo. Aprine uno con /new.
table-gone = Quel tavolo non c'è più. Aprine un altro con /new.
chat-busy = { $started ->
    [yes] Qui si sta già giocando. Prenota la rivincita con /join, oppure scrivi /new in un altro thread o argomento, o a me in privato per avere un invito.
   *[no] Qui c'è già un tavolo aperto. Siediti con /join, oppure scrivi /new in un altro thread o argomento, o a me in privato per avere un invito.
}
lobby-is-closed = Quel tavolo è stato chiuso. Aprine un altro con /new.
already-started = La partita è già iniziata. Con /join prenoti la rivincita.
under-way = La partita è iniziata. Con /hand rivedi le tue carte.
started-without-you = La partita è già iniziata. Premi 🪑 nel gruppo per prenotare la rivincita.
not-started = La partita non è iniziata, quindi non ci sono ancora carte. Si parte con /go.
already-seated = Sei già a questo tavolo.
not-seated = Non sei a questo tavolo.
sit-first = Può farlo solo chi gioca. Premi 🪑 per sederti.
table-full = Il tavolo è pieno: si gioca al massimo in { $most }. Per aprirne un altro scrivi /new in un altro thread o argomento, o a me in privato per avere un invito.
too-many-waiting = C'è già troppa gente in attesa. Riprova più tardi.
too-few = Bisogna essere almeno in { $fewest }, e al tavolo ne conto { $count }. Aspetta gli altri, o premi 🤖 per iniziare con i computer.
still-expected = Non posso ancora scrivere a { $names }. Bisogna premere 🪑, poi Avvia nella mia chat, o consentire i miei messaggi privati.
open-my-dm = Prima devo poterti scrivere in privato. Avvia una chat con me, o consenti i miei messaggi, poi riprova.
open-my-dm-by-button = { $name }, prima devo poterti scrivere in privato. Premi il pulsante, poi Avvia.
link-seats-nobody = Quel link non basta per sederti. Premi 🪑 nel gruppo.
async-needs-dms = In più giorni si gioca in privato, e non posso scrivere a { $names }. Basta consentire i miei messaggi, alzarsi e risedersi.
needs-group = { $option } si gioca parlando in un gruppo, quindi tutto il tavolo deve farne parte.
cannot-listen = Per { $option } devo poter leggere i messaggi di questa chat. { $lack ->
    [message_content] Chi mi gestisce deve impostare DISCORD_MESSAGE_CONTENT=on.
   *[admin] Fammi admin, o fai disattivare la mia privacy mode in BotFather.
}
host-or-admin = Può farlo solo l'host o chi amministra la chat.
host-locks = Solo l'host può bloccare o sbloccare il tavolo.
rules-locked = L'host ha bloccato le regole.
start-locked = L'host ha deciso di dare il via di persona. Se non si fa sentire entro { $wait }, puoi iniziare tu.
host-expected = Non posso ancora scrivere a { $name }, che è l'host. Se non si fa sentire entro { $wait }, potete iniziare senza.
close-later = Per ora può farlo solo l'host o chi amministra la chat. Se l'host non si fa sentire entro { $wait }, puoi farlo anche tu.
kick-nobody = Al tavolo non c'è nessun altro. I computer si tolgono con ⚙️, prima di iniziare.
kick-not-seated = Quella persona non è a questo tavolo.
rematch-for-players = La rivincita la chiede chi ha giocato. Quando si apre siediti con /join, o apri un tavolo con /new.
admins-open-tables = In questa chat solo gli admin possono aprire un tavolo.
polite-mode = In questa chat quel gioco è disattivato. Gli altri sono in /help.
polite-option = { $option } non vale per nessun gioco di questa chat.
polite-games = Non conosco quel gioco. Qui puoi giocare a: { $games }.
anonymous = Se scrivi in anonimo non so chi sei. Passa al tuo account.
join-needs-code = Aggiungi il codice d'invito, così: /join CODICE. Oppure apri un tavolo tuo con /new.
invite-wrong = Non conosco questo codice. Controllalo, o incolla tutto l'invito.
invite-expired = Quell'invito è scaduto. Chiedine uno nuovo all'host.
invite-tries = Troppi codici sbagliati. Riprova fra { $minutes } minuti.
settings-for-admins = Queste impostazioni le cambia solo chi amministra la chat. Per le tue, mandami /settings in privato.
notify-in-group = Manda /notify nel gruppo di cui vuoi avere notizie. Oppure inizia una partita qui.
language-unknown = Non parlo «{ $typed }». Scegli fra: { $allowed }.
unknown-command = Non conosco il comando «{ $typed }». Intendevi /{ $nearest }?
no-such-command = Non conosco il comando «{ $typed }». Con /help li vedi tutti.
no-such-game = Non conosco il gioco «{ $typed }». Scegli tra: { $games }.
no-such-option = Non conosco l'opzione «{ $typed }». Prova async, hands=3, bots=2 o clock=45s. Con ⚙️, al tavolo, le vedi tutte.

## Limits and trouble.

too-many-tables = Sei già a { $most } tavoli, che è il massimo. Prima finisci una partita, o lasciala con /leave.
too-fast = Piano: accetto { $most } comandi al minuto a persona. Aspetta un attimo.
bot-busy = Sono al limite, e le partite in corso hanno la precedenza. Riprova fra qualche minuto, o gioca { $web ->
    [yes] subito sul web con /new web, oppure in più giorni con /new async.
   *[no] in più giorni con /new async.
}
bot-busy-to-start = Sono al limite, e le partite in corso hanno la precedenza. Ripremi ▶️ fra qualche minuto, o cambia il ritmo in ⚙️ per giocare { $web ->
    [yes] sul web o in più giorni.
   *[no] in più giorni.
}
try-again = Il salvataggio non è riuscito. Riprova fra un attimo.
table-unreadable = Non riesco più a leggere quel tavolo. Aprine un altro con /new.
our-fault = Qualcosa è andato storto da parte mia, e non è cambiato niente. Riprova.
