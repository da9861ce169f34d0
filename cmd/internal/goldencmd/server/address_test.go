package server

import (
	"net"
	"net/netip"
	"strings"
	"testing"

	"rsc.io/qr"
)

func TestURLsPutTheClassroomsNetworkFirst(t *testing.T) {
	const up = net.FlagUp | net.FlagRunning
	card := func(name, address string, flags net.Flags) Interface {
		return Interface{name, flags, netip.MustParseAddr(address)}
	}
	loopback, wifi := card("lo", "127.0.0.1", up|net.FlagLoopback), card("wlan0", "192.168.1.20", up)
	for name, test := range map[string]struct {
		bound      string
		interfaces []Interface
		want       string
	}{
		"one address asked for": {"127.0.0.1:80", []Interface{wifi}, "127.0.0.1:80"},
		"no network":            {"[::]:80", []Interface{loopback}, "127.0.0.1:80"},
		"containers and a VPN": {"0.0.0.0:80", []Interface{
			loopback, card("docker0", "172.17.0.1", up), card("ppp0", "10.8.0.2", up|net.FlagPointToPoint), wifi,
		}, "192.168.1.20:80 172.17.0.1:80 10.8.0.2:80"},
		"Windows": {"[::]:80", []Interface{
			card("vEthernet (WSL)", "172.20.0.1", up), card("Clash", "198.18.0.1", up), card("WLAN", "10.1.2.3", up),
		}, "10.1.2.3:80 198.18.0.1:80 172.20.0.1:80"},
		"unplugged or unconfigured": {"[::]:80", []Interface{
			card("eth0", "10.0.0.5", net.FlagUp), card("eth1", "169.254.3.4", up), card("wlan0", "fe80::1", up), wifi,
		}, "192.168.1.20:80"},
		"a public address": {"[::]:80", []Interface{card("en0", "2001:db8::1", up), card("en0", "203.0.113.9", up)}, "203.0.113.9:80"},
		"IPv6 only":        {"[::]:80", []Interface{card("en0", "2001:db8::1", up)}, "[2001:db8::1]:80"},
	} {
		got := strings.Join(URLs(netip.MustParseAddrPort(test.bound), test.interfaces), " ")
		equal(t, name, strings.ReplaceAll(got, "http://", ""), test.want)
	}
}

func TestListenFromSkipsATakenPort(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	port := taken.Addr().(*net.TCPAddr).Port
	listener, err := ListenFrom(t.Context(), "127.0.0.1", port)
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	if got := listener.Addr().(*net.TCPAddr).Port; got <= port || got >= port+portsTried {
		t.Errorf("got port %d beside %d", got, port)
	}
}

func TestTerminalQRHoldsEveryModule(t *testing.T) {
	const link = "http://192.168.1.20:8618/?code=ABCD2345"
	code, err := qr.Encode(link, qr.L)
	if err != nil {
		t.Fatal(err)
	}
	drawn, err := TerminalQR(link, false)
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(drawn, "\n")
	for y := range code.Size + 2*quietZone {
		for x, block := range []rune(lines[y/2]) {
			if light := strings.ContainsRune([]string{"█▀", "█▄"}[y%2], block); light == code.Black(x-quietZone, y-quietZone) {
				t.Fatalf("module %d, %d is wrong in\n%s", x, y, drawn)
			}
		}
	}
}
