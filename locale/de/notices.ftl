delay-waiting = Meine Nachrichten an { $names } hängen fest, deshalb habe ich die Uhr angehalten.
delay-playing = Meine Nachrichten kommen bei { $names } nicht an. Bis dahin spiele ich die Karten, und niemand verliert durch einen Ruf, der nicht ankam.
anonymous-use-button = Du bist in der Gruppe anonymer Admin, deshalb erkenne ich deine Reaktionen dort nicht. Schlag mit dem ✋-Button zu.
