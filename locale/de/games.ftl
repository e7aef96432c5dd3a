language = Deutsch
    .names = deutsch
default-game = schlafmütze
own-games = schlafmütze
computer-names = Amsel, Brezel, Chip, Dussel, Emil, Flitzi, Gurke, Hummel, Igel, Jux, Keks, Luchs

game-tappo = Korken
    .call = KORKEN!
    .bluffs = KERBEN!, GURKEN!, KURVEN!, BORKEN!, KORDEL!, KOSTEN!
    .names = korkenspiel
    .emoji = 🍾
game-porco = Schwein
    .call = SCHWEIN!
    .bluffs = SCHWEIZ!, SCHEIN!, SCHWAN!, SCHREIN!, SCHWEIF!, SCHLEIM!
    .letters = SCH, SCHWE, SCHWEIN
    .names = schweinchen
    .emoji = 👏
game-merda = Scheiße
    .call = SCHEISSE!
    .bluffs = SCHEIBE!, SCHNEISE!, SCHEINE!, SCHLEUSE!, SCHEITEL!, SCHWEISS!
    .names = merda
    .emoji = 💩
game-merde = Kilo Scheiße
    .call = SCHEISSE!
    .bluffs = SCHEIBE!, SCHNEISE!, SCHEINE!, SCHLEUSE!, SCHEITEL!, SCHWEISS!
    .names = kilo
    .emoji = 💩
game-burro = Burro
    .call = BURRO!
    .bluffs = BÜRO!, BURDA!, TURBO!, BUTTON!, BRUNO!, BARRO!
    .letters = B, BU, BUR, BURR, BURRO
    .names = esel
    .emoji = 👏
game-spoons = Löffeln
    .call = LÖFFEL!
    .bluffs = BÜFFEL!, TÖFFEL!, WAFFEL!, LÖCHER!, LÜMMEL!, MUFFEL!
    .letters = L, LÖ, LÖF, LÖFF, LÖFFEL
    .names = löffel
    .emoji = 👏
game-ship = Schiff ahoi
    .call = SCHIFF AHOI!
    .bluffs = SCHILF AHOI!, SCHAF AHOI!, SCHIFF AHORN!, SCHIFF ALOHA!, PFIFF AHOI!, SCHIEF AHOI!
    .names = schiff
    .emoji = 👏
game-chancho = Chancho
    .call = CHANCHO!
    .bluffs = CHAN…!, CHANCE!, RANCHO!, PONCHO!, CHANSON!, SANCHO!
    .letters = C, CH, CHA, CHAN, CHANC, CHANCH, CHANCHO
    .names = chancho va
    .emoji = 👏
game-schlafmutze = Schlafmütze
    .call = SCHLAFMÜTZE!
    .bluffs = SCHLAFMÜCKE!, SCHLAGMÜTZE!, SCHLAFMASKE!, SCHAFMÜTZE!, SCHLAFPLÄTZE!, SCHLAFPFÜTZE!
    .names = hau ruck, hauruck
    .emoji = 😴
game-dorminhoco = Dorminhoco
    .call = DORMINHOCO!
    .bluffs = DOMINOCO!, DORMINHACO!, DOMINIKO!, DORMILOCO!, FORMINHOCO!, DORMINDO!
    .letters = DOR, DORMI, DORMINHOCO
    .names = dorminhoco
    .emoji = 🥱

