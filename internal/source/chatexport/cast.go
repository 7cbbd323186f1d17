package chatexport

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"brainsd/internal/chatfile"
	"brainsd/internal/config"
	"brainsd/internal/guard"
	"brainsd/internal/language"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

// cast is who is who in an export, which has only names and numbers.
type cast struct {
	me     string // the author that is the user; empty if they never wrote
	room   store.Room
	title  string
	phone  string // the address of the other party to a direct chat, if they are shown by number
	note   string
	mine   config.Me
	others []string
}

func keyOf(name string) string { return language.KeyOf(language.Words(name)) }

// castOf takes title from the file's name, where that has one.
func castOf(chat chatfile.Chat, title string, me config.Me) (cast, error) {
	c := cast{room: store.Direct, mine: me}
	// The fullest name wins, since "Sam" may be someone else beside "Sam Okafor".
	surest := 0
	for _, author := range chat.Authors {
		sure := 0
		if slices.ContainsFunc(me.Names, func(name string) bool { return name == author || keyOf(name) != "" && keyOf(name) == keyOf(author) }) {
			sure = len(author)
		}
		if c.isMyPhone(author) {
			sure = 1000
		}
		if sure > surest && (chat.Group || author != title) {
			c.me, surest = author, sure
		}
	}
	c.others = slices.DeleteFunc(slices.Clone(chat.Authors), func(author string) bool { return author == c.me })
	if chat.Group = chat.Group || chat.Host != "" && len(c.others) > 0; chat.Group {
		c.room, c.title = store.Group, cmp.Or(title, chat.Title, chat.Host)
	} else if c.title = cmp.Or(append(slices.Clone(c.others), title)...); c.title != "" {
		c.phone = message.PhoneAddress(c.title)
	}
	namesMe := func(m chatfile.Message) bool {
		return language.Mentions(m.Text, me.Names) || slices.Contains(c.mentioned(m.Text), message.Me)
	}
	switch {
	case c.me != "", !chat.Group && len(chat.Authors) == 1 && keyOf(title) == keyOf(chat.Authors[0]) && title != "":
	case chat.Group && slices.ContainsFunc(chat.Messages, namesMe):
		c.note = "No author matches me.names or me.phones, so it was taken that you never wrote in this group. If you did, add your name there as the export has it."
	default:
		return c, nobody(chat.Authors)
	}
	return c, nil
}

func nobody(authors []string) error {
	const shown = 8
	var names []string
	for _, author := range authors[:min(len(authors), shown)] {
		names = append(names, fmt.Sprintf("%q", guard.Clear(author)))
	}
	return fmt.Errorf("%w, so your replies cannot be told from theirs; add your name or number to those settings, as the export has it. Its authors include %s", ErrNobodyIsMe, strings.Join(names, ", "))
}

func (c cast) isMyPhone(text string) bool {
	address := message.PhoneAddress(text)
	return address != "" && slices.ContainsFunc(c.mine.Phones, func(phone string) bool { return message.PhoneAddress(phone) == address })
}

// address gives an author who is shown by name an address that no phone or mail has.
func (c cast) address(author string) string {
	if author == c.me {
		return message.Me
	}
	return Address(author)
}

// Address returns the address that an export's author is stored under.
func Address(author string) string {
	return cmp.Or(message.PhoneAddress(author), strings.ReplaceAll(cmp.Or(keyOf(author), fmt.Sprintf("%x", author)), " ", ".")+"@export")
}

var mention = regexp.MustCompile(`\B@~? ?(\+?\d[\d -]{5,20}\d|[^\n@]{1,60})`)

// mentioned returns the addresses of those whom a text mentions, by name or number.
func (c cast) mentioned(text string) (addresses []string) {
	const mostMentions = 256
	if !strings.Contains(text, "@") {
		return nil
	}
	for _, m := range mention.FindAllStringSubmatch(text, mostMentions) {
		address, longest := message.PhoneAddress(m[1]), 0
		if c.isMyPhone(m[1]) {
			address = message.Me
		}
		said := keyOf(m[1]) + " "
		for i, name := range slices.Concat(c.mine.Names, c.others, []string{"all", "everyone"}) {
			if key := keyOf(name); len(key) > longest && strings.HasPrefix(said, key+" ") {
				switch longest = len(key); {
				case i < len(c.mine.Names):
					if address = message.Me; hasSurname(language.Words(m[1]), strings.Count(key, " ")+1) {
						address = "someone@export" // "@Sam Jones"
					}
				case i < len(c.mine.Names)+len(c.others):
					address = c.address(name)
				default:
					address = message.Everyone
				}
			}
		}
		if address != "" {
			addresses = append(addresses, address)
		}
	}
	return addresses
}

// hasSurname reports whether a name goes on after so many of its words.
func hasSurname(words []language.Word, after int) bool {
	return after == 1 && len(words) > 1 && words[1].Joint == language.Spaced && words[1].Capital && !words[1].Class.Has(language.Everyday) && !words[1].Initial()
}
