button-join = Entrar
button-leave = Sair
button-computer = Mais um robô
button-fewer-computers = Menos um robô
button-rules = Regras
button-invite = Convidar
button-start = Começar
button-back = Voltar
button-queue = Entrar na revanche
button-slap = Bater
button-bluff = Blefar
button-look = Olhar
button-cancel-order = Parar de juntar
button-hand = Minhas cartas
button-dm = Abrir o privado
button-return = Voltei
button-rematch = Revanche

seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
duration = { $count } { $unit ->
    [days] { $count ->
        [one] dia
       *[other] dias
    }
    [hours] h
    [minutes] min
   *[seconds] s
}
until = Prazo:
moment = { $day } de { $month ->
    [1] jan.
    [2] fev.
    [3] mar.
    [4] abr.
    [5] maio
    [6] jun.
    [7] jul.
    [8] ago.
    [9] set.
    [10] out.
    [11] nov.
   *[12] dez.
}, { $time } UTC
labelled = { $label }: { $text }
score-kilos = { $kilos } kg
# Portuguese counts 0 as `one`, so a word for one is chosen by [1].
score-cards = { $count ->
    [1] 1 carta
   *[other] { $count } cartas
}
courts = valete, dama, rei
    .french = J, Q, K
    .latin = V, C, R
    .latin-names = valete, cavalo, rei

lobby-minutes = Cerca de { $minutes ->
    [1] um minuto.
   *[other] { $minutes } minutos.
}
lobby-days = Com fusos diferentes, cerca de { $days ->
    [1] um dia
   *[other] { $days } dias
} com 🎯, ou { $picking } carta por carta. Com 🎯, eu passo por você.
lobby-players = Jogadores: { $count } (de { $fewest } a { $most })
lobby-expected = Sem lugar até eu poder chamar no privado: { $names }. Toque em 🪑 e depois inicie ou libere o privado.
lobby-needs = { $count ->
    [1] Falta um jogador. 🤖 coloca um robô.
   *[other] Faltam { $count } jogadores. 🤖 coloca um robô.
}
lobby-no-reactions = Bata com o botão ✋: reações só valem onde eu sou admin e o grupo permite.
lobby-no-typing = Não consigo ler este chat, então toque na palavra ou digite no meu privado.
lobby-started = Valendo, com { $names }. Mando as cartas no privado.
lobby-closed = { $why ->
    [expired] Ninguém começou, então desfiz a mesa. /new abre outra.
    [empty] Todo mundo saiu. /new abre outra mesa.
   *[stopped] Esta mesa foi fechada. /new abre outra.
}
invite = Encaminhe isto para a galera. É só me mandarem no privado, em qualquer app onde eu esteja:

pile-title = Rodada { $hand }
pile-final = Rodada { $hand }: a final
pile-middle = { $grab ->
    [corks] { $count ->
        [1] Uma rolha para pegar
       *[other] { $count } rolhas para pegar
    }
    [spoons] { $count ->
        [1] Uma colher para pegar
       *[other] { $count } colheres para pegar
    }
    [counters] { $count ->
        [1] Uma ficha para pegar
       *[other] { $count } fichas para pegar
    }
    [cards] No grito, baixe as cartas
   *[hands] Mãos no monte
}
pile-left = { $count ->
    [1] resta uma carta no monte
   *[other] restam { $count } cartas no monte
}
pile-hands-left = { $count ->
    [0] última rodada
    [1] mais uma rodada depois desta
   *[other] mais { $count } rodadas depois desta
}
pile-out = Fora: { $names }
pile-how = Mando suas cartas no privado. Com { $set }, ou quando alguém gritar, toque em ✋.
pile-how-shout = Mando suas cartas no privado. Com { $set }, toque em ✋ para gritar.
how-to-shout = Quando alguém gritar, toque em { $word } entre as três palavras. Só ✋ não basta.
pile-no-reactions = Aqui só vale ✋, reação não.
pile-reactions = Cuidado: qualquer reação a esta mensagem conta como batida.
pile-unreachable = Não consigo chamar { $names } no privado. Toque em 🎴 para ver suas cartas.
waiting-for = Esperando { $names }

