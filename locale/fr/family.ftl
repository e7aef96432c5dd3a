## A pause.

command-pause = Mettre en pause une partie en différé (hôte)
command-resume = Reprendre après la pause (hôte)
button-resume = Reprendre
paused = La partie est en pause et tous les délais sont arrêtés. Une pause dure au plus { $days } jours, donc on reprend au plus tard :
already-paused = La partie est déjà en pause. /resume la relance.
not-paused = La partie n'est pas en pause.
only-over-days = C'est réservé aux parties en différé déjà commencées.
host-only = Seul l'hôte peut faire ça.

## Nudges and reactions.

button-nudge = Relancer
nudge = Petit coucou de la table : c'est à toi.
nudged = J'ai relancé { $names }.
nudge-nobody = La table n'attend personne d'autre.
nudge-not-now = Pas maintenant : je relance chacun une seule fois par tour, et jamais pendant ses heures calmes.
reacted = Les autres la verront sous le résultat.

## A head start.

command-headstart = Donner de l'avance à quelqu'un (hôte)
button-head-start = Avance
head-start-whom = À qui donner de l'avance ? Tout le monde le verra, et la partie ne comptera ni pour les records ni pour les points.
head-start-how-long = Combien je retire de son temps à chaque course ?
head-start-none = Rien
head-start-unclear = Je ne vois pas qui est « { $typed } ». Écris le nom de quelqu'un à la table et un temps, comme /headstart Anne 0,3
head-start-bad-time = « { $typed } » ne convient pas. L'avance va de { $low } à { $high }, par pas de { $low }, et 0 la retire.
head-starts = Avance : { $people }.
head-start-unranked = Ni records ni points.
