option-forfeit = Strafe: { $value ->
    [off] nein
    [each] für alle
   *[on] ja
}
forfeit-own = Strafe für den letzten Platz: { $forfeit }
forfeit-drawn = Wer verliert, bekommt eine Strafe. Sie wird am Ende ausgelost.
forfeit-each = Wer ausscheidet, bekommt sofort eine Strafe.
forfeit-due = Strafe für { $names }: { $forfeit }
polite-forfeit = In diesem Chat dürfen nur Admins eine Strafe schreiben. Tipp nur „Strafe“, dann lose ich eine aus.
problem-forfeit_too_long = Die Strafe ist zu lang: höchstens { $high } Zeichen. Setz sie in Anführungszeichen, wenn noch Optionen folgen.
problem-forfeit_unclear = Ich erkenne nicht, wo die Strafe aufhört und die Optionen anfangen. Setz sie in Anführungszeichen, etwa Strafe="singt ein Lied".
forfeits =
    einen Refrain singen,
    allen am Tisch ein Kompliment machen,
    den flachsten Flachwitz erzählen,
    einen Vierzeiler auf Platz eins dichten,
    Platz eins in einer Minute zeichnen und das Porträt zeigen,
    ein Tier nachmachen,
    dieses Spiel in drei Emojis zusammenfassen,
    dreimal schnell „Fischers Fritz fischt frische Fische“ sagen,
    Platz eins bis zum nächsten Spiel mit „Eure Majestät“ anreden,
    eine feierliche Rede auf diese Niederlage halten,
    dieses Spiel wie in der Sportschau nacherzählen,
    die nächsten drei Sätze reimen
