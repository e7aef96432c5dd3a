language = Português
    .names = português, brasileiro
default-game = dorminhoco
own-games = dorminhoco, porco, burro
computer-names = Ás, Bolota, Cacau, Dengo, Eco, Faísca, Guaraná, Jujuba, Kiko, Lelé, Mingau, Neco

game-tappo = Rolha
    .call = ROLHA!
    .bluffs = BOLHA!, FOLHA!, ROCHA!, MOLHA!, RALHA!, ROLOU!
    .names = jogo da rolha
    .emoji = 🍾
game-porco = Porco
    .call = PORCO!
    .bluffs = PORTO!, POUCO!, PORCA!, PARCO!, PERCO!, CORPO!
    .letters = P, POR, PORCO
    .names = porquinho
    .emoji = 👏
game-merda = Merda
    .call = MERDA!
    .bluffs = PERDA!, LERDA!, MÉDIA!, MOEDA!, HERDA!, MORDA!
    .names = merda
    .emoji = 💩
game-merde = Quilo de merda
    .call = MERDA!
    .bluffs = PERDA!, LERDA!, MÉDIA!, MOEDA!, HERDA!, MORDA!
    .names = quilo
    .emoji = 💩
game-burro = Burro
    .call = BURRO!
    .bluffs = BARRO!, BERRO!, MURRO!, CHURRO!, TURBO!, BIRRA!
    .letters = B, BU, BUR, BURR, BURRO
    .names = jogo do burro
    .emoji = 👏
game-spoons = Colheres
    .call = COLHER!
    .bluffs = MULHER!, COLAR!, MOLHAR!, COLETE!, CORRER!, COLCHA!
    .letters = C, CO, COL, COLH, COLHER
    .names = colher
    .emoji = 👏
game-ship = Meu barco navega
    .call = MEU BARCO NAVEGA!
    .bluffs = MEU BANCO NAVEGA!, MEU BARCO SOSSEGA!, MEU BARRO NAVEGA!, SEU BARCO NAVEGA!, MEU BARCO CARREGA!, MEU BRAÇO NAVEGA!
    .names = barco
    .emoji = 👏
game-chancho = Chancho
    .call = CHANCHO!
    .bluffs = CHAN…!, CHANCE!, RANCHO!, GANCHO!, CHURRO!, PONCHO!
    .letters = C, CH, CHA, CHAN, CHANC, CHANCH, CHANCHO
    .names = chancho va
    .emoji = 👏
game-schlafmutze = Schlafmütze
    .call = SCHLAFMÜTZE!
    .bluffs = SCHLAFMÜCKE!, SCHLAGMÜTZE!, SCHLAFMASKE!, SCHAFMÜTZE!, SCHLAFSTÜTZE!, SCHLAFPFÜTZE!
    .names = hau ruck
    .emoji = 😴
game-dorminhoco = Dorminhoco
    .call = DORMINHOCO!
    .bluffs = DORMITÓRIO!, DORMINDO!, DOMINGUINHO!, DORMIDINHA!, DOMINADO!, DOMINICANO!
    .letters = DOR, DORMI, DORMINHOCO
    .names = dorminhoca
    .emoji = 🥱

