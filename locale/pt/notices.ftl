delay-waiting = Minhas mensagens para { $names } estão atrasando, então parei o relógio.
delay-playing = Minhas mensagens não estão chegando para { $names }. Até chegarem, eu jogo essas cartas, e ninguém perde por um grito que não recebeu.
anonymous-use-button = Você é admin anônimo no grupo, então não sei quando uma reação lá é sua. Bata com o botão ✋.
