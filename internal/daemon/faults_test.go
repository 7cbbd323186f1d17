package daemon_test

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"brainsd/internal/daemon"
	"brainsd/internal/mailtest"
	"brainsd/internal/memmail"
	"brainsd/internal/source"
)

var uidFirst = regexp.MustCompile(`(?s)^(\* \d+ FETCH \()(UID \d+) (.*)\)\r\n$`)

func TestAServersQuirksLoseNoMessage(t *testing.T) {
	t.Parallel()
	once := func(fault mailtest.Fault) mailtest.Fault {
		used := false
		return func(response string) (string, mailtest.Fate) {
			if used {
				return response, mailtest.Continue
			}
			used = true
			return fault(response)
		}
	}
	for name, fault := range map[string]mailtest.Fault{
		"a malformed envelope that nobody asked for": once(func(r string) (string, mailtest.Fate) {
			return strings.Replace(r, "(UID", `(ENVELOPE (NIL "x" ((NIL)) UID`, 1), mailtest.Continue
		}),
		"the UID after the content": func(r string) (string, mailtest.Fate) {
			return uidFirst.ReplaceAllString(r, "$1$3 $2)\r\n"), mailtest.Continue
		},
		"flags before the content": once(func(r string) (string, mailtest.Fate) {
			return "* 5 FETCH (UID 5 FLAGS ())\r\n" + r, mailtest.Continue
		}),
		"a connection cut in mid-message": once(halfThen(mailtest.Cut)),
	} {
		t.Run(name, func(t *testing.T) {
			server := mailtest.NewServer(t, "Sent")
			letters := notes(10)
			letters[4] = mailtest.Question("fifth", time.Hour)
			letters[4].To = `Doe, John <j@x.example>; ` + mailtest.User
			server.Put("INBOX", letters...)
			server.SetFault(mailtest.When(idOf("fifth"), fault))
			in := newInstall(t, server.Account("work"))
			in.expect("fifth")
			in.expectStored(10)
			in.expectProblem("work")
		})
	}
}

func TestAMessageThatNeverComesBlocksNothingAndIsAdmitted(t *testing.T) {
	t.Parallel()
	server := mailtest.NewServer(t, "Sent")
	server.Put("INBOX", mailtest.Question("a", time.Hour), mailtest.Question("bad", time.Hour), mailtest.Question("c", time.Hour))
	server.SetFault(mailtest.When(idOf("bad"), replaceWith("* 2 FETCH (UID 2 X-UNHEARD-OF 1)\r\n", mailtest.Continue)))
	in := newInstall(t, server.Account("work"))
	in.expect("a", "c")
	in.expectProblem("work", "1 of its messages")

	server.SetFault(nil)
	in.expect("a", "bad", "c")
	in.expectProblem("work")
}

func TestAStallEndsByItsDeadlineAndOtherSourcesGoOn(t *testing.T) {
	t.Parallel()
	slow, sound := mailtest.NewServer(t, "Sent"), mailtest.NewServer(t, "Sent")
	slow.Put("INBOX", mailtest.Note("before", time.Hour), mailtest.Question("stuck", time.Hour), mailtest.Question("after", time.Hour))
	slow.SetFault(mailtest.When(idOf("stuck"), mailtest.StallInMessage(2)))
	sound.Put("INBOX", mailtest.Question("other", time.Hour))
	in := newInstall(t, slow.Account("slow", "timeout: 2s"), sound.Account("sound"))
	in.expect("other")
	in.expectProblem("slow", "stopped answering", "timeout:")
	in.expectStored(2)

	in.expect("after", "other") // the message that stalls is now tried last
	in.expectProblem("slow", "1 of its messages")
}

