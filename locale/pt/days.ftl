zone-question = Qual destes lugares tem o mesmo horário que você?
zone-guess = Você está no horário de { $place }? Se não, toque na sua cidade ou digite o nome. Sabendo disso, não notifico das { $start } às { $end }, nem deixo seu tempo acabar nessa hora.
zone-by-time = Que horas são aí? Assim eu não acompanho o horário de verão. Para isso, digite a cidade grande mais próxima: /settings zone=Adelaide
quiet-title = Horário de silêncio
quiet-on = Silêncio das { $start } às { $end }. Aí são { $time } ({ $zone }).
quiet-no-zone = Silêncio das { $start } às { $end }, assim que eu souber o seu fuso.
quiet-off = Sem horário de silêncio: posso notificar a qualquer hora.
quiet-change = Dá para mudar em /settings.
quiet-how = No horário de silêncio, as partidas de vários dias não notificam, e seus prazos esperam até uma hora depois. Você também pode digitar: /settings zone=Lisbon quiet=22:30-7
quiet-not-understood = Não reconheço “{ $typed }” como fuso nem como horário. Tente /settings zone=Lisbon quiet=22:30-7, ou um fuso como UTC-3.
quiet-bad-hours = O silêncio precisa de dois horários diferentes, com no máximo { $most } horas entre eles, como quiet=22:30-7.
button-elsewhere = Outro lugar
button-zone-yes = Sim, { $place }
button-other-times = Outros horários
button-zone = Fuso horário
button-quiet-on = Ligar o silêncio
button-quiet-off = Desligar o silêncio
button-quiet-edge = { $edge ->
    [start] Das { $time }
   *[end] Até { $time }
}
weekdays = seg, ter, qua, qui, sex, sáb, dom
typed-quiet-hours = fuso horário, fuso, horário de silêncio, silêncio, das
typed-until = às, até
likely-places = sao_paulo, london, new_york, madrid
place =
    .los_angeles = Los Angeles
    .denver = Denver
    .mexico_city = Cidade do México
    .chicago = Chicago
    .bogota = Bogotá
    .new_york = Nova York
    .santiago = Santiago
    .sao_paulo = Brasília
    .buenos_aires = Buenos Aires
    .london = Londres
    .madrid = Madri
    .paris = Paris
    .rome = Roma
    .berlin = Berlim
    .athens = Atenas
    .istanbul = Istambul
    .dubai = Dubai
    .kolkata = Délhi
    .singapore = Singapura
    .tokyo = Tóquio
    .sydney = Sydney

until-for = Prazo de { $names }:
time-is-up = Seu tempo acabou, mas ainda dá para jogar enquanto a mesa espera os outros.

button-whole-game = Partida toda
collect-question = O que você vai juntar?
collect-how = Toque em um 🎯 e eu passo e grito por você. Você só volta para bater.
hand-or-pick = Ou jogue carta por carta.
order-whole-game = Juntando para você: { $target }, e o melhor em cada rodada seguinte.

missed-passes = Passei por você: { $cards }
missed-hands = Enquanto você estava fora, { $count ->
    [1] uma rodada terminou:
   *[other] { $count } rodadas terminaram:
}
missed-hand = Rodada { $hand }: { $who ->
    [you] você perdeu.
    [nobody] ninguém perdeu.
   *[other] { $name } perdeu.
}
missed-cost-nothing = Isso não custou nada para você.
missed-cost-game = Isso tirou você da partida.
missed-cost-letters = { $count ->
    [1] Depois dessa derrota
   *[other] Depois dessas { $count } derrotas
} você está com { $letters }.
missed-cost-cards = { $count ->
    [1] Com essa derrota
   *[other] Com essas { $count } derrotas
} você comprou { $cards }, e tem { $total } no total.
