command-new = Abrir mesa
command-play = Jogar agora uma partida curta contra robôs
command-join = Entrar na mesa, aqui ou com um código de convite
command-leave = Sair da mesa
command-go = Começar a partida
command-hand = Mostrar minhas cartas de novo
command-games = Listar minhas mesas
command-stop = Encerrar a partida (anfitrião ou admin)
command-kick = Tirar um jogador (anfitrião ou admin)
command-rules = Explicar as regras desta mesa, ou de um jogo
command-help = Explicar como eu funciono
command-language = Escolher meu idioma
command-settings = Mudar as configurações deste chat
command-notify = Me avisar quando abrir a próxima mesa
command-stats = Mostrar as estatísticas e o ranking
command-privacy = Explicar o que fica guardado
command-forgetme = Apagar todos os meus dados, na hora
command-start = Dar oi e oferecer uma rodada de treino
parameter-game = dorminhoco, porco, burro, rolha, colheres… (/help mostra todos)
parameter-options = Regras da casa, por exemplo: hands=3 bots=2 async
parameter-code = Um código de convite
parameter-player = Qual jogador
parameter-seconds = De 0,1 a 1, ou 0 para tirar
parameter-language = O nome ou a sigla, como português ou pt

welcome =
    Oi! Eu dou as cartas no dorminhoco e em outros jogos de passar e bater.
    🎴 Passe cartas até ficar só com iguais.
    ✋ Aí bata. Todo mundo tem que ir atrás, e o mais lento perde.
    🎭 Ou blefe com uma palavra parecida, e veja quem cai.
    Que tal um minuto de treino contra os robôs?
hello =
    Oi! Eu dou as cartas no dorminhoco e em outros jogos de passar e bater: junte cartas iguais, bata e não durma no ponto.
    Toque em ▶️ para abrir uma mesa. O resto está em /help.
button-practice = Rodada de treino
button-new = Abrir mesa
button-play = Jogar contra robôs
button-with-friends = Jogar com amigos
nothing-waits = Não tem nada esperando você. Bora jogar? /help explica o resto.
button-add-to-group = Me adicione a um grupo
help =
    Passe cartas até fechar o jogo, e aí bata ✋. Todo mundo tem que ir atrás, e o mais lento perde. No grupo, qualquer reação ao monte ou ao grito também conta como batida.
    Jogos: { $games }.
    Por exemplo: /new burro hands=3, ou /new async para jogar em vários dias. No privado, /new dá um convite para os amigos.

lack-admin = Me coloque como admin e as reações valem como batida. Até lá, usem o botão ✋.
lack-reactions = As reações estão desligadas aqui, então batam com o botão ✋.
lack-view = Preciso de permissão para ver este canal.
lack-send = Preciso de permissão para ver este chat e mandar mensagens nele. Fale com um admin.
lack-react = Me deixe adicionar reações, e bater vira um toque só.
lack-history = Me deixe ver o histórico de mensagens, senão não consigo adicionar reações.
lack-attach = Me deixe mandar imagens, e vocês ganham a foto da chegada.

language-choose = Em que idioma eu falo com você?
language-for-chat = Com 👥, um admin escolhe o idioma das novas mesas deste chat.
language-set-for-chat = As novas mesas deste chat vão ser em português.
prefer-title = Suas configurações
prefer-pictures = Imagens: { $value ->
    [on] sempre, até ao vivo
    [off] só texto
   *[auto] menos nas cartas ao vivo
}
prefer-records = Estatísticas: { $value ->
    [off] não
   *[on] sim (toque para apagar e parar)
}
settings-title = Configurações deste chat
settings-default = /new abre: { $setup }
settings-language-auto = O do anfitrião
settings-rules = Jogo e regras da casa
settings-starters = Quem abre mesa: { $admins ->
    [on] admins
   *[off] qualquer um
}
settings-polite = Sem palavrão: { $value ->
    [on] ligado
   *[off] desligado
}

games-title = Suas mesas
games-state = { $state ->
    [you] esperando você
    [out] você está fora
    [lobby] não começou
   *[others] esperando os outros
}
games-unreadable = { $tables ->
    [1] Esta versão do bot não consegue ler uma mesa. Ela volta para cá assim que der.
   *[other] Esta versão do bot não consegue ler { $tables } mesas. Elas voltam para cá assim que der.
}
stats-chat = Este chat
stats-none = Nenhuma partida ainda.
stats-games = { $count ->
    [1] 1 partida
   *[other] { $count } partidas
}
stats-wins = { $count ->
    [1] 1 vitória
   *[other] { $count } vitórias
}
stats-slaps = Batida mais rápida: { $fastest } · mediana: { $median }
stats-bluffs = Blefes que colaram: { $landed } · vezes que caiu: { $fooled }
stats-rank = { $place }. { $name } · ganhou { $wins } de { $games }
stats-opt-out = Para ficar fora das estatísticas, mande /settings no meu privado.

button-erase = Apagar meus dados…
erase-question = Apagar seu nome, suas configurações e estatísticas, e tirar você de todas as partidas? Não dá para desfazer.
button-erase-confirm = Sim, apagar tudo
button-erase-cancel = Não, manter
erase-cancelled = Nada foi apagado.
erase-expired = Essa pergunta é antiga demais, então nada foi apagado. Com /privacy você pede de novo.
privacy =
    O que eu guardo, e por quanto tempo:
    • Numa mesa: o ID da sua conta, seu nome, um hash do seu nome de usuário, idioma, cartas e tempos de batida, e o ID e o nome do chat. Tudo some 3 dias depois do fim.
    • Em quais mesas você sentou: 60 dias depois da última. Um pedido de /notify: até eu avisar, ou 30 dias depois do último do chat.
    • Suas configurações (com fuso e horário de silêncio, se você informar) e estatísticas, e as de cada chat: até serem apagadas.
    Nunca guardo o que você escreve, a não ser uma prenda que você definir. Quem joga em outra plataforma só vê o seu nome. Em partidas de vários dias, seu prazo pode indicar quando a sua noite termina.
    /forgetme apaga você de tudo, na hora. Só fica, como hash, a expulsão de uma mesa ainda em jogo. /settings no privado desliga as estatísticas.

terminal-player = Jogador
terminal-key = { $role ->
    [slap] espaço ({ $keys }) bater
    [bluff] { $keys } blefar
    [word] { $keys } dizer a palavra
   *[card] { $keys } passar carta
}
terminal-keys = /help comandos · q sair
terminal-shout = Também tem que dizer a palavra: aperte a certa entre as três.
terminal-busy = Tem uma partida rolando. Encerre antes com /stop.
terminal-help =
    Aqui é só você contra os robôs. Aperte a tecla que aparece ao lado de cada botão.
    /new · Começar outra partida, como em /new burro hands=3. Jogos: { $games }.
    /rules · Explicar as regras deste jogo, ou de outro
    /hand · Mostrar minhas cartas de novo
    /stop · Encerrar a partida
    /language · Mudar o idioma, com um destes: { $languages }
terminal-watching = q sair
terminal-no-token =
    Nenhum token de bot foi definido, então aqui vai uma partida contra os robôs.
    Para jogar no navegador, use `tappo web`.
    Para colocar o Tappo num grupo, pegue um token com o @BotFather no Telegram ou no Discord Developer Portal, e defina TELEGRAM_TOKEN ou DISCORD_TOKEN no .env. O passo a passo está em docs/hosting.md.
