## It worked.

opened = La table est ouverte.
started = C'est parti !
changed = C'est noté.
computer-added = Un ordi prend place.
seated = Tu as ta place : { $table }.
seated-here = Tu as ta place. Je ne peux pas t'écrire en MP, alors je te montre tes cartes ici : personne d'autre ne les voit.
cards-come-here = Tes cartes pour { $table } arriveront dans ce chat.
left = Tu as quitté { $table }.
kicked = { $name } n'est plus à la table.
you-were-kicked = On t'a retiré ta place : { $table }.
still-kicked = On t'a retiré de ce groupe.
stopped = Partie arrêtée : { $table }.
hand-sent = { $where ->
    [dm] Je t'ai envoyé tes cartes en privé. Si rien n'arrive, autorise mes MP.
   *[here] Voici tes cartes.
}
picked = Tu passes { $card }
done-called = Tu as annoncé !
done-bluffed = Bluff lancé !
done-slapped = Tu as tapé !
done-slap-lost = { $reason ->
    [fooled] C'était un bluff : tu perds la manche.
   *[false_slap] Tu n'avais pas la combinaison : tu perds la manche.
}
done-half_slapped = Presque : il faut taper et dire le mot.
done-wrong_word = Ce n'est pas le bon mot ! Ça te coûte { $cost }.
done-false_start = Faux départ ! Il fallait attendre le mot.
see-my-dm = Je te l'ai envoyé en privé.
which-table = { $action ->
    [leave] Quelle table veux-tu quitter ?
    [stop] Quelle partie dois-je arrêter ?
    [go] Quelle partie dois-je lancer ?
   *[other] Quelle table ?
}
kick-whom = Qui doit partir ?
language-set = Désormais, je te parle en français.
notify-comes-here = Je te préviens ici dès qu'une table s'ouvre dans { $chat }. Pour annuler, renvoie /notify là-bas.
notify-on = Je t'écris en privé dès qu'une table s'ouvre ici.
notify-off = D'accord, je ne te préviendrai pas pour la prochaine table.
notify-lobby = Une table vient de s'ouvrir : { $table }.
forgotten = C'est fait. Tu as quitté toutes les tables, et j'ai effacé ton nom, tes réglages et tes stats.
forgotten-in-part = Effacé en partie. { $others ->
    [yes] Ton nom est peut-être encore dans des tables ou des stats
   *[no] { $tables ->
        [one] Ton nom est encore à une table
       *[other] Ton nom est encore à { $tables } tables
    }
} que je ne peux pas lire pour l'instant. Je finirai dès que possible.

## A move that does not count.

refusal-game_over = Cette partie est finie. /new en ouvre une autre.
refusal-not_playing = Tu n'es plus dans cette partie.
refusal-old_hand = Ce bouton date d'une autre manche. Utilise le dernier message, ou /hand.
refusal-old_pass = Les cartes ont déjà tourné. Choisis dans ta nouvelle main.
refusal-not_your_card = Tu n'as pas cette carte. /hand te montre les tiennes.
refusal-not_your_turn = Attends ton tour.
refusal-must_keep = Tu dois garder cette carte un tour. Choisis-en une autre.
refusal-race_is_on = Pas maintenant : les cartes ne tournent plus.
refusal-too_early = Trop tôt : ça ne compte pas.
wait-for-word = Attends le mot ! Un faux départ te fait perdre la manche.
refusal-too_late = Trop tard : ça ne compte pas.
refusal-already_slapped = Tu as déjà tapé.
refusal-wrong_word = Ce n'est pas le bon mot !
refusal-word_spent = Tu as écrit le mot deux fois avant l'annonce : pour cette manche, il faut appuyer dessus.
refusal-bluffs_off = Pas de bluff à cette table.
refusal-bluff_used = Tu ne peux plus bluffer dans cette manche.
refusal-bluff_too_soon = Il vient d'y avoir un bluff. Attends quelques secondes.
refusal-look_first = Quelqu'un a bougé. Appuie d'abord sur 👀.
refusal-already_looked = Tu as déjà regardé.
refusal-nothing_to_see = Il n'y a rien à regarder pour l'instant.
refusal-no_orders = 🎯 ne sert que dans les parties en différé.
refusal-bad_order = Impossible de réunir ces cartes dans cette manche.
refusal-no_effect = Ça ne change rien.
bluff-no-budget = Trop de messages dans le groupe en une minute. Retente ton bluff dans un instant.
onlooker = Tu ne joues pas à cette table. /join te donne une place, ici ou pour la revanche.
old-button = Ce bouton ne marche plus. /hand te montre tes cartes, et /new ouvre une table.

## Tables and seats.

