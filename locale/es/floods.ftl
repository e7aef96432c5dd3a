too-many-presses = Más despacio: acepto { $most } toques por segundo de cada persona, y el resto los ignoro.
