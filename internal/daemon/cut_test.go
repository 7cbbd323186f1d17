package daemon_test

import (
	"flag"
	"slices"
	"strings"
	"testing"
	"time"

	"brainsd/internal/mailtest"
)

var cutEvery = flag.Int("cut-every", 331, "cut the connection at every `N`th byte")

// cutAt ends the connection at a byte of all that the server sends. If it stays down, every later one ends at once.
func cutAt(left int, staysDown bool) mailtest.Fault {
	return func(response string) (string, mailtest.Fate) {
		at := left
		switch left -= len(response); {
		case at < 0 && staysDown:
			return "", mailtest.Cut
		case at < 0 || left >= 0:
			return response, mailtest.Continue
		}
		return response[:at], mailtest.Cut
	}
}

func TestAConnectionCutAtAnyByteLosesAndMisjudgesNothing(t *testing.T) {
	t.Parallel()
	server := mailtest.NewServer(t, "Sent")
	answered := mailtest.Question("answered", 2*time.Hour)
	server.Put("INBOX", answered, mailtest.Question("open", time.Hour))
	server.Put("Sent", mailtest.Reply(answered))
	account := server.Account("work")
	calm := newInstall(t, account)
	calm.expect("open")
	size, log := server.Sent(), calm.file("vault/work/log.md")
	_, log, _ = strings.Cut(log, "]") // the date may change meanwhile
	t.Logf("a read is %d bytes", size)

	for at := 0; at < size; at += *cutEvery {
		for _, staysDown := range []bool{false, true} {
			t.Run("", func(t *testing.T) {
				in := newInstall(t, account)
				server.SetFault(cutAt(at, staysDown))
				in.sweep()
				list := in.list()
				if owed := subjects(list.Messages); slices.Contains(owed, "answered") || len(owed) == 0 && list.Sources[0].Error == "" {
					t.Errorf("cut at %d: %q is owed, and the source is %+v", at, owed, list.Sources[0])
				}
				server.SetFault(nil)
				in.expect("open")
				in.expectStored(3)
				in.expectProblem("work")
				if _, got, _ := strings.Cut(in.file("vault/work/log.md"), "]"); got != log {
					t.Errorf("cut at %d: the log is %q, want %q", at, got, log)
				}
			})
		}
	}
}