hand-title = Rodada { $hand }, passe { $number }
hand-pick = Escolha uma carta para passar para { $to }.
trap-warning = Bata se vier { $word } Palavra parecida, como { $bluff } é pegadinha.
hand-keep = Você tem que segurar { $card } nesta vez. Escolha outra carta para { $to }.
hand-clock = Você tem { $clock }.
hand-passed-for-you = Seu tempo acabou, então passei { $card } por você.
pick-breaks-set = Isso desmancha seu jogo! Toque de novo, ou em ✋ para gritar.
talk-warning = Não responda a { $names } no grupo: você sai e perde o lugar.
hand-picked = Você passa { $card } para { $to }. Ainda dá para trocar.
hand-set = Você tem { $set }: toque em ✋ para gritar!
hand-wait = Espere o meu grito.
hand-passes-left = { $unit ->
    [laps] { $count ->
        [1] Última volta!
       *[other] Faltam { $count } voltas.
    }
   *[passes] { $count ->
        [1] Último passe!
       *[other] Faltam { $count } passes.
    }
} Se ninguém gritar até lá, eu grito e todo mundo bate.
hand-not-your-turn = Espere a sua vez.
hand-order = Juntando para você: { $target }
hand-away = Você perdeu três jogadas, então um robô está jogando no seu lugar. Volte quando quiser.
order-best = o melhor
reminder = A mesa ainda está esperando você.
coach = { $step ->
    [pass] Guarde as cartas de mesmo valor e passe uma que não serve.
    [bluff] Experimente 🎭: ele grita uma palavra parecida, como { $bluff } Quem bater perde.
    [set] Fechou o jogo. Bata primeiro, e os outros têm que correr.
   *[slap] Olho vivo: bata na hora se vier { $word } Com qualquer outra palavra, não se mexa.
}
coach-wait = Deixe o dedo em cima do ✋, mas não toque ainda. A palavra vem numa mensagem nova, daqui a alguns segundos.
coach-done = O jogo é só isso: passar, bater, blefar e, quando aparecer ⚡, esperar o meu grito. Bora jogar valendo?

cry-by = Grito de { $name }
cry-by-bot = Grito meu: todo mundo bate!
cry-say-it = No grito de verdade, toque na palavra: só ✋ não basta, e palavra errada custa { $cost }.
showdown = { $why ->
    [limit] Os passes acabaram, então quem grita sou eu.
    [rerun] O grito já vem de novo.
   *[sets] Todo mundo fechou o jogo, então quem grita sou eu.
}
wait-rule = Só bata quando aparecer { $word } Antes disso é queimar a largada, e você perde a rodada.
sealed-moved = Alguém gritou.
sealed = Quando quiser, toque em 👀: uma palavra aparece segundos depois. Se for { $word } bata o mais rápido que puder. Se não for, não se mexa.
sealed-opening = Prepare-se…
sealed-done = A palavra era { $word } Você fica sabendo o resultado quando todo mundo olhar.
sealed-false-start = Queimou a largada: você bateu antes de dar para ver a palavra.
sealed-called = Você gritou { $word } O resultado sai quando todo mundo olhar.
sealed-bluffed = Você blefou com { $word } As cartas esperam até todo mundo olhar.

