package mail

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// maxOpenElements bounds the work of matching an end tag. Deeper elements are
// treated as part of their parent.
const maxOpenElements = 512

// htmlText returns what a reader sees of a page, with quotations and signatures
// marked as plain-text mail marks them, and apart from that what it hides and
// where its links lead.
// It works on tokens, because html.Parse refuses deeply nested pages.
func htmlText(page string) (text, hidden string, links []string) {
	r := renderer{open: []element{{}}}
	r.visible.Grow(min(len(page)/2, MaxText))
	tokens := html.NewTokenizer(strings.NewReader(page))
	for r.visible.Len() < MaxText {
		switch kind := tokens.Next(); kind {
		case html.ErrorToken:
			return r.visible.String(), r.hidden.String(), r.links
		case html.TextToken:
			r.text(string(tokens.Text()))
		case html.CommentToken:
			r.hide("\n\n" + string(tokens.Text()) + "\n\n")
		case html.StartTagToken, html.SelfClosingTagToken:
			r.start(r.tag(tokens), kind == html.SelfClosingTagToken)
		case html.EndTagToken:
			name, _ := tokens.TagName()
			r.end(string(name))
		case html.DoctypeToken:
		}
	}
	return r.visible.String(), r.hidden.String(), r.links
}

// element is an open tag, with the state that its content inherits.
type element struct {
	name   string
	breaks int // line ends that set it apart
	quotes int
	hidden bool
	tiny   bool // a font too small to read, which a child may undo
	white  bool // white letters
	aside  bool // moved or clipped out of sight, unless some other rule brings it back
	backed bool // it has a background that is not white
	code   bool // a script or style sheet
	pre    bool
}

// concealed is also true of text that may be seen after all, which counts as both hidden and shown.
func (e element) concealed() bool { return e.hidden || e.tiny || e.aside || e.white && !e.backed }

type renderer struct {
	visible, hidden strings.Builder
	links           []string
	open            []element
	attributes      []html.Attribute // used again for each tag
	breaks          int              // line ends owed before the next text
	space           bool             // a space is owed
	hiddenQuoted    bool             // the hidden text ends within a quotation
}

var pageCharset = regexp.MustCompile(`(?i)<meta[^>]+charset\s*=\s*["']?([\w-]+)`)

func metaCharset(page []byte) string {
	const headSize = 2048
	if m := pageCharset.FindSubmatch(page[:min(len(page), headSize)]); m != nil && !strings.Contains(string(m[1]), "16") {
		return string(m[1]) // a page that can be read this way is not UTF-16, whatever it says
	}
	return ""
}

// tag is Tokenizer.Token without the attributes that have no bearing on the text, which are most of a newsletter.
func (r *renderer) tag(tokens *html.Tokenizer) html.Token {
	name, more := tokens.TagName()
	tag := html.Token{DataAtom: atom.Lookup(name), Attr: r.attributes[:0]}
	if tag.Data = tag.DataAtom.String(); tag.DataAtom == 0 {
		tag.Data = string(name)
	}
	for more {
		var key, value []byte
		key, value, more = tokens.TagAttr()
		switch string(key) {
		case "alt", "title", "aria-label", "content", "href", "hidden", "style", "color", "bgcolor", "background", "class", "id":
			tag.Attr = append(tag.Attr, html.Attribute{Key: atom.String(key), Val: string(value)})
		}
	}
	r.attributes = tag.Attr
	return tag
}

func (r *renderer) start(tag html.Token, selfClosing bool) {
	if r.top().name == tag.Data && (tag.DataAtom == atom.P || tag.DataAtom == atom.Li || tag.DataAtom == atom.Td) {
		r.end(tag.Data) // these need no end tag
	}
	parent := r.top()
	e := parent
	e.name, e.breaks = tag.Data, 0
	r.noteLabels(tag.Attr)
	switch tag.DataAtom {
	case atom.Br:
		r.breaks = min(r.breaks+1, 2)
		if e.concealed() {
			r.hide("\n")
		}
		return
	case atom.Hr:
		r.breaks = 2
		return
	case atom.Img, atom.Meta, atom.Link, atom.Input, atom.Area, atom.Base, atom.Col, atom.Wbr, atom.Source:
		return
	case atom.A:
		r.noteLink(tag.Attr)
	case atom.Script, atom.Style:
		e.code = true
	case atom.Title, atom.Template:
		e.hidden = true
	case atom.Blockquote:
		e.breaks, e.quotes = 2, e.quotes+1
	case atom.Pre:
		e.breaks, e.pre = 2, true
	case atom.P, atom.Table, atom.Ul, atom.Ol, atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		e.breaks = 2
	case atom.Div, atom.Tr, atom.Li, atom.Dt, atom.Dd, atom.Section, atom.Article, atom.Header, atom.Footer, atom.Center, atom.Address:
		e.breaks = 1
	case atom.Td, atom.Th:
		r.space = true
		if e.concealed() {
			r.hide(" ")
		}
	}
	signature := e.apply(tag.Attr)
	r.breaks = max(r.breaks, e.breaks)
	if !selfClosing && len(r.open) < maxOpenElements {
		r.open = append(r.open, e)
	}
	if e.concealed() && (e.breaks > 0 || !parent.concealed()) {
		r.hide(strings.Repeat("\n", e.breaks) + " ")
	}
	switch {
	case e.hidden || e.tiny:
	case signature:
		r.text("--")
		r.breaks = 1
	case tag.DataAtom == atom.Li:
		r.text("- ")
	}
}

