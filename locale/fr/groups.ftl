## Being added to a group, and who may play in it.

button-add-without-rights = Pas admin du groupe ? Ajoute-moi ici
not-in-group = Cette table est celle d'un groupe dont tu ne fais plus partie. /new en ouvre une à toi.
