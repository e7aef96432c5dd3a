local-open = Ouvre { $url } dans un navigateur pour jouer.
local-try-lan = Pour laisser entrer les téléphones de ce réseau, lance-le avec --lan.
local-scan = Sur le même Wi-Fi, scanne ce code avec un téléphone. N'importe qui sur ce réseau peut ouvrir une table.
local-stop = Ctrl-C pour arrêter.
local-no-network = Cet ordinateur n'a pas d'adresse sur un réseau local. Connecte-le au Wi-Fi, ou indique son adresse avec --host.
local-port-taken = Le port { $port } est déjà pris ou interdit. Choisis-en un autre avec --port.
local-not-ours = { $host } n'est pas une adresse de cet ordinateur.
