## The command menu.

command-new = Ouvrir une table
command-play = Jouer tout de suite une partie courte contre des ordis
command-join = M'asseoir, ici ou avec un code d'invitation
command-leave = Quitter la table
command-go = Lancer la partie
command-hand = Revoir mes cartes
command-games = Voir mes tables
command-stop = Arrêter la partie (hôte ou admin)
command-kick = Exclure quelqu'un (hôte ou admin)
command-rules = Lire les règles de la table, ou d'un jeu
command-help = Voir comment ça marche
command-language = Choisir ma langue
command-settings = Changer les réglages de ce chat
command-notify = Me prévenir à la prochaine table
command-stats = Voir les records et le classement
command-privacy = Savoir quelles données sont gardées
command-forgetme = Effacer toutes mes données, tout de suite
command-start = Dire bonjour et faire une manche d'essai
parameter-game = tappo, porco, burro, spoons, ship… (/help les donne tous)
parameter-options = Des variantes, par exemple : hands=3 bots=2 async
parameter-code = Un code d'invitation
parameter-player = Quel joueur
parameter-seconds = De 0,1 à 1, ou 0 pour la retirer
parameter-language = Son nom ou son code, comme français ou fr

## Greetings and help.

welcome =
    Salut ! Je distribue, vous faites tourner les cartes et vous tapez.
    🎴 Passe des cartes jusqu'à avoir un carré.
    ✋ Puis tape. Tout le monde doit suivre, et la dernière main posée perd.
    🎭 Ou bluffe avec un mot qui ressemble, et regarde qui se fait avoir.
    Une manche d'essai contre l'ordi ? Ça prend une minute.
hello =
    Salut ! Je distribue, vous faites tourner les cartes : réunissez un carré, tapez, et ne traînez pas.
    Appuie sur ▶️ pour ouvrir une table. Le reste est dans /help.
button-practice = Manche d'essai
button-new = Ouvrir une table
button-play = Jouer contre des ordis
button-with-friends = Jouer entre amis
nothing-waits = Rien ne t'attend pour l'instant. Une partie ? /help explique le reste.
button-add-to-group = Ajoute-moi à un groupe
help =
    Passe des cartes jusqu'à avoir la combinaison, puis tape ✋. Tout le monde doit suivre, et la dernière main posée perd. Dans un groupe, réagir au tas ou à l'annonce, avec n'importe quel émoji, c'est aussi taper.
    Jeux : { $games }.
    Par exemple : /new burro hands=3, ou /new async pour jouer en différé, sur plusieurs jours. En privé, /new te donne une invitation à partager.

## What the bot would need to be granted.

lack-admin = Nomme-moi admin et on pourra taper avec les réactions. En attendant, utilise le bouton ✋.
lack-reactions = Les réactions sont désactivées ici : tape avec le bouton ✋.
lack-view = Il me faut le droit de voir ce salon.
lack-send = Il me faut le droit de voir ce chat et d'y écrire. Demande aux admins.
lack-react = Laisse-moi ajouter des réactions, et un seul clic suffira pour taper.
lack-history = Laisse-moi lire l'historique des messages, sinon je ne peux pas ajouter de réactions.
lack-attach = Laisse-moi envoyer des images, et vous aurez la photo-finish.

## Settings.

language-choose = Tu veux que je te parle en quelle langue ?
language-for-chat = Avec 👥, les admins choisissent la langue des prochaines tables de ce chat.
language-set-for-chat = Les prochaines tables de ce chat seront en français.
prefer-title = Tes réglages
prefer-pictures = Images : { $value ->
    [on] toujours, même en direct
    [off] texte seul
   *[auto] sauf tes cartes en direct
}
prefer-records = Stats : { $value ->
    [off] non
   *[on] oui (appuie pour effacer et arrêter)
}
settings-title = Réglages de ce chat
settings-default = /new ouvre : { $setup }
settings-language-auto = Langue de l'hôte
settings-rules = Jeu et variantes
settings-starters = Qui ouvre les tables : { $admins ->
    [on] les admins
   *[off] tout le monde
}
settings-polite = Sans gros mots : { $value ->
    [on] oui
   *[off] non
}

