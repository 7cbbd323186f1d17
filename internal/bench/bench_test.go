//go:build linux

package bench

import (
	"bufio"
	"bytes"
	"flag"
	"fmt"
	"io"
	"net"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"brainsd/internal/mailtest"
)

var rest = flag.Duration("rest", 6*time.Minute, "how long to watch the daemon at rest")

// sweepAll sweeps, and checks that nothing was left out.
func sweepAll(b *testing.B, brainsd func(...string) *exec.Cmd, n int) cost {
	c := run(b, brainsd("sweep", "--json"))
	if !strings.Contains(c.output, fmt.Sprintf(`"added": %d,`, n)) {
		b.Fatalf("the sweep did not add %d messages: %.200s", n, c.output)
	}
	return c
}

// median runs something eleven times.
func median(once func() cost) cost {
	var all []cost
	for range 11 {
		all = append(all, once())
	}
	slices.SortFunc(all, func(a, b cost) int { return int(a.wall - b.wall) })
	return all[len(all)/2]
}

func BenchmarkSweep(b *testing.B) {
	binary := build(b)
	for _, n := range []int{5_000, 50_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			server := serve(b, n)
			server.Bypass()
			warm, _ := peers(b, server)
			run(b, warm()) // Dovecot builds its index for whoever comes first
			brainsd := install(b, binary, server)
			download, index := peers(b, server)
			b.Run("first", func(b *testing.B) {
				syscall.Sync() // so that neither waits for the other's writes
				run(b, download(), index()).report(b, "peers")
				syscall.Sync()
				sweepAll(b, brainsd, n).report(b, "brainsd")
			})
			b.Run("again", func(b *testing.B) {
				median(func() cost { return run(b, download(), index()) }).report(b, "peers")
				median(func() cost { return sweepAll(b, brainsd, 0) }).report(b, "brainsd")
			})
		})
	}
}

func BenchmarkCommands(b *testing.B) {
	const n = 100_000
	server := serve(b, n)
	server.Bypass()
	brainsd := install(b, build(b), server)
	sweepAll(b, brainsd, n)
	for _, line := range []string{"version", "unanswered", "search kidu", "search invoice", "search the"} {
		b.Run(line, func(b *testing.B) {
			c := median(func() cost { return run(b, brainsd(strings.Fields(line)...)) })
			c.report(b, "brainsd")
			b.ReportMetric(float64(strings.Count(c.output, "\n")), "lines")
		})
	}
}

// BenchmarkRest watches a daemon that has just read 5,000 messages itself, on its usual schedule.
func BenchmarkRest(b *testing.B) {
	server := serve(b, 5_000)
	server.Bypass()
	daemon := install(b, build(b), server)("run")
	mailtest.Must(b, daemon.Start())
	defer func() {
		mailtest.Must(b, daemon.Process.Signal(syscall.SIGTERM))
		mailtest.Must(b, daemon.Wait())
	}()
	field := func(file string, index int) (n float64) {
		data, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", daemon.Process.Pid, file))
		mailtest.Must(b, err)
		_, err = fmt.Sscan(strings.Fields(string(data))[index], &n)
		mailtest.Must(b, err)
		return n
	}
	seconds := func() float64 { return (field("stat", 13) + field("stat", 14)) / 100 }
	time.Sleep(time.Minute)
	before := seconds()
	time.Sleep(*rest)
	page := float64(os.Getpagesize()) / (1 << 20)
	b.ReportMetric(100*(seconds()-before)/rest.Seconds(), "%core")
	b.ReportMetric(field("statm", 1)*page, "resident-MB")
	b.ReportMetric(field("statm", 2)*page, "of-it-files-MB")
	b.ReportMetric(0, "ns/op")
}

// delay relays to a port, holds each command back, and counts the times that the client waited.
func delay(b *testing.B, port int, by time.Duration, trips *atomic.Int64) int {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	mailtest.Must(b, err)
	b.Cleanup(func() { mailtest.Must(b, listener.Close()) })
	relay := func(client net.Conn) {
		defer client.Close()
		server, err := net.Dial("tcp", fmt.Sprint("127.0.0.1:", port))
		if err != nil {
			return
		}
		defer server.Close()
		go io.Copy(client, server) //nolint:errcheck // the client reports a broken link
		for buffer := make([]byte, 1<<16); err == nil; {
			var n int
			if n, err = client.Read(buffer); n > 0 {
				trips.Add(1)
				time.Sleep(by)
				_, err = server.Write(buffer[:n])
			}
		}
	}
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go relay(client)
		}
	}()
	return int(netip.MustParseAddrPort(listener.Addr().String()).Port())
}

func BenchmarkSlowLink(b *testing.B) {
	binary := build(b)
	for _, n := range []int{500, 5_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			var trips atomic.Int64
			server := serve(b, n)
			server.Bypass()
			server.Port = delay(b, server.Port, 50*time.Millisecond, &trips)
			brainsd := install(b, binary, server)
			run(b, brainsd("poll")).report(b, "brainsd")
			b.ReportMetric(float64(trips.Swap(0)), "trips")
			run(b, brainsd("poll"))
			b.ReportMetric(float64(trips.Load()), "trips-again")
		})
	}
}

func BenchmarkImport(b *testing.B) {
	binary := build(b)
	for _, n := range []int{1_300, 13_000, 135_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			file, err := os.Create(filepath.Join(b.TempDir(), "all.mbox"))
			mailtest.Must(b, err)
			out, size := bufio.NewWriter(file), 0
			for l := range mailbox(b, n) {
				data := bytes.ReplaceAll(l.Bytes(), []byte("\nFrom "), []byte("\n>From "))
				size += len(data)
				_, err := fmt.Fprintf(out, "From someone@mail.example %s\n%s\n", l.Date.Format(time.ANSIC), data)
				mailtest.Must(b, err)
			}
			mailtest.Must(b, out.Flush())
			mailtest.Must(b, file.Close())
			c := run(b, install(b, binary, nil)("import", file.Name()))
			if !strings.Contains(strings.ReplaceAll(c.output, ",", ""), fmt.Sprint(n, " new")) {
				b.Fatalf("the import did not add %d messages: %.200s", n, c.output)
			}
			c.report(b, "brainsd")
			b.ReportMetric(float64(size)/1e6, "file-MB")
		})
	}
}
