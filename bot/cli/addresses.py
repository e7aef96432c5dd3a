"""Where `tappo web` listens. It is all read from this machine: nothing is sent to find out."""

import errno
import socket
from collections.abc import Iterable, Sequence
from ipaddress import ip_address, ip_network

import ifaddr

from bot.errors import UserError

LOOPBACK = "127.0.0.1"
USUAL_PORTS = range(8080, 8100)

# The likeliest for a home's Wi-Fi comes first.
_HOMES = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
# How the interfaces of containers, virtual machines and VPNs start. No phone can reach them.
_VIRTUAL = (
    *("docker", "br-", "veth", "podman", "cni", "lxc", "lxd"),
    *("virbr", "vbox", "virtualbox", "vmnet", "vmware", "hyper-v", "bridge"),
    *("tun", "utun", "tap", "wg", "zt", "tailscale"),
)


def lan_address() -> str:
    """The address at which a phone on the same network is likeliest to reach this machine."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), _rank(own.ip), own.ip)
        for adapter in ifaddr.get_adapters()
        for own in adapter.ips
        if isinstance(own.ip, str) and _is_local(own.ip)  # IPv6 comes as a tuple
    ]
    if not found:
        raise UserError("local-no-network")
    return min(found)[-1]


def _is_local(own: str) -> bool:
    address = ip_address(own)
    return not (address.is_global or address.is_loopback or address.is_link_local)


def _rank(own: str) -> int:
    return next((n for n, home in enumerate(_HOMES) if ip_address(own) in home), len(_HOMES))


def free_port(hosts: Sequence[str], ports: Iterable[int]) -> int:
    """The first of `ports` that can be listened on at each of `hosts`."""
    for port in ports:
        if all(_is_free(host, port) for host in hosts):
            return port
    raise UserError("local-port-taken", port=str(port))


def _is_free(host: str, port: int) -> bool:
    try:
        address = ip_address(host)
        family = socket.AF_INET6 if address.version == 6 else socket.AF_INET
        socket.create_server((host, port), family=family).close()
    except (ValueError, OSError) as error:
        if getattr(error, "errno", None) in (errno.EADDRINUSE, errno.EACCES):
            return False
        raise UserError("local-not-ours", host=host) from None
    return True
