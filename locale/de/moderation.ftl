not-in-this-channel = Die Admins dieses Servers lassen mich nur in andere Kanäle.
muted = Solange du in der Gruppe stummgeschaltet oder im Timeout bist, kannst du weder bluffen noch eine eigene Strafe schreiben.