result-title = Fim da rodada { $hand }
result-caller = { $name } gritou com { $cards }
result-at-limit = Os passes acabaram, então o bot gritou.
result-all-sets = Todo mundo fechou o jogo, então o bot gritou.
result-not-in-time = não deu tempo
result-early = queimou a largada
result-unopened = não olhou a tempo
result-excused = o grito não chegou
result-slowest = { $time } · { $grab ->
    [corks] demorou mais e ficou sem rolha.
    [spoons] demorou mais e ficou sem colher.
    [counters] demorou mais e ficou sem ficha.
    [cards] baixou as cartas por último.
   *[hands] demorou mais e ficou com a mão por cima.
}
result-too-late = { $grab ->
    [corks] dormiu no ponto e ficou sem rolha.
    [spoons] dormiu no ponto e ficou sem colher.
    [counters] dormiu no ponto e ficou sem ficha.
    [cards] dormiu no ponto e ficou com as cartas na mão.
   *[hands] dormiu no ponto e ficou com a mão por cima.
}
result-by-lot = Mais de um não bateu a tempo, então valeram as jogadas perdidas e depois a sorte.
result-race-over = O último só tem { $grace } a mais que o penúltimo.
result-never-looked = Quem não olha dentro do prazo conta como o mais lento.
result-needs-word = A batida só vale com a palavra.
result-needs-slap = A palavra só vale com a batida.
result-lost-by-word = { $time } · tocou na palavra errada e perdeu pelo acréscimo de { $cost }. O grito era { $word }
result-only-wrong-words = tocou na palavra errada e não chegou na certa. O grito era { $word }
result-wrong-words = Isso inclui { $cost } por { $count ->
    [1] uma palavra errada.
   *[other] palavras erradas.
}
result-rough = Dei uma travada, então alguns tempos são aproximados.
result-retimed = O grito mal tinha chegado naquele chat, então o tempo conta desde o primeiro envio.
result-false-slap = bateu primeiro sem ter o jogo.
result-false-start = queimou a largada: bateu antes de dar para ver a palavra.
result-fooled = caiu no blefe de { $name }: { $word }
result-fooled-early = queimou a largada, o que conta como cair no blefe de { $name }: { $word }
result-fooled-first = Mais de um caiu, e perde o mais rápido: { $time }.
result-stood-in = Um robô estava jogando por { $name }.
result-stand-in = Robô de { $name }
result-redeal = { $why ->
    [undelivered] O grito não chegou para todos, então ninguém perde.
   *[no_call] Quarenta passes sem grito, então ninguém perde.
}
result-letters = { $name } agora está com { $letters }.
result-drew-none = { $name } compra { $card }: +{ $kilos } kg, { $total } kg no total.
result-drew-counted = { $name } compra { $card }: uma carta a mais.
result-drew-parfum = { $name } compra { $card }, o perfume: { $removed ->
    [0] não tem o que tirar.
   *[other] −{ $removed } kg, sobram { $total } kg.
}
result-drew-flush = { $name } compra { $card } e dá descarga: { $removed ->
    [0] não tinha nada para descer.
   *[other] { $removed } kg por água abaixo!
}
result-out = Fora do jogo: { $name }.
talk-way-back = Dá para voltar: escreva no grupo e, se algum jogador responder, o lugar dele é seu.

news-seat_taken = { $name } respondeu a { $other } e está fora. { $other } fica com o lugar, as cartas e as letras.
news-kilos_taken = { $name } respondeu à pergunta de { $other } e leva os { $kilos } kg.
news-splash = Tchibum! { $name } cai na piscina de roupa e tudo, e sai do jogo.
news-left = { $name } saiu da mesa.
news-bluff_failed = Ninguém caiu quando { $name } gritou { $word } Segue o jogo.
news-rerun = Perdi a conexão por um instante, então vamos repetir a batida. Esperem o grito!

standings-title = Classificação final
standings-ending = { $ending ->
    [last_one] Só sobrou um jogador.
    [pile_empty] O monte acabou.
    [hands] { $hands ->
        [1] A única rodada já foi jogada.
       *[other] Foram jogadas { $hands } rodadas.
    }
    [computers_left] Só sobraram robôs, então a partida acaba sem vencedor.
    [stalled] Duas rodadas seguidas acabaram sem grito.
    [deserted] Ninguém estava mais jogando, então ninguém ganha nem perde.
   *[stopped] A partida foi encerrada, então ninguém ganha nem perde.
}
standings-left = saiu
standings-loser = { $name } perdeu
standings-ties = No empate, ganha quem gritou mais e, depois, quem bateu mais rápido na média.
standings-fastest = Batida mais rápida: { $name }, { $time }
standings-bluffer = Quem blefou melhor: { $name }, emplacou { $count }
