profile-description =
    Kartenspiele für euren Gruppenchat: Schlafmütze, Löffeln, Schwein, Burro und mehr.
    🎴 Gib Karten weiter, bis du vier Gleiche hast.
    ✋ Dann schlag zu. Wer am langsamsten ist, verliert.
    🎭 Oder bluff und schau, wer reinfällt.
    Spielt live in ein paar Minuten oder über Tage. Fang mit einer Proberunde gegen den Computer an.
profile-summary = Karten weitergeben, zuschlagen, bloß keine Schlafmütze sein. Kartenspiele für eure Gruppe, live oder über Tage.
