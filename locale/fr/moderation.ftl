## A server's settings, quiet mode, and people who are muted.

not-in-this-channel = Les admins de ce serveur me réservent à d'autres salons.
muted = Tant que tu ne peux pas écrire dans le groupe, tu ne peux ni bluffer ni proposer un gage écrit.
