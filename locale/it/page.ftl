page-label =
    .tagline = Passa. Batti. Non arrivare per ultimo.
    .name = Il tuo nome
    .choose-game = Gioco
    .play-now = Gioca contro il computer
    .play-friends = Apri un tavolo per gli amici
    .return = Torna al mio tavolo
    .invite-hint = Basta inquadrare il codice o aprire il link: non serve nessuna app.
    .invite-only-here = Questo link si apre solo su questo computer. Per far entrare i telefoni degli amici, avvia tappo web con --lan.
    .copy = Copia il link
    .copied = Link copiato.
    .share = Condividi
    .watch = Guarda su uno schermo grande
    .watching = Stai guardando
    .house-rules = Regole della casa
    .length = Durata della partita contro il computer
    .dropped = In questo gioco non valgono, quindi le ho tolte:
    .own-forfeit = Scrivi una penitenza
    .set = Usala
    .how-to-play = Come si gioca
    .host-starts = Si comincia fra poco…
    .host = host
    .you = tu
    .expected = non c'è ancora
    .away = gioca un computer al suo posto
    .out = fuori
    .left = ha lasciato il tavolo
    .picked = ha scelto
    .choosing = sta scegliendo
    .your-cards = Le tue carte
    .new-card = nuova
    .call = Chiama!
    .feint = Finta
    .wait = Aspetta…
    .hold-still = Non ancora! Con una falsa partenza perdi la mano.
    .slapped = Hai battuto.
    .say-it = Se è la chiamata vera, premi la sua parola.
    .you-called = Hai chiamato! Ora tocca a loro.
    .you-bluffed = Non muoverti, e guarda chi ci casca.
    .you-are-out = Sei fuori. Resta a vedere come va a finire!
    .stood-in = Al tuo posto sta giocando un computer.
    .clock = Secondi per scegliere
    .to-draw = Carte da pescare
    .photo-finish = Fotofinish
    .you-win = Hai vinto!
    .menu = Menu
    .close = Chiudi
    .sound = Suoni e vibrazione
    .sound-only = Suono, se il dispositivo non è in silenzioso
    .may-lock = Questa pagina non può tenere acceso lo schermo. Toccalo ogni tanto, o potrebbe bloccarsi.
    .language = Lingua
    .keys-help = Da 1 a 8 scegli una carta, con Spazio batti e con B bluffi. J, K e L sono le parole di Burro. R mostra le regole e M toglie i suoni.
    .space = Spazio
    .players = Al tavolo
    .remove = Manda via
    .stop = Chiudi la partita
    .stop-question = Vuoi chiudere la partita per tutti?
    .leave-question = Vuoi alzarti? A partita iniziata non puoi rientrare, e finisci in fondo alla classifica.
    .cancel = Annulla
    .league = Campionato
    .guest-privacy = Chi gioca o guarda vede il tuo nome. Resta salvato fino a 3 giorni dopo l'ultima partita del gruppo, o finché è nel campionato. Dal menu lo cancelli subito.
    .connecting = Cerco il tavolo…
    .reconnecting = Connessione persa. Riprovo…
    .erase-question = Cancello il tuo nome da tutti i tavoli e da questo browser? Esci dalle partite in corso. Non si torna indietro.
    .erasing = Sto cancellando…
    .erase-failed = I tuoi dati non sono ancora cancellati: il bot non ha confermato. Controlla la connessione e riprova tra un minuto.
    .not-sent = Manca la connessione, quindi non è valso. Riprova quando torna.
    .maybe-not-sent = È caduta la connessione: il tuo ultimo tocco potrebbe non essere arrivato.
    .offline = Questo dispositivo è offline. Controlla il Wi-Fi o i dati mobili.
    .bot-down = Il bot non risponde. Forse è spento, o è su un'altra rete. Riprovo…
    .no-websockets = Il bot è acceso, ma un proxy o questa rete blocca il suo WebSocket. Prova un'altra rete, o avvisa chi gestisce il bot.
    .address-refused = Il bot non accetta questo indirizzo. Apri il link che ha dato lui, o chiedi a chi lo gestisce di controllare WEB_URL.
    .reconnected = Rieccoti al tavolo.
    .no-seat = Questo browser non ha un posto a quel tavolo. Riapri il tuo link, o fatti mandare l'invito.
    .home = Nuova partita

page-closed = { $why ->
    [expired] Nessuno ha iniziato la partita, e il tavolo è stato sparecchiato.
    [empty] Da questo tavolo si sono alzati tutti.
   *[stopped] Questo tavolo è stato chiuso.
}
page-gathering = Si danno le carte appena ci sono tutti.
page-too-old = Questo browser è troppo vecchio per Tappo. Aggiornalo o usa un altro dispositivo. Serve iOS 15.4, Chrome 105 o Firefox 121.
page-called = Ha chiamato { $name }.
page-collect = Ti servono { $set }: tieni le carte che fanno gioco e passa le altre.
page-shout = Alla chiamata qui compaiono tre parole. Premi { $word }

page-silent-wait = Batti solo quando vedi una mano sul mazzo. Prima è falsa partenza, e perdi la mano.
page-silent-watch = Qui non grida nessuno. Batti quando una mano arriva sul mazzo, non se si ferma prima.
page-silent-false-start = falsa partenza: ha battuto prima di poter vedere una mano.
page-fell-for-feint = ha abboccato alla finta di { $name }.
page-feint-failed = { $name } ha fatto una finta. Non ci è cascato nessuno: si continua.
page-gesture = { $gesture ->
    [bot] Ho battuto io.
    [feint] { $name } si ferma prima del mazzo.
   *[lands] { $name } batte sul mazzo.
}

## The front page, and the lobby's house rules.

page-length = { $length ->
    [short] Breve
   *[full] Intera
} · { $minutes } min
page-outline-race = { $grab ->
    [corks] Prendi un tappo: ce n'è uno in meno.
    [spoons] Prendi un cucchiaio: ce n'è uno in meno.
    [counters] Prendi un gettone: ce n'è uno in meno.
    [cards] Non posare le carte per ultimo.
   *[hands] Non mettere la mano per ultimo.
}
page-outline-french-pile = Il 3 è profumo, il 7 sciacquone.
page-option = { $option ->
    [clock] Il tempo per scegliere una carta.
    [hands] La partita finisce dopo queste mani.
    [grab] Che cosa si corre a prendere.
    [deck] I semi delle carte.
    [ciuccio] Una carta in più, che non serve a nessuno.
    [turns] Le carte girano un giocatore alla volta.
    [score] Se a decidere chi perde sono i chili o le carte pescate.
    [courts] Quanto pesano le figure.
    [jokers] Nel mucchio si nascondono due jolly pesanti.
    [flush] Chi pesca questa carta scarica tutti i suoi chili.
    [pool] Chi arriva a questo peso è fuori.
    [forfeit] Chi perde fa penitenza.
    [count] Le carte si passano al tre, pronti o no.
    [silent] Nessuno grida: bisogna accorgersi della chiamata.
    [bluff] Puoi gridare una parola simile per ingannare gli altri.
    [level] Quanto sono bravi i computer.
   *[lang] La lingua delle chiamate e dei bluff.
}
