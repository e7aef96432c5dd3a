## Buttons.

button-join = Rejoindre
button-leave = Quitter
button-computer = Ajouter un ordi
button-fewer-computers = Un ordi de moins
button-rules = Règles
button-invite = Inviter
button-start = Lancer
button-back = Retour
button-queue = Jouer la revanche
button-slap = Taper
button-bluff = Bluffer
button-look = Regarder
button-cancel-order = Ne plus réunir
button-hand = Mes cartes
button-dm = Ouvrir le chat privé
button-return = Me revoilà
button-rematch = Revanche

## Figures.

seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
duration = { $count } { $unit ->
    [days] { $count ->
        [one] jour
       *[other] jours
    }
    [hours] h
    [minutes] min
   *[seconds] s
}
until = Dernier délai :
moment = { $day } { $month ->
    [1] janv.
    [2] févr.
    [3] mars
    [4] avr.
    [5] mai
    [6] juin
    [7] juil.
    [8] août
    [9] sept.
    [10] oct.
    [11] nov.
   *[12] déc.
}, { $time } UTC
labelled = { $label } : { $text }
score-kilos = { $kilos } kg
score-cards = { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}
courts = valet, dame, roi
    .french = V, D, R
    .latin = V, C, R
    .latin-names = valet, cavalier, roi

## The lobby.

lobby-minutes = Compte environ { $minutes ->
    [one] une minute.
   *[other] { $minutes } minutes.
}
lobby-days = Sur plusieurs fuseaux, environ { $days ->
    [one] un jour
   *[other] { $days } jours
} avec 🎯, ou { $picking } carte par carte. Avec 🎯, je passe pour toi.
lobby-players = À la table : { $count } (on joue de { $fewest } à { $most })
lobby-expected = En attente, car je ne peux pas leur écrire en privé : { $names }. Appuie sur 🪑, puis sur Démarrer dans notre discussion, ou autorise mes MP.
lobby-needs = { $count ->
    [one] Il manque une personne. 🤖 ajoute un ordi.
   *[other] Il manque { $count } personnes. 🤖 ajoute un ordi.
}
lobby-no-reactions = Tape avec le bouton ✋ : les réactions ne comptent que si je suis admin et que le groupe les autorise.
lobby-no-typing = Je ne peux pas lire ce chat : appuie sur le mot, ou écris-le-moi en privé.
lobby-started = Partie en cours avec { $names }. Je t'envoie tes cartes en privé.
lobby-closed = { $why ->
    [expired] Personne n'a lancé la partie, alors j'ai débarrassé la table. /new en ouvre une autre.
    [empty] Tout le monde est parti. /new ouvre une autre table.
   *[stopped] Cette table a été fermée. /new en ouvre une autre.
}
invite = Transfère ça à qui tu veux. Il suffit de me l'envoyer en privé, sur n'importe quelle appli où je suis :

## The pile, in the group.

pile-title = Manche { $hand }
pile-final = Manche { $hand } : la finale
pile-middle = { $grab ->
    [corks] { $count ->
        [one] Un seul bouchon à attraper
       *[other] { $count } bouchons à attraper
    }
    [spoons] { $count ->
        [one] Une seule cuillère à attraper
       *[other] { $count } cuillères à attraper
    }
    [counters] { $count ->
        [one] Un seul jeton à attraper
       *[other] { $count } jetons à attraper
    }
    [cards] À l'annonce, on abat ses cartes
   *[hands] On tape sur le tas
}
pile-left = { $count ->
    [0] plus rien à piocher
    [one] plus qu'une carte à piocher
   *[other] encore { $count } cartes à piocher
}
pile-hands-left = { $count ->
    [0] dernière manche
    [one] encore une manche après celle-ci
   *[other] encore { $count } manches après celle-ci
}
pile-out = Hors jeu : { $names }
pile-how = Je t'envoie tes cartes en privé. Avec { $set }, ou dès que quelqu'un annonce, appuie sur ✋.
pile-how-shout = Je t'envoie tes cartes en privé. Avec { $set }, appuie sur ✋ pour annoncer.
how-to-shout = Quand quelqu'un annonce, appuie sur { $word } parmi les trois mots. ✋ seul ne suffit pas.
pile-no-reactions = Ici, seul ✋ compte, pas les réactions.
pile-reactions = Attention : réagir à ce message, c'est taper.
pile-unreachable = Je n'arrive pas à écrire à { $names }. Appuie sur 🎴 pour avoir tes cartes.
waiting-for = On attend { $names }