## Tables and records.

games-title = Tes tables
games-state = { $state ->
    [you] on t'attend
    [out] tu n'es plus en jeu
    [lobby] pas commencée
   *[others] on attend les autres
}
games-unreadable = { $tables ->
    [one] Il y a une table que cette version du bot ne sait pas lire. Elle reviendra ici dès que possible.
   *[other] Il y a { $tables } tables que cette version du bot ne sait pas lire. Elles reviendront ici dès que possible.
}
stats-chat = Ce chat
stats-none = Pas encore de partie.
stats-games = { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}
stats-wins = { $count ->
    [one] { $count } victoire
   *[other] { $count } victoires
}
stats-slaps = Meilleur réflexe : { $fastest } · médiane : { $median }
stats-bluffs = Bluffs réussis : { $landed } · bluffs gobés : { $fooled }
stats-rank = { $place }. { $name } · victoires : { $wins } sur { $games }
stats-opt-out = Pour ne pas figurer dans les stats, envoie-moi /settings en privé.

button-erase = Effacer mes données…
erase-question = J'efface ton nom, tes réglages et tes stats, et je te retire de toutes les parties ? C'est définitif.
button-erase-confirm = Oui, tout effacer
button-erase-cancel = Non, tout garder
erase-cancelled = Je n'ai rien effacé.
erase-expired = La question date trop, alors je n'ai rien effacé. Tu peux redemander avec /privacy.
privacy =
    Ce que je garde, et combien de temps :
    • À une table : l'identifiant de ton compte, ton nom, une empreinte de ton pseudo, ta langue, tes cartes et tes temps de réaction, ainsi que l'identifiant et le nom du chat. Tout part 3 jours après la fin.
    • Les tables où tu as joué : 60 jours après la dernière. Une demande /notify : jusqu'à ce que je te prévienne, ou 30 jours après la dernière du groupe.
    • Tes réglages (dont ton fuseau horaire et tes heures calmes, si tu les donnes) et tes stats, et ceux de chaque chat : jusqu'à ce qu'on les efface.
    De ce que tu écris, je ne garde que le gage, si tu en choisis un. Depuis une autre plateforme, on ne voit que ton nom. Sur plusieurs jours, ton échéance peut laisser deviner quand finit ta nuit.
    /forgetme t'efface partout, tout de suite. Seule reste, sous forme de hash, une exclusion d'une table en cours. /settings en privé permet de couper les stats.

## The terminal.

terminal-player = Camarade
terminal-key = { $role ->
    [slap] espace ({ $keys }) taper
    [bluff] { $keys } bluffer
    [word] { $keys } dire le mot
   *[card] { $keys } passer une carte
}
terminal-keys = /help commandes · q quitter
terminal-shout = Il faut aussi dire le mot : appuie sur le bon parmi les trois.
terminal-busy = Une partie est en cours. Arrête-la d'abord avec /stop.
terminal-help =
    Ici, tu joues contre l'ordi. Appuie sur la touche indiquée à côté de chaque bouton.
    /new · Nouvelle partie, par exemple /new burro hands=3. Jeux : { $games }.
    /rules · Lire les règles de ce jeu, ou d'un autre
    /hand · Revoir mes cartes
    /stop · Arrêter la partie
    /language · Suivi d'un code parmi { $languages } : changer de langue
terminal-watching = q quitter
terminal-no-token =
    Aucun token n'est configuré, alors voici une partie contre l'ordi.
    Pour jouer plutôt dans un navigateur, lance `tappo web`.
    Pour installer Tappo dans un groupe, demande un token à @BotFather sur Telegram ou sur le Discord Developer Portal, puis renseigne TELEGRAM_TOKEN ou DISCORD_TOKEN dans .env. La marche à suivre est dans docs/hosting.md.
