package entities

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"brainsd/internal/language"
)

func load(t *testing.T, infer bool, files map[string]string) *Folder {
	t.Helper()
	vault := fstest.MapFS{}
	for name, text := range files {
		vault[name] = &fstest.MapFile{Data: []byte(text)}
	}
	f, err := Load(vault, Options{MaxFiles: 100, Infer: infer})
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestFind(t *testing.T) {
	files := map[string]string{}
	for i, entity := range []string{
		"person: Ana Ruiz: [AR, ana@ruiz.example]", "person: Will Turner: []", "person: May Tanaka: []", "person: Morgan Diaz: [MD]", "person: Jamie Park: []",
		"person: José Müller: []", "person: Don O'Brien: []", "person: Priya Nair: []", "person: Priya Raman: []", "person: Mark Price: []", "person: 山田太郎: []",
		"organization: Harbor Ventures: [Harbor]", "organization: Quietlane, Inc.: []", "organization: Boston Kilns: []", "organization: Okonjo & Platt: []",
		"meeting: Harbor Ventures kickoff: []",
	} {
		part := strings.SplitN(entity, ": ", 3)
		files[fmt.Sprintf("%s/%d.md", Type(part[0]).Folder(), i)] = fmt.Sprintf("---\ntype: %s\nname: %s\naliases: %s\n---\n", part[0], part[1], part[2])
	}
	folder := load(t, false, files)
	for text, want := range map[string]string{
		"We met ANA RUIZ's team and morgan diaz.":         "Ana Ruiz exact; Morgan Diaz exact",
		"Jose Muller, or José Mueller, or Jose\u0301.":    "José Müller exact; José Müller exact; José Müller partial",
		"It went to Morgan\nDiaz today.":                  "Morgan Diaz exact",
		"Ask AR, or write to Ana@Ruiz.example.":           "Ana Ruiz alias; Ana Ruiz alias",
		"After the Harbor Ventures kickoff, Harbor paid.": "Harbor Ventures kickoff exact; Harbor Ventures alias",
		"Quietlane's offer beats Okonjo and Platt.":       "Quietlane, Inc. partial; Okonjo & Platt exact",
		"Quietlane Inc. signed.":                          "Quietlane, Inc. exact",
		"Priya is out, so ask Priya Nair.":                "Priya Nair|Priya Raman partial; Priya Nair exact",
		"Will, can you ask May? Mr Park and O’Brien can.": "Will Turner partial; May Tanaka partial; Jamie Park partial; Don O'Brien partial",
		"Will Jamie sign?":                                "Jamie Park partial",
		"Thanks Jamie, and Morgan R. Diaz.":               "Jamie Park partial; Morgan Diaz partial",
		"昨日、山田太郎さんに会いました。":                                "山田太郎 exact",

		"Will you come in May? May I park there? Don't.":                                  "",
		"Mark the price, and mark price changes in notes.md.":                             "",
		"Park is where the harbor is, in Boston.":                                         "",
		"Banana and Diana are at https://x.example/ana-ruiz or jamie@x.example":           "",
		"Morgan Freeman, Chris Morgan and JP Morgan called.":                              "",
		"We saw Morgan\nStanley today.":                                                   "",
		"Morgan Park, Ana K. and R. Diaz are others.":                                     "",
		"So are Morgan Diaz-Smith, Ana-Maria and Harbor Freight.":                         "",
		"Our MD lives in Hyde Park, near Baltimore, MD.":                                  "",
		"The AR-15 and the ar 710 need a PhD, MD or the like.":                            "",
		"Will do. Will need more time.":                                                   "",
		"Ana Ruiz Soler, Maria Ana Ruiz and the Ana Ruiz Foundation met at Ana's Bakery.": "",
		"morgan freeman called.":                                                          "",
	} {
		var got []string
		for _, s := range language.Prose(text) {
			for _, m := range folder.Find(s.Words) {
				var names []string
				for _, e := range m.Candidates {
					names = append(names, e.Name)
				}
				got = append(got, strings.Join(names, "|")+" "+string(m.How))
			}
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%q:\n got %s\nwant %s", text, strings.Join(got, "; "), want)
		}
	}
}

func TestAFileIsReadOrNamed(t *testing.T) {
	const head = "---\ntype: person\nname: Ana Ruiz\n"
	for text, want := range map[string]string{
		"\ufeff\r\n---\r\ntags: [a]\r\ntype: Person\r\nname: Ana Ruiz\r\naliases:\r\n  - AR\r\n  -\r\n--- \r\nBody": "Ana Ruiz [AR]",
		head + "aliases:\nnote: " + strings.Repeat("x", 9000) + "\n---":                                             "Ana Ruiz []",
		head + "aliases: [Team, Will, Ruiz Group, A, " + strings.Repeat("y", 101) + "]\n---\n": `Ana Ruiz [Will Ruiz Group]; the alias "Team" is skipped: it is a common word; ` +
			`the alias "A" is skipped: it has under 2; the alias "yyyyyyyyyyyyyyyyyyyy…" is skipped`,
		head + "aliases: AR, Annie\n---\n":                              "Ana Ruiz []; its aliases are not a list",
		head + "aliases: [AR, 12]\n---\n":                               "Ana Ruiz []; its aliases are not a list",
		head + "aliases: [" + strings.Repeat("Annie, ", 801) + "]\n---": "; its aliases are over the limit",
		head:                                    "; its frontmatter does not end",
		head + "name: [\n---\n":                 "; its frontmatter is not valid YAML",
		"---\ntype: [person]\nname: Ana\n---\n": "; its type is not person",
		"---\ntype: person\nname: 1984\n---\n":  "; its name is not text",
		"---\ntype: person\n---\n":              "; its frontmatter has no name",
		"# Ana\n":                               "; its frontmatter has no type",
	} {
		folder := load(t, false, map[string]string{"people/clients/ana.md": text, "people/photo.png": "x", "people/.trash/old.md": "x"})
		got := []string{""}
		for _, e := range folder.Entities {
			got[0] = fmt.Sprint(e.Name, " ", e.Aliases)
		}
		for _, p := range folder.Problems {
			got = append(got, p.Problem)
		}
		wants := strings.Split(want, "; ")
		for i := range max(len(got), len(wants)) {
			if len(got) != len(wants) || !strings.HasPrefix(got[i], wants[i]) || got[0] != wants[0] {
				t.Errorf("%.70q:\n got %q\nwant %q", text, got, wants)
				break
			}
		}
	}
}

func TestAnOrdinaryNoteIsTakenInOnlyIfAsked(t *testing.T) {
	files := map[string]string{
		"people/Ana Ruiz.md": "Met in June.\n", "people/marek-dvorak.md": "---\naliases: [MD]\n---\n", "people/Quietlane.md": "---\ntype: org\n---\n",
		"people/logs/entry.md": "---\nas_of: 2026-01-01\nsource_thread: abc\n---\n",
	}
	if f := load(t, false, files); len(f.Entities) > 0 || f.Inferable() != 2 {
		t.Errorf("%v, and %d inferable", f.Entities, f.Inferable())
	}
	if f := load(t, true, files); len(f.Entities) != 2 || f.Entities[0].Name != "Ana Ruiz" || f.Entities[1].Name != "Marek Dvorak" || len(f.Problems) != 1 {
		t.Errorf("%v, %v", f.Entities, f.Problems)
	}
}