no-table = Il n'y a pas de table ici. /new en ouvre une.
no-tables = Tu n'es à aucune table. /new en ouvre une.
table-gone = Cette table n'existe plus. /new en ouvre une autre.
chat-busy = { $started ->
    [yes] Une partie est déjà en cours ici. Fais /join pour la revanche, ou /new dans un autre fil ou sujet, ou en privé pour avoir une invitation.
   *[no] Une table est déjà ouverte ici. Rejoins-la avec /join, ou fais /new dans un autre fil ou sujet, ou en privé pour avoir une invitation.
}
lobby-is-closed = Cette table a été fermée. /new en ouvre une autre.
already-started = La partie a déjà commencé. /join t'inscrit pour la revanche.
under-way = La partie a commencé. /hand te montre tes cartes.
started-without-you = La partie a déjà commencé. Appuie sur 🪑 dans le groupe pour jouer la revanche.
not-started = La partie n'a pas commencé, il n'y a donc pas encore de cartes. /go la lance.
already-seated = Tu es déjà à cette table.
not-seated = Tu n'es pas à cette table.
sit-first = Il faut être à la table pour ça. Appuie sur 🪑.
table-full = La table est pleine : ce jeu se joue à { $most } au plus. Pour une autre table, fais /new dans un autre fil ou sujet, ou en privé pour avoir une invitation.
too-many-waiting = Il y a déjà trop de monde qui attend. Réessaie plus tard.
too-few = Il faut être au moins { $fewest }, et j'en compte { $count }. Attends les autres, ou appuie sur 🤖 pour lancer avec des ordis.
still-expected = Je ne peux pas encore écrire à { $names }. Il faut appuyer sur 🪑, puis sur Démarrer dans ma discussion, ou autoriser mes MP.
open-my-dm = Je dois d'abord pouvoir t'écrire en privé. Lance une discussion avec moi, ou autorise mes MP, puis réessaie.
open-my-dm-by-button = { $name }, je dois d'abord pouvoir t'écrire en privé. Appuie sur le bouton, puis sur Démarrer.
link-seats-nobody = Ce lien ne donne pas de place. Appuie sur 🪑 dans le groupe.
async-needs-dms = En différé, on joue en privé, et je ne peux pas écrire à { $names }. Il faut autoriser mes MP, quitter la table et revenir.
needs-group = { $option } se joue en discutant dans un groupe : toute la table doit en faire partie.
cannot-listen = Pour { $option }, je dois voir les messages de ce chat. { $lack ->
    [message_content] La personne qui m'héberge doit mettre DISCORD_MESSAGE_CONTENT=on.
   *[admin] Nomme-moi admin, ou fais désactiver mon privacy mode dans BotFather.
}
host-or-admin = C'est réservé à l'hôte et aux admins du chat.
host-locks = C'est à l'hôte de verrouiller ou de déverrouiller la table.
rules-locked = L'hôte a verrouillé les règles.
start-locked = C'est l'hôte qui lance la partie. Sans nouvelles de sa part d'ici { $wait }, tu pourras le faire.
host-expected = Je ne peux pas encore écrire à { $name }, l'hôte. Sans nouvelles de sa part d'ici { $wait }, tu pourras lancer quand même.
close-later = Pour l'instant, c'est réservé à l'hôte et aux admins du chat. Sans nouvelles de l'hôte d'ici { $wait }, tu pourras le faire aussi.
kick-nobody = Il n'y a personne d'autre à la table. Les ordis se retirent avec ⚙️, avant la partie.
kick-not-seated = Cette personne n'est pas à cette table.
rematch-for-players = Il faut avoir joué pour demander la revanche. Fais /join quand elle s'ouvre, ou ouvre une table avec /new.
admins-open-tables = Dans ce chat, il faut être admin pour ouvrir une table.
polite-mode = Ce jeu est désactivé dans ce chat. Les autres sont dans /help.
polite-option = { $option } ne va avec aucun jeu de ce chat.
polite-games = Je ne connais pas ce jeu. Ici, tu peux jouer à : { $games }.
anonymous = Je ne sais pas qui tu es quand tu écris en anonyme. Repasse sur ton compte.
join-needs-code = Ajoute le code d'invitation, comme ça : /join CODE. Ou ouvre ta propre table avec /new.
invite-wrong = Je ne connais pas ce code. Vérifie-le, ou colle toute l'invitation.
invite-expired = Cette invitation a expiré. Demandes-en une autre à l'hôte.
invite-tries = Trop de mauvais codes. Réessaie dans { $minutes } minutes.
settings-for-admins = Il faut être admin du chat pour changer ces réglages. Pour les tiens, envoie-moi /settings en privé.
notify-in-group = Envoie /notify dans le groupe dont tu veux des nouvelles. Ou lance une partie ici.
language-unknown = Je ne parle pas « { $typed } ». Au choix : { $allowed }.
unknown-command = Je ne connais pas la commande « { $typed } ». Tu voulais dire /{ $nearest } ?
no-such-command = Je ne connais pas la commande « { $typed } ». /help les donne toutes.
no-such-game = Je ne connais pas le jeu « { $typed } ». Au choix : { $games }.
no-such-option = Je ne connais pas l'option « { $typed } ». Essaie async, hands=3, bots=2 ou clock=45s. À table, ⚙️ les montre toutes.

## Limits and trouble.

too-many-tables = Tu es déjà à { $most } tables, c'est le maximum. Finis d'abord une partie, ou quitte-la avec /leave.
too-fast = Doucement : j'accepte { $most } commandes par minute et par personne. Attends un peu.
bot-busy = Je suis à ma limite, et les parties en cours passent d'abord. Réessaie dans quelques minutes, ou joue { $web ->
    [yes] tout de suite sur le web avec /new web, ou en différé avec /new async.
   *[no] en différé avec /new async.
}
bot-busy-to-start = Je suis à ma limite, et les parties en cours passent d'abord. Rappuie sur ▶️ dans quelques minutes, ou change le rythme dans ⚙️ pour jouer { $web ->
    [yes] sur le web ou en différé.
   *[no] en différé.
}
try-again = Je n'ai pas réussi à l'enregistrer. Réessaie dans un instant.
table-unreadable = Je n'arrive plus à lire cette table. /new en ouvre une autre.
our-fault = J'ai eu un souci de mon côté, et rien n'a changé. Réessaie.
