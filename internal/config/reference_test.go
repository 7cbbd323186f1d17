package config

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"brainsd/internal/golden"
)

const referenceLead = `# Settings

<!-- Generated from internal/config by ` + "`go test ./internal/config -update`" + `. -->

The file is ` + "`--config FILE`, else `$BRAINSD_CONFIG`, else `brainsd/brainsd.yaml`" + ` in your config folder:
` + "`~/.config` on Linux, `~/Library/Application Support` on macOS. `brainsd init`" + ` writes one, and
[configs/brainsd.example.yaml](../configs/brainsd.example.yaml) is a longer start. It may be up to 1 MB, in UTF-8, UTF-16 or Windows-1252.

` + "`~`" + ` is expanded, a relative path starts from the file, and missing folders are created. An unknown key or a bad value is an
error that names the line. Lengths of time are written ` + "`30s`, `15m`, `12h`, `14d`, `2w` or `1y`. `[]`" + ` marks a list.

A secret is ` + "`{file: PATH}` or `{command: [pass, show, mail]}`" + `, of which the first line is used, or ` + "`{env: NAME}`" + `, which a
service cannot see. A command runs without a shell, in the settings' folder, and has a minute to answer.

| Key | Default | Meaning |
|---|---|---|
`

// fieldComments returns the comment beside each field, by "Type.Field".
func fieldComments(t *testing.T) map[string]string {
	names, _ := filepath.Glob("*.go") // the pattern is good
	comments := map[string]string{}
	for _, name := range names {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ParseComments)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if spec, ok := node.(*ast.TypeSpec); ok {
				for inner := range ast.Preorder(spec) {
					if field, ok := inner.(*ast.Field); ok && field.Tag != nil {
						comments[spec.Name.Name+"."+field.Names[0].Name] = strings.TrimSpace(field.Comment.Text())
					}
				}
			}
		}
	}
	return comments
}

func shownDefault(v reflect.Value) string {
	switch value := v.Interface().(type) {
	case Cron:
		return fmt.Sprintf("`%q`", value)
	case Duration:
		if value != 0 && time.Duration(value)%day == 0 {
			return fmt.Sprintf("`%dd`", time.Duration(value)/day)
		} else if value != 0 {
			return "`" + strings.Replace(time.Duration(value).String(), "m0s", "m", 1) + "`"
		}
	case []string:
		if value != nil {
			return "`[" + strings.Join(value, ", ") + "]`"
		}
	case string, int, float64, bool:
		if !v.IsZero() {
			return fmt.Sprintf("`%v`", value)
		}
	}
	return ""
}

func TestTheReferenceIsCurrent(t *testing.T) {
	comments, page, seen := fieldComments(t), referenceLead, map[reflect.Type]bool{}
	var describe func(prefix string, section reflect.Value)
	describe = func(prefix string, section reflect.Value) {
		if section.Kind() != reflect.Struct || section.Type().PkgPath() != reflect.TypeFor[Config]().PkgPath() || seen[section.Type()] {
			return
		}
		seen[section.Type()] = true
		for field, value := range section.Fields() {
			key, meaning := field.Tag.Get("yaml"), comments[section.Type().Name()+"."+field.Name]
			if key == "" {
				continue
			} else if meaning == "" {
				t.Errorf("%s%s has no comment", prefix, key)
				continue
			}
			usual := shownDefault(value)
			if value.Kind() == reflect.Slice {
				key, value = key+"[]", reflect.Zero(field.Type.Elem())
			}
			at := strings.IndexFunc(meaning, func(r rune) bool { return r != '[' })
			page += fmt.Sprintf("| `%s%s` | %s | %s. |\n", prefix, key, usual, meaning[:at]+strings.ToUpper(meaning[at:at+1])+meaning[at+1:])
			describe(prefix+key+".", value)
		}
	}
	describe("", reflect.ValueOf(defaults()).Elem())
	golden.Check(t, "../../docs/settings.md", page)
}
