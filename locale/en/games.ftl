## Each game's words.
## .call is shouted for a set, and .bluffs are its six look-alikes, close in length and shape.
## .names are other ways to type the game. .emoji is put on the pile, and Telegram must allow it.
## .letters are the stages on the way out.

language = English
    .names = english, inglese, anglais, inglés
# What /new opens when no game is named.
default-game = spoons
# The games that are played where this language is, which menus list first.
own-games = spoons, ship
computer-names = Ace, Biscuit, Chip, Dot, Echo, Fizz, Gizmo, Hex, Inky, Jinx, Kit, Lux

game-tappo = Tappo
    .call = TAPPO!
    .bluffs = ZAPPO!, PAPPO!, TAPPA!, TOPPO!, TACCO!, TAPIR!
    .names = cork
    .emoji = 🍾
game-porco = Porco
    .call = PORCO!
    .bluffs = PORTO!, PARCO!, PORCH!, FORCO!, POLCO!, PORKY!
    .letters = P, POR, PORCO
    .names = pig
    .emoji = 👏
game-merda = Merda
    .call = MERDA!
    .bluffs = MERLA!, MEDIA!, MERCY!, MELBA!, VERDA!, MERGE!
    .names = merda
    .emoji = 💩
game-merde = Kilo de merde
    .call = MERDE!
    .bluffs = MERLE!, MERCI!, MERGE!, VERDE!, MERRY!, METRE!
    .names = kilo
    .emoji = 💩
game-burro = Burro
    .call = BURRO!
    .bluffs = BARRO!, BURGO!, TURBO!, BURRY!, CURRO!, BUNCO!
    .letters = B, BU, BUR, BURR, BURRO
    .names = donkey
    .emoji = 👏
game-spoons = Spoons
    .call = SPOONS!
    .bluffs = SPOOKS!, SPOOLS!, SWOONS!, SNOOPS!, SPOOFS!, SCOOPS!
    .letters = S, SP, SPO, SPOO, SPOON
    .names = spoon
    .emoji = 👏
game-ship = My Ship Sails
    .call = MY SHIP SAILS!
    .bluffs = MY SHIP FAILS!, MY SHOP SELLS!, MY SHEEP SAILS!, MY SHIP STALLS!, MY CHIP SAILS!, MY SHIP SNAILS!
    .names = my ship sails
    .emoji = 👏
game-chancho = Chancho
    .call = CHANCHO!
    .bluffs = CHAN…!, CHANCE!, RANCHO!, PANCHO!, CHANTED!, CHURRO!
    .letters = C, CH, CHA, CHAN, CHANC, CHANCH, CHANCHO
    .names = chancho va
    .emoji = 👏
game-schlafmutze = Schlafmütze
    .call = SCHLAFMÜTZE!
    .bluffs = SCHLAFMÜCKE!, SCHLAGMÜTZE!, SCHLAFMASKE!, SCHAFMÜTZE!, SCHLAFSTÜTZE!, SCHLAFPFÜTZE!
    .names = schlafmuetze, hau ruck
    .emoji = 😴
game-dorminhoco = Dorminhoco
    .call = DORMINHOCO!
    .bluffs = DORMITORY!, DOMINOCO!, DORMINHACO!, DORMINDO!, DORMILOCO!, FORMINHOCO!
    .letters = DOR, DORMI, DORMINHOCO
    .names = dorminhoco
    .emoji = 🥱

## The rules, part by part. The lobby shows rules-aim and the penalty; /rules shows all that apply.

