"""The games. Pure: no I/O, clock, global random, language or platform.

`step.py` is the way in, and `state.py` holds the types. Words that the modules share:

    cry        a call or a bluff
    copy       one message that carries a cry: a player's own, or the group's
    touch      a player's press, reaction or typed word, with its time and place
    wait       the random delay before a cry that players know is coming
    showdown   a wait that ends with a call by the bot, or with a race being run again
    seal       a cry in a game over days, which each player opens (a *look*) when they like
    order      what a player has told the bot to collect for them
    outage     a time when the bot could not hear the players, so moves may have been lost
    stall      a short time when the bot stood still, so moves were read late but none was lost
"""
