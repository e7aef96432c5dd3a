lack-connect = Questa è la chat di un canale vocale, e per scriverci mi serve il permesso Collegarsi. Chiedi a un admin.
lack-member = Questo server ha i miei comandi ma non me, quindi qui non posso scrivere. Un admin può aggiungermi con questo link.
lobby-refused = Questa chat ha rifiutato il mio messaggio, quindi il tavolo non è aperto. Può essere un filtro sulle parole o un thread bloccato. Chiedi a un admin.
