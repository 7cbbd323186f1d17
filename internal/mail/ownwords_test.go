package mail

import (
	"strings"
	"testing"
)

func TestOwnWords(t *testing.T) {
	for name, test := range map[string]struct{ body, want string }{
		"a wrapped attribution":       {"Yes.\n\nOn Mon, 2 Mar 2026 at 09:14, Ana Ruiz <ana@ruiz.example>\nwrote:\n\n> Coming?", "Yes."},
		"history with no marks":       {"Yes.\n\nAm 02.03.2026 um 09:14 schrieb Ana Ruiz:\nKommst du?", "Yes."},
		"an attribution with no date": {"Yes.\n\nAna <ana@ruiz.example> wrote:\n\nComing?", "Yes."},
		"inline replies":              {"Ana wrote:\n> Monday?\nNo.\n> Tuesday?\nYes, at ten?", "No.\n\nYes, at ten?"},
		"an Outlook block":            {"Yes.\n\nFrom: Ana Ruiz\nSent: Monday\nTo: Sam\n\nComing?", "Yes."},
		"a forward":                   {"FYI\n\n---------- Forwarded message ---------\nFrom: Ana\n\nComing?", "FYI"},
		"words below a forward":       {"Begin forwarded message:\n\n> Coming?\n\nCan you go?", "Can you go?"},
		"a help desk's marker":        {"## Please reply above this line ##\n\nWhich size?", "Which size?"},
		"a marked signature":          {"Done.\n-- \nAna\nGot a project?", "Done."},
		"a sign-off":                  {"Done.\n\nKind regards,\nAna Ruiz\nReady to grow?", "Done."},
		"a postscript":                {"Done.\n\nBest,\nAna\n\nP.S. Lunch?", "Done.\n\nP.S. Lunch?"},
		"thanks as an opening":        {"Hi Sam,\nThanks!\nCan you also send the map?", "Hi Sam,\nThanks!\nCan you also send the map?"},
		"a legal footer":              {"Done.\n\nIf you received this message in\nerror, please let us know.", "Done."},
		"a phone's tag line":          {"Lunch?\n\nSent from my phone", "Lunch?"},
		"a French header block":       {"Oui.\n\nDe : Bo Lindt\nEnvoyé : lundi 2 mars 2026 09:14\nÀ : Ana\nObjet : Dîner\n\nTu viens ?", "Oui."},
		"a Spanish attribution":       {"Sí.\n\nEl lun, 2 mar 2026 a las 9:14, Bo (<bo@lindt.example>) escribió:\n¿Vienes?", "Sí."},
		"a German sign-off":           {"Das passt so.\n\nMit freundlichen Grüßen\nAna Ruiz\nSchon gewusst?", "Das passt so."},
		"an Italian legal footer":     {"Va bene.\n\nSe ha ricevuto questo messaggio per errore, ci avvisi.", "Va bene."},
		"a Portuguese tag line":       {"Almoço?\n\nEnviado do meu telemóvel", "Almoço?"},
		"a name with no sign-off":     {"That is done.\n\nAna Ruiz\nNeed a designer?", "That is done."},
		"an afterthought":             {"That is done.\n\nBest,\nAna\n\nOh, and is Bo coming?", "That is done.\n\nOh, and is Bo coming?"},
		"prose like a header":         {"From: the station, turn left.\nOn Monday I wrote to Bo.\nOK?", "From: the station, turn left.\nOn Monday I wrote to Bo.\nOK?"},
	} {
		if got := OwnWords(test.body, "Ana Ruiz"); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestMyQuestionIsNotTheirsWhenTheyAnswerBetweenItsLines(t *testing.T) {
	const mine = "Two things. Is the room booked? Who brings the keys?"
	for reply, want := range map[string]bool{
		"Is the room booked? Yes.\nWho brings the keys? I do.": false,
		"Yes. Who brings the keys?":                            true,
	} {
		if got := WithoutEchoes(reply, mine); strings.Contains(got, "?") != want {
			t.Errorf("%q gives %q", reply, got)
		}
	}
}
