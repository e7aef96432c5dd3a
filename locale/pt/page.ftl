page-label =
    .tagline = Passe. Bata. Não durma no ponto.
    .name = Seu nome
    .choose-game = Jogo
    .play-now = Jogar contra robôs
    .play-friends = Abrir mesa para os amigos
    .return = Voltar para a minha mesa
    .invite-hint = Os amigos escaneiam isto ou abrem o link. Não precisa de app.
    .invite-only-here = Este link só abre neste computador. Para os amigos entrarem pelo celular, inicie tappo web com --lan.
    .copy = Copiar link
    .copied = Link copiado.
    .share = Compartilhar
    .watch = Assistir no telão
    .watching = Assistindo
    .house-rules = Regras da casa
    .length = Duração da partida contra robôs
    .dropped = Isto não combina com este jogo, então saiu:
    .own-forfeit = Escreva uma prenda
    .set = Usar
    .how-to-play = Como jogar
    .host-starts = Esperando começar…
    .host = anfitrião
    .you = você
    .expected = ainda não chegou
    .away = um robô está no lugar
    .out = fora
    .left = saiu da mesa
    .picked = já escolheu
    .choosing = escolhendo
    .your-cards = Suas cartas
    .new-card = nova
    .call = Gritar!
    .feint = Finta
    .wait = Espere…
    .hold-still = Ainda não! Quem queima a largada perde a rodada.
    .slapped = Você já bateu.
    .say-it = Se foi o grito, toque na palavra certa.
    .you-called = Você gritou! Agora é com eles.
    .you-bluffed = Não se mexa, e veja quem cai.
    .you-are-out = Você está fora. Fique para ver como acaba!
    .stood-in = Um robô estava jogando por você.
    .clock = Segundos para escolher
    .to-draw = Cartas no monte
    .photo-finish = Foto da chegada
    .you-win = Você ganhou!
    .menu = Menu
    .close = Fechar
    .sound = Som e vibração
    .sound-only = Som, se o aparelho não estiver no silencioso
    .may-lock = Esta página não consegue manter a tela acesa. Toque nela de vez em quando, senão ela pode bloquear.
    .language = Idioma
    .keys-help = 1 a 8 escolhem uma carta, Espaço bate e B blefa. J, K e L dizem as palavras do Burro. R mostra as regras e M tira o som.
    .space = Espaço
    .players = Jogadores
    .remove = Tirar
    .stop = Encerrar a partida
    .stop-question = Encerrar esta partida para todo mundo?
    .leave-question = Sair da mesa? No meio da partida não dá para voltar, e você fica em último.
    .cancel = Cancelar
    .league = Liga
    .guest-privacy = Quem está na mesa, ou assistindo, vê o seu nome. Ele fica guardado até 3 dias depois da última partida da turma, ou enquanto estiver na liga. Pelo menu você apaga na hora.
    .connecting = Procurando a mesa…
    .reconnecting = A conexão caiu. Tentando de novo…
    .erase-question = Apagar seu nome de todas as mesas e deste navegador? Você sai de qualquer partida em que estiver. Não dá para desfazer.
    .erasing = Apagando…
    .erase-failed = Seus dados ainda não foram apagados: o bot não confirmou. Confira a conexão e tente de novo em um minuto.
    .not-sent = Sem conexão, então não valeu. Tente de novo quando ela voltar.
    .maybe-not-sent = A conexão caiu, então seu último toque pode não ter valido.
    .offline = Este aparelho está sem internet. Confira o Wi-Fi ou os dados móveis.
    .bot-down = O bot não responde. Pode estar desligado, ou em outra rede. Tentando de novo…
    .no-websockets = O bot está no ar, mas um proxy ou esta rede bloqueia o WebSocket dele. Tente outra rede, ou avise quem cuida do bot.
    .address-refused = O bot não aceita este endereço. Abra o link que ele mandou, ou peça a quem cuida dele para conferir WEB_URL.
    .reconnected = Você voltou para a mesa.
    .no-seat = Este navegador não tem lugar nessa mesa. Abra o seu link de novo, ou peça o convite.
    .home = Nova partida

page-closed = { $why ->
    [expired] Ninguém começou, então a mesa foi desfeita.
    [empty] Todo mundo saiu desta mesa.
   *[stopped] Esta mesa foi fechada.
}
page-gathering = As cartas são dadas quando todo mundo chegar.
page-too-old = Este navegador é antigo demais para o Tappo. Atualize, ou use outro aparelho. Precisa de iOS 15.4, Chrome 105 ou Firefox 121.
page-called = { $name } gritou.
page-collect = Junte { $set }: guarde o que combina e passe o resto.
page-shout = No grito, aparecem três palavras aqui. Toque em { $word }

page-silent-wait = Só bata quando uma mão cair no monte. Antes disso é queimar a largada, e você perde a rodada.
page-silent-watch = Aqui ninguém grita. Bata quando uma mão cair no monte, não quando ela parar antes.
page-silent-false-start = queimou a largada: bateu antes de aparecer alguma mão.
page-fell-for-feint = caiu na finta de { $name }.
page-feint-failed = Ninguém caiu na finta de { $name }. Segue o jogo.
page-gesture = { $gesture ->
    [bot] Minha mão cai no monte.
    [feint] { $name } para antes do monte.
   *[lands] { $name } bate no monte.
}

page-length = { $length ->
    [short] Curta
   *[full] Completa
} · { $minutes } min
page-outline-race = { $grab ->
    [corks] Pegue uma rolha: tem uma a menos.
    [spoons] Pegue uma colher: tem uma a menos.
    [counters] Pegue uma ficha: tem uma a menos.
    [cards] Não seja o último a baixar as cartas.
   *[hands] Não deixe a sua mão ser a última no monte.
}
page-outline-french-pile = O 3 é perfume, e o 7 dá descarga.
page-option = { $option ->
    [clock] Quanto tempo você tem para escolher a carta.
    [hands] A partida acaba depois desse número de rodadas.
    [grab] O que todo mundo corre para pegar.
    [deck] Os naipes das cartas.
    [ciuccio] Uma carta a mais, que não entra em jogo nenhum.
    [turns] As cartas passam um jogador por vez.
    [score] Se quem perde é decidido por quilos ou por cartas compradas.
    [courts] Quanto pesam as figuras.
    [jokers] Dois coringas pesados se escondem no monte.
    [flush] Esta carta dá descarga em todos os seus quilos.
    [pool] Chegou a este peso, está fora.
    [forfeit] Quem perde paga mico.
    [count] As cartas passam no três, escolhendo ou não.
    [silent] Ninguém grita: você tem que perceber.
    [bluff] Vale gritar uma palavra parecida para enganar os outros.
    [level] O nível dos robôs.
   *[lang] O idioma dos gritos e dos blefes.
}
