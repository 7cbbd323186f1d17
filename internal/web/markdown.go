package web

import (
	"bytes"
	"html/template"
	"net/url"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"brainsd/internal/phrase"
)

// markdown renders a page of the vault. Anything may have been written there, so HTML is shown as
// text, pictures are not loaded, and only links that open a page or a message are kept.
type markdown struct {
	goldmark.Markdown
	vault string
}

func newMarkdown(vault string) *markdown {
	m := &markdown{vault: vault}
	const beforeTheBuiltIn = 10
	m.Markdown = goldmark.New(
		goldmark.WithExtensions(extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignNone)), extension.Strikethrough, extension.TaskList),
		goldmark.WithParserOptions(parser.WithInlineParsers(util.Prioritized(m, beforeTheBuiltIn))),
		goldmark.WithRendererOptions(renderer.WithNodeRenderers(util.Prioritized(m, beforeTheBuiltIn))))
	return m
}

func (m *markdown) render(source string) (template.HTML, error) {
	var html bytes.Buffer
	err := m.Convert([]byte(source), &html)
	return template.HTML(html.String()), err
}

var (
	wikilink  = regexp.MustCompile(`^\[\[([^\[\]|#]+)(?:#[^\[\]|]*)?(?:\|([^\[\]]+))?\]\]`)
	dayInName = regexp.MustCompile(`^\d{4}-\d\d-\d\d-|-[0-9a-f]{12}$`)
)

// Trigger implements [parser.InlineParser].
func (*markdown) Trigger() []byte { return []byte{'['} }

// Parse makes a wikilink a link that Obsidian opens, or one to another briefing.
func (m *markdown) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, _ := block.PeekLine()
	match := wikilink.FindSubmatch(line)
	if match == nil {
		return nil
	}
	block.Advance(len(match[0]))
	name, link := strings.TrimSuffix(string(match[1]), `\`), ast.NewLink()
	words := strings.Fields(strings.ReplaceAll(dayInName.ReplaceAllString(path.Base(name), ""), "-", " "))
	for i, word := range words {
		if i == 0 || strings.HasPrefix(name, "people/") {
			words[i] = phrase.Sentence(word)
		}
	}
	label := []byte(strings.Join(words, " "))
	link.Destination = []byte("obsidian://open?path=" + strings.ReplaceAll(url.QueryEscape(filepath.Join(m.vault, name+".md")), "+", "%20"))
	if day, ok := strings.CutPrefix(name, "briefings/"); ok {
		link.Destination, label = []byte("/briefing/"+url.PathEscape(day)), []byte(day)
	}
	if match[2] != nil {
		label = match[2]
	}
	link.AppendChild(link, ast.NewString(label))
	return link
}

// RegisterFuncs implements [renderer.NodeRenderer].
func (*markdown) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	r.Register(ast.KindLink, writes(func(_ []byte, n *ast.Link, entering bool) string {
		switch target := string(util.UnescapePunctuations(n.Destination)); {
		case !opens(target):
			return ""
		case entering:
			return `<a rel="noreferrer" href="` + template.HTMLEscapeString(target) + `">`
		}
		return "</a>"
	}))
	r.Register(ast.KindImage, writes(func([]byte, *ast.Image, bool) string { return "" }))
	r.Register(ast.KindAutoLink, writes(func(source []byte, n *ast.AutoLink, entering bool) string { return asText(n.URL(source), entering) }))
	r.Register(ast.KindHTMLBlock, writes(func(source []byte, n *ast.HTMLBlock, entering bool) string {
		if entering {
			return "<p>" + asText(n.Lines().Value(source), true)
		} else if n.HasClosure() {
			return asText(n.ClosureLine.Value(source), true) + "</p>"
		}
		return "</p>"
	}))
	r.Register(ast.KindRawHTML, writes(func(source []byte, n *ast.RawHTML, entering bool) string {
		html := n.Segments.Value(source)
		if entering && string(html) == "<br>" { // the agenda's cells have several lines
			return "<br>"
		}
		return asText(html, entering)
	}))
}

func opens(target string) bool {
	link, err := url.Parse(target)
	return err == nil && (slices.Contains([]string{"http", "https", "mailto", "mid", "message"}, link.Scheme) ||
		strings.HasPrefix(target, "obsidian://open?") || strings.HasPrefix(target, "/briefing/"))
}

func asText(source []byte, wanted bool) string {
	if !wanted {
		return ""
	}
	return template.HTMLEscapeString(string(source))
}

func writes[N ast.Node](html func(source []byte, n N, entering bool) string) renderer.NodeRendererFunc {
	return func(w util.BufWriter, source []byte, n ast.Node, entering bool) (ast.WalkStatus, error) {
		_, err := w.WriteString(html(source, n.(N), entering))
		return ast.WalkContinue, err
	}
}