set = { $alike ->
    [suit] sete do mesmo naipe
   *[rank] { $size ->
        [3] uma trinca
       *[4] quatro iguais
    }
}
rules-deal = Cada um recebe { $count } cartas ({ $suits }), { $ranks ->
    [whole] e o resto fica de fora.
    [kilo] de um valor por jogador, começando pelos reis.
    [sicilian] tiradas das figuras, mais os ases se forem quatro jogadores.
   *[ace_up] de um valor por jogador, do ás para cima.
}
rules-courts = Figuras: { $courts }.
rules-pass = Todos escolhem uma, e as cartas passam juntas { $to ->
    [right] para a direita.
   *[left] para a esquerda.
}
rules-turns = As cartas passam { $to ->
    [right] para a direita,
   *[left] para a esquerda,
} uma de cada vez, e você só pode gritar na sua vez.
rules-extra = Um jogador fica com uma carta a mais, porque { $card } está no baralho. Ela não entra em jogo nenhum.
rules-keep = Quem recebe essa carta tem que segurá-la por uma vez.
rules-count = Elas passam no três, escolhendo ou não: se você não escolheu, vai uma carta que sobra.
rules-aim = Passe cartas até ter { $set }, e aí bata para gritar { $word }
rules-false-slap = Quem bate primeiro sem essas cartas perde a rodada.
rules-race = No grito todos batem, e o tempo de cada um conta a partir de quando o grito chega. { $grab ->
    [corks] Tem uma rolha a menos: o mais lento fica sem, e perde.
    [spoons] Tem uma colher a menos: o mais lento fica sem, e perde.
    [counters] Tem uma ficha a menos: o mais lento fica sem, e perde.
    [cards] Todos baixam as cartas: o último a baixar perde.
   *[hands] O mais lento fica com a mão por cima das outras, e perde.
}
rules-shout = Também tem que dizer a palavra: toque na certa entre as três, ou bata e digite.
rules-wait = Se todos fecharem o jogo, ou os passes acabarem, eu grito. Quem bater antes da minha palavra perde a rodada.
rules-bluff = Blefar é gritar uma palavra parecida, como { $word } O primeiro que bater perde.
rules-no-bluff = Nesta mesa não vale blefe.
rules-out = Quem perde uma rodada sai. Ganha quem sobrar.
rules-few-letters = Cada rodada perdida rende um pedaço de { $letters }. Ganha quem perder menos.
rules-letters = Cada rodada perdida rende um pedaço de { $letters }: perdeu { $count }, está fora. Ganha quem sobrar.
rules-pile = Quem perde uma rodada compra quilos do monte. Quando ele acaba, { $score ->
    [cards] perde quem tiver mais cartas.
   *[kilos] perde quem tiver mais quilos.
}
rules-italian-pile = O ás pesa 11, os números o seu valor, e as figuras { $courts }.
rules-french-pile = Os números pesam o seu valor, o ás 100 e o coringa 1.000. O 3 é perfume e tira sua carta mais pesada; o 7 dá descarga em todas.
rules-jokers = Dois coringas pesam { $kilos } kg cada.
rules-flush = Comprou { $cards }, a descarga leva todas as suas cartas de volta para o monte.
rules-questions = Quem responde à pergunta de outro jogador no chat leva todos os quilos dele.
rules-pool = Chegou a { $kilos } kg, vai para a piscina e sai do jogo.
rules-talk = Se você sair, tente fazer os outros falarem: quem responder sai, e o lugar é seu.
rules-live = Ao vivo, { $clock } por jogada.
rules-async = No seu ritmo, { $clock } por jogada.
rules-hands = { $count ->
    [1] Uma rodada.
   *[other] Até { $count } rodadas.
}
rules-sealed = Gritos e blefes chegam lacrados: seu tempo só começa quando você abre.

option-game = 🎲 { $value }
option-grab = Pegar: { $value ->
    [corks] rolhas
    [spoons] colheres
    [counters] fichas
    [cards] cartas
   *[hands] mãos
}
option-deck = Baralho: { $value ->
    [latin] espanhol
    [sicilian] siciliano
   *[french] comum
}
option-ciuccio = Ciuccio 🫏: { $value ->
    [off] não
   *[on] sim
}
option-turns = Por turnos: { $value ->
    [off] não
   *[on] sim
}
option-talk = Conversa: { $value ->
    [off] não
   *[on] sim
}
option-score = Pontos: { $value ->
    [cards] cartas
   *[kilos] quilos
}
option-courts = Figuras: { $value }
option-jokers = Coringas: { $value ->
    [off] não
   *[other] { $value } kg
}
option-flush = Descarga: { $value ->
    [king] rei
    [seven] sete
    [both] os dois
   *[off] não
}
option-questions = Perguntas: { $value ->
    [off] não
   *[on] sim
}
option-pool = Piscina: { $value ->
    [off] não
   *[other] { $value } kg
}
option-count = Contar até três: { $value ->
    [off] não
   *[on] sim
}
option-silent = Silêncio: { $value ->
    [off] não
   *[on] sim
}
option-bluff = Blefes: { $value ->
    [off] não
   *[on] sim
}
option-hands = Rodadas: { $value ->
    [all] todas
   *[other] { $value }
}
option-pace = Ritmo: { $value ->
    [web] na web
    [async] vários dias
   *[live] ao vivo
}
option-clock = Tempo: { $value }
option-level = Robôs: { $value ->
    [easy] fácil
    [hard] difícil
   *[normal] normal
}
option-lang = Idioma: { $value }

problem-too_long = Ficou comprido demais: no máximo { $high } caracteres.
problem-unknown_game = Não conheço o jogo “{ $typed }”. Você quis dizer { $nearest }?
problem-unknown_option = Não conheço a opção “{ $typed }”. Você quis dizer { $nearest }?
problem-bad_value = { $option } não pode ser “{ $typed }”. Aceita: { $allowed }.
problem-no_value = { $option } precisa de um valor depois do sinal de igual. Aceita: { $allowed }.
problem-out_of_range = { $option } vai de { $low } a { $high }, então não pode ser { $typed }.
problem-not_for_game = { $option } não combina com este jogo. Serve para: { $allowed }.
problem-needs_latin = { $option } precisa de baralho espanhol. Tente deck=latin, num jogo que aceite.
problem-needs_web = { $option } é só para mesa jogada na web. Acrescente web, ou tire essa opção.
problem-conflict = { $option } e { $other } não combinam. Tire um dos dois.
problem-too_few = Este jogo precisa de pelo menos { $low } jogadores.
problem-too_many = Neste jogo cabem no máximo { $high } jogadores.
problem-pack_too_small = Com { $option } o baralho só dá para { $high } jogadores. Desligue, ou jogue com menos gente.
problem-sicilian_size = { $option } é para { $low } ou { $high } jogadores. Escolha outro baralho, ou jogue com menos gente.