set = { $alike ->
    [suit] sieben einer Farbe
   *[rank] { $size ->
        [3] drei Gleiche
       *[4] vier Gleiche
    }
}
rules-deal = Alle bekommen { $count } Karten ({ $suits }), { $ranks ->
    [whole] der Rest kommt beiseite.
    [kilo] aus einem Wert pro Person, die Könige zuerst.
    [sicilian] aus den Bildkarten, zu viert auch aus den Assen.
   *[ace_up] aus einem Wert pro Person, vom Ass aufwärts.
}
rules-courts = Bildkarten: { $courts }.
rules-pass = Alle wählen eine, und die Karten wandern gleichzeitig { $to ->
    [right] nach rechts.
   *[left] nach links.
}
rules-turns = Die Karten wandern reihum { $to ->
    [right] nach rechts,
   *[left] nach links,
} und rufen darfst du nur, wenn du dran bist.
rules-extra = Eine Person hat eine Karte mehr, denn { $card } ist im Spiel. Diese Karte gehört zu keinem Satz.
rules-keep = Wer sie bekommt, muss sie einen Zug lang behalten.
rules-count = Auf drei wandern sie, fertig oder nicht: Hast du nicht gewählt, geht eine überzählige Karte.
rules-aim = Gib Karten weiter, bis du { $set } hast. Dann schlag zu und ruf { $word }
rules-false-slap = Wer ohne diesen Satz zuerst zuschlägt, verliert die Runde.
rules-race = Beim Ruf schlagen alle zu. Deine Zeit läuft, sobald er bei dir ankommt. { $grab ->
    [corks] Es gibt einen Korken zu wenig: Wer leer ausgeht, verliert.
    [spoons] Es gibt einen Löffel zu wenig: Wer leer ausgeht, verliert.
    [counters] Es gibt einen Chip zu wenig: Wer leer ausgeht, verliert.
    [cards] Alle legen ihre Karten ab: Wer sie zuletzt noch hält, verliert.
   *[hands] Die langsamste Hand landet ganz oben und verliert.
}
rules-shout = Du musst auch das Wort sagen: Drück das richtige von dreien, oder schlag zu und tipp es.
rules-wait = Haben alle einen Satz oder sind die Züge aufgebraucht, rufe ich. Wer vor meinem Wort zuschlägt, verliert die Runde.
rules-bluff = Beim Bluff rufst du etwas Ähnliches wie { $word } Wer zuerst darauf zuschlägt, verliert.
rules-no-bluff = An diesem Tisch wird nicht geblufft.
rules-out = Wer eine Runde verliert, ist raus. Wer übrig bleibt, gewinnt.
rules-few-letters = Jede verlorene Runde bringt ein Stück von { $letters }. Wer am seltensten verliert, gewinnt.
rules-letters = Jede verlorene Runde bringt ein Stück von { $letters }: Nach { $count } bist du raus. Wer übrig bleibt, gewinnt.
rules-pile = Wer eine Runde verliert, zieht Kilos vom Stapel. Ist er leer, { $score ->
    [cards] verliert, wer die meisten Karten hat.
   *[kilos] verliert, wer die meisten Kilos hat.
}
rules-italian-pile = Asse wiegen 11, Zahlen ihren Wert und die Bildkarten { $courts }.
rules-french-pile = Zahlen wiegen ihren Wert, Asse 100 und Joker 1.000. Die 3 ist Parfüm und nimmt dir die schwerste Karte ab, die 7 spült alle weg.
rules-jokers = Zwei Joker wiegen je { $kilos } kg.
rules-flush = Ziehst du { $cards }, werden alle deine Karten zurück in den Stapel gespült.
rules-questions = Wer im Chat auf eine Frage vom Tisch antwortet, übernimmt alle Kilos der fragenden Person.
rules-pool = Bei { $kilos } kg fliegst du in den Pool und bist raus.
rules-talk = Bist du raus, bring die anderen zum Reden: Wer antwortet, ist raus, und du bekommst den Platz.
rules-live = Live, { $clock } pro Zug.
rules-async = In eurem Tempo, { $clock } pro Zug.
rules-hands = { $count ->
    [one] Eine Runde.
   *[other] Bis zu { $count } Runden.
}
rules-sealed = Rufe und Bluffs kommen verdeckt an: Deine Zeit läuft erst, wenn du nachsiehst.

option-game = 🎲 { $value }
option-grab = Greifen: { $value ->
    [corks] Korken
    [spoons] Löffel
    [counters] Chips
    [cards] Karten
   *[hands] Hände
}
option-deck = Blatt: { $value ->
    [latin] italienisch
    [sicilian] sizilianisch
   *[french] französisch
}
option-ciuccio = Ciuccio 🫏: { $value ->
    [off] nein
   *[on] ja
}
option-turns = Reihum: { $value ->
    [off] nein
   *[on] ja
}
option-talk = Reden: { $value ->
    [off] nein
   *[on] ja
}
option-score = Wertung: { $value ->
    [cards] Karten
   *[kilos] Kilos
}
option-courts = Bildkarten: { $value }
option-jokers = Joker: { $value ->
    [off] nein
   *[other] { $value } kg
}
option-flush = Spülung: { $value ->
    [king] König
    [seven] Sieben
    [both] beide
   *[off] nein
}
option-questions = Fragen: { $value ->
    [off] nein
   *[on] ja
}
option-pool = Pool: { $value ->
    [off] nein
   *[other] { $value } kg
}
option-count = Auf drei: { $value ->
    [off] nein
   *[on] ja
}
option-silent = Stumm: { $value ->
    [off] nein
   *[on] ja
}
option-bluff = Bluffs: { $value ->
    [off] nein
   *[on] ja
}
option-hands = Runden: { $value ->
    [all] alle
   *[other] { $value }
}
option-pace = Modus: { $value ->
    [web] im Browser
    [async] über Tage
   *[live] live
}
option-clock = Zeit: { $value }
option-level = Computer: { $value ->
    [easy] leicht
    [hard] schwer
   *[normal] normal
}
option-lang = Sprache: { $value }

problem-too_long = Das ist zu lang: höchstens { $high } Zeichen.
problem-unknown_game = Das Spiel „{ $typed }“ kenne ich nicht. Meintest du { $nearest }?
problem-unknown_option = Die Option „{ $typed }“ kenne ich nicht. Meintest du { $nearest }?
problem-bad_value = { $option } kann nicht „{ $typed }“ sein. Möglich ist: { $allowed }.
problem-no_value = { $option } braucht einen Wert hinter einem Gleichheitszeichen. Möglich ist: { $allowed }.
problem-out_of_range = { $option } reicht von { $low } bis { $high }, { $typed } geht also nicht.
problem-not_for_game = { $option } passt nicht zu diesem Spiel. Das gibt es bei: { $allowed }.
problem-needs_latin = { $option } braucht ein italienisches Blatt. Probier deck=latin, in einem Spiel, das es erlaubt.
problem-needs_web = { $option } gibt es nur an einem Tisch im Browser. Schreib web dazu, oder lass es weg.
problem-conflict = { $option } und { $other } passen nicht zusammen. Lass eins davon weg.
problem-too_few = Dieses Spiel braucht mindestens { $low } Leute.
problem-too_many = Bei diesem Spiel können höchstens { $high } mitspielen.
problem-pack_too_small = Mit { $option } reichen die Karten nur für { $high } Leute. Schalt es aus, oder spielt mit weniger Leuten.
problem-sicilian_size = { $option } ist für { $low } oder { $high } Leute. Wähl ein anderes Blatt, oder spielt mit weniger Leuten.
