## Shown before anyone has written to the bot: at most 512 characters, and 120 for the summary.

profile-description =
    Giochi di carte per il tuo gruppo: Tappo, Porco, Burro, Spoons e altri.
    🎴 Passa le carte finché ne hai quattro uguali.
    ✋ Poi batti. Chi arriva per ultimo perde.
    🎭 Oppure bluffa, e guarda chi ci casca.
    Si gioca dal vivo in pochi minuti, o in più giorni. Comincia con una mano di prova contro il computer.
profile-summary = Passa le carte, batti e non arrivare per ultimo. Giochi di carte per il tuo gruppo, dal vivo o in più giorni.
