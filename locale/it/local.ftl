local-open = Apri { $url } in un browser per giocare.
local-try-lan = Per far entrare i telefoni di questa rete, avvialo con --lan.
local-scan = Dallo stesso Wi-Fi, inquadra questo codice con il telefono. Chiunque sia su questa rete può aprire un tavolo.
local-stop = Ctrl-C per chiudere.
local-no-network = Questo computer non ha un indirizzo su una rete locale. Collegalo al Wi-Fi, o indica il suo indirizzo con --host.
local-port-taken = La porta { $port } è occupata o non è consentita. Scegline un'altra con --port.
local-not-ours = { $host } non è un indirizzo di questo computer.
