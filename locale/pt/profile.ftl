profile-description =
    Jogos de cartas para o seu grupo: Dorminhoco, Porco, Burro, Colheres e mais.
    🎴 Passe cartas até ficar só com iguais.
    ✋ Aí bata. O mais lento perde.
    🎭 Ou blefe, e veja quem cai.
    Jogue ao vivo em poucos minutos, ou ao longo de vários dias. Comece com uma rodada de treino contra os robôs.
profile-summary = Passe as cartas, bata e não seja o dorminhoco. Jogos de cartas para o seu grupo, ao vivo ou em vários dias.
