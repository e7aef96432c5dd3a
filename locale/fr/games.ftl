# This French text is model-written. The notes for translators are in locale/en.

language = Français
    .names = français, french, francese, francés
default-game = merde
own-games = merde, tappo
computer-names = Atout, Biscotte, Chouquette, Domino, Praline, Flan, Gaufre, Jujube, Kiwi, Lutin, Mistral, Nougat

game-tappo = Bouchon
    .call = BOUCHON !
    .bluffs = BOUTON !, BOUCHER !, BOULON !, BOUILLON !, BOURDON !, BOUGEONS !
    .names = bouchons
    .emoji = 🍾
game-porco = Cochon
    .call = COCHON !
    .bluffs = COCHER !, COCON !, COTON !, POCHON !, COLLONS !, TORCHON !
    .letters = CO, COCH, COCHON
    .names = porc
    .emoji = 👏
game-merda = Merda
    .call = MERDE !
    .bluffs = MERLE !, MERCI !, PERDE !, MERLU !, MÈTRE !, MÈCHE !
    .names = merda
    .emoji = 💩
game-merde = Kilo de merde
    .call = MERDE !
    .bluffs = MERLE !, MERCI !, PERDE !, MERLU !, MÈTRE !, MÈCHE !
    .names = kilo, tas de merde
    .emoji = 💩
game-burro = Burro
    .call = BURRO !
    .bluffs = BURIN !, TURBO !, BRUNO !, BURON !, BARRE !, BISTRO !
    .letters = B, BU, BUR, BURR, BURRO
    .names = âne
    .emoji = 👏
game-spoons = Spoons
    .call = CUILLÈRE !
    .bluffs = CUEILLIR !, CUISINE !, CRINIÈRE !, GRUYÈRE !, CARRIÈRE !, CULTURE !
    .letters = S, SP, SPO, SPOO, SPOON
    .names = cuillère, cuillères
    .emoji = 👏
game-ship = Mon bateau vogue
    .call = MON BATEAU VOGUE !
    .bluffs = MON GÂTEAU VOGUE !, MON BATEAU VOLE !, MON RÂTEAU VOGUE !, MON BATEAU VOTE !, MON CHÂTEAU VOGUE !, MON BATEAU BOGUE !
    .names = bateau
    .emoji = 👏
game-chancho = Chancho
    .call = CHANCHO !
    .bluffs = CHAN… !, CHANCE !, CHANSON !, RANCHO !, MANCHOT !, CHANTONS !
    .letters = C, CH, CHA, CHAN, CHANC, CHANCH, CHANCHO
    .names = chancho va
    .emoji = 👏
game-schlafmutze = Schlafmütze
    .call = SCHLAFMÜTZE !
    .bluffs = SCHLAFMÜCKE !, SCHLAGMÜTZE !, SCHLAFMASKE !, SCHAFMÜTZE !, SCHLAFSTÜTZE !, SCHLAFPFÜTZE !
    .names = schlafmuetze, hau ruck
    .emoji = 😴
game-dorminhoco = Dorminhoco
    .call = DORMINHOCO !
    .bluffs = DORMIRONS !, DOMINOCO !, DORMINHACO !, DORMINDO !, DORMICOCO !, FORMINHOCO !
    .letters = DOR, DORMI, DORMINHOCO
    .names = dorminhoco
    .emoji = 🥱

## Rules.

