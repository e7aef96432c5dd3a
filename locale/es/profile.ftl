## Shown before anyone has written to the bot: at most 512 characters, and 120 for the summary.

profile-description =
    Juegos de cartas para tu grupo: Burro, Tappo, Porco, Spoons y más.
    🎴 Pasa cartas hasta tener cuatro iguales.
    ✋ Entonces, manotazo. Pierde quien más tarde.
    🎭 O tírate un farol, a ver quién pica.
    En directo en unos minutos, o en varios días. Empieza con una mano de prueba contra los robots.
profile-summary = Pasa cartas, da el manotazo y no te quedes atrás. Juegos de cartas para tu grupo, en directo o en varios días.
