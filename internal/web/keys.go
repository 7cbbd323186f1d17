package web

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"brainsd/internal/config"
	"brainsd/internal/store"
)

const (
	tokenFile   = "board-token"
	shortestKey = 16 // characters
)

// pass is a kind of secret that lets a browser in.
type pass struct {
	name string
	life time.Duration
}

var (
	link    = pass{"link", 10 * time.Minute}
	session = pass{"session", 365 * 24 * time.Hour}
)

// keys is the token, and the passes that are made with it. Agents hold the token, and the pages release and
// approve, so the token itself is never a pass. A new token voids every pass.
type keys struct {
	store *store.Store
	state string
}

// token is read afresh each time, so that deleting its file takes effect at once.
func (k keys) token() (string, error) {
	path := filepath.Join(k.state, tokenFile)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		if err = createToken(path); err == nil {
			data, err = os.ReadFile(path)
		}
	}
	token := strings.TrimSpace(strings.TrimPrefix(string(data), "\ufeff"))
	if err != nil {
		return "", fmt.Errorf("the board's token: %w; check the state folder's permissions", err)
	} else if len(token) < shortestKey {
		return "", fmt.Errorf("%s is too short to be safe; delete it, and a new one is made", path)
	}
	return token, nil
}

// createToken links a whole file into place, so that of two processes one wins, and neither reads half.
func createToken(path string) error {
	file, err := os.CreateTemp(filepath.Dir(path), "."+tokenFile)
	if err != nil {
		return err
	}
	defer os.RemoveAll(file.Name())
	_, err = file.WriteString(rand.Text() + rand.Text() + "\n")
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		err = os.Link(file.Name(), path)
	}
	if errors.Is(err, fs.ErrExist) {
		return nil
	}
	return err
}

func (k keys) digest(p pass, secret string) ([]byte, error) {
	token, err := k.token()
	sum := hmac.New(sha256.New, []byte(token))
	sum.Write([]byte(p.name + "\x00" + secret))
	return sum.Sum(nil), err
}

func (k keys) issue(ctx context.Context, p pass) (string, error) {
	secret := rand.Text()
	digest, err := k.digest(p, secret)
	if err != nil {
		return "", err
	}
	return secret, k.store.Update(ctx, func(tx *store.Tx) error { return tx.AddPass(digest, time.Now(), time.Now().Add(p.life)) })
}

// admits reports whether a secret is a good pass. A link is used up by that.
func (k keys) admits(ctx context.Context, p pass, secret string) (good bool, err error) {
	digest, err := k.digest(p, secret)
	if err != nil {
		return false, err
	}
	good, err = store.Get(ctx, k.store, func(tx *store.Tx) (bool, error) { return tx.HasPass(digest, time.Now()) })
	if good && p == link {
		err = k.store.Update(ctx, func(tx *store.Tx) (err error) {
			good, err = tx.UsePass(digest, time.Now())
			return err
		})
	}
	return good && err == nil, err
}

// Link returns a one-time link that signs a browser in to the board at an address.
func Link(ctx context.Context, s *store.Store, settings *config.Config, address string) (string, error) {
	secret, err := keys{s, settings.State}.issue(ctx, link)
	return address + "/enter/" + secret, err
}
