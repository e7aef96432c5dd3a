button-seat = Meu lugar
button-watch = Assistir
web-lobby = A partida é na web: entre por aqui e depois abra a página com 🎴.
web-lobby-shout = Quando outra pessoa gritar, toque em { $word } entre as parecidas.
web-invite = Não precisa de app: com este link, um convidado joga em qualquer navegador.
web-started = Valendo na web, com { $names }. 🎴 leva ao seu lugar, e com 📺 qualquer um assiste.
web-seat = Esta mesa joga na web, e 🎴 leva ao seu lugar. O link é só seu, não repasse.
web-nudge = A partida vai começar, e a mesa está esperando você. Toque em 🎴 em até { $wait }, ou um robô joga no seu lugar até você chegar.
web-away = Um robô está jogando por você. Toque em 🎴 para retomar seu lugar.

web-off = Aqui não tem mesa na web, então não dá para usar web, count e silent. Quem me hospeda pode ativar com WEB_URL.
web-not-in-terminal = web, count e silent se jogam no navegador: rode tappo web.
talk-not-in-terminal = { $option } se joga conversando com gente num grupo, então aqui não dá.
web-has-guests = Para { $names } só dá para jogar na web, então a mesa tem que ficar lá. O anfitrião pode tirar convidados com /kick.
web-no-talk = { $option } se joga escrevendo no grupo, então não cabe numa mesa na web. Tire { $option } ou web.
web-moves-on-page = Esta partida é na web. /hand leva ao seu lugar.

web-rules = A partida é na web, onde cada batida é cronometrada na tela do próprio jogador. A primeira rodada espera até { $wait } para todos abrirem a página. Depois um robô joga por quem faltar, até a pessoa chegar.
web-rules-silent-aim = Passe cartas até ter { $set }, e aí bata sem dizer nada: os outros têm que perceber.
web-rules-silent = Aqui ninguém grita. { $grab ->
    [corks] O sinal é uma rolha que some de fininho.
    [spoons] O sinal é uma colher que some de fininho.
    [counters] O sinal é uma ficha que some de fininho.
    [cards] O sinal é alguém baixar as cartas de fininho.
   *[hands] O sinal é uma mão que cai no monte.
}
web-rules-feint = O blefe é uma finta: uma mão que para no meio do caminho. O primeiro que bater perde.
web-rules-silent-wait = Se todos fecharem o jogo, ou os passes acabarem, eu bato primeiro. Quem se mexer antes da minha mão perde a rodada.
web-help = /new web joga numa página, com o tempo medido no seu celular, e os amigos entram por qualquer navegador. Acrescente silent para jogar sem grito. Acrescente count para passar as cartas no três.
web-offer-count = Passar contando até três
web-privacy = Nas mesas na web também guardo o segredo que abre o seu lugar, até você sair ou a mesa sumir. Dentro do Telegram, confiro o perfil que ele entrega à página, e não guardo nada dele. Quem tem o link 📺 ou o convite vê nomes e placar, nunca as suas cartas. Convidados não deixam estatísticas, e podem apagar o nome no menu da página.
web-stats-slaps = Mais rápida na web: { $fastest } · mediana: { $median }
