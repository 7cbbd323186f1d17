package mail

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func TestMbox(t *testing.T) {
	long := strings.Repeat("x", 200_000)
	file := "From 1789@xxx Mon Mar 02 09:14:00 +0000 2026\nSubject: a\n\n>From the top\n>>From deeper\n\nFrom here on: unescaped\n" +
		"From me Mon Mar  2 09:14:00 2026\nwas what it said\n\n" +
		"From - Tue Mar  3 09:14:00 2026\nSubject: b\n\n" + long + "\n" +
		"From \nSubject: c\n\nno final line end"
	want := []string{
		"From the top\n>From deeper\n\nFrom here on: unescaped\nFrom me Mon Mar  2 09:14:00 2026\nwas what it said", long, "no final line end",
	}
	for _, ending := range []string{"\n", "\r\n"} {
		var got []string
		var days []int
		for entry, err := range Mbox(strings.NewReader(strings.ReplaceAll(file, "\n", ending))) {
			if err != nil {
				t.Fatal(err)
			}
			got, days = append(got, read(string(entry.Data)).Body), append(days, entry.Arrived.Day())
		}
		if !slices.Equal(got, want) || !slices.Equal(days[:2], []int{2, 3}) {
			t.Errorf("with %q: got %.100q on days %v", ending, got, days)
		}
	}
}

func TestMboxReportsAReadErrorRatherThanHalfAMessage(t *testing.T) {
	broken := errors.New("bad sector")
	var errs []error
	for _, err := range Mbox(io.MultiReader(strings.NewReader("From - \nSubject: a\n\nhalf"), iotest.ErrReader(broken))) {
		errs = append(errs, err)
	}
	if len(errs) != 1 || !errors.Is(errs[0], broken) {
		t.Errorf("got %v", errs)
	}
}
