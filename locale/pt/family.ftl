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
head-starts = Vantagem: { $people }.
head-start-unranked = Sem estatísticas nem pontos.
