package server

import (
	"cmp"
	"context"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// DefaultPort is fixed because a phone remembers its player by the server's
// address. While it is taken, the next few are tried in order.
const (
	DefaultPort = 8618
	portsTried  = 20
)

// ListenFrom listens on a host's first free port from the given one up.
func ListenFrom(ctx context.Context, host string, port int) (listener net.Listener, err error) {
	for next := range portsTried {
		listener, err = new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort(host, strconv.Itoa(port+next)))
		if err == nil {
			break
		}
	}
	return listener, err
}

// An Interface is one address of one of this computer's network interfaces.
type Interface struct {
	Name    string
	Flags   net.Flags
	Address netip.Addr
}

// Interfaces lists this computer's addresses, as far as the system tells them.
func Interfaces() []Interface {
	system, _ := net.Interfaces() // with none, URLs falls back on loopback
	var all []Interface
	for _, each := range system {
		addresses, _ := each.Addrs() // one that has just vanished has none
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				all = append(all, Interface{each.Name, each.Flags, prefix.Addr()})
			}
		}
	}
	return all
}

// URLs returns where a server that is bound to an address can be reached, the
// likeliest for a phone first. It is never empty: loopback is the last resort.
func URLs(bound netip.AddrPort, interfaces []Interface) []string {
	link := func(a netip.Addr) string { return "http://" + netip.AddrPortFrom(a.Unmap(), bound.Port()).String() }
	if !bound.Addr().Unmap().IsUnspecified() {
		return []string{link(bound.Addr())}
	}
	interfaces = slices.DeleteFunc(slices.Clone(interfaces), func(i Interface) bool { return !i.reachable() })
	slices.SortStableFunc(interfaces, func(a, b Interface) int { return cmp.Compare(a.priority(), b.priority()) })
	var urls []string
	for _, i := range interfaces {
		if i.Address.Is4() || len(urls) == 0 {
			urls = append(urls, link(i.Address))
		}
	}
	if urls == nil {
		return []string{link(netip.AddrFrom4([4]byte{127, 0, 0, 1}))}
	}
	return urls
}

func (i Interface) reachable() bool {
	const working = net.FlagUp | net.FlagRunning
	return i.Flags&working == working && i.Flags&net.FlagLoopback == 0 && i.Address.IsGlobalUnicast()
}

// priority orders interfaces: the lowest is the likeliest to share a network with the phones.
func (i Interface) priority() int {
	switch {
	case i.Flags&net.FlagPointToPoint != 0 || i.isVirtual():
		return 3
	case !i.Address.Is4():
		return 2
	case !i.Address.IsPrivate():
		return 1
	}
	return 0
}

// isVirtual knows the usual names of the networks of containers, virtual machines and VPNs.
func (i Interface) isVirtual() bool {
	return slices.ContainsFunc([]string{
		"br-", "cni", "docker", "lxc", "lxd", "podman", "tailscale", "tap", "tun", "utun", "vboxnet",
		"veth", "virbr", "virtualbox", "vmnet", "vmware", "wg", "zerotier", "zt",
	}, func(prefix string) bool { return strings.HasPrefix(strings.ToLower(i.Name), prefix) })
}

// OnlyLocal reports whether a URL leads nowhere from another computer.
func OnlyLocal(link string) bool {
	parsed, err := url.Parse(link)
	if err != nil {
		return true
	}
	address, _ := netip.ParseAddr(parsed.Hostname())
	return address.IsLoopback() || address.IsUnspecified() || parsed.Hostname() == "localhost"
}
