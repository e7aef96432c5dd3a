opened = A mesa está aberta.
started = Valendo!
changed = Alterado.
computer-added = Um robô senta à mesa.
seated = Você tem lugar na mesa { $table }.
seated-here = Você tem lugar. Não consigo te chamar no privado, então mostro suas cartas aqui, onde só você vê.
cards-come-here = Suas cartas de { $table } vão chegar neste chat.
left = Você saiu de { $table }.
kicked = { $name } não está mais na mesa.
you-were-kicked = Tiraram você de { $table }.
still-kicked = Tiraram você desta turma.
stopped = A mesa { $table } foi encerrada.
hand-sent = { $where ->
    [dm] Mandei suas cartas no privado. Se não chegou nada, libere minhas mensagens.
   *[here] Aqui estão suas cartas.
}
picked = Você passa { $card }
done-called = Você gritou!
done-bluffed = Você blefou!
done-slapped = Bateu!
done-slap-lost = { $reason ->
    [fooled] Era blefe, então você perde a rodada.
   *[false_slap] Você não tinha o jogo, então perde a rodada.
}
done-half_slapped = Falta metade: precisa da batida e da palavra.
done-wrong_word = Palavra errada! Isso custa { $cost }.
done-false_start = Queimou a largada! Tinha que esperar a palavra.
see-my-dm = Mandei no seu privado.
which-table = { $action ->
    [leave] De qual mesa você quer sair?
    [stop] Qual partida eu encerro?
    [go] Qual partida eu começo?
   *[other] Qual mesa?
}
kick-whom = Quem deve sair?
language-set = De agora em diante falo português com você.
notify-comes-here = Aviso aqui quando abrir a próxima mesa em { $chat }. Para cancelar, mande /notify lá de novo.
notify-on = Aviso no privado quando abrir a próxima mesa aqui.
notify-off = Beleza, não vou avisar da próxima mesa.
notify-lobby = Acabou de abrir uma mesa: { $table }.
forgotten = Pronto. Você saiu de todas as mesas, e seu nome, suas configurações e suas estatísticas foram apagados.
forgotten-in-part = Apaguei uma parte. { $others ->
    [yes] Seu nome ainda pode estar em mesas ou estatísticas
   *[no] { $tables ->
        [1] Seu nome ainda está em uma mesa
       *[other] Seu nome ainda está em { $tables } mesas
    }
} que não consigo ler agora. Termino sozinho assim que der.

refusal-game_over = Essa partida acabou. /new abre outra.
refusal-not_playing = Você está fora desta partida.
refusal-old_hand = Esse botão é de uma rodada anterior. Use a mensagem mais nova, ou /hand.
refusal-old_pass = As cartas já passaram. Escolha de novo na sua mão atual.
refusal-not_your_card = Você não tem essa carta. /hand mostra as suas.
refusal-not_your_turn = Espere a sua vez.
refusal-must_keep = Você tem que segurar essa carta por uma vez. Escolha outra.
refusal-race_is_on = Agora não: as cartas estão paradas.
refusal-too_early = Cedo demais, essa batida não vale.
wait-for-word = Espere a palavra! Quem queima a largada perde a rodada.
refusal-too_late = Essa já acabou, sua batida não vale.
refusal-already_slapped = Sua batida já valeu.
refusal-wrong_word = Palavra errada!
refusal-word_spent = Você digitou a palavra duas vezes antes do grito, então nesta rodada tem que tocar nela.
refusal-bluffs_off = Nesta mesa não vale blefe.
refusal-bluff_used = Você não tem mais blefe nesta rodada.
refusal-bluff_too_soon = Muito em cima do último blefe. Espere alguns segundos.
refusal-look_first = Alguém gritou. Toque em 👀 primeiro.
refusal-already_looked = Você já olhou.
refusal-nothing_to_see = Não tem nada para olhar agora.
refusal-no_orders = 🎯 é só para partidas de vários dias.
refusal-bad_order = Não dá para juntar isso nesta rodada.
refusal-no_effect = Isso não muda nada.
bluff-no-budget = O grupo teve mensagens demais neste minuto. Tente blefar de novo daqui a pouco.
onlooker = Você não está jogando nesta mesa. /join garante um lugar, agora ou na revanche.
old-button = Esse botão não funciona mais. /hand mostra suas cartas, e /new abre uma mesa.

