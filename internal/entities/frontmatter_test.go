package entities

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

const zoeFile = "---\ntype: person\nname: Zoë Müller\naliases: [Zozo, zoe@mueller.example, +15555550100]\n---\n"

func loadOne(t *testing.T, text string) *Folder {
	t.Helper()
	folder, err := Load(fstest.MapFS{"people/zoe.md": {Data: []byte(text)}}, Options{MaxFiles: 1})
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestFrontmatterAsPeopleTypeIt(t *testing.T) {
	for _, text := range []string{
		strings.ReplaceAll(zoeFile, ": ", ":\u00a0"),
		strings.NewReplacer("type", "Type", "name", "NAME").Replace(zoeFile),
		strings.Replace(zoeFile, "aliases", "Name: Other\naliases", 1),
	} {
		if f := loadOne(t, text); len(f.Entities) != 1 || f.Entities[0].Name != "Zoë Müller" || len(f.Entities[0].Aliases) != 3 {
			t.Errorf("%q gives %+v", text, f.Problems)
		}
	}
	for text, cause := range map[string]string{
		"# Zoë\n\n" + zoeFile: "not at its top",
		strings.Replace(zoeFile, "aliases", "name: Other\naliases", 1): "repeated key",
	} {
		if f := loadOne(t, text); len(f.Problems) != 1 || !strings.Contains(f.Problems[0].Problem, cause) {
			t.Errorf("%q gives %+v", text, f.Problems)
		}
	}
}

func FuzzEntityFile(f *testing.F) {
	f.Add(zoeFile)
	f.Add("---\r\nname: &n Dr. Ana de Ruiz-Paz Jr\r\ntype: Person\r\naliases:\r\n  - *n\r\n  -\r\n  - AR\r\n  - will\r\n...\r\n")
	f.Fuzz(func(t *testing.T, text string) {
		folder := loadOne(t, text)
		skipped := slices.ContainsFunc(folder.Problems, func(p Problem) bool { return p.Skipped })
		if len(folder.Entities) == 0 {
			if !skipped && !strings.Contains(strings.ToLower(strings.ReplaceAll(text, "\x00", "")), "source_thread") {
				t.Error("it is left out, and nothing says why")
			}
		} else if e := folder.Entities[0]; skipped || e.Name == "" || strings.Contains(e.Name+strings.Join(e.Aliases, ""), "\n") {
			t.Errorf("got %+v, with %+v", e, folder.Problems)
		}
	})
}
