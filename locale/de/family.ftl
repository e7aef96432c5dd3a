command-pause = Ein Spiel über Tage pausieren (Gastgeber)
command-resume = Die Pause beenden (Gastgeber)
button-resume = Weiterspielen
paused = Der Gastgeber hat das Spiel pausiert, alle Uhren stehen. Eine Pause dauert höchstens { $days } Tage. Spätestens weiter geht es:
already-paused = Das Spiel pausiert schon. /resume beendet die Pause.
not-paused = Das Spiel pausiert nicht.
only-over-days = Das geht nur in einem Spiel über Tage, das schon läuft.
host-only = Das darf nur der Gastgeber.

button-nudge = Anstupsen
nudge = Ein freundlicher Stupser vom Tisch: Du bist dran.
nudged = Ich habe { $names } angestupst.
nudge-nobody = Der Tisch wartet auf niemanden sonst.
nudge-not-now = Jetzt nicht: Ich stupse jede Person einmal pro Zug an, und nie in ihrer Ruhezeit.
reacted = Die anderen sehen es unter dem Ergebnis.

command-headstart = Jemandem einen Vorsprung geben (Gastgeber)
button-head-start = Vorsprung
head-start-whom = Wer bekommt einen Vorsprung? Alle sehen ihn, und das Spiel zählt weder für die Statistik noch für Punkte.
head-start-how-long = Wie viel soll ich bei jedem Zuschlagen von der Zeit abziehen?
head-start-none = Nichts
head-start-unclear = Ich weiß nicht, wer mit „{ $typed }“ gemeint ist. Schreib einen Namen vom Tisch und eine Zeit, etwa /headstart Anna 0,3
head-start-bad-time = „{ $typed }“ geht nicht als Vorsprung. Möglich sind { $low } bis { $high } in Schritten von { $low }, und 0 nimmt ihn weg.
head-starts = Vorsprung: { $people }.
head-start-unranked = Ohne Statistik und Punkte.
