package post

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestAnEndlessAnswerIsRefused(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		for err := error(nil); err == nil; {
			_, err = w.Write(make([]byte, 64<<10))
		}
	}))
	defer server.Close()
	if _, _, err := JSON(t.Context(), server.URL, nil, nil); !errors.Is(err, ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}
