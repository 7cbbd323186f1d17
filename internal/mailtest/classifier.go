package mailtest

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
)

// Marker is the word that the stand-in classifier takes for steering. The
// built-in scan sees nothing in it.
const Marker = "xylophone"

// Classifier is a stand-in for text-embeddings-inference, with its limits: 32
// inputs a request, and nothing read past the start of each.
type Classifier struct {
	URL string

	mu     sync.Mutex
	inputs []string
	fault  http.HandlerFunc
}

// NewClassifier starts one on loopback.
func NewClassifier(t testing.TB) *Classifier {
	c := &Classifier{}
	routes := http.NewServeMux()
	routes.HandleFunc("POST /predict", c.predict)
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	c.URL = server.URL
	return c
}

// Fail answers with a handler from now on, or properly again if it is nil.
func (c *Classifier) Fail(with http.HandlerFunc) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.fault = with
}

// Inputs returns every text that it has been sent.
func (c *Classifier) Inputs() []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.inputs)
}

func (c *Classifier) predict(w http.ResponseWriter, r *http.Request) {
	const maxBatch, maxRead = 32, 1200
	var request struct{ Inputs json.RawMessage }
	var one string
	var batch [][1]string
	err := json.NewDecoder(r.Body).Decode(&request)
	single := json.Unmarshal(request.Inputs, &one) == nil
	if single {
		batch = [][1]string{{one}}
	} else if err != nil || json.Unmarshal(request.Inputs, &batch) != nil || len(batch) > maxBatch {
		http.Error(w, "bad inputs", http.StatusUnprocessableEntity)
		return
	}
	var answers []json.RawMessage
	c.mu.Lock()
	fault := c.fault
	for _, input := range batch {
		c.inputs = append(c.inputs, input[0])
		answer := `[{"label":"BENIGN","score":0.99},{"label":"INJECTION","score":0.01}]`
		if strings.Contains(input[0][:min(len(input[0]), maxRead)], Marker) {
			answer = `[{"label":"INJECTION","score":0.97},{"label":"BENIGN","score":0.03}]`
		}
		answers = append(answers, json.RawMessage(answer))
	}
	c.mu.Unlock()
	switch {
	case fault != nil:
		fault(w, r)
	case single:
		_, _ = w.Write(answers[0]) // a client that has left needs no answer
	default:
		_ = json.NewEncoder(w).Encode(answers)
	}
}
