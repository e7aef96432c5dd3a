## A party: the people who stay together from one game to the next.

command-party = Ver quem está na turma e o placar acumulado
party-points = { NUMBER($points, maximumFractionDigits: 1) }
party-score = Placar acumulado: { $scores }
party-ready = Prontos para outra partida: { $names }. Toque em 🔁 para entrar.
party-seat-kept = Você tem lugar na próxima partida.
party-in-line = A mesa está cheia. Você é o número { $place } da fila e senta assim que houver lugar.
party-welcome = { $stage ->
    [lobby] Tem um lugar para você.
    [game] Tem uma partida rolando. Assista, e terá lugar na próxima.
   *[over] Tem um lugar para você na próxima partida.
}
party-welcome-full = A mesa está cheia. Você pode assistir, e seria o número { $place } da fila.
party-sitting-out = Você fica de fora desta partida, mas continua na turma.
party-host-absent = Quem cuida da mesa não está aqui.
party-host-away = { $name } saiu, então por enquanto você pode cuidar da mesa.
party-watch-link-replaced = O link 📺 antigo não funciona mais. O novo está na mesa.
party-closed = Esta turma está fechada para gente nova.
party-full = Esta turma tem { $most } pessoas, que é o limite.
party-line-full = Já há { $most } pessoas na fila, que é o limite. Tente de novo na próxima partida.
party-over = Esse encontro acabou. Abra uma mesa nova.
party-host-only = Só quem abriu a mesa pode fazer isso.
party-code-wrong = Não conheço esse código. Ele muda a cada hora: leia de novo na tela.
party-rename-later = Você pode mudar de nome entre as partidas.
party-guests-only = Seu nome e seu lugar vêm da sua conta do chat.
button-new-invite = Novo convite
button-new-watch-link = Novo link para assistir
button-close-party = Fechar para novos
button-open-party = Abrir para novos

# On the page, which puts each one's symbol in front.
party-label =
    .everyone = A turma
    .score = Placar acumulado
    .ready = dentro
    .playing = jogando
    .in-line = na fila
    .sitting-out = de fora
    .gone = ausente
    .sit-out = Ficar de fora desta
    .play-next = Jogar a próxima
    .other-game = Outro jogo
    .rename = Mudar meu nome
    .move-seat = Passar para outro navegador
    .move-hint = Abra este link lá, ou escaneie. Quem o tiver joga com as suas cartas, então não compartilhe.
    .already-in = Já entrou por outro navegador? Pelo menu dele você traz seu lugar para cá.
    .code = Código
    .code-hint = Ou digite o código em
    .television = Usar esta tela como TV
    .television-hint = Para uma TV, digite nela o código ou abra este link.
    .invite-on-screens = Mostrar o convite a quem assiste
    .replace-question = O antigo deixa de funcionar. Quem já está na turma continua.
    .remove-question = A pessoa sai da turma e não pode voltar.
