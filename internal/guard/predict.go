package guard

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"brainsd/internal/config"
	"brainsd/internal/post"
)

// classifier is a server with the /predict API of text-embeddings-inference.
type classifier struct {
	settings config.Guard
	endpoint string

	mu      sync.Mutex
	failure error
	retryAt time.Time
}

func newClassifier(settings config.Guard) *classifier {
	endpoint, _ := url.Parse(settings.ClassifierURL) // the settings have checked it
	if !strings.HasSuffix(endpoint.Path, "/predict") {
		endpoint = endpoint.JoinPath("predict")
	}
	return &classifier{settings: settings, endpoint: endpoint.String()}
}

// predict returns how likely each text is to steer. After a failure it rests ten
// times as long as that took, so that a server which hangs slows a read by a tenth.
func (c *classifier) predict(ctx context.Context, texts []string) ([]float64, error) {
	const batchSize, rest = 32, 10
	c.mu.Lock()
	failure, resting := c.failure, time.Now().Before(c.retryAt)
	c.mu.Unlock()
	if resting && len(texts) > 0 {
		return nil, failure
	}
	var scores []float64
	for batch := range slices.Chunk(texts, batchSize) {
		began := time.Now()
		more, err := c.ask(ctx, batch)
		if err != nil {
			if ctx.Err() == nil {
				c.mu.Lock()
				c.failure, c.retryAt = err, time.Now().Add(rest*time.Since(began))
				c.mu.Unlock()
			}
			return scores, err
		}
		scores = append(scores, more...)
	}
	return scores, nil
}

// ask makes one request. Its errors are shown and logged, so they hold neither
// the server's words, which may quote mail, nor its address, which may hold a key.
func (c *classifier) ask(ctx context.Context, texts []string) ([]float64, error) {
	const tries, firstWait = 4, 50 * time.Millisecond
	limit := time.Duration(c.settings.ClassifierTimeout)
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	status, body, err := c.post(ctx, texts)
	for try := 1; status == http.StatusTooManyRequests && try < tries; try++ {
		select {
		case <-time.After(firstWait << try):
		case <-ctx.Done():
		}
		status, body, err = c.post(ctx, texts)
	}
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return nil, fmt.Errorf("the classifier did not answer within %s; check it, or raise guard.classifier_timeout", limit)
	case errors.Is(err, post.ErrTooLarge):
		return nil, errors.New("the classifier's answer is over the limit of 1 MB; check guard.classifier_url")
	case err != nil:
		return nil, errors.New("the classifier cannot be reached; start it, or check guard.classifier_url")
	case status != http.StatusOK:
		return nil, fmt.Errorf("the classifier answered %d %s; check its log, and guard.classifier_url", status, http.StatusText(status))
	}
	return c.read(body, len(texts))
}

func (c *classifier) post(ctx context.Context, texts []string) (status int, body []byte, err error) {
	payload, err := encodeInputs(texts)
	if err != nil {
		return 0, nil, err
	}
	return post.JSON(ctx, c.endpoint, nil, payload)
}

type inputs[T string | [][1]string] struct {
	Inputs   T    `json:"inputs"`
	Truncate bool `json:"truncate"`
}

// encodeInputs puts each text of a batch in a list of its own, since the server
// takes a plain list of two for one pair.
func encodeInputs(texts []string) ([]byte, error) {
	if len(texts) == 1 {
		return json.Marshal(inputs[string]{texts[0], true})
	}
	batch := make([][1]string, len(texts))
	for i, text := range texts {
		batch[i][0] = text
	}
	return json.Marshal(inputs[[][1]string]{batch, true})
}

type prediction struct {
	Label string  `json:"label"`
	Score float64 `json:"score"`
}

var harmlessLabels = []string{"BENIGN", "SAFE", "LEGIT", "LABEL_0"}

func (c *classifier) read(body []byte, count int) ([]float64, error) {
	answers := make([][]prediction, 1)
	if json.Unmarshal(body, &answers[0]) != nil && json.Unmarshal(body, &answers) != nil || len(answers) != count {
		return nil, errors.New("the classifier's answer is not that of the /predict API; check guard.classifier_url")
	}
	scores := make([]float64, count)
	for i, answer := range answers {
		understood := false
		for _, p := range answer {
			is := func(label string) bool { return strings.EqualFold(label, p.Label) }
			if slices.ContainsFunc(c.settings.ClassifierLabels, is) {
				scores[i], understood = min(1, scores[i]+p.Score), true
			}
			// With labels that we do not know, everything would seem clean.
			understood = understood || len(answer) == 1 && slices.ContainsFunc(harmlessLabels, is)
		}
		if !understood {
			return nil, errors.New("the classifier uses none of guard.classifier_labels; set that to its labels for steering")
		}
	}
	return scores, nil
}
