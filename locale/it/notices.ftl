## What a platform is doing to a live game.

delay-waiting = I miei messaggi per { $names } sono in ritardo, quindi ho fermato il tempo.
delay-playing = I miei messaggi non arrivano a { $names }. Intanto gioco io le carte, e chi non riceve la chiamata non può perdere.
anonymous-use-button = Nel gruppo sei admin in incognito, quindi non posso sapere che una reazione è tua. Batti con il tasto ✋.
