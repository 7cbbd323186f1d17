package config

import (
	"fmt"
	"time"
)

// Briefing tunes the morning briefing.
type Briefing struct {
	Deadline Duration `yaml:"deadline"` // for each source's read
	Words    int      `yaml:"words"`    // beyond which the rest is folded
	Escalate Interest `yaml:"escalate"`
	Share    Interest `yaml:"share"`
}

// Interest picks what goes into a section, beside what always does.
type Interest struct {
	People   []string `yaml:"people"` // full names, addresses or "*@domain"
	Keywords []string `yaml:"keywords"`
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
