button-add-without-rights = Kein Admin der Gruppe? Dann hier
not-in-group = Der Tisch gehört zu einer Gruppe, in der du nicht mehr bist. /new öffnet einen eigenen.
