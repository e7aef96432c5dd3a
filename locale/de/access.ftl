lack-connect = Das ist der Chat eines Sprachkanals, und zum Schreiben brauche ich hier das Recht „Verbinden“. Frag einen Admin.
lack-member = Dieser Server hat meine Befehle, aber nicht mich, also kann ich hier nicht schreiben. Ein Admin kann mich mit diesem Link hinzufügen.
lobby-refused = Dieser Chat hat meine Nachricht abgelehnt, also ist kein Tisch offen. Das kann an einem Wortfilter oder gesperrten Thread liegen. Frag einen Admin.
lobby-late = Die Lobby braucht lange bis in diesen Chat. Falls er sie ablehnt, sage ich dir Bescheid.
lobby-refused-later = { $table }: Der Chat lehnt meine Nachricht ab, kein Tisch ist offen. Wortfilter, gesperrter Thread oder fehlendes Recht? Frag einen Admin.
