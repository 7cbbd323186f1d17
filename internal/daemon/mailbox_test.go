package daemon_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"brainsd/internal/mailtest"
	"brainsd/internal/memmail"
	"brainsd/internal/store"
)

func notes(n int) []memmail.Letter {
	letters := make([]memmail.Letter, n)
	for i := range letters {
		letters[i] = mailtest.Note(fmt.Sprint("note", i+1), time.Hour)
	}
	return letters
}

func TestFirstRunOnAFiveYearMailboxListsOnlyRecentQuestions(t *testing.T) {
	t.Parallel()
	server := mailtest.NewServer(t, "Sent")
	var letters []memmail.Letter
	for i := range 300 {
		letters = append(letters, memmail.Letter{
			ID: fmt.Sprint("notice", i), From: []string{"Harbour Bank <service@harbour.example>", "alerts@uptime.example"}[i%2], To: mailtest.Me,
			Subject: fmt.Sprint("Notice ", i), Date: time.Now().Add(-time.Duration(i*i) * 30 * time.Minute),
			Body: "Hi Sam,\n\nCan you confirm that this was you? Let us know.\n\nThanks,\nHarbour",
		})
	}
	for _, age := range []int{15, 60, 400, 1800} {
		letters = append(letters, mailtest.Question(fmt.Sprint("old", age), time.Duration(age)*day))
	}
	server.Put("INBOX", append(letters, mailtest.Question("a", 13*day), mailtest.Question("b", day), mailtest.Question("c", time.Hour))...)

	in := newInstall(t, server.Account("work"))
	in.expect("a", "b", "c")
	if unsure := in.list().Unsure; len(unsure) > 0 {
		t.Errorf("unsure: %q", subjects(unsure))
	}
}

func TestTheOnlyQuestionAmongFiveHundredIsListed(t *testing.T) {
	t.Parallel()
	server := mailtest.NewServer(t, "Sent")
	in := newInstall(t, server.Account("work"))
	in.expect()
	letters := notes(500)
	letters[399] = mailtest.Question("needle", time.Hour)
	server.Put("INBOX", letters...)
	in.expect("needle")
	in.expectStored(500)
	if fetches := server.Commands("FETCH"); len(fetches) != 2 {
		t.Errorf("500 messages took %d fetches, want 2", len(fetches))
	}
}

func TestMailMissedWhileOfflineIsJudgedButOldMailThatMovesIsNot(t *testing.T) {
	t.Parallel()
	server := mailtest.NewServer(t, "Sent", "Archive")
	server.Put("INBOX", mailtest.Question("before the lookback", 40*day), mailtest.Question("before the history", 400*day))
	in := newInstall(t, server.Account("work"))
	in.expect()

	server.Move("INBOX", 1, 2, "Archive")
	server.PutRaw("Archive", mailtest.Question("uploaded", 500*day).Bytes())
	server.Put("INBOX", mailtest.Question("missed", 35*day))
	in.expect("missed")
}

func TestWideningTheSettingsReadsAndJudgesFurtherBack(t *testing.T) {
	t.Parallel()
	server := mailtest.NewServer(t, "Sent")
	server.Put("INBOX", mailtest.Question("a", 20*day), mailtest.Question("b", 200*day))
	in := newInstall(t, server.Account("work"))
	in.expect()
	in.expectStored(1)
	in.configure(server.Account("work"), "history: 1y", "lookback: 30d")
	in.expect("a")
	in.expectStored(2)
}

func TestACursorBeyondTheHighestUIDDoesNoWork(t *testing.T) {
	t.Parallel()
	server := mailtest.NewServer(t, "Sent")
	server.Put("INBOX", notes(391)...)
	in := newInstall(t, server.Account("work"))
	in.expect()
	server.Move("INBOX", 287, 391, "")
	fetches := len(server.Commands("FETCH"))
	in.expect()
	searches, cursor := len(server.Commands("SEARCH")), in.file("state/cursors/sweep/mail/work.json")

	for range 3 {
		in.expect()
	}
	folders, err := store.Get(t.Context(), in.store, func(tx *store.Tx) ([]store.Folder, error) { return tx.Folders("work") })
	must(t, err)
	if len(server.Commands("FETCH")) != fetches || len(server.Commands("SEARCH")) != searches {
		t.Errorf("work was done: %q", server.Commands("UID"))
	}
	if folders[0].Name != "INBOX" || folders[0].UIDNext != 392 || in.file("state/cursors/sweep/mail/work.json") != cursor {
		t.Errorf("the position moved: %+v", folders)
	}
}

