## Shown before anyone has written to the bot: at most 512 characters, and 120 for the summary.

profile-description =
    Card games for your group chat: Tappo, Porco, Burro, Spoons and more.
    🎴 Pass cards until you hold four of a kind.
    ✋ Then slap. The slowest loses.
    🎭 Or bluff, and see who falls for it.
    Play live in a few minutes, or over days. Start with a practice hand against the computer.
profile-summary = Pass cards, slap, and don't be the slowest. Card games for your group, live or over days.
