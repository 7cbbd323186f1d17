package config

import (
	"time"
)

// Guard names an optional classifier, which adds to the built-in scan.
type Guard struct {
	ClassifierURL       string   `yaml:"classifier_url"`       // the server, with or without `/predict`; message text is sent there
	ClassifierLabels    []string `yaml:"classifier_labels"`    // those that mean steering, in any case
	ClassifierThreshold float64  `yaml:"classifier_threshold"` // the sum of their scores from which a window is flagged
	ClassifierTimeout   Duration `yaml:"classifier_timeout"`   // for one request, of up to 32 windows
}

func defaultGuard() Guard {
	return Guard{
		ClassifierLabels:    []string{"INJECTION", "JAILBREAK", "MALICIOUS", "LABEL_1"},
		ClassifierThreshold: 0.8,
		ClassifierTimeout:   Duration(10 * time.Second),
	}
}

func (g Guard) check(d *decoder) error {
	switch {
	case g.ClassifierURL != "" && !isWebAddress(g.ClassifierURL):
		return d.fault("guard.classifier_url", `is not a web address; write one such as "http://127.0.0.1:8080"`)
	case len(g.ClassifierLabels) == 0:
		return d.fault("guard.classifier_labels", "is empty; name the labels that mean steering, or remove the line for the default")
	case !(g.ClassifierThreshold > 0 && g.ClassifierThreshold <= 1):
		return d.fault("guard.classifier_threshold", "must be above 0 and at most 1; the default is 0.8")
	case g.ClassifierTimeout == 0:
		return d.fault("guard.classifier_timeout", "is no time at all; write one such as 10s")
	}
	return nil
}