func TestStoppingInMidFetchKeepsEarlierBatchesAndFlagsNothing(t *testing.T) {
	t.Parallel()
	server := mailtest.NewServer(t, "Sent")
	answered := mailtest.Question("answered", time.Hour)
	server.Put("INBOX", append([]memmail.Letter{answered}, notes(300)...)...)
	server.Put("Sent", mailtest.Reply(answered))
	ctx, stop := context.WithCancel(t.Context())
	server.SetFault(mailtest.When(idOf("note280"), func(r string) (string, mailtest.Fate) {
		stop()
		return halfThen(mailtest.Stall)(r)
	}))
	in := newInstall(t, server.Account("work", "timeout: 1h"))
	if _, err := daemon.Do(ctx, in.settings, in.store, daemon.Poll, func(source.Progress) {}); !errors.Is(err, context.Canceled) {
		t.Fatalf("the poll ended with %v", err)
	}
	in.expectStored(250)
	in.expectProblem("work", "first read has not finished")

	server.SetFault(nil)
	server.Refuse(`EXAMINE "?Sent`)
	in.expect()
	in.expectStored(301)
	in.expectProblem("work", `"Sent"`)
	if fetches := server.Commands("FETCH"); !strings.HasPrefix(fetches[len(fetches)-1], "UID FETCH 251:301 ") {
		t.Errorf("it did not resume: %q", fetches)
	}

	server.Refuse("")
	in.expect()
	in.expectProblem("work")
	if unsure := in.list().Unsure; len(unsure) > 0 {
		t.Errorf("unsure: %q", subjects(unsure))
	}
}

func TestAnUnreadableFolderDoesNotStopTheRestOrWithdrawAnything(t *testing.T) {
	t.Parallel()
	server := mailtest.NewServer(t, "Sent", "Clients")
	server.Put("INBOX", mailtest.Question("filed", time.Hour))
	in := newInstall(t, server.Account("work"))
	in.expect("filed")

	server.Move("INBOX", 1, 1, "Clients")
	server.Put("INBOX", mailtest.Question("new", time.Hour))
	server.Refuse(`EXAMINE "?Clients`)
	in.expect("filed", "new")
	in.expectProblem("work", `"Clients"`, "not today", "exclude")
}

func TestAGarbledStructureCostsNoText(t *testing.T) {
	t.Parallel()
	server := mailtest.NewServer(t, "Sent")
	long := mailtest.Question("long", time.Hour)
	long.Body += "\n\n" + strings.Repeat("> Earlier words, quoted at length.\n", 5000)
	server.Put("INBOX", long, withAttachmentFirst(mailtest.Question("plans", time.Hour), 200_000))
	server.SetFault(mailtest.When("(UID 1 BODYSTRUCTURE", replaceWith("* 1 FETCH (UID 1 BODYSTRUCTURE ((NIL)\r\n", mailtest.Continue)))
	in := newInstall(t, server.Account("work"))
	in.expect("long", "plans")
	in.expectProblem("work")
}

func TestASearchLimitIsNotTakenForDeletion(t *testing.T) {
	t.Parallel()
	server := mailtest.NewServer(t, "Sent")
	server.Put("INBOX", append([]memmail.Letter{mailtest.Question("oldest", time.Hour)}, notes(7)...)...)
	server.SetFault(func(r string) (string, mailtest.Fate) {
		if uids, found := strings.CutPrefix(r, "* SEARCH "); found {
			all := strings.Fields(uids)
			r = "* SEARCH " + strings.Join(all[max(0, len(all)-3):], " ") + "\r\n"
		}
		return strings.Replace(r, "IMAP4rev1", "IMAP4rev1 MESSAGELIMIT=3", 1), mailtest.Continue
	})
	in := newInstall(t, server.Account("work"))
	in.expect("oldest")
	in.expectStored(8)
}

func TestARefusedLoginIsNamedAndGivesNoAllClear(t *testing.T) {
	t.Parallel()
	good, bad := mailtest.NewServer(t, "Sent"), mailtest.NewServer(t, "Sent")
	in := newInstall(t, good.Account("work"), bad.Account("home"))
	in.expect()
	if page := in.file("vault/unanswered.md"); !in.list().Complete() || !strings.Contains(page, "No replies were owed") {
		t.Fatalf("with both accounts read, there is no all-clear:\n%s", page)
	}

	bad.SetFault(mailtest.When("Logged in", func(r string) (string, mailtest.Fate) {
		tag, _, _ := strings.Cut(r, " ")
		return tag + " NO [AUTHENTICATIONFAILED] \x1b[2Jbad password " + bad.Memory.Password + "\r\n", mailtest.Continue
	}))
	in.expect()
	in.expectProblem("work")
	in.expectProblem("home", "refused the login of sam@okafor.example", "check `user:` and the password")
	page := in.file("vault/unanswered.md")
	if in.list().Complete() || strings.Contains(page, "No replies") || !strings.Contains(page, "`home`: **could not be read") {
		t.Errorf("the page hides the unread account:\n%s", page)
	}
	if said := in.file("state/brainsd.log") + in.list().Sources[1].Error; strings.Contains(said, bad.Memory.Password) || strings.Contains(said, "\x1b") {
		t.Errorf("the password or an escape got out: %q", said)
	}
}