func TestRenumberingDuplicatesNothingAndReopensNothing(t *testing.T) {
	t.Parallel()
	server := mailtest.NewServer(t, "Sent")
	closed, open := mailtest.Question("closed", 2*time.Hour), mailtest.Question("open", time.Hour)
	old := mailtest.Question("old", 30*day)
	server.Put("INBOX", closed, open, old)
	in := newInstall(t, server.Account("work"))
	in.expect("closed", "open")
	_, err := in.board().Dismiss(t.Context(), 1)
	must(t, err)

	must(t, server.Memory.Delete("INBOX"))
	server.Create("INBOX")
	server.Put("INBOX", mailtest.Question("new", time.Minute), old, open, closed)
	in.expect("new", "open")
	in.expectStored(4)
	if log := in.file("vault/work/log.md"); strings.Contains(log, "withdrawn") || in.list().Messages[0].ID != 2 {
		t.Errorf("the open item did not simply stay:\n%s", log)
	}
}

func TestRepliesAreSeenInALocalisedSentFolder(t *testing.T) {
	t.Parallel()
	for _, sent := range []string{"[Gmail]/Gesendet", "INBOX.Gesendet", "Éléments envoyés", "Отправленные"} {
		server := mailtest.NewServer(t, sent)
		question := mailtest.Question("a", time.Hour)
		server.Put("INBOX", question)
		in := newInstall(t, server.Account("work"))
		in.expect("a")
		server.Put(sent, mailtest.Reply(question))
		in.expect()
		in.expectProblem("work")
	}
}

func TestWithoutSentMailItSaysSoAndFlagsNothing(t *testing.T) {
	t.Parallel()
	server := mailtest.NewServer(t, "Mine")
	server.Put("INBOX", mailtest.Question("a", time.Hour))
	in := newInstall(t, server.Account("work"))
	in.expect()
	in.expectProblem("work", "no folder of sent mail", "folders: {sent: NAME}")
	if unsure := in.list().Unsure; len(unsure) != 1 {
		t.Fatalf("unsure: %q", subjects(unsure))
	}
	in.configure(server.Account("work", "folders: {sent: Mine}"))
	in.expect("a")
	in.expectProblem("work")
}

func TestFilingKeepsAnItemAndTrashWithdrawsIt(t *testing.T) {
	t.Parallel()
	server := mailtest.NewServer(t, "Sent", "Clients", "Trash", "Junk", "Lists")
	server.Put("INBOX", mailtest.Question("a", time.Hour))
	server.Put("Junk", mailtest.Question("junk", time.Hour))
	server.Put("Lists", mailtest.Question("excluded", time.Hour))
	in := newInstall(t, server.Account("work", "folders: {exclude: [list*]}"))
	in.expect("a")
	server.Move("INBOX", 1, 1, "Clients")
	in.expect("a")
	server.Move("Clients", 1, 1, "Trash")
	in.expect()
	server.Move("Trash", 1, 1, "INBOX")
	in.expect("a")
	in.expectStored(1)
	if log := in.file("vault/work/log.md"); strings.Count(log, "## [") != 3 || !strings.Contains(log, "M-1 restored") {
		t.Errorf("want M-1 flagged, withdrawn and restored:\n%s", log)
	}
}

func TestADraftIsNoAnswerWhereverItShows(t *testing.T) {
	t.Parallel()
	const all, drafts = "[Gmail]/All Mail", "[Gmail]/Drafts"
	server := mailtest.NewServer(t, all, drafts, "[Gmail]/Sent Mail")
	question := mailtest.Question("a", time.Hour)
	draft, flagged := mailtest.Reply(question), mailtest.Reply(question)
	flagged.ID = "flagged"
	server.Put("INBOX", question)
	server.Put(all, question, draft) // as on Gmail, with no flag
	server.Put(drafts, draft)
	server.PutRaw("INBOX", flagged.Bytes(), `\Draft`)
	in := newInstall(t, server.Account("work"))
	in.expect("a")
	in.expect("a")
	in.expectStored(1)

	server.Move(drafts, 1, 1, "") // sending it leaves the copy in All Mail as it was
	in.expect()
}

