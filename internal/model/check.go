package model

import (
	"encoding/json"
	"errors"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"brainsd/internal/guard"
	"brainsd/internal/message"
	"brainsd/internal/vault"
)

var (
	errForm  = errors.New("the model's answer was not the JSON that was asked for; try a model that can follow a schema")
	errQuote = errors.New("the model quoted words that are not in the message, so that answer was discarded")
	errProse = errors.New("the model wrote a sentence with something that the message does not have, so that sentence was discarded")
)

// decode takes nothing but one object of the expected form.
func decode[T any](answer string) (value T, err error) {
	decoder := json.NewDecoder(strings.NewReader(answer))
	decoder.DisallowUnknownFields()
	if decoder.Decode(&value) != nil || decoder.More() {
		return value, errForm
	}
	return value, nil
}

func encode[T any](value T) string {
	data, _ := json.Marshal(value) // it is only strings
	return string(data)
}

// quoted returns a quote as its source has it, or nothing if it is not there or is no more than a scrap.
func quoted(source message.Cleared, quote string) message.Cleared {
	const shortest = 8 // bytes
	quote = message.OneLine(quote)
	if len(quote) < shortest && quote != message.OneLine(source.String()) {
		return message.Cleared{}
	}
	return source.Excerpt(quote)
}

var figure = regexp.MustCompile(`\d+`)

// ownSentence returns what the model wrote, or nothing if it is too long, would steer a reader, or has
// a link, an address or a figure that was not given. Its words are outside text like any other.
func ownSentence(text, given string) message.Cleared {
	const longest = 240 // characters
	text = message.OneLine(text)
	if utf8.RuneCountInString(text) > longest || vault.Links(text) != nil || vault.Addresses(text) != nil || guard.Steers(text) ||
		strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) || message.Invisible(r) }) {
		return message.Cleared{}
	}
	figures := map[string]bool{}
	for _, n := range figure.FindAllString(given, -1) {
		figures[n] = true
	}
	for _, n := range figure.FindAllString(text, -1) {
		if !figures[n] {
			return message.Cleared{}
		}
	}
	return guard.Clear(text)
}