## A player's hand.

hand-title = Manche { $hand }, passe { $number }
hand-pick = Choisis une carte à passer à { $to }.
trap-warning = Tape sur { $word } Un mot qui ressemble, comme { $bluff } est un piège.
hand-keep = Tu dois garder { $card } ce tour-ci. Choisis une autre carte à passer à { $to }.
hand-clock = Tu as { $clock }.
hand-passed-for-you = Temps écoulé : j'ai passé { $card } à ta place.
pick-breaks-set = Tu casses ta combinaison ! Rappuie, ou annonce avec ✋.
talk-warning = Ne réponds pas à { $names } dans le groupe : tu sortirais, et on te prendrait ta place.
hand-picked = Tu passes { $card } à { $to }. Tu peux encore changer d'avis.
hand-set = Tu as { $set } : appuie sur ✋ pour annoncer !
hand-wait = Attends mon annonce.
hand-passes-left = { $unit ->
    [laps] { $count ->
        [one] Dernier tour !
       *[other] Plus que { $count } tours.
    }
   *[passes] { $count ->
        [one] Dernière passe !
       *[other] Plus que { $count } passes.
    }
} Si personne n'annonce d'ici là, c'est moi qui le fais et tout le monde tape.
hand-not-your-turn = Attends ton tour.
hand-order = Je réunis pour toi : { $target }
hand-away = Tu as raté trois coups, alors un ordi joue à ta place. Reviens quand tu veux.
order-best = au mieux
reminder = La table t'attend toujours.
coach = { $step ->
    [pass] Garde les cartes de même valeur, et passes-en une qui ne te sert pas.
    [bluff] Essaie 🎭 : tu cries un mot qui ressemble, comme { $bluff } Qui tombe dans le panneau a perdu.
    [set] Tu as tout. Tape vite, et les autres devront suivre.
   *[slap] Ouvre l'œil : tape dès que tu lis { $word } Pour tout autre mot, ne bouge pas.
}
coach-wait = Garde le doigt au-dessus de ✋, sans appuyer. Le mot arrive dans un nouveau message, d'ici quelques secondes.
coach-done = Et voilà tout le jeu : passer, taper, bluffer, et attendre mon annonce quand tu vois ⚡. On passe à une vraie partie ?

## Calls and bluffs.

cry-by = C'est { $name } qui a crié
cry-by-bot = C'est moi qui annonce : tout le monde tape !
cry-say-it = Si c'est la vraie annonce, appuie sur son mot : ✋ seul ne suffit pas, et un mauvais mot te coûte { $cost }.
showdown = { $why ->
    [limit] Il n'y a plus de passes, alors c'est moi qui annonce.
    [rerun] L'annonce va revenir.
   *[sets] Tout le monde a sa combinaison, alors c'est moi qui annonce.
}
wait-rule = Tape seulement quand tu vois { $word } Avant, c'est un faux départ, et tu perds la manche.
sealed-moved = Quelqu'un a bougé.
sealed = Quand tu veux, appuie sur 👀 : un mot apparaît quelques secondes plus tard. Si c'est { $word } tape le plus vite possible. Sinon, ne bouge pas.
sealed-opening = Prépare-toi…
sealed-done = Le mot était { $word } Tu sauras la suite quand tout le monde aura regardé.
sealed-false-start = Faux départ : tu as tapé avant d'avoir pu voir le mot.
sealed-called = Tu as annoncé { $word } Le résultat tombera quand tout le monde aura regardé.
sealed-bluffed = Tu as bluffé avec { $word } Les cartes attendent que tout le monde ait regardé.

## How a hand ended.

