## What people may type after /new, as lists with commas. A game's names are in games.ftl.
## Every language's words work in every chat, so a word must not mean two things.
## Capitals and accents make no difference.

# Other names for each option. Where there is none, repeat the option's own.
typed-option =
    .pace = pace
    .clock = clock
    .hands = hands
    .grab = grab
    .deck = deck
    .ciuccio = ciuccio
    .turns = turns
    .talk = talk
    .score = score
    .courts = courts
    .jokers = jokers
    .flush = flush
    .questions = questions
    .pool = pool
    .bluff = bluffs
    .bots = bot
    .level = level
    .lang = language
# Days, hours, minutes and seconds, after a number. The four letters always work.
typed-unit =
    .d = day, days
    .h = hr, hrs, hour, hours
    .m = min, mins, minute, minutes
    .s = sec, secs, second, seconds
# After a weight: pool=50 kg.
typed-kilos = kg
# Beside on and off, which always work.
typed-yes = yes, true
typed-no = no, false, none
# Someone who types one of these alone is asked whether they meant bluff=off.
typed-no-bluff = no, nobluff
