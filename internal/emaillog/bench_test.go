package emaillog

import (
	"fmt"
	"testing"

	"brainsd/internal/entities"
)

// BenchmarkLog reads 10,000 entity files and a new thread of 20 messages, and writes the result.
func BenchmarkLog(b *testing.B) {
	const files, messages = 10_000, 20
	w := newWorld(b)
	given := []string{"Ana", "Bruno", "Chidi", "Dara", "Elif", "Farid", "Greta", "Hiro", "Imogen", "Jonas"}
	name := func(i int) string {
		return fmt.Sprintf("%s V%c%c%cberg", given[i%len(given)], 'a'+i%26, 'a'+i/26%26, 'a'+i/26/26)
	}
	for i := range files {
		w.track(entities.Person, name(i), fmt.Sprintf("p%d@many.example", i))
	}
	for run := 0; b.Loop(); run++ {
		var all []string
		for i := range messages {
			all = append(all, plain(fmt.Sprintf("p%d@many.example", i), fmt.Sprintf("2026-09-%02d", i+1), fmt.Sprint("Re: Lot ", run), fmt.Sprintf(
				"Hi Sam,\n\nThank you for the call about lot %d. %s agreed to %d,000 for the first year, and wants to see\n"+
					"the survey before anything is signed. I will send the draft by Friday. Has Larkspur answered?\n\nBest,\n%s", run, name(i*400+run), i+1, name(i))))
		}
		if r := w.log(thread(all...)); r.Outcome != Logged || len(r.Mentions) < messages {
			b.Fatal(printed(r))
		}
	}
}