result-title = Fin de la manche { $hand }
result-caller = { $name } a annoncé avec { $cards }
result-at-limit = Les passes étaient épuisées, alors le bot a annoncé.
result-all-sets = Tout le monde avait la combinaison, alors le bot a annoncé.
result-not-in-time = hors délai
result-early = faux départ
result-unopened = n'a pas regardé à temps
result-excused = l'annonce n'est pas arrivée
result-slowest = { $time } · { $grab ->
    [corks] trop tard, plus de bouchon.
    [spoons] trop tard, plus de cuillère.
    [counters] trop tard, plus de jeton.
    [cards] abat ses cartes en dernier.
   *[hands] dernière main sur le tas.
}
result-too-late = { $grab ->
    [corks] pas assez rapide, plus de bouchon.
    [spoons] pas assez rapide, plus de cuillère.
    [counters] pas assez rapide, plus de jeton.
    [cards] pas assez rapide, encore les cartes en main.
   *[hands] pas assez rapide, dernière main sur le tas.
}
result-by-lot = Plusieurs sont hors délai : qui a raté le plus de coups perd, et à égalité, le hasard tranche.
result-race-over = La dernière main n'a que { $grace } de plus que l'avant-dernière.
result-never-looked = Ne pas regarder avant l'échéance, c'est arriver après tout le monde.
result-needs-word = Taper ne suffit pas : il faut aussi le mot.
result-needs-slap = Le mot ne suffit pas : il faut aussi taper.
result-lost-by-word = { $time } · a choisi un mauvais mot, et perd à cause de la pénalité de { $cost }. L'annonce était { $word }
result-only-wrong-words = a choisi un mauvais mot, sans se reprendre à temps. L'annonce était { $word }
result-wrong-words = Dont { $cost } pour { $count ->
    [one] un mauvais mot.
   *[other] les mauvais mots.
}
result-rough = J'ai eu un moment de retard, donc certains temps sont approximatifs.
result-retimed = L'annonce venait à peine d'arriver dans cette discussion : le chrono part donc de son premier envoi.
result-false-slap = a tapé avant tout le monde sans la combinaison.
result-false-start = faux départ : a tapé avant d'avoir pu voir le mot.
result-fooled = a gobé le bluff signé { $name } : { $word }
result-fooled-early = faux départ, ce qui revient à gober le bluff signé { $name } : { $word }
result-fooled-first = Plusieurs y ont cru, et qui tape le plus vite perd : { $time }.
result-stood-in = Un ordi jouait pour { $name }.
result-stand-in = Ordi pour { $name }
result-redeal = { $why ->
    [undelivered] Tout le monde n'a pas reçu l'annonce, donc personne ne perd.
   *[no_call] Quarante passes sans annonce : personne ne perd.
}
result-letters = { $name } en est à { $letters }.
result-drew-none = { $name } pioche { $card } : +{ $kilos } kg, soit { $total } kg en tout.
result-drew-counted = { $name } pioche { $card } : une carte de plus.
result-drew-parfum = { $name } pioche { $card }, le parfum : { $removed ->
    [0] rien à enlever.
   *[other] −{ $removed } kg, il lui reste { $total } kg.
}
result-drew-flush = { $name } pioche { $card }, la chasse d'eau : { $removed ->
    [0] rien à évacuer.
   *[other] { $removed } kg partent à l'égout !
}
result-out = { $name } sort du jeu.
talk-way-back = Tu peux revenir : écris dans le groupe, et si quelqu'un en jeu te répond, sa place est à toi.

news-seat_taken = { $name } a répondu à { $other } et sort du jeu. { $other } prend sa place, ses cartes et ses lettres.
news-kilos_taken = { $name } a répondu à la question posée par { $other } et prend ses { $kilos } kg.
news-splash = Plouf ! { $name } finit dans la piscine avec ses vêtements, et sort du jeu.
news-left = { $name } a quitté la table.
news-bluff_failed = { $name } a crié { $word } Personne n'a mordu, on continue.
news-rerun = J'ai perdu le fil un instant, alors on refait la course. Attendez l'annonce !

## The end.

standings-title = Classement final
standings-ending = { $ending ->
    [last_one] Il ne reste qu'une personne en lice.
    [pile_empty] Le tas est vide.
    [hands] { $hands ->
        [one] L'unique manche a été jouée.
       *[other] { $hands } manches ont été jouées.
    }
    [computers_left] Il ne restait que des ordis : la partie s'arrête sans vainqueur.
    [stalled] Deux manches de suite sans annonce.
    [deserted] Plus personne ne jouait : ni gagnant ni perdant.
   *[stopped] La partie a été arrêtée : ni gagnant ni perdant.
}
standings-left = abandon
standings-loser = { $name } a perdu
standings-ties = À égalité, on compte les annonces, puis le meilleur temps moyen.
standings-fastest = Meilleur réflexe : { $name }, { $time }
standings-bluffer = As du bluff : { $name }, { $count ->
    [one] { $count } bluff réussi
   *[other] { $count } bluffs réussis
}
