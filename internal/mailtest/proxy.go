package mailtest

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
)

// Fate is what becomes of a connection after a response.
type Fate int

// The fates of a connection.
const (
	Continue Fate = iota
	Stall         // it stays open, and nothing more is sent
	Cut
)

// Fault rewrites one whole response, literals included.
type Fault func(response string) (string, Fate)

// When applies a fault to each response that holds some text.
func When(text string, fault Fault) Fault {
	return func(response string) (string, Fate) {
		if strings.Contains(response, text) {
			return fault(response)
		}
		return response, Continue
	}
}

// StallInMessage announces 1 MB of a message, sends 10 kB, and falls silent.
func StallInMessage(uid int) Fault {
	return func(string) (string, Fate) {
		return fmt.Sprintf("* %d FETCH (UID %[1]d BODY[]<0> {1048576}\r\n%s", uid, strings.Repeat("x", 10_000)), Stall
	}
}

// Proxy stands between brainsd and a server. It fails its test if any command
// could change the mailbox.
type Proxy struct {
	mu       sync.Mutex
	commands []string
	sent     int
	fault    Fault
	refuse   *regexp.Regexp
	conns    []net.Conn
}

var readOnly = regexp.MustCompile(`^(?:CAPABILITY|LOGIN|AUTHENTICATE|LOGOUT|ENABLE|LIST|STATUS|EXAMINE|IDLE|DONE|(?:UID )?SEARCH|(?:UID )?FETCH)\b|^=$`)
var marksRead = regexp.MustCompile(`BODY\[|BINARY\[|RFC822(?:[ )]|\.TEXT)`)

func listen(t testing.TB) (net.Listener, int) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	Must(t, err)
	return listener, int(netip.MustParseAddrPort(listener.Addr().String()).Port())
}

// FreePort returns a loopback port on which nothing listens.
func FreePort(t testing.TB) int {
	listener, port := listen(t)
	Must(t, listener.Close())
	return port
}

func newProxy(t testing.TB, upstream int) (*Proxy, int) {
	listener, port := listen(t)
	p := &Proxy{}
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go p.relay(client, upstream)
		}
	}()
	t.Cleanup(func() {
		Must(t, listener.Close())
		p.Disconnect()
		for _, command := range p.Commands("") {
			if !readOnly.MatchString(command) || marksRead.MatchString(command) {
				t.Errorf("a command that may change the mailbox was sent: %s", command)
			}
		}
	})
	return p, port
}

// SetFault makes the server misbehave from now on, or behave again if fault is nil.
func (p *Proxy) SetFault(fault Fault) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.fault = fault
}

// Refuse answers NO to commands that match a pattern, or to none if it is empty.
func (p *Proxy) Refuse(pattern string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.refuse = nil; pattern != "" {
		p.refuse = regexp.MustCompile(pattern)
	}
}

// Disconnect cuts every open connection.
func (p *Proxy) Disconnect() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, conn := range p.conns {
		_ = conn.Close() // many have closed already
	}
	p.conns = nil
}

// Commands returns the commands so far that contain some text, without their tags.
func (p *Proxy) Commands(containing string) []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(p.commands), func(c string) bool { return !strings.Contains(c, containing) })
}

// Sent returns how many bytes the server has sent.
func (p *Proxy) Sent() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.sent
}

func (p *Proxy) relay(client net.Conn, upstream int) {
	defer client.Close()
	server, err := net.Dial("tcp", "127.0.0.1:"+strconv.Itoa(upstream))
	if err != nil {
		return
	}
	defer server.Close()
	p.mu.Lock()
	p.conns = append(p.conns, client)
	p.mu.Unlock()

	go p.respond(client, server)
	for lines := bufio.NewScanner(client); lines.Scan(); {
		tag, command, tagged := strings.Cut(lines.Text(), " ")
		if !tagged {
			command = tag
		}
		p.mu.Lock()
		p.commands = append(p.commands, command)
		refused := p.refuse != nil && p.refuse.MatchString(command)
		p.mu.Unlock()
		if refused {
			_, err = io.WriteString(client, tag+" NO not today\r\n")
		} else {
			_, err = io.WriteString(server, lines.Text()+"\r\n")
		}
		if err != nil {
			return
		}
	}
}

func (p *Proxy) respond(client, server net.Conn) {
	in := bufio.NewReader(server)
	for fate := Continue; fate != Stall; {
		response, err := readResponse(in)
		p.mu.Lock()
		if p.fault != nil && err == nil {
			response, fate = p.fault(response)
		}
		p.sent += len(response)
		p.mu.Unlock()
		if _, failed := io.WriteString(client, response); failed != nil || err != nil || fate == Cut {
			_ = client.Close() // which ends the relay too
			return
		}
	}
}

var literalSize = regexp.MustCompile(`\{(\d+)\}\r\n$`)

func readResponse(in *bufio.Reader) (string, error) {
	var response strings.Builder
	for {
		line, err := in.ReadString('\n')
		response.WriteString(line)
		m := literalSize.FindStringSubmatch(line)
		if err != nil || m == nil {
			return response.String(), err
		}
		size, err := strconv.ParseInt(m[1], 10, 64)
		if err == nil {
			_, err = io.CopyN(&response, in, size)
		}
		if err != nil {
			return response.String(), err
		}
	}
}
