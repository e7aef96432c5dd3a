delay-waiting = Meine Nachrichten an { $names } hängen fest, deshalb habe ich die Uhr angehalten.
delay-playing = Meine Nachrichten kommen bei { $names } nicht an. Bis dahin spiele ich die Karten, und wen ein Ruf nicht erreicht, verliert dadurch nicht.
anonymous-use-button = Du bist in der Gruppe anonymer Admin, deshalb erkenne ich deine Reaktionen dort nicht. Schlag mit dem ✋-Button zu.
