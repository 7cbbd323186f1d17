package config

import (
	"fmt"
	"time"
)

// Briefing tunes the morning briefing.
type Briefing struct {
	Deadline Duration `yaml:"deadline"` // how long it waits for each source
	Words    int      `yaml:"words"`    // how many stay unfolded
	Escalate Interest `yaml:"escalate"` // what is added to [To escalate](briefing.md#sections)
	Share    Interest `yaml:"share"`    // what is added to To share, with the same keys
}

// Interest picks what goes into a section, beside what always does.
type Interest struct {
	People   []string `yaml:"people"`   // full names, addresses, phone numbers or `"*@domain"`
	Keywords []string `yaml:"keywords"` // words or phrases
}

func defaultBriefing() Briefing { return Briefing{Deadline: Duration(2 * time.Minute), Words: 400} }

func (b Briefing) check(d *decoder) error {
	const fewestWords = 50
	switch {
	case b.Deadline == 0:
		return d.fault("briefing.deadline", "is no time at all; write one such as 2m")
	case b.Words < fewestWords:
		return d.fault("briefing.words", fmt.Sprintf("is under %d, which leaves room for nothing; write a number such as 400", fewestWords))
	}
	return nil
}
