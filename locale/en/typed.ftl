## What people may type after /new, as lists with commas. A game's names are in games.ftl.
## Every language's words work in every chat, so a word must not mean two things.
## Capitals and accents make no difference.

# Other names for each option. Where there is none, repeat the option's own.
# Include what its button in games.ftl shows. A forfeit's names are single words.
typed-option =
    .pace = pace
    .clock = time
    .hands = hand, rounds
    .grab = grab
    .deck = pack
    .ciuccio = ciuccio
    .turns = in turns
    .talk = talk
    .score = score
    .courts = courts
    .jokers = jokers
    .flush = flush
    .questions = questions
    .pool = pool
    .forfeit = forfeit
    .count = count of three, counting, countdown
    .silent = silent, silence, silently
    .bluff = bluffs
    .bots = bot, computer, computers
    .level = difficulty
    .lang = language
# Weeks, days, hours, minutes and seconds, after a number. The five letters always work.
typed-unit =
    .w = wk, week, weeks
    .d = day, days
    .h = hr, hrs, hour, hours
    .m = min, mins, minute, minutes
    .s = sec, secs, second, seconds
# After a weight: pool=50 kg.
typed-kilos = kg, kgs, kilo, kilos
# Beside on and off, which always work.
typed-yes = yes, true
typed-no = no, false, none
# Someone who types one of these alone is asked whether they meant bluff=off.
typed-no-bluff = no, nobluff
# Other names for each value, with the one that its button shows. A pace, a pack or a level
# may be typed without its option.
typed-value =
    .live = live
    .async = over days, asynchronous
    .web = web, browser, on the web, page, webpage, website, in the browser
    .all = all
    .corks = cork
    .spoons = spoon
    .counters = counter, chips
    .hands = hand
    .latin = italian, spanish
    .french = french
    .sicilian = sicilian
    .kilos = kg, weight
    .cards = card
    .king = king
    .seven = 7
    .both = king and seven
    .each = everyone, everybody, each player
    .easy = easy
    .normal = medium
    .hard = difficult
# In a duration: an hour and a half.
typed-amount =
    .one = a, an, one
    .half = half, a half, half a, half an
    .and = and
# The lobby's two buttons for the length of a game.
typed-short-game = short game, short
typed-full-game = full game
