lack-connect = Questa è la chat di un canale vocale, e per scriverci mi serve il permesso Collegarsi. Chiedi a un admin.
lack-member = Questo server ha i miei comandi ma non me, quindi qui non posso scrivere. Un admin può aggiungermi con questo link.
lobby-refused = Questa chat ha rifiutato il mio messaggio, quindi il tavolo non è aperto. Può essere un filtro sulle parole o un thread bloccato. Chiedi a un admin.
lobby-late = Il tavolo tarda a comparire in questa chat. Se la chat lo rifiuta, ti avviso.
lobby-refused-later = { $table }: la chat ha rifiutato il mio messaggio, quindi il tavolo non è aperto. Può essere un filtro sulle parole, un thread bloccato o un permesso che mi manca. Chiedi a un admin.
