## What the chats say of a web table.

button-seat = Ma place
button-watch = Regarder
web-lobby = On joue sur une page web : assieds-toi ici, puis ouvre-la avec 🎴.
web-lobby-shout = Quand quelqu'un d'autre annonce, appuie sur { $word } parmi les mots qui lui ressemblent.
web-invite = Pas besoin d'appli : ce lien donne une place depuis n'importe quel navigateur.
web-started = Partie en cours sur le web avec { $names }. 🎴 t'emmène à ta place, et tout le monde peut regarder avec 📺.
web-seat = Cette table se joue sur une page web, et 🎴 t'emmène à ta place. Le lien n'est qu'à toi : ne le fais pas suivre.
web-nudge = La partie commence, et la table t'attend. Appuie sur 🎴 d'ici { $wait }, sinon un ordi jouera pour toi jusqu'à ton arrivée.
web-away = Un ordi joue pour toi. Appuie sur 🎴 pour reprendre ta place.

## Refusals. Each must fit on one line of 200 characters, names included.

web-off = Il n'y a pas de tables web ici, donc web, count et silent ne marchent pas. La personne qui m'héberge peut les activer avec WEB_URL.
web-not-in-terminal = web, count et silent se jouent dans un navigateur : lance tappo web.
talk-not-in-terminal = { $option } se joue en discutant avec les autres dans un groupe, donc pas ici.
web-has-guests = Pour { $names }, il n'y a que la page web : la table doit donc y rester. L'hôte peut retirer quelqu'un avec /kick.
web-no-talk = { $option } se joue en écrivant dans le groupe, donc pas à une table web. Retire { $option } ou web.
web-moves-on-page = Cette partie se joue sur sa page web. /hand t'emmène à ta place.

## Rules, help and records.

web-rules = On joue sur une page web, et ton réflexe est chronométré sur ton propre écran. La première manche attend jusqu'à { $wait } que tout le monde l'ait ouverte. Ensuite, un ordi joue pour qui manque, jusqu'à son arrivée.
web-rules-silent-aim = Passe des cartes jusqu'à avoir { $set }, puis tape sans un mot : aux autres de s'en apercevoir.
web-rules-silent = Ici, personne ne crie. { $grab ->
    [corks] L'annonce, c'est un bouchon qui disparaît sans bruit.
    [spoons] L'annonce, c'est une cuillère qui disparaît sans bruit.
    [counters] L'annonce, c'est un jeton qui disparaît sans bruit.
    [cards] L'annonce, c'est une main qui abat ses cartes sans bruit.
   *[hands] L'annonce, c'est une main qui se pose sur le tas.
}
web-rules-feint = Bluffer, c'est feinter : la main s'arrête juste avant. La première personne qui se fait avoir perd.
web-rules-silent-wait = Si tout le monde a sa combinaison, ou s'il n'y a plus de passes, c'est moi qui tape d'abord. Si tu bouges avant moi, tu perds la manche.
web-help = Avec /new web, on joue sur une page web, chrono pris sur ton téléphone, et tes amis viennent depuis n'importe quel navigateur. Ajoute silent pour jouer sans crier. Ajoute count pour passer les cartes à trois.
web-offer-count = On passe à trois
web-privacy = Pour les tables web, je garde aussi le code secret de ta place, jusqu'à ton départ ou la disparition de la table. Dans Telegram, je vérifie le profil que l'appli donne à la page, sans rien en garder. Qui a le lien 📺 ou l'invitation voit les noms et les scores, jamais tes cartes. Qui joue sans appli ne laisse pas de stats, et peut effacer son nom dans le menu de la page.
web-stats-slaps = Meilleur réflexe sur le web : { $fastest } · médiane : { $median }
