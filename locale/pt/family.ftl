command-pause = Pausar uma partida de vários dias (anfitrião)
command-resume = Encerrar a pausa (anfitrião)
button-resume = Continuar
paused = O anfitrião pausou a partida, e todos os relógios pararam. A pausa dura no máximo { $days } dias, então o jogo volta até
already-paused = A partida já está pausada. /resume encerra a pausa.
not-paused = A partida não está pausada.
only-over-days = Isso é só para partida de vários dias, depois de começar.
host-only = Só o anfitrião pode fazer isso.

button-nudge = Cutucar
nudge = Uma cutucada amiga da mesa: é a sua vez.
nudged = Cutuquei { $names }.
nudge-nobody = A mesa não está esperando mais ninguém.
nudge-not-now = Agora não: cutuco cada jogador uma vez por jogada, e nunca no horário de silêncio dele.
reacted = Os outros vão ver embaixo do resultado.

command-headstart = Dar vantagem a um jogador (anfitrião)
button-head-start = Vantagem
head-start-whom = Quem ganha vantagem? Todo mundo vai ver, e a partida não conta para estatísticas nem pontos.
head-start-how-long = Quanto eu desconto do tempo em cada batida?
head-start-none = Nada
head-start-unclear = Não sei quem é “{ $typed }”. Digite o nome de alguém da mesa e um tempo, como em /headstart Ana 0,3
head-start-bad-time = “{ $typed }” não vale como vantagem. Ela vai de { $low } a { $high }, em passos de { $low }, e 0 tira a vantagem.
head-starts = Vantagem: { $people }.
head-start-unranked = Sem estatísticas nem pontos.
