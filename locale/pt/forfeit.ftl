option-forfeit = Prenda: { $value ->
    [off] não
    [each] cada um
   *[on] sim
}
forfeit-own = Prenda de quem perder: { $forfeit }
forfeit-drawn = Quem perder paga uma prenda, sorteada no fim.
forfeit-each = Cada um paga uma prenda ao sair do jogo.
forfeit-due = Prenda para { $names }: { $forfeit }
polite-forfeit = Neste chat só um admin pode escrever a prenda. Digite só “prenda”, e eu sorteio uma.
problem-forfeit_too_long = Essa prenda é comprida demais: no máximo { $high } caracteres. Coloque entre aspas se vierem opções depois.
problem-forfeit_unclear = Não sei onde a prenda termina e as opções começam. Coloque entre aspas, assim: prenda="canta uma música".
forfeits =
    cantar um refrão,
    fazer um elogio a cada jogador,
    contar a pior piada de tiozão que souber,
    escrever quatro versos sobre quem ganhou,
    desenhar quem ganhou em um minuto e mostrar o retrato,
    imitar um bicho,
    resumir esta partida em três emojis,
    dizer “três pratos de trigo para três tigres tristes” bem rápido,
    chamar quem ganhou de “Vossa Majestade” até a próxima partida,
    fazer um discurso solene sobre esta derrota,
    narrar esta partida como locutor de futebol,
    rimar as próximas três frases
