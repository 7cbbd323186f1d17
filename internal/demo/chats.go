package demo

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const chatsFolder = "chats"

type said struct {
	minutesAgo int
	line       string
}

// chats is one direct ask, one mention among much else, and one chat that is settled.
var chats = map[string][]said{
	"Lena Brandt": {
		{1500, "Sam Okafor: Good to see you both on Sunday"},
		{190, "Lena Brandt: Likewise!"},
		{188, "Lena Brandt: Could you lend us the ladder this weekend?"},
	},
	"Allotment Committee": {
		{9000, `Ravi Menon created group "Allotment Committee"`},
		{400, "Sam Okafor: The water is back on"},
		{130, "Ravi Menon: Who left the gate open?"},
		{125, "Greta Holm: Ravi, did you order the bark?"},
		{95, "Greta Holm: @Sam Okafor can you bring the shed key on Saturday?"},
	},
	"Jonas Weber": {
		{700, "Jonas Weber: Does 7 work for dinner?"},
		{650, "Sam Okafor: 7 is good"},
		{640, "Jonas Weber: perfect 🙌"},
	},
}

// writeChats writes them as Android exports them.
func writeChats(dir string, now time.Time) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	for name, lines := range chats {
		var text strings.Builder
		for _, s := range lines {
			fmt.Fprintf(&text, "%s - %s\n", now.Add(-time.Duration(s.minutesAgo)*time.Minute).Format("2006-01-02, 15:04"), s.line)
		}
		if err := os.WriteFile(filepath.Join(dir, "WhatsApp Chat with "+name+".txt"), []byte(text.String()), 0o600); err != nil {
			return err
		}
	}
	return nil
}
