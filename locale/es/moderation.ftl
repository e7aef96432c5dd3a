## A server's settings, quiet mode, and people who are muted.

not-in-this-channel = Los admins de este servidor solo me dejan jugar en otros canales.
muted = Mientras no puedas escribir en el grupo, tampoco puedes ir de farol ni proponer una prenda escrita.
