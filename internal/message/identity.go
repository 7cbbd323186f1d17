package message

import (
	"slices"
	"strings"
)

// Identity is the user, as messages name and address them.
type Identity struct {
	Names     []string
	Addresses []string // lower case; "*@domain" stands for a whole domain
}

// Owns reports whether a lower-case address is the user's.
func (id Identity) Owns(address string) bool { return Among(id.Addresses, address) }

// Among reports whether a lower-case address is in a list, where "*@domain" stands
// for a whole domain. A "+tag" is ignored.
func Among(list []string, address string) bool {
	local, domain, ok := strings.Cut(address, "@")
	if !ok {
		return false
	}
	untagged, _, _ := strings.Cut(local, "+")
	for _, entry := range list {
		entryLocal, entryDomain, _ := strings.Cut(entry, "@")
		if entryDomain == domain && (entryLocal == "*" || entryLocal == local || entryLocal == untagged) {
			return true
		}
	}
	return false
}

// Wrote reports whether the user sent m. Mail to others in their sent folder
// counts, so that an alias they forgot to list does not hide their replies.
func (id Identity) Wrote(m Message) bool {
	return id.Owns(m.From) || m.Sent && !slices.ContainsFunc(m.To, id.Owns)
}
