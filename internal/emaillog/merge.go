package emaillog

import (
	"regexp"
	"slices"
	"strings"
)

var (
	tick = regexp.MustCompile(`^- \[.\] `)
	// slot is the start of a line that stays the same when the rest of it changes.
	slot = regexp.MustCompile(`^(?:(?:as_of|source_thread|messages):|# |\*\*\w+:\*\*|- \*\*.*?\*\* \(\w+|- \[ \] "[^"]*"|- "[^"]*" could be)`)
	ours = regexp.MustCompile(`^(?:as_of|source_thread|messages):`)
)

func unticked(line string) string {
	return tick.ReplaceAllString(strings.TrimRight(line, " \t"), "- [ ] ")
}

func slotOf(line string) string {
	if line = unticked(line); slot.MatchString(line) {
		return slot.FindString(line)
	}
	return line
}

// mergeEntry brings a file from the entry as last made to the entry as it is made now.
// It keeps every tick, and every line that the person added or changed. An item that
// they took out comes back only with restore, and only if they put none in its list.
func mergeEntry(file, last, fresh string, restore bool) string {
	made := func(entry string) map[string]bool {
		lines := map[string]bool{}
		for line := range strings.SplitSeq(entry, "\n") {
			lines[line] = line != ""
		}
		return lines
	}
	was, is := made(last), made(fresh)
	wanted := strings.Split(strings.TrimRight(fresh, "\n"), "\n")
	bySlot := map[string]string{}
	for _, line := range wanted {
		bySlot[slotOf(line)] = line
	}
	if !strings.HasPrefix(file, "---\n") { // its frontmatter is gone
		file = strings.Join(wanted[:slices.Index(wanted, "")+1], "\n") + "\n" + file
	}

	var lines []string
	dropped := false
	for line := range strings.SplitSeq(strings.TrimRight(file, "\n"), "\n") {
		plain := unticked(line)
		outdated := !is[plain] && (was[plain] || ours.MatchString(line))
		switch next, replaced := bySlot[slotOf(line)]; {
		case outdated && replaced:
			line = tick.FindString(line) + tick.ReplaceAllString(next, "")
		case outdated && plain == line:
			dropped = true
			continue
		case line == "" && dropped && lines[len(lines)-1] == "":
			continue
		}
		lines, dropped = append(lines, line), false
	}
	var section string
	present, edited := map[string]bool{}, map[string]bool{}
	for _, line := range lines {
		if present[slotOf(line)] = true; strings.HasPrefix(line, "## ") {
			section = line
		}
		edited[section] = edited[section] || strings.HasPrefix(line, "- ") && bySlot[slotOf(line)] == ""
	}
	wanted = slices.DeleteFunc(wanted, func(line string) bool {
		if strings.HasPrefix(line, "## ") {
			section = line
		}
		return strings.HasPrefix(line, "- ") && was[line] && !present[slotOf(line)] && (!restore || edited[section])
	})
	return strings.TrimRight(strings.Join(insertMissing(lines, wanted), "\n"), "\n") + "\n"
}

// insertMissing puts each wanted line that has no counterpart after the one before it.
func insertMissing(lines, wanted []string) []string {
	slots := each(lines, slotOf)
	at := 0 // where the next would go
	for i, line := range wanted {
		if line == "" {
			continue
		}
		found := slices.Index(slots[at:], slotOf(line))
		if found >= 0 {
			at += found + 1
			continue
		} else if slices.Contains(slots, slotOf(line)) && line != "---" { // the person moved it
			continue
		}
		for at < len(lines) && strings.TrimLeft(lines[at], " \t") != lines[at] { // notes under the one before
			at++
		}
		added := []string{line}
		switch heads := i > 0 && wanted[i-1] == ""; {
		case heads && strings.HasPrefix(line, "- ") && at+1 < len(lines) && lines[at] == "" && strings.HasPrefix(lines[at+1], "- "):
			at++ // the list is there already
		case heads:
			added = []string{"", line}
		}
		lines, slots = slices.Insert(lines, at, added...), slices.Insert(slots, at, each(added, slotOf)...)
		at += len(added)
	}
	return lines
}
