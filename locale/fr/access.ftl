lack-connect = C'est le chat d'un salon vocal, et il me faut la permission Se connecter pour y écrire. Demande à un admin.
lack-member = Ce serveur a mes commandes, mais je n'en fais pas partie, alors je ne peux pas écrire ici. Un admin peut m'ajouter avec ce lien.
lobby-refused = Ce salon a refusé mon message, alors aucune table n'est ouverte. C'est peut-être un filtre de mots ou un fil verrouillé. Demande à un admin.
lobby-late = La table tarde à s'afficher dans ce salon. S'il la refuse, je te préviens.
lobby-refused-later = { $table } : le salon a refusé mon message, alors aucune table n'est ouverte. C'est peut-être un filtre de mots, un fil verrouillé ou un droit qui me manque. Demande à un admin.
