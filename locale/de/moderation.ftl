## A server's settings, quiet mode, and people who are muted.

settings-of = { $scope ->
    [server] Einstellungen für den ganzen Server
   *[channel] Eigene Einstellungen dieses Kanals
}
settings-differ = Dieser Kanal weicht ab bei: { $names }.
setting-name = { $name ->
    [language] Sprache
    [setup] Standardspiel
    [admins_only] wer Tische eröffnet
    [polite] ohne Schimpfwörter
   *[quiet] Ruhemodus
}
settings-follow = In allem dem Server folgen
settings-quiet = Ruhemodus: { $value ->
    [on] nur Tische und Endstände
   *[off] aus
}
settings-channel = { $step ->
    [only] Nur in diesem Kanal spielen
    [add] Auch in diesem Kanal spielen
   *[remove] In diesem Kanal nicht mehr spielen
}
settings-any-channel = In allen Kanälen spielen
chosen-channels = Auf diesem Server spiele ich in:
not-in-this-channel = Die Admins dieses Servers lassen mich nur in anderen Kanälen spielen.
too-many-channels = Du kannst höchstens { $most } Kanäle wählen. Entferne erst einen, oder erlaube alle.
for-server-admins = Das kann nur ändern, wer diesen Server verwaltet.
quiet-needs-dms = Im Ruhemodus wird per Privatnachricht gespielt, und ich kann { $names } nicht schreiben. Bitte meine Nachrichten erlauben, aufstehen und wieder hinsetzen.
lobby-quiet = Ruhemodus: Gespielt wird per Privatnachricht.
muted = Solange du in der Gruppe stummgeschaltet bist, kannst du weder bluffen noch eine eigene Strafe vorschlagen.
stats-server = Dieser Server
