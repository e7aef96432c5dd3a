page-label =
    .tagline = Passe. Tape. Ne traîne pas.
    .name = Ton prénom
    .choose-game = Jeu
    .play-now = Jouer contre l'ordi
    .play-friends = Ouvrir une table entre amis
    .return = Retourner à ma table
    .invite-hint = Il suffit de scanner le code ou d'ouvrir le lien, sans aucune appli.
    .invite-only-here = Ce lien ne s'ouvre que sur cet ordinateur. Pour accueillir les téléphones des autres, lance tappo web avec --lan.
    .copy = Copier le lien
    .copied = Lien copié.
    .share = Partager
    .watch = Regarder sur grand écran
    .watching = Tu regardes
    .house-rules = Règles maison
    .length = Durée de la partie contre les ordis
    .dropped = Ces règles ne vont pas avec ce jeu, je les ai retirées :
    .own-forfeit = Écris un gage
    .set = Valider
    .how-to-play = Comment jouer
    .host-starts = La partie va commencer…
    .host = hôte
    .you = toi
    .expected = pas encore là
    .away = un ordi joue à sa place
    .out = hors jeu
    .left = a quitté la table
    .picked = a choisi
    .choosing = choisit encore
    .your-cards = Tes cartes
    .new-card = nouvelle
    .call = Annonce !
    .feint = Feinter
    .wait = Attends…
    .hold-still = Pas encore ! Un faux départ fait perdre la manche.
    .slapped = Tu as tapé.
    .say-it = Si c'est la vraie annonce, appuie sur son mot.
    .you-called = Tu as annoncé ! Aux autres de taper.
    .you-bluffed = Ne bouge pas, et regarde qui se fait avoir.
    .you-are-out = C'est fini pour toi. Reste voir la fin !
    .stood-in = Un ordi joue à ta place.
    .clock = Secondes pour choisir
    .to-draw = Cartes à piocher
    .photo-finish = Photo-finish
    .you-win = Tu as gagné !
    .menu = Menu
    .close = Fermer
    .sound = Son et vibrations
    .sound-only = Son, sauf si l'appareil est en mode silencieux
    .may-lock = Cette page ne peut pas garder l'écran allumé. Touche-le de temps en temps, sinon il risque de se verrouiller.
    .language = Langue
    .keys-help = De 1 à 8 pour choisir une carte, Espace pour taper, B pour bluffer. J, K et L disent les mots du Burro. R montre les règles et M coupe le son.
    .space = Espace
    .players = À la table
    .remove = Exclure
    .stop = Arrêter la partie
    .stop-question = Arrêter la partie pour tout le monde ?
    .leave-question = Quitter la table ? En cours de partie, tu ne peux pas revenir et tu finis en bas du classement.
    .cancel = Annuler
    .league = Championnat
    .guest-privacy = Qui joue ou regarde voit ton prénom. Il est gardé jusqu'à 3 jours après la dernière partie du groupe, ou tant qu'il figure au championnat. Le menu l'efface tout de suite.
    .connecting = Je cherche la table…
    .reconnecting = Connexion perdue. Je réessaie…
    .erase-question = J'efface ton nom de toutes les tables et de ce navigateur ? Tu quittes tes parties en cours. C'est définitif.
    .erasing = J'efface…
    .erase-failed = Tes données ne sont pas encore effacées : le bot n'a pas confirmé. Vérifie ta connexion et réessaie dans une minute.
    .not-sent = Pas de connexion, donc ça n'a pas compté. Réessaie quand elle revient.
    .maybe-not-sent = La connexion a coupé : ton dernier appui n'a peut-être pas compté.
    .offline = Cet appareil est hors ligne. Vérifie le Wi-Fi ou les données mobiles.
    .bot-down = Le bot ne répond pas. Il est peut-être arrêté, ou sur un autre réseau. Je réessaie…
    .no-websockets = Le bot tourne, mais un proxy ou ce réseau bloque son WebSocket. Essaie un autre réseau, ou préviens la personne qui gère le bot.
    .address-refused = Le bot n'accepte pas cette adresse. Ouvre le lien qu'il a donné, ou demande à la personne qui le gère de vérifier WEB_URL.
    .reconnected = Te revoilà à la table.
    .no-seat = Ce navigateur n'a pas de place à cette table. Rouvre ton lien, ou demande l'invitation.
    .home = Nouvelle partie

page-closed = { $why ->
    [expired] Personne n'a lancé la partie, alors la table a été rangée.
    [empty] Tout le monde a quitté cette table.
   *[stopped] Cette table a été fermée.
}
page-gathering = On distribue dès que tout le monde est là.
page-too-old = Ce navigateur est trop ancien pour Tappo. Mets-le à jour ou change d'appareil. Il faut iOS 15.4, Chrome 105 ou Firefox 121.
page-called = { $name } a annoncé.
page-collect = Il te faut { $set } : garde ce qui va ensemble, et passe le reste.
page-shout = À l'annonce, trois mots s'affichent ici. Appuie sur { $word }

page-silent-wait = Tape seulement quand une main se pose sur le tas. Avant, c'est un faux départ, et tu perds la manche.
page-silent-watch = Ici, personne ne crie. Tape quand une main se pose sur le tas, pas si elle s'arrête avant.
page-silent-false-start = faux départ : a tapé avant d'avoir pu voir une main.
page-fell-for-feint = a gobé la feinte signée { $name }.
page-feint-failed = { $name } a feinté. Personne n'a mordu, on continue.
page-gesture = { $gesture ->
    [bot] Ma main se pose sur le tas.
    [feint] { $name } s'arrête avant le tas.
   *[lands] { $name } tape sur le tas.
}

## The front page, and the lobby's house rules.

page-length = { $length ->
    [short] Courte
   *[full] Entière
} · { $minutes } min
page-outline-race = { $grab ->
    [corks] Attrape un bouchon : il en manque un.
    [spoons] Attrape une cuillère : il en manque une.
    [counters] Attrape un jeton : il en manque un.
    [cards] Ne pose pas tes cartes en dernier.
   *[hands] Ne pose pas ta main en dernier.
}
page-outline-french-pile = Le 3 parfume, le 7 tire la chasse.
page-option = { $option ->
    [clock] Le temps pour choisir une carte.
    [hands] La partie s'arrête après ce nombre de manches.
    [grab] Ce que tout le monde se dispute.
    [deck] Les enseignes des cartes.
    [ciuccio] Une carte en plus, qui ne sert à personne.
    [turns] Les cartes passent à tour de rôle.
    [score] Ce qui désigne le perdant : les kilos ou les cartes tirées.
    [courts] Ce que pèsent les figures.
    [jokers] Deux jokers bien lourds se cachent dans le tas.
    [flush] Tirer cette carte évacue tous tes kilos.
    [pool] À ce poids, tu sors du jeu.
    [forfeit] Qui perd a un gage.
    [count] Les cartes passent à trois, prêt ou pas.
    [silent] Personne ne crie : à toi de remarquer l'annonce.
    [bluff] Tu peux crier un mot ressemblant pour piéger les autres.
    [level] Le niveau des ordis.
   *[lang] La langue des annonces et des bluffs.
}
