## What a platform is doing to a live game.

delay-waiting = Mes messages pour { $names } sont retardés, alors j'ai arrêté le chrono.
delay-playing = Mes messages n'arrivent pas chez { $names }. En attendant, c'est moi qui joue, et qui ne reçoit pas l'annonce ne peut pas perdre.
anonymous-use-button = Tu es admin anonyme dans le groupe : je ne peux pas savoir qu'une réaction vient de toi. Tape avec le bouton ✋.