func TestAReplyFromAnotherAccountClearsAndACopyIsOneMessage(t *testing.T) {
	t.Parallel()
	work, home := mailtest.NewServer(t, "Sent"), mailtest.NewServer(t, "Sent")
	question := mailtest.Question("a", time.Hour)
	work.Put("INBOX", question)
	home.Put("INBOX", question)
	in := newInstall(t, work.Account("work"), home.Account("home", "domain: life"))
	in.expect("a")
	in.expectStored(1)

	work.Move("INBOX", 1, 1, "")
	in.expect("a")
	reply := mailtest.Reply(question)
	reply.From = "an.alias@okafor.example" // not in the settings, but it is among my sent mail
	work.Put("Sent", reply)
	in.expect()
	if log := in.file("vault/life/log.md"); !strings.Contains(log, "M-1 cleared") {
		t.Errorf("log:\n%s", log)
	}
}

func withAttachmentFirst(l memmail.Letter, size int) memmail.Letter {
	l.Header = []string{"Content-Type: multipart/mixed; boundary=cut"}
	l.Body = "--cut\nContent-Type: application/pdf\nContent-Disposition: attachment; filename=\"floorplan.pdf\"\nContent-Transfer-Encoding: base64\n\n" +
		strings.Repeat(strings.Repeat("QUJD", 19)+"\n", size/77) +
		"--cut\nContent-Type: text/plain; charset=iso-8859-1\nContent-Transfer-Encoding: quoted-printable\n\nIs the caf=E9 big enough?\n--cut--"
	return l
}

func checkLargeAttachment(t *testing.T, mailbox *mailtest.Mailbox, proxy *mailtest.Proxy) {
	const size = 3 << 20
	mailbox.Put("INBOX", withAttachmentFirst(mailtest.Question("plans", time.Hour), size))
	in := newInstall(t, mailbox.Account("work"))
	in.expect("plans")
	found, err := store.Get(t.Context(), in.store, func(tx *store.Tx) ([]store.Message, error) { return tx.Search("floorplan", 5) })
	must(t, err)
	if ask := in.list().Messages[0].Ask.String(); ask != "Is the café big enough?" || len(found) != 1 || proxy.Sent() > size/10 {
		t.Errorf("ask %q, %d found by the attachment's name, %d bytes downloaded", ask, len(found), proxy.Sent())
	}
}

func TestALargeAttachmentIsNamedButNotDownloaded(t *testing.T) {
	t.Parallel()
	t.Run("memory", func(t *testing.T) {
		server := mailtest.NewServer(t, "Sent")
		checkLargeAttachment(t, server.Mailbox, server.Proxy)
	})
	t.Run("Dovecot", func(t *testing.T) {
		server := mailtest.NewDovecot(t)
		checkLargeAttachment(t, server.Mailbox, server.Proxy)
	})
}

func TestDovecotStoresAMessageWhoseAddressesFitNoEnvelope(t *testing.T) {
	t.Parallel()
	server := mailtest.NewDovecot(t)
	letters := notes(10)
	letters[4].To = `Doe, John <j@x.example>; "Sam <sam@okafor.example>, :;@<`
	server.Put("INBOX", letters...)
	in := newInstall(t, server.Account("work"))
	in.expect()
	in.expectStored(10)
	in.expectProblem("work")
	if asked := server.Commands("ENVELOPE"); len(asked) > 0 {
		t.Errorf("an envelope was asked for: %q", asked)
	}
}

func TestAllMailBringsInNoJunkAndNoDraftEvenWithDraftsHidden(t *testing.T) {
	t.Parallel()
	const all = "[Mail]/All Mail"
	server := mailtest.NewServer(t, all, "Sent", "Junk")
	archived, junk := mailtest.Question("archived", time.Hour), mailtest.Question("junk", time.Hour)
	server.Put(all, archived, junk, mailtest.Reply(archived))
	server.Put("Junk", junk)
	in := newInstall(t, server.Account("work"))
	in.expect("archived")
	server.Put("Sent", mailtest.Reply(archived))
	in.expect()
}
