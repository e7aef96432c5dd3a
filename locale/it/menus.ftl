## The command menu.

command-new = Apri un tavolo
command-play = Gioca subito una partita breve contro il computer
command-join = Siediti, qui o con un codice d'invito
command-leave = Lascia il tavolo
command-go = Inizia la partita
command-hand = Rivedi le tue carte
command-games = Vedi i tuoi tavoli
command-stop = Chiudi la partita (host o admin)
command-kick = Manda via qualcuno (host o admin)
command-rules = Leggi le regole del tavolo, o di un gioco
command-help = Scopri come funziono
command-language = Scegli la tua lingua
command-settings = Cambia le impostazioni della chat
command-notify = Fatti avvisare al prossimo tavolo
command-stats = Vedi record e classifica
command-privacy = Scopri quali dati conservo
command-forgetme = Cancella subito tutti i tuoi dati
command-start = Un saluto e una mano di prova
parameter-game = tappo, porco, burro, spoons, ship… (/help li elenca tutti)
parameter-options = Varianti, per esempio: hands=3 bots=2 async
parameter-code = Un codice d'invito
parameter-player = Quale giocatore
parameter-seconds = Da 0,1 a 1, oppure 0 per toglierlo
parameter-language = Il nome o la sigla, come italiano o it

## Greetings and help.

welcome =
    Ciao! Io do le carte, voi le passate e battete sul tavolo.
    🎴 Passa le carte finché ne hai quattro uguali.
    ✋ Poi batti. Tutti devono seguirti, e chi ci mette di più perde.
    🎭 Oppure bluffa con una parola simile, e guarda chi ci casca.
    Ti va una mano di prova contro il computer? Basta un minuto.
hello =
    Ciao! Io do le carte, voi le passate: trovatene quattro uguali, battete sul tavolo e non arrivate ultimi.
    Premi ▶️ per aprire un tavolo. Il resto è in /help.
button-practice = Mano di prova
button-new = Apri un tavolo
button-play = Gioca contro il computer
button-with-friends = Gioca con gli amici
nothing-waits = Non c'è niente che ti aspetta. Ti va una partita? Il resto lo spiega /help.
button-add-to-group = Aggiungimi a un gruppo
help =
    Passa le carte finché fai gioco, poi batti ✋. Tutti devono seguirti, e chi ci mette di più perde. In un gruppo puoi battere anche con una reazione qualsiasi al messaggio del tavolo o alla chiamata.
    Giochi: { $games }.
    Per esempio: /new burro hands=3, oppure /new async per giocare in più giorni. In privato, /new ti dà un invito da girare a chi vuoi.

## What the bot would need to be granted.

lack-admin = Fammi admin e si potrà battere con le reazioni. Intanto usa il pulsante ✋.
lack-reactions = Qui le reazioni sono disattivate: batti con il pulsante ✋.
lack-view = Mi serve il permesso di vedere questo canale.
lack-send = Mi serve il permesso di vedere questa chat e di scriverci. Chiedi a chi la amministra.
lack-react = Lasciami aggiungere reazioni, e per battere basterà un tocco.
lack-history = Lasciami leggere la cronologia dei messaggi, altrimenti non posso aggiungere reazioni.
lack-attach = Lasciami inviare immagini, e avrete il fotofinish.

## Settings.

language-choose = In che lingua vuoi che ti parli?
language-for-chat = Con 👥 chi amministra sceglie la lingua dei nuovi tavoli di questa chat.
language-set-for-chat = I nuovi tavoli di questa chat saranno in italiano.
prefer-title = Le tue impostazioni
prefer-pictures = Immagini: { $value ->
    [on] sempre, anche in diretta
    [off] solo testo
   *[auto] tranne le carte in diretta
}
prefer-records = Statistiche: { $value ->
    [off] no
   *[on] sì (premi: le cancello e smetto)
}
settings-title = Impostazioni della chat
settings-default = /new apre: { $setup }
settings-language-auto = Lingua dell'host
settings-rules = Gioco e varianti
settings-starters = Chi apre i tavoli: { $admins ->
    [on] gli admin
   *[off] chiunque
}
settings-polite = Senza parolacce: { $value ->
    [on] sì
   *[off] no
}