set = { $alike ->
    [suit] seven of a suit
   *[rank] { $size ->
        [3] three of a kind
       *[4] four of a kind
    }
}
rules-deal = Everyone gets { $count } cards ({ $suits }), { $ranks ->
    [whole] and the rest are set aside.
    [kilo] from one rank a player, kings first.
    [sicilian] from the court cards, plus the aces for a fourth player.
   *[ace_up] from one rank a player, aces upward.
}
rules-courts = Court cards: { $courts }.
rules-pass = All pick one, and the cards move { $to ->
    [right] to the right
   *[left] to the left
} together.
rules-turns = Cards move { $to ->
    [right] to the right
   *[left] to the left
} one turn at a time, and you may only call on your own turn.
rules-extra = One player holds an extra card, as { $card } is in the deck. It belongs to no set.
rules-keep = Whoever is passed it must keep it for one turn.
rules-count = They move on a count of three, ready or not: if you haven't picked, a spare card goes.
rules-aim = Pass cards until you hold { $set }, then slap to call { $word }
rules-false-slap = Slap first without those cards and you lose the hand.
rules-race = On a call everyone slaps, each timed from when it reached them. { $grab ->
    [corks] There is one cork too few: the slowest goes without, and loses.
    [spoons] There is one spoon too few: the slowest goes without, and loses.
    [counters] There is one counter too few: the slowest goes without, and loses.
    [cards] Everyone lays their cards down: the last one still holding theirs loses.
   *[hands] The slowest ends up on top of the stack of hands, and loses.
}
rules-shout = You must say the word too: press the right one of three, or slap and type it.
rules-wait = If everyone holds a set, or the passes run out, I call. Slap before my word and you lose the hand.
rules-bluff = A bluff shouts a look-alike, such as { $word } The first to slap on it loses.
rules-no-bluff = No bluffs at this table.
rules-out = Whoever loses a hand is out. The last one left wins.
rules-few-letters = Each lost hand spells more of { $letters }. Whoever loses the fewest wins.
rules-letters = Each lost hand spells more of { $letters }: lose { $count } and you are out. The last one left wins.
rules-pile = Whoever loses a hand draws kilos from the pile. When it is empty, { $score ->
    [cards] the most cards drawn loses.
   *[kilos] the heaviest player loses.
}
rules-italian-pile = Aces weigh 11, numbers their value, and the court cards { $courts }.
rules-french-pile = Numbers weigh their value, aces 100 and jokers 1,000. A 3 is perfume and takes away your heaviest card; a 7 flushes them all.
rules-jokers = Two jokers weigh { $kilos } kg each.
rules-flush = Draw { $cards } and all your cards are flushed back into the pile.
rules-questions = Answer another player's question in the chat and you take all their kilos.
rules-pool = Reach { $kilos } kg and you are thrown in the pool, and out.
rules-talk = Once out, try to make the others talk: whoever answers is out, and you take their seat.
rules-live = Live, { $clock } a pick.
rules-async = At your own pace, { $clock } a pick.
rules-hands = { $count ->
    [one] One hand.
   *[other] Up to { $count } hands.
}
rules-sealed = Calls and bluffs arrive sealed: your time only starts when you open one.

## House rules, as the lobby lists them and on the ⚙️ buttons. Keep them short: two share a row.

option-game = 🎲 { $value }
option-grab = Grab: { $value ->
    [corks] corks
    [spoons] spoons
    [counters] counters
    [cards] cards
   *[hands] hands
}
option-deck = Pack: { $value ->
    [latin] Latin
    [sicilian] Sicilian
   *[french] French
}
option-ciuccio = Ciuccio 🫏: { $value ->
    [off] no
   *[on] yes
}
option-turns = In turns: { $value ->
    [off] no
   *[on] yes
}
option-talk = Talk: { $value ->
    [off] no
   *[on] yes
}
option-score = Score: { $value ->
    [cards] cards
   *[kilos] kilos
}
option-courts = Courts: { $value }
option-jokers = Jokers: { $value ->
    [off] no
   *[other] { $value } kg
}
option-flush = Flush: { $value ->
    [king] king
    [seven] seven
    [both] both
   *[off] no
}
option-questions = Questions: { $value ->
    [off] no
   *[on] yes
}
option-pool = Pool: { $value ->
    [off] no
   *[other] { $value } kg
}
option-count = Count of three: { $value ->
    [off] no
   *[on] yes
}
option-silent = Silent: { $value ->
    [off] no
   *[on] yes
}
option-bluff = Bluffs: { $value ->
    [off] no
   *[on] yes
}
option-hands = Hands: { $value ->
    [all] all
   *[other] { $value }
}
option-pace = Pace: { $value ->
    [web] on the web
    [async] over days
   *[live] live
}
option-clock = Clock: { $value }
option-level = Computers: { $value ->
    [easy] easy
    [hard] hard
   *[normal] normal
}
option-lang = Language: { $value }

## What is wrong with a typed game or option. Options and games are quoted as they are typed.

problem-too_long = That is too long: { $high } characters at most.
problem-unknown_game = I don't know the game “{ $typed }”. Did you mean { $nearest }?
problem-unknown_option = I don't know the option “{ $typed }”. Did you mean { $nearest }?
problem-bad_value = { $option } can't be “{ $typed }”. It takes: { $allowed }.
problem-no_value = { $option } needs a value after an = sign. It takes: { $allowed }.
problem-out_of_range = { $option } goes from { $low } to { $high }, so it can't be { $typed }.
problem-not_for_game = { $option } doesn't fit this game. It is for: { $allowed }.
problem-needs_latin = { $option } needs a Latin pack. Try deck=latin, in a game that allows it.
problem-needs_web = { $option } is only for a table that is played on a web page. Add web, or drop it.
problem-conflict = { $option } and { $other } don't go together. Drop one of them.
problem-too_few = This game needs at least { $low } players.
problem-too_many = This game takes at most { $high } players.
problem-pack_too_small = With { $option } the pack only stretches to { $high } players. Switch it off, or play with fewer.
problem-sicilian_size = { $option } is for { $low } or { $high } players. Choose another pack, or play with fewer.
