too-many-presses = Zu schnell: Pro Person und Sekunde zählen { $most } Klicks, den Rest ignoriere ich.