## Tables and records.

games-title = I tuoi tavoli
games-state = { $state ->
    [you] tocca a te
    [out] sei fuori
    [lobby] da iniziare
   *[others] si aspettano gli altri
}
games-unreadable = { $tables ->
    [one] C'è un tavolo che questa versione del bot non sa leggere. Tornerà qui appena possibile.
   *[other] Ci sono { $tables } tavoli che questa versione del bot non sa leggere. Torneranno qui appena possibile.
}
stats-chat = Questa chat
stats-none = Ancora nessuna partita.
stats-games = { $count ->
    [one] 1 partita
   *[other] { $count } partite
}
stats-wins = { $count ->
    [one] 1 vittoria
   *[other] { $count } vittorie
}
stats-slaps = Manata più veloce: { $fastest } · mediana: { $median }
stats-bluffs = Bluff riusciti: { $landed } · bluff subiti: { $fooled }
stats-rank = { $place }. { $name } · vittorie: { $wins } su { $games }
stats-opt-out = Per restare fuori dalle statistiche, mandami /settings in privato.

button-erase = Cancella i miei dati…
erase-question = Cancello il tuo nome, le impostazioni e le statistiche, e ti tolgo da tutte le partite? Non si torna indietro.
button-erase-confirm = Sì, cancella tutto
button-erase-cancel = No, lascia stare
erase-cancelled = Non ho cancellato niente.
erase-expired = È passato troppo tempo, quindi non ho cancellato niente. Puoi richiederlo da /privacy.
privacy =
    Che cosa conservo, e per quanto:
    • A un tavolo: l'id del tuo account, nome, un hash del tuo username, lingua, carte e tempi di reazione, più id e nome della chat. Spariscono 3 giorni dopo la fine.
    • A quali tavoli hai giocato: 60 giorni dall'ultimo. Una richiesta /notify: finché non ti avviso, o 30 giorni dall'ultima fatta nella chat.
    • Impostazioni (con fuso orario e ore di silenzio, se li indichi) e statistiche, tue e di ogni chat: finché non vengono cancellate.
    Di quello che scrivi conservo solo la penitenza, se ne scegli una. Chi gioca da un'altra piattaforma vede solo il tuo nome. Nelle partite su più giorni, la tua scadenza può far intuire quando finisce la tua notte.
    /forgetme ti cancella subito, ovunque. Resta solo, come hash, un'espulsione da un tavolo in corso. Con /settings in privato disattivi le statistiche.

## The terminal.

terminal-player = Ospite
terminal-key = { $role ->
    [slap] spazio ({ $keys }) batti
    [bluff] { $keys } bluffa
    [word] { $keys } di' la parola
   *[card] { $keys } passa una carta
}
terminal-keys = /help comandi · q esci
terminal-shout = Devi anche dire la parola: premi quella giusta fra tre.
terminal-busy = C'è una partita in corso. Prima chiudila con /stop.
terminal-help =
    Qui giochi contro il computer. Premi il tasto che vedi accanto a ogni pulsante.
    /new · Nuova partita, per esempio /new burro hands=3. Giochi: { $games }.
    /rules · Leggi le regole di questo gioco, o di un altro
    /hand · Rivedi le tue carte
    /stop · Chiudi la partita
    /language · Seguito da uno fra { $languages }: cambia lingua
terminal-watching = q esci
terminal-no-token =
    Non è impostato nessun token, quindi ecco una partita contro il computer.
    Per giocare invece nel browser, usa `tappo web`.
    Per portare Tappo in un gruppo, prendi un token da @BotFather su Telegram o dal Discord Developer Portal, e imposta TELEGRAM_TOKEN o DISCORD_TOKEN in .env. I passaggi sono in docs/hosting.md.
