## A server's settings, quiet mode, and people who are muted.

settings-of = { $scope ->
    [server] Réglages de tout le serveur
   *[channel] Réglages propres à ce salon
}
settings-differ = Ce salon a ses propres réglages : { $names }.
setting-name = { $name ->
    [language] langue
    [setup] jeu par défaut
    [admins_only] qui ouvre les tables
    [polite] sans gros mots
   *[quiet] mode discret
}
settings-follow = Suivre le serveur en tout
settings-quiet = Mode discret : { $value ->
    [on] tables et classements seulement
   *[off] non
}
settings-channel = { $step ->
    [only] Jouer seulement dans ce salon
    [add] Jouer aussi dans ce salon
   *[remove] Ne plus jouer dans ce salon
}
settings-any-channel = Jouer dans tous les salons
chosen-channels = Sur ce serveur, je joue dans :
not-in-this-channel = Les admins de ce serveur me réservent à d'autres salons.
too-many-channels = Tu peux choisir { $most } salons au plus. Retires-en un, ou autorise-les tous.
for-server-admins = Il faut pouvoir gérer ce serveur pour changer ça.
quiet-needs-dms = En mode discret, on joue en privé, et je ne peux pas écrire à { $names }. Il faut autoriser mes MP, quitter la table et revenir.
lobby-quiet = Mode discret : la partie se joue en privé.
muted = Tant que tu ne peux pas écrire dans le groupe, tu ne peux ni bluffer ni proposer un gage écrit.
stats-server = Ce serveur
