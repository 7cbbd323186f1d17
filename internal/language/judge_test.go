package language

import (
	"slices"
	"testing"
)

var names = []string{"Sam Okafor"}

func TestWords(t *testing.T) {
	for want, texts := range map[Confidence][]string{
		Sure: {
			"Is Thursday any good?", "Pizza 🍕?", "明日は来ますか？よろしく", "How are you? Did the parcel come?", "how are you, and when do you land?",
			"Please confirm by Friday.", "let me know which one", "I need your approval to go on.", "We can't start until you choose a colour.",
			"I was wondering if you could speak in May.", "are you free friday", "Red or blue, your call.", "Peux-tu venir demain ?", "?",
			"Let me know if you have any questions. Also, could you sign page 2.", "Let me know if Tuesday works.",
			"Are you available?", "Sam, can you put a meeting in for the four of us.",
		},
		Unsure: {"Could you take a look? No need to reply."},
		None: {
			"", "Thanks!", "Sounds great, see you then.", "Hope you're well?", "Let me know if you have any questions.",
			"Please find the report attached.", "I'll let you know on Friday.", "See https://x.example/a?b=1 for more.",
			`She asked "is it ready?" and I said yes.`, "We won! Can you believe it?!", "Was it worth it? Yes, every penny.",
			"Thanks for letting me know.", "Where is it? Never mind, found it.",
		},
	} {
		for _, text := range texts {
			if got := Judge(names, []Message{{Words: text}})[0]; got.Confidence != want {
				t.Errorf("%q gives %+v, want confidence %d", text, got, want)
			}
		}
	}
}

func TestWhoIsAsked(t *testing.T) {
	others := []string{"Bob Lindt"}
	for _, test := range []struct {
		m    Message
		want Confidence
	}{
		{Message{Words: "Can you come?", Audience: Copied}, None},
		{Message{Words: "Bob, here it is. Sam, can you come?", Audience: Copied, Others: others}, Sure},
		{Message{Words: "Can you come, Sam?", Audience: Copied}, Sure},
		{Message{Words: "Hi Bob,\n\nCan you come?", Others: others}, None},
		{Message{Words: "Hi Bob and Sam,\n\nCan you come?", Others: others}, Sure},
		{Message{Words: "Hi Sammy,\n\nCan you come?"}, Sure},
		{Message{Words: "Can you come?", Audience: Unlisted}, Unsure},
		{Message{Words: "Can you come?", To: make([]string, 40)}, Unsure},
		{Message{Subject: "Lunch on Friday?"}, Sure},
	} {
		if got := Judge(names, []Message{test.m})[0]; got.Confidence != test.want {
			t.Errorf("%+v gives %+v, want confidence %d", test.m, got, test.want)
		}
	}
}

func TestOnlyItsAuthorTakesAnAskBack(t *testing.T) {
	got := Judge(names, []Message{{Author: "a", Words: "Where is it?"}, {Author: "b", Words: "Never mind."}, {Author: "a", Words: "Ignore that."}})
	if got[0].TakenBack != 2 {
		t.Errorf("got %+v", got[0])
	}
}

func TestACorrectionOrAPartTakenBackLeavesTheAsk(t *testing.T) {
	for _, test := range []struct {
		ask, later string
		withdrawn  bool
	}{
		{"Can you send the contract?", "Never mind about the contract, I found it.", true},
		{"Can you send the contract? And which day suits you?", "Never mind about the contract, I found it.", false},
		{"Can you approve the budget?", "Never mind the typo.", false},
		{"Can you approve the budget?", "Please disregard my last email, it had the wrong figures.", false},
	} {
		if got := Judge(names, []Message{{Words: test.ask}, {Words: test.later}})[0]; (got.TakenBack != 0) != test.withdrawn {
			t.Errorf("%q then %q gives %+v", test.ask, test.later, got)
		}
	}
}

func TestSentences(t *testing.T) {
	got := split("Hi Sam,\nDr. Lee can do 9.30 a.m. on the 4th, which was the first slot that\nI could get. ok? see x.example/a?b=1\n- one\n- two", false)
	want := []string{"Hi Sam,", "Dr. Lee can do 9.30 a.m. on the 4th, which was the first slot that\nI could get.", "ok?", "see x.example/a?b=1", "- one", "- two"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAnAskSurvivesThanks(t *testing.T) {
	for ask, thanks := range map[string]string{
		"could you feed the cat?": "thanks!! 🙏", "tu peux passer demain ?": "merci !", "¿me mandas la foto?": "gracias!",
		"kannst du morgen kommen?": "danke dir!", "podes vir amanhã?": "obrigada!", "puoi venire domani?": "grazie mille",
	} {
		if got := Judge(names, []Message{{Words: ask, Chat: true}, {Words: thanks, Chat: true}})[0]; got.Confidence != Sure || got.TakenBack != 0 {
			t.Errorf("%q then %q gives %+v", ask, thanks, got)
		}
	}
}

func TestAnAskInTheSubjectIsExplained(t *testing.T) {
	m := Message{Subject: "Send me the door code"}
	if found, readings := Judge(names, []Message{m})[0], Explain(names, m); found.Confidence != Sure || len(readings) != 1 || readings[0].Sentence != found.Sentence {
		t.Errorf("%+v is explained by %+v", found, readings)
	}
}
