## A server's settings, quiet mode, and people who are muted.

settings-of = { $scope ->
    [server] The whole server's settings
   *[channel] This channel's own settings
}
settings-differ = This channel has its own: { $names }.
setting-name = { $name ->
    [language] language
    [setup] default game
    [admins_only] who opens tables
    [polite] polite mode
   *[quiet] quiet mode
}
settings-follow = Follow the server in everything
settings-quiet = Quiet mode: { $value ->
    [on] only lobbies and standings
   *[off] off
}
settings-channel = { $step ->
    [only] Play in this channel only
    [add] Play in this channel too
   *[remove] Stop playing in this channel
}
settings-any-channel = Play in every channel
chosen-channels = In this server I play in:
not-in-this-channel = This server's admins keep me to other channels.
too-many-channels = You can choose { $most } channels at most. Remove one first, or allow them all.
for-server-admins = Only someone who can manage this server can change that.
quiet-needs-dms = In quiet mode the game is played by DM, and I can't DM { $names }. They can allow my DMs, then leave and join again.
lobby-quiet = Quiet mode: the game is played in your DMs.
muted = While you are muted or timed out in the group, you can't bluff or bring a written forfeit.
stats-server = This server
