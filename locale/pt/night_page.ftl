## A game night, on the page.

night-page-about = Até 200 pessoas jogam o jogo escolhido acima, em várias etapas, em mesas pequenas. Um link por pessoa, um só campeão.
night-page-at-example = 21h, em 20 minutos
night-page-rounds = Etapas
night-page-at = Começa às (ou deixe vazio)
night-page-count = Na lista: { $count }
night-page-leave = Sair da noite de jogos?
night-page-stop = Interromper a noite
night-page-stop-question = Ela termina para todos, sem campeão.
night-page-remove = Essa pessoa não poderá voltar a esta noite.
night-page-open = Abrir as inscrições
night-page-next = A noite da próxima semana
night-page-waiting = { $count ->
    [1] Uma mesa ainda está jogando.
   *[other] { $count } mesas ainda estão jogando.
}
night-page-stay = Deixe esta página aberta: ela leva você a cada uma das suas mesas.
night-page-missed = Você perdeu uma etapa, então está fora até apertar 🪑.
night-page-too-few = Pelo menos { $fewest } pessoas precisam se inscrever.
night-page-break = A próxima etapa começa em instantes.
night-page-replace = O antigo vai parar de funcionar. Quem já se inscreveu continua.
