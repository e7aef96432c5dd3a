## A game night.

command-night = Organizar uma noite de jogos para até 200 pessoas
night-title = Noite de jogos
night-round = Etapa { $round } de { $rounds }
night-table = { $final ->
    [yes] A final
   *[no] Etapa { $round }, mesa { $table }
}
night-terms = { $rounds ->
    [1] Uma etapa
   *[other] { $rounds } etapas
} em mesas de até 6. O jogo é { $where ->
    [web] em uma página web.
   *[dm] no privado.
}
night-time = { $day } às { $time } ({ $zone })
night-starts = Começa sozinha: { $when }.
night-your-time = No seu fuso:
night-weekly = Toda semana, no mesmo horário.
night-host = Quem organiza: { $name }
night-signed-up = Na lista ({ $count }): { $names }
night-press-start = Toque em 🪑 para jogar. Quando todos chegarem, ▶️ dá a largada.
night-reminder = { $night } começa em breve. Se não puder vir, toque em 🚪.
night-tables = { $people } pessoas em { $tables ->
    [1] uma mesa.
   *[other] { $tables } mesas.
} { $where ->
    [web] Sua página leva você ao seu lugar.
   *[dm] Suas cartas chegam no privado.
}
night-final = Na final: { $names }.
night-left-out = Quem faltou a uma etapa só volta tocando em 🪑: { $names }.
night-latecomers = Chegou tarde? Com 🪑 você entra na próxima etapa.
night-scoring = Em cada mesa, o primeiro lugar vale 10 pontos e o último, 0.
night-table-standings = Classificação da sua mesa
night-table-over = Seus pontos nesta etapa: { $points }. { $last ->
    [yes] A classificação sai no grupo quando todas as mesas terminarem.
   *[no] A próxima etapa começa sozinha quando todas as mesas terminarem.
}
night-ended = { $ending ->
    [stopped] A noite de jogos foi interrompida
    [empty] Pouca gente veio à noite de jogos
    [unstarted] A noite de jogos não começou a tempo
   *[played] A noite de jogos acabou
}
night-ended-early = Acabou mais cedo porque restavam menos de { $fewest } pessoas.
night-you-missed = Você perdeu esta etapa, então só recebe cartas de novo quando tocar em 🪑.
night-privacy = Uma noite de jogos guarda os mesmos dados de uma mesa, e seus pontos, até 3 dias depois do fim.
night-ladder = Classificação
night-more = … e mais { $count }. 📊 mostra sua posição.
night-ties = No empate, vale a posição na última etapa e depois o melhor tempo médio.
button-night-place = Minha posição
button-night-web = Começar na web

## Private answers. Each must fit on one line of 200 characters.

night-opened = As inscrições estão abertas.
night-joined = Você está na lista.
night-joined-late = Você joga a partir da próxima etapa.
night-left = Você saiu da noite de jogos.
night-removed = { $name } não está mais na noite de jogos.
night-own-place = Você está na posição { $place } de { $count }, com { $points }
night-no-place = Você não terminou nenhuma etapa desta noite.
night-no-cards = Você não tem cartas agora. Elas chegam na próxima etapa.
night-in-group = Envie /night em um grupo. Para poucos amigos, /new aqui gera um convite.
night-already = Este chat já tem uma noite de jogos. Com /join você entra, e quem organiza pode usar /stop.
night-in-the-way = Há uma noite de jogos aqui. Entre com /join, ou envie /new em outro tópico ou no meu privado.
night-table-open = Há uma mesa aberta aqui. Terminem ou use /stop, ou marque um horário para a noite, como at=21:00.
night-over = Essa noite de jogos já acabou.
night-under-way = A noite de jogos já começou.
night-last-round = A última etapa já começou: é tarde para entrar.
night-already-in = Você já está na lista.
night-not-in = Você não está nesta noite de jogos. Toque em 🪑 para entrar.
night-not-there = Essa pessoa não está nesta noite de jogos.
night-kicked = Tiraram você desta noite de jogos.
night-kick-whom = Diga quem: ponha o nome depois de /kick, ou mencione a pessoa.
night-full = A noite está lotada: cabem { $most } pessoas.
night-too-few = A noite precisa de { $fewest } pessoas e tem { $count }. Toque em 🪑 para jogar.
night-too-big = No privado consigo atender { $fits } pessoas agora, e vocês são { $count }. { $web ->
    [yes] Na web cabem todos: quem organiza pode tocar em 🌐.
   *[no] Com web caberiam todos, mas quem me hospeda precisa definir WEB_URL.
}
night-no-room = Não consigo atender mais ninguém agora. Toque em 🪑 de novo em alguns minutos.
night-is-live = Uma noite é jogada ao vivo ou na web, então não pode ser async.
night-no-talk = { $option } se joga escrevendo no grupo, e as mesas de uma noite não ficam lá.
night-table-size = As mesas de uma noite têm de { $fewest } a { $most } pessoas, o que este jogo ou suas opções não permitem.
night-bad-rounds = Uma noite tem de 1 a { $most } etapas, não “{ $typed }”.
night-needs-zone = Não sei seu fuso horário. Acrescente a cidade grande mais próxima, como zone=London, ou defina com /settings no meu privado.
night-time-unclear = Não entendi “{ $typed }” como horário. Tente 21h, sexta 21h30 ou em 20 minutos.
night-time-ambiguous = De manhã ou à noite? Escreva { $morning } ou { $evening }.
night-time-past = Esse horário já passou: { $when }. Acrescente um dia, como amanhã.
night-time-far = Uma noite pode ser marcada com até { $days } dias de antecedência.
night-time-clocks-change = O relógio muda nessa noite, então { $time } acontece duas vezes ou nenhuma. Escolha outro horário.

## What people may type after /night, as lists of single words. Days and months come from Babel.

night-typed-option =
    .rounds = etapas, etapa
    .at = às, horário
    .weekly = semanal
    .zone = fuso
    .now = agora
    .every = toda, todo
night-typed-time =
    .in = em, daqui
    .today = hoje
    .tonight = noite
    .tomorrow = amanhã
    .next = próxima, próximo
    .am = manhã
    .pm = tarde
    .noon = meio
    .midnight = meia
    .and = e
    .filler = às, da, na, no, feira, dia, horas, a, ao
