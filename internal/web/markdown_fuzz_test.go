package web

import (
	"regexp"
	"testing"
)

// A page of the vault makes only harmless elements, and links that open a page or a message.
func FuzzMarkdown(f *testing.F) {
	f.Add("# a\n\n- [x] [[people/ana|b]] [c](javascript:d) ![e](f) <https://g.example> <b onclick=h>\n\n|i|\n|-|\n|j<br>|\n\n<script>\n\n```k\n")
	tag := regexp.MustCompile(`<[^>]*>?`)
	harmless := regexp.MustCompile(`^(?:</?(?:h\d|p|ul|ol|li|a|em|strong|del|code|pre|blockquote|hr|br|table|thead|tbody|tr|th|td)>|<ol start="\d+">|<code class="[^"]*">|` +
		`<input (?:checked="" )?disabled="" type="checkbox">|<a rel="noreferrer" href="(?:(?i:https?|mailto|mid|message):|obsidian://open\?|/briefing/)[^"]*">)$`)
	m := newMarkdown("/vault")
	f.Fuzz(func(t *testing.T, source string) {
		page, err := m.render(source)
		for _, found := range tag.FindAllString(string(page), -1) {
			if err != nil || !harmless.MatchString(found) {
				t.Errorf("it renders %s, %v", found, err)
			}
		}
	})
}
