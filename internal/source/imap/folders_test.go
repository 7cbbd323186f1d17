package imap

import (
	"strings"
	"testing"

	goimap "github.com/emersion/go-imap/v2"

	"brainsd/internal/config"
)

func TestWhichFoldersAreRead(t *testing.T) {
	const gmail = `INBOX, [Gmail]\Noselect, [Gmail]/X\Sent, [Gmail]/Y\All, [Gmail]/Z\Drafts, [Gmail]/Spam\Junk, Label`
	for name, test := range map[string]struct {
		listed string
		choice config.Folders
		gmail  bool
		want   string // the others, then sent mail, then where drafts are looked up
	}{
		"by name": {
			listed: "Sent Items, Archive, inbox, Entwürfe, INBOX/Corbeille, Spam, Trash, Trash/Old, Clients/Sent, Todos",
			want:   "INBOX,Archive,Clients/Sent,Todos | Sent Items | ",
		},
		"an attribute beats a name": {listed: `Sent\Trash, Out\sent, Sent Messages`, want: "INBOX | Out,Sent Messages | "},
		"Gmail":                     {listed: gmail, gmail: true, want: "INBOX | [Gmail]/Y,[Gmail]/X | [Gmail]/Z"},
		"Gmail without All Mail":    {listed: gmail, gmail: true, choice: config.Folders{Exclude: []string{"[gmail]/y"}}, want: "INBOX,Label | [Gmail]/X | "},
		"all mail elsewhere":        {listed: `Everything\All, Trash, Sent`, want: "INBOX | Everything,Sent | Trash"},
		"replies in the inbox":      {listed: "INBOX, A", choice: config.Folders{Sent: []string{"inbox"}}, want: "A | INBOX | "},
		"only what is included": {
			listed: "A, B, Junk, Drafts, Sent", choice: config.Folders{Exclude: []string{"*"}, Include: []string{"b", "Junk", "Drafts"}},
			want: "INBOX,B,Junk | Sent | ",
		},
	} {
		var listed []*goimap.ListData
		for entry := range strings.SplitSeq(test.listed, ", ") {
			mailbox, attribute, _ := strings.Cut(entry, `\`)
			listed = append(listed, &goimap.ListData{Mailbox: mailbox, Delim: '/', Attrs: []goimap.MailboxAttr{goimap.MailboxAttr(`\` + attribute)}})
		}
		l := arrange(listed, test.choice, test.gmail)
		var groups []string
		for _, group := range [][]folder{l.others, l.sent, l.unwanted} {
			var names []string
			for _, f := range group {
				names = append(names, f.name)
			}
			groups = append(groups, strings.Join(names, ","))
		}
		if got := strings.Join(groups, " | "); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestOnlyGmailHasALink(t *testing.T) {
	a := &Account{settings: config.Account{Host: config.GmailHost, User: "sam+x@okafor.example"}}
	const want = "https://mail.google.com/mail/?authuser=sam%2Bx%40okafor.example#search/rfc822msgid%3Aa%29%23%40x.example"
	if got := a.link("a)#@x.example"); got != want || a.Describe().Channel != "gmail" {
		t.Errorf("got %s", got)
	}
	if a.settings.Host = "imap.example"; a.link("a@x.example") != "" || a.Describe().Channel != "mail" {
		t.Error("another host is treated as Gmail")
	}
}
