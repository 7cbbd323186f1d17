package config

import (
	"encoding"
	"errors"
	"fmt"
	"io"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"brainsd/internal/secret"
	"brainsd/internal/textfile"
)

// decoder fills a Config from YAML nodes. The library's own decoding names Go
// types in its errors and forgets lines, which later checks need.
type decoder struct {
	path    string
	lines   map[string]int // where each key stands, by its path: "mail[0].port"
	secrets []Secret
	values  int // read so far
}

// maxValues bounds what aliases can make of a small file.
const maxValues = 100_000

func (d *decoder) file(data []byte, into *Config) error {
	text, err := textfile.Decode(data)
	if err != nil {
		return &Error{Path: d.path, Problem: err.Error() + "; save the file as UTF-8"}
	}
	text = textfile.PlainSpaces(text)
	documents := yaml.NewDecoder(strings.NewReader(text))
	for {
		var document yaml.Node
		switch err := documents.Decode(&document); {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return d.syntaxError(text, err)
		}
		if err := d.value(document.Content[0], reflect.ValueOf(into).Elem(), ""); err != nil {
			return err
		}
	}
}

var (
	yamlError     = regexp.MustCompile(`^yaml: (?:line (\d+): )?(.*)`)
	unquotedValue = regexp.MustCompile(`(?m)^[^#"'\n]*(?:: |- |\[|, )[*@](?:[/ @]|every|hourly|daily)`)
	tabIndent     = regexp.MustCompile(`(?m)^ *\t+ *[^\s#]`)
)

func (d *decoder) syntaxError(text string, err error) error {
	lineOf := func(offset int) int { return 1 + strings.Count(text[:offset], "\n") }
	if at := unquotedValue.FindStringIndex(text); at != nil {
		return &Error{d.path, lineOf(at[0]), "a value that starts with * or @ is not valid YAML; put it in double quotes"}
	}
	if at := strings.Index(text, "```"); at >= 0 {
		return &Error{d.path, lineOf(at), "the backticks were copied from a web page; remove those lines"}
	}
	if at := tabIndent.FindStringIndex(text); at != nil {
		return &Error{d.path, lineOf(at[0]), "YAML does not allow tabs here; indent with spaces"}
	}
	line, problem := 1, err.Error()
	if m := yamlError.FindStringSubmatch(problem); m != nil {
		if n, err := strconv.Atoi(m[1]); err == nil {
			line = n
		}
		problem = m[2]
	}
	return &Error{d.path, line, "not valid YAML (" + problem + "); check the indentation, brackets and quotes near this line"}
}

// fault returns an error at key, or at the nearest parent that the file holds.
func (d *decoder) fault(key, problem string) error {
	at := key
	for d.lines[at] == 0 && at != "" {
		at = at[:max(0, strings.LastIndexAny(at, ".["))]
	}
	if key != "" {
		problem = key + ": " + problem
	}
	return &Error{d.path, max(1, d.lines[at]), problem}
}

func (d *decoder) value(node *yaml.Node, into reflect.Value, key string) error {
	if d.values++; d.values > maxValues {
		return d.fault(key, "the file is over the limit of 100,000 values; shorten its lists, or repeat fewer of them by an alias")
	}
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	if node.Tag == "!!null" {
		return nil
	}
	switch target := into.Addr().Interface().(type) {
	case *Value:
		if node.Kind == yaml.ScalarNode {
			return d.scalar(node, reflect.ValueOf(&target.Written).Elem(), key)
		}
		return d.value(node, reflect.ValueOf(&target.Kept).Elem(), key)
	case *secret.Ref:
		if node.Kind != yaml.MappingNode {
			return d.fault(key, "a secret does not go in the settings; write {env: NAME}, {file: PATH} or {command: [pass, show, mail]}")
		}
	case encoding.TextUnmarshaler:
		if node.Kind != yaml.ScalarNode {
			return d.fault(key, "expected one value; remove the list or the keys beneath it")
		}
		if err := target.UnmarshalText([]byte(node.Value)); err != nil {
			return d.fault(key, err.Error())
		}
		return nil
	}
	switch into.Kind() {
	case reflect.Struct:
		return d.mapping(node, into, key)
	case reflect.Slice:
		return d.sequence(node, into, key)
	default:
		return d.scalar(node, into, key)
	}
}

