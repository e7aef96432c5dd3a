command-league = Ver a liga deste mês
league-title = Liga · { $month }
league-months = janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, outubro, novembro, dezembro
league-points = { $points } pts
league-how = Uma partida dá 10 pontos ao primeiro lugar e 0 ao último. Contam as suas { $best } melhores do mês.
league-champions = Galeria de campeões
league-won = { $count ->
    [one] { $names } vence a liga de { $month }, com { $points }!
   *[other] { $names } dividem a liga de { $month }, com { $points }!
}
league-begins = Começou uma nova temporada: /league
league-none = Você ainda não tem liga. Termine uma partida com alguém que você convidou com /new, ou mande /league no seu grupo.
league-play-first = A liga aparece depois que você termina uma partida com alguém.
league-end = Encerrar a temporada agora
league-end-question = Encerrar a temporada agora? Vence quem está na frente, e todo mundo volta a 0. Não dá para desfazer.
league-ended = A temporada acabou.
league-switch = { $to ->
    [on] Ativar a liga
   *[off] Desativar a liga
}
league-off = A liga está desativada aqui. As partidas não dão pontos.
league-on = A liga voltou.
league-for-admins = Só um admin pode fazer isso ou, sem grupo, quem abriu a última partida.
league-privacy = Seu nome e seus pontos ficam em uma liga até o fim da temporada, e por 12 temporadas se você vencer. Desligar as estatísticas ou apagar seus dados tira você dela.
