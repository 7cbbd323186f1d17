package slack

import (
	"io"
	"net/http"
	"strings"
	"testing"
)

func TestAnAnswerPastTheLimitIsRefusedByName(t *testing.T) {
	body := `{"ok":true}` + strings.Repeat(" ", 32<<20)
	if err := check(&http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(body))}); err == nil || !strings.Contains(err.Error(), "limit of 32 MB") {
		t.Errorf("got %v", err)
	}
}