no-table = Não tem mesa aqui. /new abre uma.
no-tables = Você não está em nenhuma mesa. /new abre uma.
table-gone = Essa mesa não existe mais. /new abre outra.
chat-busy = { $started ->
    [yes] Já tem partida rolando aqui. Entre na revanche com /join, ou mande /new em outro tópico, ou no meu privado para ter um convite.
   *[no] Já tem mesa aberta aqui. Entre com /join, ou mande /new em outro tópico, ou no meu privado para ter um convite.
}
lobby-is-closed = Essa mesa foi fechada. /new abre outra.
already-started = Essa partida já começou. /join guarda seu lugar na revanche.
under-way = A partida já começou. /hand mostra suas cartas.
started-without-you = Essa partida já começou. Toque em 🪑 no grupo para jogar a revanche.
not-started = A partida não começou, então ainda não tem cartas. /go começa.
already-seated = Você já está nesta mesa.
not-seated = Você não está nesta mesa.
sit-first = Só quem está jogando pode fazer isso. Toque em 🪑 para entrar.
table-full = A mesa lotou: neste jogo cabem { $most } jogadores. Para outra mesa, mande /new em outro tópico, ou no meu privado para ter um convite.
too-many-waiting = Já tem gente demais esperando. Tente mais tarde.
too-few = Este jogo precisa de { $fewest } jogadores e tem { $count }. Espere os amigos, ou toque em 🤖 para começar com robôs.
still-expected = Ainda não consigo chamar { $names } no privado. É preciso tocar em 🪑 e depois iniciar ou liberar o privado.
open-my-dm = Primeiro preciso te chamar no privado. Inicie uma conversa comigo, ou libere minhas mensagens, e tente de novo.
open-my-dm-by-button = { $name }, primeiro preciso te chamar no privado. Toque no botão e depois em Começar.
link-seats-nobody = Esse link não dá lugar na mesa. Toque em 🪑 no grupo para entrar.
async-needs-dms = Partida de vários dias é no privado, e não consigo chamar { $names }. É só liberar o privado, sair e entrar de novo.
needs-group = { $option } se joga conversando num grupo, então todo mundo da mesa tem que estar nele.
cannot-listen = Para { $option } eu preciso ver as mensagens deste chat. { $lack ->
    [message_content] Quem me hospeda tem que definir DISCORD_MESSAGE_CONTENT=on.
   *[admin] Me coloque como admin, ou peça para desligarem meu modo de privacidade no BotFather.
}
host-or-admin = Só o anfitrião ou um admin pode fazer isso.
host-locks = Só o anfitrião pode travar ou destravar a mesa.
rules-locked = O anfitrião travou as regras.
start-locked = O anfitrião travou o início. Se ele ficar mais { $wait } sem aparecer, você pode começar.
host-expected = Ainda não consigo chamar { $name }, que abriu a mesa, no privado. Se não aparecer em { $wait }, dá para começar assim mesmo.
close-later = Por enquanto só o anfitrião ou um admin pode fazer isso. Se o anfitrião ficar mais { $wait } sem aparecer, você também pode.
kick-nobody = Não tem mais ninguém na mesa. Para tirar robôs, use ⚙️ na sala.
kick-not-seated = Essa pessoa não está nesta mesa.
rematch-for-players = A revanche é de quem jogou. Entre com /join quando ela abrir, ou abra outra mesa com /new.
admins-open-tables = Neste chat só admins podem abrir mesa.
polite-mode = Esse jogo está desligado neste chat. /help mostra os outros.
polite-option = { $option } não combina com nenhum jogo deste chat.
polite-games = Não conheço esse jogo. Aqui dá para jogar: { $games }.
anonymous = Não sei quem você é enquanto escreve no modo anônimo. Mude para a sua conta.
join-needs-code = Falta o código do convite, assim: /join CÓDIGO. Ou mande /new para abrir a sua mesa.
invite-wrong = Não conheço esse código de convite. Confira, ou cole o convite inteiro.
invite-expired = Esse convite expirou. Peça outro ao anfitrião.
invite-tries = Muitos códigos errados. Tente de novo em { $minutes } minutos.
settings-for-admins = Só um admin pode mudar estas configurações. Para as suas, mande /settings no meu privado.
notify-in-group = Mande /notify no grupo do qual você quer receber aviso. Ou comece uma partida aqui.
language-unknown = Não falo “{ $typed }”. Escolha entre: { $allowed }.
unknown-command = Não conheço o comando “{ $typed }”. Você quis dizer /{ $nearest }?
no-such-command = Não conheço o comando “{ $typed }”. /help mostra todos.
no-such-game = Não conheço o jogo “{ $typed }”. Escolha entre: { $games }.
no-such-option = Não conheço a opção “{ $typed }”. Tente async, hands=3, bots=2 ou clock=45s. ⚙️ na sala mostra todas.

too-many-tables = Você está em { $most } mesas, que é o limite. Termine uma antes, ou saia com /leave.
too-fast = Calma: aceito { $most } comandos por minuto de cada pessoa. Espere um pouco.
bot-busy = Estou no limite, e as partidas em andamento vêm primeiro. Tente de novo em alguns minutos, ou jogue { $web ->
    [yes] agora na web com /new web, ou em vários dias com /new async.
   *[no] em vários dias com /new async.
}
bot-busy-to-start = Estou no limite, e as partidas em andamento vêm primeiro. Toque em ▶️ de novo em alguns minutos, ou mude o ritmo em ⚙️ para jogar { $web ->
    [yes] na web ou em vários dias.
   *[no] em vários dias.
}
try-again = Não consegui salvar isso agora. Tente de novo daqui a pouco.
table-unreadable = Não consigo mais ler essa mesa. /new abre outra.
our-fault = Deu algo errado aqui do meu lado, e nada mudou. Tente de novo.
