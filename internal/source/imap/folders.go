package imap

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	goimap "github.com/emersion/go-imap/v2"

	"brainsd/internal/config"
	"brainsd/internal/mail"
)

const inbox = "INBOX"

type folder struct {
	name string
	role mail.Role
}

// layout is how an account's folders are treated.
type layout struct {
	others   []folder // the inbox first
	sent     []folder // what holds sent mail, which is read last
	unwanted []folder // those not read whose mail may show in a folder of all mail
}

var roleByAttribute = map[goimap.MailboxAttr]mail.Role{
	goimap.MailboxAttrSent: mail.Sent, goimap.MailboxAttrDrafts: mail.Drafts, goimap.MailboxAttrJunk: mail.Junk,
	goimap.MailboxAttrTrash: mail.Trash, goimap.MailboxAttrAll: mail.All, `\Spam`: mail.Junk, `\AllMail`: mail.All,
}

// arrange decides which folders are read. On Gmail, All Mail holds what every
// label does, and reading both would spend the daily download allowance twice.
func arrange(listed []*goimap.ListData, choice config.Folders, gmail bool) layout {
	roles := rolesOf(listed, choice)
	hasAll := slices.ContainsFunc(listed, func(f *goimap.ListData) bool {
		return roles[f.Mailbox] == mail.All && !matches(choice.Exclude, f.Mailbox)
	})
	l := layout{others: []folder{{name: inbox}}}
	if matches(choice.Sent, inbox) { // some people keep their replies beside what they answer
		l = layout{sent: l.others}
	}
	for _, data := range listed {
		f := folder{data.Mailbox, roles[data.Mailbox]}
		if strings.EqualFold(f.name, inbox) || hasAttribute(data, goimap.MailboxAttrNoSelect) || hasAttribute(data, goimap.MailboxAttrNonExistent) {
			continue
		}
		if hasAll && (f.role == mail.Drafts || f.role.Unwanted() && !gmail) {
			l.unwanted = append(l.unwanted, f)
		}
		// A pattern such as "*" is not meant to cost the user their sent mail.
		excluded := matches(choice.Exclude, f.name) &&
			(f.role != mail.Sent || slices.ContainsFunc(choice.Exclude, func(name string) bool { return strings.EqualFold(name, f.name) }))
		unwanted := excluded || f.role.Unwanted() || gmail && hasAll && f.role == mail.Ordinary
		switch {
		case f.role == mail.Drafts, unwanted && !matches(choice.Include, f.name):
		case f.role == mail.Sent, f.role == mail.All:
			l.sent = append(l.sent, f)
		default:
			l.others = append(l.others, f)
		}
	}
	slices.SortStableFunc(l.sent, func(a, b folder) int { return cmp.Compare(b.role, a.role) }) // All, then Sent
	return l
}

// rolesOf gives each folder its role: from the settings, then its attribute,
// then its name.
func rolesOf(listed []*goimap.ListData, choice config.Folders) map[string]mail.Role {
	roles := map[string]mail.Role{}
	for _, f := range listed {
		role := mail.RoleOf(topName(f))
		if role == mail.All && !strings.HasPrefix(f.Mailbox, "[") {
			role = mail.Ordinary // elsewhere than in Gmail's own folders, "Todos" is a to-do list
		}
		for attribute, marked := range roleByAttribute {
			if hasAttribute(f, attribute) {
				role = marked
			}
		}
		if matches(choice.Sent, f.Mailbox) {
			role = mail.Sent
		}
		roles[f.Mailbox] = role
	}
	// Clients delete a folder by moving it into Trash.
	for _, f := range listed {
		for _, parent := range listed {
			if role := roles[parent.Mailbox]; role.Unwanted() && roles[f.Mailbox] == mail.Ordinary &&
				strings.HasPrefix(f.Mailbox, parent.Mailbox+string(parent.Delim)) {
				roles[f.Mailbox] = role
			}
		}
	}
	return roles
}

// topName returns a folder's name if it stands where special folders do: at the
// top, or directly under INBOX or "[Gmail]". "Clients/Sent" is someone's filing.
func topName(f *goimap.ListData) string {
	// Names moved from another server keep that server's separator.
	path := strings.FieldsFunc(f.Mailbox, func(r rune) bool { return r == f.Delim || r == '/' || r == '.' })
	if len(path) == 2 && (strings.EqualFold(path[0], inbox) || strings.HasPrefix(path[0], "[")) {
		return path[1]
	}
	return f.Mailbox
}

func hasAttribute(f *goimap.ListData, attribute goimap.MailboxAttr) bool {
	return slices.ContainsFunc(f.Attrs, func(a goimap.MailboxAttr) bool { return strings.EqualFold(string(a), string(attribute)) })
}

func (a *Account) warnOfUnusedPatterns(listed []*goimap.ListData) {
	choice := a.settings.Folders
	for _, pattern := range slices.Concat(choice.Include, choice.Exclude, choice.Sent) {
		if !slices.ContainsFunc(listed, func(f *goimap.ListData) bool { return matches([]string{pattern}, f.Mailbox) }) {
			a.log.Warn("a name under `folders:` matches no folder; check its spelling", "name", pattern)
		}
	}
}

// matches compares without case. Only * is special, since real names hold brackets.
func matches(patterns []string, name string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		expression := "(?i)^" + strings.ReplaceAll(regexp.QuoteMeta(pattern), `\*`, ".*") + "$"
		matched, err := regexp.MatchString(expression, name)
		return err == nil && matched
	})
}
