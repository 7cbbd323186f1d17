package inbox

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
)

// Where a file is put away.
const (
	done    = "done"
	waiting = "waiting"
	failed  = "failed"
)

var shelves = []string{done, waiting, failed}

const reportSuffix = ".report.txt"

var (
	// temporary matches what editors, browsers and sync tools write on the way to a file.
	temporary = regexp.MustCompile(`(?i)^[.~#]|[~#]$|^(?:thumbs\.db|desktop\.ini|icon\r|4913)$|` +
		`\.(?:tmp|temp|part|partial|crdownload|download|opdownload|filepart|sw[a-px]|bak|lock|crswap|!ut|!sync|sb-[\w-]+)$|___jb_(?:tmp|old)___$`)
	mailName = regexp.MustCompile(`(?i)^mbox$|^_chat\.txt$|\.(?:eml|emlx|msg|mbox)$`)
	textName = regexp.MustCompile(`(?i)\.(?:txt|md)$`)
)

func ignored(name string) bool {
	return temporary.MatchString(name) || strings.HasSuffix(name, reportSuffix)
}

// filesIn returns the files in a folder of the inbox. Of a folder dropped there,
// such as Apple Mail's export, it takes only what is named as mail or a chat.
func filesIn(inbox fs.FS, dir string) (names []string, err error) {
	entries, err := fs.ReadDir(inbox, dir)
	for _, entry := range entries {
		switch name := path.Join(dir, entry.Name()); {
		case ignored(entry.Name()), dir == "." && slices.Contains(shelves, strings.ToLower(name)):
		case entry.IsDir():
			names = append(names, mailIn(inbox, name, false)...)
		default:
			names = append(names, name)
		}
	}
	return names, err
}

func mailIn(files fs.FS, dir string, textToo bool) (names []string) {
	_ = fs.WalkDir(files, dir, func(name string, entry fs.DirEntry, err error) error { // what cannot be listed holds nothing to take
		switch {
		case err != nil || name == dir:
		case ignored(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case !ignored(entry.Name()) && !entry.IsDir() && (mailName.MatchString(entry.Name()) || textToo && textName.MatchString(name)):
			names = append(names, name)
		}
		return nil
	})
	return names
}