// noteLabels counts as hidden the text that only a machine or a tooltip reads out.
func (r *renderer) noteLabels(attributes []html.Attribute) {
	for _, a := range attributes {
		if (a.Key == "alt" || a.Key == "title" || a.Key == "aria-label" || a.Key == "content") && strings.Contains(a.Val, " ") {
			r.hide("\n\n" + a.Val + "\n\n")
		}
	}
}

func (r *renderer) noteLink(attributes []html.Attribute) {
	const mostLinks = 100
	for _, a := range attributes {
		if a.Key == "href" && strings.HasPrefix(a.Val, "http") && len(r.links) < mostLinks {
			r.links = append(r.links, truncate(a.Val, maxField))
		}
	}
}

// apply reads an element's attributes, and reports whether they mark a signature.
func (e *element) apply(attributes []html.Attribute) (signature bool) {
	for _, a := range attributes {
		switch a.Key {
		case "hidden":
			e.hidden = true
		case "style":
			e.style(a.Val)
		case "color":
			e.white = isWhite(a.Val)
		case "bgcolor", "background":
			e.backed = !isWhite(a.Val)
		case "class", "id":
			switch strings.ToLower(a.Val) {
			case "gmail_signature", "moz-signature", "signature":
				signature = true
			case "yahoo_quoted", "protonmail_quote":
				e.quotes++
			case "msonormal": // Outlook makes each line a paragraph
				e.breaks = min(e.breaks, 1)
			}
		}
	}
	return signature
}

func (r *renderer) end(name string) {
	for i := len(r.open) - 1; i > 0; i-- {
		if r.open[i].name == name {
			for _, closed := range r.open[i:] {
				r.breaks = max(r.breaks, closed.breaks)
			}
			r.open = r.open[:i]
			return
		}
	}
}

// hide adds to the hidden text, marking what stands in a quotation.
func (r *renderer) hide(text string) {
	quoted := r.top().quotes > 0
	if quoted != r.hiddenQuoted {
		text, r.hiddenQuoted = "\n\n"+text, quoted
	}
	if quoted {
		text = strings.ReplaceAll(text, "\n", "\n> ")
	}
	r.hidden.WriteString(text)
}

func (r *renderer) top() element { return r.open[len(r.open)-1] }

func (r *renderer) text(text string) {
	e := r.top()
	if e.concealed() && !e.code {
		r.hide(text)
	}
	switch {
	case e.code, e.hidden, e.tiny:
	case e.pre:
		for line := range strings.Lines(text) {
			r.words(line)
			if strings.HasSuffix(line, "\n") {
				r.breaks = min(r.breaks+1, 2)
			}
		}
	case text == "\u00a0" && r.breaks > 0: // an empty paragraph, as Outlook writes it
		r.breaks = 2
	default:
		r.words(text)
	}
}

func (r *renderer) words(text string) {
	const maxQuoteMarks = 10
	first, _ := utf8.DecodeRuneInString(text)
	r.space = r.space || unicode.IsSpace(first)
	for word := range strings.FieldsSeq(text) {
		switch started := r.visible.Len() > 0; {
		case r.breaks > 0 || !started:
			if started {
				r.visible.WriteString(strings.Repeat("\n", r.breaks))
			}
			r.visible.WriteString(strings.Repeat("> ", min(r.top().quotes, maxQuoteMarks)))
		case r.space:
			r.visible.WriteByte(' ')
		}
		r.visible.WriteString(word)
		r.breaks, r.space = 0, true
	}
	last, _ := utf8.DecodeLastRuneInString(text)
	r.space = unicode.IsSpace(last)
}
