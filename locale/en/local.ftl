## What `tappo web` prints.

local-open = Open { $url } in a browser to play.
local-try-lan = To let phones on this network join, start it with --lan.
local-scan = On the same Wi-Fi, scan this code with a phone. Anyone on this network can open a table.
local-by-name = Most phones can also open { $url }
local-other-addresses = This machine also has { $addresses }. If phones can't connect, try one of those, as in --lan --host { $first }
local-stop = Ctrl-C stops it.
local-no-network = This machine has no address on a local network. Connect it to the Wi-Fi, or name its address with --host.
local-port-taken = Port { $port } is taken or not allowed. Choose another with --port.
local-not-ours = { $host } is not an address of this machine.
