package config

import (
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"
)

// DefaultListen is where the board is served unless the settings say otherwise.
const DefaultListen = "127.0.0.1:7411"

// Board says where the pages and the API are served.
type Board struct {
	Listen      string   `yaml:"listen"`       // an address and a port, or `off`; port 0 takes any that is free
	AllowRemote bool     `yaml:"allow_remote"` // needed to [listen beyond loopback](board.md#from-another-device)
	Hosts       []string `yaml:"hosts"`        // other names by which it is reached, as through a proxy
}

// Off reports whether nothing is served.
func (b Board) Off() bool { return b.Listen == "off" }

// Answers reports whether a request for a host is meant for the board. Any other name
// could be a stranger's that was pointed at this machine, which an address cannot be.
func (b Board) Answers(host string) bool {
	host = strings.ToLower(strings.TrimSuffix(host, "."))
	_, err := netip.ParseAddr(host)
	own, _, _ := net.SplitHostPort(b.Listen) // it was checked
	return host != "" && (isLoopback(host) || b.AllowRemote && err == nil || strings.EqualFold(host, own) || slices.Contains(b.Hosts, host))
}

func (b *Board) complete(d *decoder) error {
	for i, host := range b.Hosts {
		if b.Hosts[i] = strings.ToLower(strings.TrimSuffix(host, ".")); host == "" || strings.ContainsAny(host, "/:* ") {
			return d.fault(fmt.Sprintf("board.hosts[%d]", i), fmt.Sprintf("%q is not a host's name; write one such as desk.home.example, with no port", host))
		}
	}
	if b.Off() {
		return nil
	}
	host, port, err := net.SplitHostPort(b.Listen)
	if _, notNumber := strconv.ParseUint(port, 10, 16); err != nil || notNumber != nil {
		return d.fault("board.listen", fmt.Sprintf("%q is not an address and a port; write %q, or off", b.Listen, DefaultListen))
	}
	if !isLoopback(host) && !b.AllowRemote {
		return d.fault("board.listen", fmt.Sprintf("would serve your messages to the network, unencrypted; write %q, or add `allow_remote: true` if you mean that", "127.0.0.1:"+port))
	}
	return nil
}

// IsAgents reports whether a source holds what agents have posted.
func IsAgents(source string) bool { return strings.HasPrefix(source, AgentPrefix) }
