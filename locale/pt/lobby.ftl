button-short-game = Partida curta
button-full-game = Partida completa
button-lock = Travar
button-unlock = Destravar
button-go-with-computers = { $count ->
    [1] Começar com um robô
   *[other] Começar com { $count } robôs
}
lobby-offer = { $count ->
    [1] Falta um jogador. Esperar alguém, ou começar já com um robô?
   *[other] Faltam { $count } jogadores. Esperar a galera, ou começar já com robôs?
}
lobby-full = Lotou! Para outra mesa, mande /new em outro tópico, ou no meu privado para ter um convite.
lobby-name-cut = Os nomes são cortados em { $most } caracteres.
lobby-locked = Só o anfitrião pode mudar as regras ou começar.
lobby-shout = Quando outra pessoa gritar, só ✋ não basta: toque em { $word } entre as parecidas, ou bata e digite.
lobby-played = Jogaram { $names }.
