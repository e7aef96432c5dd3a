## Being added to a group, and who may play in it.

button-add-without-rights = ¿No eres admin? Añádeme desde aquí
not-in-group = Esa mesa es de un grupo en el que ya no estás. Con /new abres una tuya.
