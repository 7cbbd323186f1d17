// Package post sends message text to a server that the user has named.
package post

import (
	"bytes"
	"context"
	"maps"
	"net/http"

	"brainsd/internal/textfile"
)

// ErrTooLarge is the error for an answer that is past the limit.
const ErrTooLarge = textfile.TooLarge(1)

// Mail goes to the address that the user gave, and to no other.
var client = &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

// JSON posts a payload, and returns the answer's status and its body, or [ErrTooLarge]. It follows no redirect.
func JSON(ctx context.Context, address string, header http.Header, payload []byte) (status int, body []byte, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(payload))
	if err != nil {
		return 0, nil, err
	}
	maps.Copy(request.Header, header)
	request.Header.Set("Content-Type", "application/json")
	response, err := client.Do(request)
	if err != nil {
		return 0, nil, err
	}
	defer response.Body.Close()
	body, err = textfile.ReadAll(response.Body, int(ErrTooLarge))
	return response.StatusCode, body, err
}
