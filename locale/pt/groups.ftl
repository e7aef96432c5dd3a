button-add-without-rights = Não é admin do grupo? Use este
not-in-group = Essa mesa é de um grupo em que você não está mais. /new abre uma só sua.
