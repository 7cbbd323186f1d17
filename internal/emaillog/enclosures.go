package emaillog

import (
	"regexp"
	"strings"

	"brainsd/internal/vault"
)

var fileName = regexp.MustCompile(`(?i)[\pL\pN][\pL\pN_.-]*\.(?:pdf|docx?|xlsx?|xlsm|pptx?|key|numbers|pages|od[tsp]|csv|zip|rar|png|jpe?g|gif|heic|ics|txt|rtf|md|eml|exe)\b`)

// nameEnclosures names the links and attachments, and the addresses that quotes omit.
func (r *Report) nameEnclosures(letters []letter) {
	seen := map[string]bool{}
	add := func(list *[]string, names ...string) {
		for _, name := range names {
			if !seen[name] {
				seen[name], *list = true, append(*list, name)
			}
		}
	}
	for _, m := range letters {
		body := m.Body.String()
		links := vault.Links(body)
		add(&r.Links, links...)
		for _, link := range m.Links {
			add(&r.Links, link.String())
		}
		for _, name := range m.Attachments {
			add(&r.Attachments, name.String())
		}
		for _, s := range m.sentences {
			for _, w := range s.Words {
				if text := s.Text[w.Start:w.End]; strings.Contains(text, "@") {
					add(&r.Addresses, vault.Addresses(text)...)
				} else if strings.Contains(text, ".") && vault.Links(text) == nil {
					add(&r.Attachments, fileName.FindAllString(text, 1)...)
				}
			}
		}
	}
}
