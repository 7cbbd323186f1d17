package mail

import (
	"strings"
	"testing"
)

func TestHistoryPastItsLimitIsOneMessageByNobody(t *testing.T) {
	t.Parallel()
	letters := PastedThread("Yes.\n"+strings.Repeat("-----Original Message-----\n", maxHistory+2)+"From: ana@ruiz.example\nSent: 2 Mar 2026\n\nWell?\n", Whole)
	if len(letters) != 2 || letters[0].From != "" || !strings.HasSuffix(letters[0].Body, "Well?") || letters[1].Body != "Yes." {
		t.Errorf("got %+v", letters)
	}
}
