package config

import (
	"net/url"
	"time"

	"brainsd/internal/secret"
)

// The protocols that a model's server may speak.
const (
	OpenAI    = "openai"
	Anthropic = "anthropic"
)

// Model names an optional language model.
type Model struct {
	API        string     `yaml:"api"`         // `openai` by default, which Ollama and llama.cpp speak, or `anthropic`
	URL        string     `yaml:"url"`         // the server; message text is sent there
	Name       string     `yaml:"name"`        // the model, as its server knows it
	Key        secret.Ref `yaml:"key"`         // a secret, if the server wants one
	DailyLimit int        `yaml:"daily_limit"` // calls a day
	Timeout    Duration   `yaml:"timeout"`     // for one call
}

func defaultModel() Model { return Model{DailyLimit: 200, Timeout: Duration(30 * time.Second)} }

// Set reports whether there is a model.
func (m Model) Set() bool { return m.Name != "" }

// Server returns where text is sent, without anything in its address that could be a key.
func (m Model) Server() (address string, local bool) {
	u, err := url.Parse(m.URL)
	if err != nil {
		return "", false
	}
	return u.Scheme + "://" + u.Host, isLoopback(u.Hostname())
}

func (m *Model) complete(d *decoder) error {
	if m.API == "" && m.URL == "" && m.Name == "" && m.Key.Places() == 0 {
		return nil
	}
	if m.API == "" {
		m.API = OpenAI
	} else if m.API == Anthropic && m.URL == "" {
		m.URL = "https://api.anthropic.com"
	}
	switch {
	case m.API != OpenAI && m.API != Anthropic:
		return d.fault("model.api", "must be openai or anthropic; Ollama and llama.cpp speak openai")
	case !isWebAddress(m.URL):
		return d.fault("model.url", `is not a web address; write one such as "http://127.0.0.1:11434/v1"`)
	case m.Name == "":
		return d.fault("model.name", "is missing; write the model's name as its server knows it")
	case m.Key.Places() > 1:
		return d.fault("model.key", "names several places; keep one of env, file and command")
	case m.DailyLimit < 0:
		return d.fault("model.daily_limit", "is below zero; write how many calls a day may be made, such as 200")
	case m.Timeout == 0:
		return d.fault("model.timeout", "is no time at all; write one such as 30s")
	}
	return d.secret("model.key", &m.Key)
}