set = { $alike ->
    [suit] sept cartes de la même couleur
   *[rank] { $size ->
        [3] un brelan
       *[4] un carré
    }
}
rules-deal = On distribue { $count } cartes par personne ({ $suits }), { $ranks ->
    [whole] et le reste est mis de côté.
    [kilo] avec un carré en jeu par place, les rois d'abord.
    [sicilian] avec les figures, plus les as si vous êtes quatre.
   *[ace_up] avec un carré en jeu par place, en partant des as.
}
rules-courts = Figures : { $courts }.
rules-pass = Tout le monde en choisit une et la passe { $to ->
    [right] à droite
   *[left] à gauche
} en même temps.
rules-turns = Les cartes passent { $to ->
    [right] à droite
   *[left] à gauche
} à tour de rôle, et tu ne peux annoncer qu'à ton tour.
rules-extra = Quelqu'un a une carte de plus, car { $card } est dans le jeu. Elle ne va avec aucune autre.
rules-keep = Qui la reçoit doit la garder un tour.
rules-count = On passe à trois, prêt ou pas : si tu n'as pas choisi, une carte inutile s'en va.
rules-aim = Passe des cartes jusqu'à avoir { $set }, puis tape pour annoncer { $word }
rules-false-slap = Si tu tapes avant tout le monde sans les bonnes cartes, tu perds la manche.
rules-race = À l'annonce, tout le monde tape ; ton chrono part quand tu la reçois. { $grab ->
    [corks] Il manque un bouchon : qui traîne le plus n'en a pas, et perd.
    [spoons] Il manque une cuillère : qui traîne le plus n'en a pas, et perd.
    [counters] Il manque un jeton : qui traîne le plus n'en a pas, et perd.
    [cards] Tout le monde abat ses cartes : qui les abat en dernier a perdu.
   *[hands] La dernière main posée, tout en haut du tas, a perdu.
}
rules-shout = Il faut aussi dire le mot : appuie sur le bon parmi les trois, ou tape sur le tas puis écris-le.
rules-wait = Si tout le monde a sa combinaison, ou s'il n'y a plus de passes, c'est moi qui annonce. Si tu tapes avant mon mot, tu perds la manche.
rules-bluff = Bluffer, c'est crier un mot qui ressemble, comme { $word } La première personne qui se fait avoir perd.
rules-no-bluff = Pas de bluff à cette table.
rules-out = Qui perd une manche sort du jeu. La dernière personne en lice gagne.
rules-few-letters = Chaque manche perdue te donne un bout de { $letters }. Qui en perd le moins gagne.
rules-letters = Chaque manche perdue te donne un bout de { $letters } : au bout de { $count }, tu sors. La dernière personne en lice gagne.
rules-pile = Qui perd une manche pioche des kilos dans le tas. Quand il est vide, { $score ->
    [cards] qui a pioché le plus de cartes perd.
   *[kilos] qui a le plus de kilos perd.
}
rules-italian-pile = Les as pèsent 11, les chiffres leur valeur, les figures { $courts }.
rules-french-pile = Les chiffres pèsent leur valeur, les as 100 et les jokers 1 000. Le 3, c'est le parfum : il enlève ta carte la plus lourde. Le 7, la chasse d'eau, les emporte toutes.
rules-jokers = Deux jokers pèsent { $kilos } kg chacun.
rules-flush = Pioche { $cards } et c'est la chasse d'eau : toutes tes cartes retournent dans le tas.
rules-questions = Si tu réponds dans le chat à la question de quelqu'un qui joue, tu prends tous ses kilos.
rules-pool = À { $kilos } kg, tu finis dans la piscine et tu sors du jeu.
rules-talk = Une fois hors jeu, essaie de faire parler les autres : qui te répond sort, et tu prends sa place.
rules-live = En direct, { $clock } pour choisir.
rules-async = À ton rythme, { $clock } pour choisir.
rules-hands = { $count ->
    [one] Une seule manche.
   *[other] { $count } manches au plus.
}
rules-sealed = Annonces et bluffs arrivent sous enveloppe : ton chrono ne part que quand tu l'ouvres.

## House rules.

option-game = 🎲 { $value }
option-grab = Prise : { $value ->
    [corks] bouchons
    [spoons] cuillères
    [counters] jetons
    [cards] cartes
   *[hands] mains
}
option-deck = Cartes : { $value ->
    [latin] latines
    [sicilian] siciliennes
   *[french] françaises
}
option-ciuccio = Ciuccio 🫏 : { $value ->
    [off] non
   *[on] oui
}
option-turns = Tour à tour : { $value ->
    [off] non
   *[on] oui
}
option-talk = Bavardage : { $value ->
    [off] non
   *[on] oui
}
option-score = Score : { $value ->
    [cards] cartes
   *[kilos] kilos
}
option-courts = Figures : { $value }
option-jokers = Jokers : { $value ->
    [off] non
   *[other] { $value } kg
}
option-flush = Chasse d'eau : { $value ->
    [king] roi
    [seven] sept
    [both] les deux
   *[off] non
}
option-questions = Questions : { $value ->
    [off] non
   *[on] oui
}
option-pool = Piscine : { $value ->
    [off] non
   *[other] { $value } kg
}
option-count = À trois : { $value ->
    [off] non
   *[on] oui
}
option-silent = En silence : { $value ->
    [off] non
   *[on] oui
}
option-bluff = Bluff : { $value ->
    [off] non
   *[on] oui
}
option-hands = Manches : { $value ->
    [all] toutes
   *[other] { $value }
}
option-pace = Rythme : { $value ->
    [web] sur le web
    [async] en différé
   *[live] en direct
}
option-clock = Délai : { $value }
option-level = Ordis : { $value ->
    [easy] facile
    [hard] difficile
   *[normal] normal
}
option-lang = Langue : { $value }

## Mistakes in a typed game or option.

problem-too_long = C'est trop long : { $high } caractères au plus.
problem-unknown_game = Je ne connais pas le jeu « { $typed } ». Tu voulais dire { $nearest } ?
problem-unknown_option = Je ne connais pas l'option « { $typed } ». Tu voulais dire { $nearest } ?
problem-bad_value = { $option } ne peut pas valoir « { $typed } ». Au choix : { $allowed }.
problem-no_value = { $option } attend une valeur après le signe =. Au choix : { $allowed }.
problem-out_of_range = { $option } va de { $low } à { $high }, donc pas { $typed }.
problem-not_for_game = { $option } ne va pas avec ce jeu. C'est pour : { $allowed }.
problem-needs_latin = { $option } demande des cartes latines. Essaie deck=latin, dans un jeu qui le permet.
problem-needs_web = { $option } ne vaut que pour une table qui se joue sur une page web. Ajoute web, ou retire cette option.
problem-conflict = { $option } et { $other } ne vont pas ensemble. Enlève l'une des deux options.
problem-too_few = Pour ce jeu, il faut être au moins { $low }.
problem-too_many = Ce jeu se joue à { $high } au plus.
problem-pack_too_small = Avec { $option }, il n'y a de cartes que pour { $high } personnes. Enlève l'option, ou jouez à moins.
problem-sicilian_size = { $option } se joue à { $low } ou { $high }. Change de cartes, ou jouez à moins.
