## A party: the people who stay together from one game to the next.

command-party = Voir qui est de la partie et le score de la soirée
party-points = { NUMBER($points, maximumFractionDigits: 1) }
party-score = Score de la soirée : { $scores }
party-ready = Prêts pour une autre partie : { $names }. Appuie sur 🔁 pour les rejoindre.
party-seat-kept = Tu as une place pour la prochaine partie.
party-in-line = La table est complète. Tu es numéro { $place } dans la file, et tu t'assois dès qu'une place se libère.
party-welcome = { $stage ->
    [lobby] Il y a une place pour toi.
    [game] Une partie est en cours. Regarde-la, et tu auras une place dans la suivante.
   *[over] Il y a une place pour toi dans la prochaine partie.
}
party-welcome-full = La table est complète. Tu peux regarder, et tu serais numéro { $place } dans la file.
party-sitting-out = Tu passes cette partie, mais tu restes dans le groupe.
party-host-absent = L'hôte n'est pas là.
party-host-away = { $name } n'est pas là : pour l'instant, tu peux gérer la table.
party-watch-link-replaced = L'ancien lien 📺 ne marche plus. Le nouveau est sur la table.
party-closed = Ce groupe est fermé aux nouveaux venus.
party-full = Ce groupe compte { $most } personnes, c'est le maximum.
party-line-full = Il y a déjà { $most } personnes dans la file, c'est le maximum. Réessaie à la prochaine partie.
party-over = Cette soirée est terminée. Ouvre une nouvelle table.
party-host-only = Seul l'hôte peut faire ça.
party-code-wrong = Je ne connais pas ce code. Il change toutes les heures : relis-le sur l'écran.
party-rename-later = Tu peux changer de nom entre deux parties.
party-guests-only = Ton nom et ta place viennent de ton compte de messagerie.
button-new-invite = Nouvelle invitation
button-new-watch-link = Nouveau lien spectateur
button-close-party = Fermer aux nouveaux
button-open-party = Ouvrir aux nouveaux

# On the page, which puts each one's symbol in front.
party-label =
    .everyone = Le groupe
    .score = Score de la soirée
    .ready = en place
    .playing = joue
    .in-line = dans la file
    .sitting-out = passe son tour
    .gone = pas là
    .sit-out = Passer cette partie
    .play-next = Jouer la prochaine
    .other-game = Un autre jeu
    .rename = Changer de nom
    .move-seat = Passer à un autre navigateur
    .move-hint = Ouvre ce lien là-bas, ou scanne-le. Qui le possède joue tes cartes : garde-le pour toi.
    .already-in = Déjà là dans un autre navigateur ? Son menu permet d'amener ta place ici.
    .code = Code
    .code-hint = Ou saisis le code sur
    .television = Utiliser cet écran comme télé
    .television-hint = Pour une télé, saisis-y le code ou ouvres-y ce lien.
    .invite-on-screens = Montrer l'invitation aux spectateurs
    .replace-question = L'ancien ne marchera plus. Ceux qui sont déjà là restent.
    .remove-question = Cette personne quitte le groupe et ne pourra pas revenir.
