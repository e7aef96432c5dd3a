## A server's settings, quiet mode, and people who are muted.

settings-of = { $scope ->
    [server] Impostazioni di tutto il server
   *[channel] Impostazioni di questo canale
}
settings-differ = Questo canale fa a modo suo per: { $names }.
setting-name = { $name ->
    [language] lingua
    [setup] gioco predefinito
    [admins_only] chi apre i tavoli
    [polite] senza parolacce
   *[quiet] modalità silenziosa
}
settings-follow = Segui il server in tutto
settings-quiet = Modalità silenziosa: { $value ->
    [on] solo tavoli e classifiche
   *[off] no
}
settings-channel = { $step ->
    [only] Gioca solo in questo canale
    [add] Gioca anche in questo canale
   *[remove] Non giocare più in questo canale
}
settings-any-channel = Gioca in tutti i canali
chosen-channels = In questo server gioco in:
not-in-this-channel = Gli admin di questo server mi fanno giocare solo in altri canali.
too-many-channels = Puoi scegliere al massimo { $most } canali. Togline uno, o consentili tutti.
for-server-admins = Può cambiarlo solo chi gestisce questo server.
quiet-needs-dms = In modalità silenziosa si gioca in privato, e non posso scrivere a { $names }. Basta consentire i miei messaggi, alzarsi e risedersi.
lobby-quiet = Modalità silenziosa: si gioca in privato.
muted = Finché nel gruppo non puoi scrivere, non puoi nemmeno bluffare o proporre una penitenza scritta.
stats-server = Questo server
