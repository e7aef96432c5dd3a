## Quiet hours.

zone-question = Laquelle de ces villes est à la même heure que toi ?
zone-guess = Es-tu à l'heure de { $place } ? Sinon, touche ta ville ou écris-la. Tu n'auras alors ni sonnerie ni échéance de { $start } à { $end }.
zone-by-time = Quelle heure est-il chez toi ? Ce choix ne suit pas l'heure d'été. Pour ça, écris la grande ville la plus proche : /settings zone=Adelaide
quiet-title = Heures calmes
quiet-on = Silence de { $start } à { $end }. Il est { $time } chez toi ({ $zone }).
quiet-no-zone = Silence de { $start } à { $end }, dès que je connaîtrai ton fuseau horaire.
quiet-off = Pas d'heures calmes : je peux sonner à toute heure.
quiet-change = Ça se change avec /settings.
quiet-how = Pendant tes heures calmes, les parties sur plusieurs jours ne sonnent pas, et tes échéances sont reportées à une heure après la fin. Tu peux aussi écrire : /settings zone=Lisbon quiet=22:30-7
quiet-not-understood = « { $typed } » n'est ni un fuseau ni un horaire que je connais. Essaie /settings zone=Lisbon quiet=22:30-7, ou un décalage comme UTC+5:30.
quiet-bad-hours = Il faut deux heures différentes, à { $most } heures d'écart au plus, comme quiet=22:30-7.
button-elsewhere = Ailleurs
button-zone-yes = Oui, { $place }
button-other-times = Autres heures
button-zone = Fuseau horaire
button-quiet-on = Activer
button-quiet-off = Pas d'heures calmes
button-quiet-edge = { $edge ->
    [start] Dès { $time }
   *[end] Jusqu'à { $time }
}
weekdays = lun., mar., mer., jeu., ven., sam., dim.
typed-quiet-hours = fuseau horaire, fuseau, heures calmes, calme, silence
typed-until = jusqu'à, à
likely-places = paris, london, new_york, dubai
place =
    .los_angeles = Los Angeles
    .denver = Denver
    .mexico_city = Mexico
    .chicago = Chicago
    .bogota = Bogota
    .new_york = New York
    .santiago = Santiago
    .sao_paulo = São Paulo
    .buenos_aires = Buenos Aires
    .london = Londres
    .madrid = Madrid
    .paris = Paris
    .rome = Rome
    .berlin = Berlin
    .athens = Athènes
    .istanbul = Istanbul
    .dubai = Dubaï
    .kolkata = Delhi
    .singapore = Singapour
    .tokyo = Tokyo
    .sydney = Sydney

## Deadlines that differ between players.

until-for = Échéance pour { $names } :
time-is-up = Ton temps est écoulé, mais tu peux encore jouer tant que la table attend les autres.

## A standing order for the whole game.

button-whole-game = Toute la partie
collect-question = Qu'est-ce que tu veux réunir ?
collect-how = Touche un 🎯 : je passe et j'annonce pour toi, et tu ne reviens que pour taper.
hand-or-pick = Ou joue carte par carte.
order-whole-game = Je réunis pour toi : { $target }, et au mieux dans les manches suivantes.

## Coming back.

missed-passes = J'ai passé pour toi : { $cards }
missed-hands = En ton absence, { $count ->
    [one] une manche s'est terminée :
   *[other] { $count } manches se sont terminées :
}
missed-hand = Manche { $hand } : { $who ->
    [you] tu as perdu.
    [nobody] personne n'a perdu.
   *[other] { $name } a perdu.
}
missed-cost-nothing = Ça ne t'a rien coûté.
missed-cost-game = Ça t'a coûté ta place dans la partie.
missed-cost-letters = { $count ->
    [one] Avec cette défaite,
   *[other] Avec ces { $count } défaites,
} tu en es à { $letters }.
missed-cost-cards = { $count ->
    [one] Avec cette défaite,
   *[other] Avec ces { $count } défaites,
} tu as pioché { $cards }, et tu en es à { $total } en tout.
