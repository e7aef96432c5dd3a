## Being added to a group, and who may play in it.

button-add-without-rights = Non sei admin? Aggiungimi da qui
not-in-group = Quel tavolo è di un gruppo di cui non fai più parte. Con /new ne apri uno tuo.
