local-open = Abre { $url } en un navegador para jugar.
local-try-lan = Para que entren los móviles de esta red, arráncalo con --lan.
local-scan = Desde el mismo wifi, escanea este código con el móvil. Cualquiera en esta red puede abrir una mesa.
local-stop = Ctrl-C para salir.
local-no-network = Este equipo no tiene dirección en una red local. Conéctalo al wifi, o indica su dirección con --host.
local-port-taken = El puerto { $port } está ocupado o no está permitido. Elige otro con --port.
local-not-ours = { $host } no es una dirección de este equipo.
