too-many-presses = Piano: accetto { $most } tocchi al secondo a persona, gli altri li ignoro.
