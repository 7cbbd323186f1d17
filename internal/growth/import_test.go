package growth_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"brainsd/internal/chatfile"
	"brainsd/internal/config"
	"brainsd/internal/source"
	"brainsd/internal/source/chatexport"
	"brainsd/internal/source/slack"
	"brainsd/internal/store"
)

func slackDay(n int) string {
	var posts []string
	for i := range n {
		posts = append(posts, fmt.Sprintf(`{"ts":"%d.000100","user":"U0ANA","text":"<@U0SAM> can you see to room %d?"}`, now.Unix()-int64(n-i), i))
	}
	return "[" + strings.Join(posts, ",") + "]"
}

func importSlack(day string) error {
	files := map[string]string{
		"channels.json": `[{"id":"C0GENERAL","name":"general"}]`, "general/2026-03-02.json": day,
		"users.json": `[{"id":"U0SAM","profile":{"real_name":"Sam Okafor"}},{"id":"U0ANA"}]`,
	}
	return inNewStore(files, func(dir string, s *store.Store, settings *config.Config) error {
		skipped, err := slack.OpenExport(dir).Import(context.Background(), s, settings, func(int, source.Outcome) {})
		return errors.Join(append(skipped, err)...)
	})
}

func importChat(text string) error {
	return inNewStore(map[string]string{"chat.txt": text}, func(dir string, s *store.Store, settings *config.Config) error {
		_, err := chatexport.Importer{Store: s, Settings: settings, Order: chatfile.DayFirst}.Import(context.Background(), filepath.Join(dir, "chat.txt"))
		return err
	})
}

func inNewStore(files map[string]string, work func(dir string, s *store.Store, settings *config.Config) error) error {
	dir, err := os.MkdirTemp("", "growth")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
			return err
		}
	}
	settings, err := config.Parse(filepath.Join(dir, "brainsd.yaml"), []byte("state: state\nme: {names: [Sam Okafor]}\n"))
	if err != nil {
		return err
	}
	s, err := store.Open(context.Background(), settings.State)
	if err != nil {
		return err
	}
	defer s.Close()
	return work(dir, s, settings)
}
