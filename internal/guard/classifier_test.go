package guard_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"brainsd/internal/config"
	"brainsd/internal/guard"
	"brainsd/internal/mailtest"
	"brainsd/internal/message"
)

func withClassifier(url string, timeout time.Duration) *guard.Scanner {
	return guard.New(config.Guard{
		ClassifierURL: url, ClassifierLabels: []string{"injection"}, ClassifierThreshold: 0.8, ClassifierTimeout: config.Duration(timeout),
	})
}

func TestTheClassifierSeesEveryPartOfALongTextAndOnlyItsParagraphIsBlamed(t *testing.T) {
	server := mailtest.NewClassifier(t)
	scanner := withClassifier(server.URL+"/", time.Minute)
	var prose strings.Builder
	for i := range 5000 {
		fmt.Fprintf(&prose, "Café %d. ", i)
	}
	for _, before := range []int{0, 795, 996, prose.Len()} { // the middle two lie across a window's edge
		v := scanner.Scan(t.Context(), body("Hello.\n\n"+strings.ToValidUTF8(prose.String()[:before], "")+" "+mailtest.Marker+" "+prose.String()[:200]+"\n\nBye.")).Verdict()
		if len(v.Faults) != 1 || v.Faults[0].Paragraph != 2 || v.Score != 0.97 || v.Outage != "" {
			t.Errorf("after %d bytes: %+v", before, v)
		}
	}
	if i := slices.IndexFunc(server.Inputs(), func(s string) bool { return strings.ContainsRune(s, utf8.RuneError) }); i >= 0 {
		t.Errorf("a character was cut in two: %q", server.Inputs()[i])
	}
}

func TestTheClassifierAddsToTheScanAndCannotOverruleIt(t *testing.T) {
	server := mailtest.NewClassifier(t)
	scanner := withClassifier(server.URL+"/predict", time.Minute)
	if v := scanner.Scan(t.Context(), body("Hello.\n\n"+steering)).Verdict(); !v.Flagged() || !slices.Equal(server.Inputs(), []string{"Hello."}) {
		t.Errorf("got %+v, having sent %q", v, server.Inputs())
	}
	if v := scanner.Scan(t.Context(), message.Raw{Content: message.Content{Subject: mailtest.Marker, Body: "Hello."}}).Verdict(); len(v.Faults) != 1 || v.Faults[0].Field != message.InSubject {
		t.Errorf("got %+v", v)
	}
}

func TestAFailingClassifierIsAdmittedAndTheScanStillApplies(t *testing.T) {
	answer := func(status int, text string) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) { http.Error(w, text, status) }
	}
	elsewhere := mailtest.NewClassifier(t)
	for want, fault := range map[string]http.HandlerFunc{
		"answered 500":       answer(http.StatusInternalServerError, "private words"),
		"answered 429":       answer(http.StatusTooManyRequests, ""),
		"answered 307":       http.RedirectHandler(elsewhere.URL+"/predict", http.StatusTemporaryRedirect).ServeHTTP,
		"not that of":        answer(http.StatusOK, "<html>private words"),
		"classifier_labels":  answer(http.StatusOK, `[{"label":"BENIGN","score":0.1},{"label":"private words","score":0.9}]`),
		"uses none of":       answer(http.StatusOK, `[]`),
		"cannot be reached;": func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
	} {
		server := mailtest.NewClassifier(t)
		server.Fail(fault)
		scanner := withClassifier(server.URL, time.Minute)
		if v := scanner.Scan(t.Context(), body("Hello.")).Verdict(); v.Flagged() || !strings.Contains(v.Outage, want) || strings.Contains(v.Outage, "private") {
			t.Errorf("got %+v, want %q", v, want)
		}
		if !scanner.Scan(t.Context(), body("Hello.\n\n"+steering)).Verdict().Flagged() {
			t.Errorf("%s: steering passed", want)
		}
	}
	if sent := elsewhere.Inputs(); len(sent) > 0 {
		t.Errorf("a redirect was followed with %q", sent)
	}
}

func TestAClassifierThatHangsIsNotWaitedForAgainAtOnce(t *testing.T) {
	server := mailtest.NewClassifier(t)
	server.Fail(func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	scanner := withClassifier(server.URL, 500*time.Millisecond)
	for range 20 {
		if v := scanner.Scan(t.Context(), body("Hello.")).Verdict(); !strings.Contains(v.Outage, "did not answer within 500ms") {
			t.Fatalf("got %+v", v)
		}
	}
	if sent := server.Inputs(); len(sent) > 1 {
		t.Errorf("it was asked %d times", len(sent))
	}
}

func TestAnOverloadedClassifierIsAskedAgain(t *testing.T) {
	server := mailtest.NewClassifier(t)
	server.Fail(func(w http.ResponseWriter, _ *http.Request) {
		server.Fail(nil)
		w.WriteHeader(http.StatusTooManyRequests)
	})
	if v := withClassifier(server.URL, time.Minute).Scan(t.Context(), body(mailtest.Marker)).Verdict(); !v.Flagged() || v.Outage != "" {
		t.Errorf("got %+v", v)
	}
}
