package chatfile

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"
)

var now = time.Date(2026, 10, 5, 12, 0, 0, 0, time.UTC)

func lines(c Chat) string {
	var all []string
	for _, m := range c.Messages {
		all = append(all, fmt.Sprintf("%s|%s|%s", m.Author, m.Form, m.Text))
	}
	return strings.Join(all, "; ")
}

func TestEveryFormOfStampGivesOneTime(t *testing.T) {
	for _, stamp := range []string{
		"6/23/26, 1:55 PM - ", "6/23/26, 1:55\u202fpm - ", "23/06/2026, 13:55 - ", "23/6/26 13:55 - ", "23.06.26, 13:55 - ", "23-06-2026 13.55 - ",
		"2026-06-23, 13:55 - ", "2026/6/23 1:55 p.\u00a0m. - ", "23/06/2026 à 13:55 - ", "23.06.26, 1:55 nachm. - ", "6/23/26, 13:55 PM - ", "23/06/2026 1:55 da tarde - ",
		"[23.06.26, 13:55:00] ", "\ufeff\u200e[23/06/2026 1:55:00\u202fPM] ", "[\ufeff2026-06-23 13.55.00] ", "[23. 6. 2026 13:55] ",
	} {
		chat, err := Parse(stamp+"Ana Ruiz: hi: there\r\nand more\r\n", "", now)
		if !Looks(stamp+"x") || err != nil || lines(chat) != "Ana Ruiz||hi: there\nand more" || !chat.Messages[0].Time.Equal(time.Date(2026, 6, 23, 13, 55, 0, 0, time.UTC)) {
			t.Errorf("%q gives %+v, %v", stamp, chat, err)
		}
	}
}

func TestTheOrderOfDatesIsNeverGuessed(t *testing.T) {
	for dates, want := range map[string]string{
		"3/4/26 13/4/26":    "2026-04-03",
		"3/4/26 3/14/26":    "2026-03-04",
		"5/3/26 2/4/26":     "2026-03-05", // May would come before February
		"2/11/26":           "2026-02-11", // November has not come
		"4/4/26":            "2026-04-04",
		"24/09/20 24/09/22": "ask",
		"26/09/28 26/09/30": "2026-09-28",
		"31/02/26":          "error",
		"12/28/26":          "error",
		"3/4/26":            "ask",
		"03.04.26 05.04.26": "ask",
		"13/13/26":          "error",
	} {
		var text string
		for date := range strings.FieldsSeq(dates) {
			text += date + ", 10:00 - Ana: hi\n"
		}
		got := "error"
		if chat, err := Parse(text, "", now); err == nil {
			got = chat.Messages[0].Time.Format(time.DateOnly)
		} else if errors.As(err, &Unsettled{}) {
			got = "ask"
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", dates, got, want)
		}
	}
	if chat, err := Parse("3/4/26, 10:00 - Ana: hi", MonthFirst, now); err != nil || chat.Messages[0].Time.Month() != time.March {
		t.Error(chat, err)
	}
}

func TestWhatsAppsOwnWordsAreNobodys(t *testing.T) {
	for _, c := range []struct {
		stamp, lines, want, group string
	}{
		{"23/06/26, 10:00 - ", `Messages and calls are end-to-end encrypted.¶Ana: <Media omitted>¶Ana: IMG-1.jpg (file attached)` + "\nIs it this one?" +
			`¶~ Bo: PTT-1.opus (file attached)¶Ana: This message was deleted¶Ana: I left¶Ana: Friday? <This message was edited>¶Ana: Missed voice call`,
			"Ana|media|; Ana|media|Is it this one?; Bo|voice|; Ana||I left; Ana||Friday?", ""},
		{"23/06/26, 10:00 - ", `Ana created group "Plot 9: beans"¶Bo changed the subject from "Plot 9: beans" to "Plot 9: peas"¶Ana: POLL:` + "\nBest day\nOPTION: Monday (2 votes)",
			"Ana|poll|Best day\n- Monday", "Plot 9: peas"},
		{"23/06/26, 10:00 - ", `Ana a créé le groupe « Jardin »¶Ana: <Médias omis>¶Ana: Ce message a été supprimé`, "Ana|media|", "Jardin"},
		{"[23/06/26, 10:00:00] ", "Ana: \u200eMessages and calls are end-to-end encrypted.¶Ana: Is it this one? \u200eimage omitted¶Ana: \u200eaudio omitted¶" +
			"Bo: \u200eYou deleted this message.¶Ana: \u200eWaiting for this message. This may take a while.",
			"Ana|media|Is it this one?; Ana|voice|; Ana|sealed|", ""},
		{"[23/06/26, 10:00:00] ", "Huerto: \u200eLos mensajes están cifrados de extremo a extremo.¶Huerto: \u200eAna te añadió¶Huerto: \u200eAlgo nuevo¶Ana: \u200e<adjunto: 1-PHOTO.jpg>",
			"Ana|media|", "Huerto"},
	} {
		chat, err := Parse(c.stamp+strings.ReplaceAll(c.lines, "¶", "\n"+c.stamp), "", now)
		if err != nil || lines(chat) != c.want || chat.Group != (c.group != "") || chat.Title != c.group {
			t.Errorf("%q:\n got %q, group %v %q, %v\nwant %q", c.lines, lines(chat), chat.Group, chat.Title, err, c.want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("[23.06.26, 13:55:00] Ana: \u200e<Anhang: a.opus>\n23/6/26, 1:55 PM - ~ Bo: hi\nthere\n[24.06.26, 01:02:03] Bo created group \"x\"")
	f.Fuzz(func(t *testing.T, text string) {
		chat, _ := Parse(text, "", now)
		for _, m := range chat.Messages {
			if m.Author == "" || m.Time.IsZero() {
				t.Fatalf("%+v", m)
			}
		}
	})
}
