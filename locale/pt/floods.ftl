too-many-presses = Calma: aceito { $most } toques por segundo de cada pessoa, e ignoro o resto.