func (d *decoder) scalar(node *yaml.Node, into reflect.Value, key string) error {
	if node.Kind != yaml.ScalarNode {
		return d.fault(key, "expected one value; put it in quotes if it holds brackets or a colon")
	}
	text := strings.TrimSpace(node.Value)
	switch into.Kind() {
	case reflect.Int:
		n, err := strconv.Atoi(text)
		if err != nil {
			return d.fault(key, fmt.Sprintf("%q is not a whole number; write digits only", text))
		}
		into.SetInt(int64(n))
	case reflect.Float64:
		n, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
		if err != nil {
			return d.fault(key, fmt.Sprintf("%q is not a number; write one such as 0.8", text))
		}
		into.SetFloat(n)
	case reflect.Bool:
		word := strings.ToLower(text)
		if !slices.Contains([]string{"true", "yes", "on", "false", "no", "off"}, word) {
			return d.fault(key, fmt.Sprintf("%q is neither true nor false; write one of those", text))
		}
		into.SetBool(word == "true" || word == "yes" || word == "on")
	default:
		into.SetString(text)
	}
	return nil
}

// sequence fills a list. A single entry may be written without brackets.
func (d *decoder) sequence(node *yaml.Node, into reflect.Value, key string) error {
	entries := node.Content
	if node.Kind != yaml.SequenceNode {
		entries = []*yaml.Node{node}
	}
	into.Set(reflect.MakeSlice(into.Type(), len(entries), len(entries)))
	for i, entry := range entries {
		entryKey := fmt.Sprintf("%s[%d]", key, i)
		d.lines[entryKey] = entry.Line
		if err := d.value(entry, into.Index(i), entryKey); err != nil {
			return err
		}
	}
	return nil
}

func (d *decoder) mapping(node *yaml.Node, into reflect.Value, key string) error {
	fields := fieldsOf(into)
	known := slices.Sorted(maps.Keys(fields))
	if node.Kind != yaml.MappingNode {
		return d.fault(key, "expected lines of `key: value`; the keys here are "+strings.Join(known, ", "))
	}
	for pair := range slices.Chunk(node.Content, 2) {
		name := pair[0].Value
		fieldKey := strings.TrimPrefix(key+"."+name, ".")
		earlier := d.lines[fieldKey]
		d.lines[fieldKey] = pair[0].Line
		field, ok := fields[name]
		switch {
		case !ok:
			return d.fault(fieldKey, "unknown key; "+suggest(name, known))
		case earlier != 0:
			return d.fault(fieldKey, fmt.Sprintf("already set on line %d; keep only one", earlier))
		}
		if err := d.value(pair[1], field, fieldKey); err != nil {
			return err
		}
	}
	return nil
}

func fieldsOf(v reflect.Value) map[string]reflect.Value {
	fields := map[string]reflect.Value{}
	for i := range v.NumField() {
		if tag := v.Type().Field(i).Tag.Get("yaml"); tag != "" {
			fields[tag] = v.Field(i)
		}
	}
	return fields
}

func suggest(name string, known []string) string {
	for _, candidate := range known {
		if nearlyEqual(strings.ToLower(name), candidate, min(2, len(candidate)/2)) {
			return fmt.Sprintf("did you mean %q?", candidate)
		}
	}
	return "the keys here are " + strings.Join(known, ", ")
}

// nearlyEqual reports whether so many edits or fewer turn a into b.
func nearlyEqual(a, b string, edits int) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if a == "" || b == "" {
		return len(a)+len(b) <= edits
	}
	return edits > 0 &&
		(nearlyEqual(a[1:], b, edits-1) || nearlyEqual(a, b[1:], edits-1) || nearlyEqual(a[1:], b[1:], edits-1))
}
