package language

import (
	"testing"
	"time"
)

var wednesday = time.Date(2026, 12, 16, 10, 0, 0, 0, time.UTC)

func TestAPromiseIsDueFromTheDayItWasMade(t *testing.T) {
	for opening, days := range map[string]map[string]string{
		"I'll send it": {
			"by Friday": "2026-12-18", "on Monday": "2026-12-21", "tomorrow": "2026-12-17", "by EOD": "2026-12-16", "EOD Friday": "2026-12-18",
			"by 5pm on Thursday": "2026-12-17", "by 4 January": "2027-01-04", "on Dec 20th": "2026-12-20", "by 2027-02-01": "2027-02-01",
			"on Friday 8 January": "2027-01-08", "on Monday 28th": "2026-12-28", "first thing Monday": "2026-12-21", "next Friday": "2026-12-25",
			"on Wednesday": "2026-12-23", "next week": "2026-12-25", "by the end of the month": "2026-12-31", "by the 3rd": "2027-01-03",
			"in 3 working days": "2026-12-21", "within the hour": "2026-12-16", "by 25/12": "2026-12-25", "by 3/4": "", "with the 3rd draft": "",
			"with the notes from Tuesday": "", "with Monday's minutes": "", "with the invoice dated 3 December": "", "with the agenda for 15 January tomorrow": "2026-12-17",
			"a week from Friday": "2026-12-25", "a week today": "2026-12-23", "shortly": "",
		},
		"Je te l'envoie":         {"d'ici vendredi": "2026-12-18", "après-demain": "2026-12-18", "le 3 janvier": "2027-01-03", "avec le compte rendu de lundi": "", "la semaine prochaine": "2026-12-25"},
		"Te lo envío":            {"el viernes": "2026-12-18", "mañana": "2026-12-17", "esta mañana": "2026-12-16", "antes del 3 de enero": "2027-01-03"},
		"Ich schicke es dir":     {"bis Freitag": "2026-12-18", "morgen": "2026-12-17", "bis zum 3.1": "2027-01-03", "am 30.12. mit der Post": "2026-12-30", "mit der Rechnung vom 3. Januar": "", "nächste Woche": "2026-12-25"},
		"Eu envio para você":     {"até sexta": "2026-12-18", "amanhã": "2026-12-17", "na segunda-feira": "2026-12-21", "até 3/1": "2027-01-03"},
		"Te lo mando senz'altro": {"entro venerdì": "2026-12-18", "domani": "2026-12-17", "tra due giorni": "2026-12-18", "entro fine mese": "2026-12-31"},
	} {
		for when, want := range days {
			found := Promises(names, Message{Words: opening + " " + when + ".", Written: wednesday, Known: true})
			got := "no promise"
			if len(found) == 1 && found[0].Due.IsZero() {
				got = ""
			} else if len(found) == 1 {
				got = found[0].Due.Format(time.DateOnly)
			}
			if got != want {
				t.Errorf("%s %s: got %q from %+v, want %q", opening, when, got, found, want)
			}
		}
	}
}

func TestTheDayIsTheReadersOwn(t *testing.T) {
	late := time.Date(2026, 12, 16, 23, 30, 0, 0, time.FixedZone("west", -8*60*60))
	if got := Promises(names, Message{Words: "I'll send it tomorrow.", Written: late}); len(got) != 1 || got[0].Due.Format(time.DateOnly) != "2026-12-17" {
		t.Errorf("got %+v", got)
	}
}

func TestOnlyALimitOrANearRequestIsADeadline(t *testing.T) {
	for words, want := range map[string]bool{
		"Please confirm by Friday.": true, "Can you send it today?": true, "Are you free tomorrow?": true,
		"How did the interview go today?": false, "Thanks for your time today, can you send me the slides?": false, "Can you send Friday's slides?": false,
	} {
		if got := Judge(names, []Message{{Words: words, Written: wednesday}})[0]; got.Confidence != Sure || got.Due.IsZero() == want {
			t.Errorf("%q gives %+v", words, got)
		}
	}
}