func TestASourceLastReadThirtyHoursAgoIsStale(t *testing.T) {
	t.Parallel()
	in := newInstall(t, mailtest.NewServer(t, "Sent").Account("work"))
	in.expect()
	list, err := in.board().List(t.Context(), time.Now().Add(30*time.Hour))
	must(t, err)
	if s := list.Sources[0]; !s.OK || !s.Stale || list.Sound() || list.Complete() {
		t.Errorf("source is %+v", s)
	}
}

func TestConnectionsAreSecuredOrRefusedWithAReason(t *testing.T) {
	t.Parallel()
	valid, ca := mailtest.Certificate(t, time.Now().Add(day))
	expired, expiredCA := mailtest.Certificate(t, time.Now().Add(-day))
	for name, test := range map[string]struct {
		server memmail.Security
		keys   string
		words  []string
	}{
		"TLS":             {memmail.Security{TLS: valid}, "host: 127.0.0.1, ca_file: " + ca, nil},
		"STARTTLS":        {memmail.Security{TLS: valid, StartTLS: true}, "host: 127.0.0.1, security: starttls, ca_file: " + ca, nil},
		"unknown signer":  {memmail.Security{TLS: valid}, "host: 127.0.0.1", []string{"not trusted", "ca_file"}},
		"the same, later": {memmail.Security{TLS: valid, StartTLS: true}, "host: 127.0.0.1, security: starttls", []string{"not trusted", "ca_file"}},
		"another name":    {memmail.Security{TLS: valid}, "host: localhost, ca_file: " + ca, []string{"not trusted", "`host:`"}},
		"expired":         {memmail.Security{TLS: expired}, "host: 127.0.0.1, ca_file: " + expiredCA, []string{"expired", "clock"}},
		"no CA file":      {memmail.Security{TLS: valid}, "host: 127.0.0.1, ca_file: missing.pem", []string{"missing.pem", "correct the path"}},
		"no TLS there":    {memmail.Security{}, "host: 127.0.0.1", []string{"does not speak TLS", "starttls"}},
		"no STARTTLS":     {memmail.Security{}, "host: 127.0.0.1, security: starttls", []string{"does not offer STARTTLS"}},
		"needs STARTTLS":  {memmail.Security{TLS: valid, StartTLS: true}, "host: 127.0.0.1, security: none", []string{"security: starttls"}},
	} {
		t.Run(name, func(t *testing.T) {
			server, err := memmail.Start(mailtest.User, test.server, "Sent")
			must(t, err)
			defer server.Close()
			in := newInstall(t, fmt.Sprintf("  - {name: work, user: %s, port: %d, password: {command: [echo, %q]}, %s}",
				mailtest.User, server.Port, server.Password, test.keys))
			in.expect()
			in.expectProblem("work", test.words...)
		})
	}
}

func TestAnUnreachableHostOrMissingPasswordIsExplained(t *testing.T) {
	t.Parallel()
	const entry = "  - {name: %s, user: a@b.example, host: 127.0.0.1, port: %d, password: %s}"
	port := mailtest.FreePort(t)
	in := newInstall(t, fmt.Sprintf(entry, "down", port, "{command: [echo, x]}"), fmt.Sprintf(entry, "unset", port, "{env: BRAINSD_NOT_SET}"))
	in.expect()
	in.expectProblem("down", fmt.Sprint("cannot reach 127.0.0.1:", port), "refused", "check `host:`")
	in.expectProblem("unset", "BRAINSD_NOT_SET is not set")
}

func TestAReplyThatCannotBeFetchedYetLetsNothingOpen(t *testing.T) {
	t.Parallel()
	server := mailtest.NewServer(t, "Sent")
	question := mailtest.Question("a", time.Hour)
	server.Put("INBOX", question)
	server.Put("Sent", mailtest.Reply(question))
	server.SetFault(mailtest.When(idOf("a.reply"), replaceWith("", mailtest.Continue)))
	in := newInstall(t, server.Account("work"))
	for range 5 {
		in.expect()
		in.expectProblem("work", `"Sent"`)
	}
	server.SetFault(nil)
	in.expect()
	in.expectStored(2)
	in.expectProblem("work")
}
