package emaillog

import (
	"fmt"
	"io/fs"
	"slices"

	"brainsd/internal/config"
	"brainsd/internal/entities"
	"brainsd/internal/guard"
	"brainsd/internal/message"
	"brainsd/internal/vault"
)

const (
	bodiesScanned = 500     // in a run, beside those of the files that a thread names
	scannedBytes  = 4 << 10 // of each
)

// Survey is what the vault tracks, and what is wrong with it.
type Survey struct {
	Entities  []*entities.Entity `json:"entities"`
	Problems  []entities.Problem `json:"problems"`
	Inferable int                `json:"inferable"` // skipped files that infer_frontmatter would take in
	Logs      string             `json:"logs"`      // the folder of entries; empty until one is chosen
}

// TakeSurvey reads the vault, and changes nothing.
func TakeSurvey(settings *config.Config) (s Survey, err error) {
	v := vault.New(settings.Vault, settings.State)
	err = v.View(func(files fs.FS) error {
		folder, err := loadEntities(files, settings)
		if err != nil {
			return err
		}
		s = Survey{Entities: folder.Entities, Problems: folder.Problems, Inferable: folder.Inferable()}
		scan := bodyScan{}
		for _, e := range folder.Entities {
			s.Problems = append(s.Problems, scan.problem(files, e)...)
		}
		chosen, err := readSetup(v, files, settings.Vault)
		if s.Logs = chosen.logs; err != nil {
			s.Problems = append(s.Problems, entities.Problem{Path: setupFile, Problem: err.Error()})
		}
		return nil
	})
	return s, err
}

// bodyScan is whether each entity file that was scanned reads like a command.
// Nothing in one is ever obeyed here, but other tools read the vault too.
type bodyScan map[*entities.Entity]bool

func (b bodyScan) problem(files fs.FS, e *entities.Entity) []entities.Problem {
	if _, scanned := b[e]; !scanned {
		text, _ := e.Head(files, scannedBytes) // it was read a moment ago; if it is gone, nothing steers
		b[e] = guard.Steers(text)
	}
	if !b[e] {
		return nil
	}
	return []entities.Problem{{Path: e.Path, Problem: "it holds text that reads like an instruction to a program, a possible injection. It was not obeyed; read the file, and remove that text"}}
}

// problems returns what is wrong with the entity files, for a report.
func (l *Logger) problems(files fs.FS, r *Report) []entities.Problem {
	if l.bodies == nil {
		l.bodies = bodyScan{}
	}
	named := map[string]bool{}
	for _, m := range r.Mentions {
		named[m.Path] = true
	}
	problems := slices.Clone(l.folder.Problems)
	for i, e := range l.folder.Entities {
		if i < bodiesScanned || named[e.Path] {
			problems = append(problems, l.bodies.problem(files, e)...)
		}
	}
	if n := len(l.folder.Entities); n > bodiesScanned {
		r.note("All %d entity files were matched against. Their bodies were scanned only up to %s, and where named; `brainsd entities` scans them all.", n, l.folder.Entities[bodiesScanned-1].Path)
	}
	if n := l.folder.Inferable(); n > 0 {
		r.note("%s", InferAdvice(n))
	}
	return problems
}

// InferAdvice suggests the setting that would take in n skipped files.
func InferAdvice(n int) string {
	return fmt.Sprintf("To take the type and name of %s from the folder and the filename, add `email_log: {infer_frontmatter: true}` to the settings.", count(n, "skipped note"))
}

// shownName returns an entity's name, unless the name itself steers.
func shownName(e *entities.Entity) string {
	if guard.Steers(e.Name) {
		return message.Withheld
	}
	return e.Name
}
