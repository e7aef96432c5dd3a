## Shown before anyone has written to the bot: at most 512 characters, and 120 for the summary.

profile-description =
    Des jeux de cartes pour ton groupe : Tappo, Porco, Burro, Spoons et d'autres.
    🎴 Passe des cartes jusqu'à avoir un carré.
    ✋ Puis tape. La dernière main posée perd.
    🎭 Ou bluffe, et regarde qui se fait avoir.
    En direct en quelques minutes, ou sur plusieurs jours. Commence par une manche d'essai contre l'ordi.
profile-summary = Passe tes cartes, tape, et ne traîne pas. Des jeux de cartes pour ton groupe, en direct ou sur plusieurs jours.
