## Being added to a group, and who may play in it.

button-add-without-rights = Not the group's admin? Add me here
not-in-group = That table belongs to a group that you are no longer in. /new opens one of your own.
