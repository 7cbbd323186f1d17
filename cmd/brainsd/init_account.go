package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"slices"
	"strconv"
	"strings"

	"brainsd/internal/config"
	"brainsd/internal/mail"
	"brainsd/internal/message"
	"brainsd/internal/phrase"
	"brainsd/internal/secret"
	"brainsd/internal/setup"
	"brainsd/internal/source"
	"brainsd/internal/source/imap"
)

// askAccount asks again for whatever the login shows to be wrong.
func (in *interview) askAccount(ctx context.Context) error {
	var address string
	err := in.ask(question{prompt: "Your mail address", flag: "--address", given: &in.address, take: func(answer string) error {
		if _, address = mail.SplitSender(answer); !strings.Contains(address, "@") {
			return errors.New("that is no address; write one such as sam@okafor.example")
		}
		return nil
	}})
	in.plan.User = cmp.Or(in.user, address)
	if err == nil && in.host == "" {
		provider := setup.FindProvider(ctx, address, net.DefaultResolver.LookupMX)
		if in.host = provider.Host; provider.Host != "" {
			in.say(plain, "That is at %s.", provider.Name)
		}
	}
	var survey imap.Survey
	for newServer := true; err == nil; {
		if newServer {
			err = in.askServer(address)
		}
		if err == nil {
			err = in.askCredential(ctx, newServer)
		}
		if errors.Is(err, errOtherServer) {
			newServer, err = true, in.askUser()
			continue
		} else if err != nil {
			break
		}
		var failure error
		if survey, failure = in.survey(ctx); failure == nil {
			return in.askIdentity(ctx, address, survey)
		} else if in.yes || ctx.Err() != nil {
			return cmp.Or(ctx.Err(), fmt.Errorf("%w. Nothing was written", errors.New(plainly(failure))))
		}
		in.say(warning, "! %s.", phrase.Sentence(plainly(failure)))
		if newServer = !source.Refused(failure); !newServer {
			in.plan.Password = ""
		}
	}
	return err
}

// plainly names the answers and flags of init in place of the keys of a file that is not there yet.
func plainly(err error) string {
	return strings.NewReplacer("`user:`", "the login", "`host:`", "the server", "`port:`", "the port", "`security:`", "its protection", "`ca_file:`", "--ca-file",
		"set `security: starttls`", "choose starttls", "`security: tls`", "tls", "; it will be tried again, and if this lasts,", ";").Replace(err.Error())
}

func (in *interview) askServer(address string) error {
	_, domain, _ := strings.Cut(address, "@")
	byFlag, last := in.host != "", cmp.Or(in.plan.Host, "imap."+domain)
	if in.plan.Port != 0 {
		last = net.JoinHostPort(last, strconv.Itoa(in.plan.Port))
	}
	err := in.ask(question{prompt: "Its IMAP server, with :PORT unless that is 993", flag: "--host", given: &in.host, usual: last, take: func(answer string) (err error) {
		host, port, noPort := net.SplitHostPort(answer)
		if in.plan.Host, in.plan.Port, in.plan.Security = answer, in.port, ""; noPort == nil {
			if in.plan.Port, err = strconv.Atoi(port); err != nil {
				return errors.New("the port is no number; write the server as imap.okafor.example:143")
			}
			in.plan.Host = host
		}
		if _, err = in.plan.Settings(); err != nil {
			return errors.New("that is no server; write one such as imap.okafor.example, or imap.okafor.example:143")
		}
		return nil
	}})
	if in.port = 0; err != nil || in.security == "" && (in.plan.Port == 0 || in.plan.Port == 993) {
		return err
	}
	usual := config.StartTLS
	if in.plan.Port != 143 && in.plan.Port != 1143 && byFlag {
		usual = config.TLS
	}
	return in.ask(question{prompt: "Its protection: tls, starttls or none", flag: "--security", given: &in.security, usual: usual, take: func(answer string) error {
		in.plan.Security = strings.ToLower(answer)
		_, err := in.plan.Settings()
		return err
	}})
}

func (in *interview) askUser() error {
	return in.ask(question{prompt: "Your login there", flag: "--user", given: new(string), usual: in.plan.User, take: func(answer string) error { in.plan.User = answer; return nil }})
}

var errOtherServer = errors.New("the user would change the server")

func (in *interview) askCredential(ctx context.Context, first bool) (err error) {
	provider := config.ProviderAt(strings.ToLower(in.plan.Host))
	if in.clientID != "" || in.plan.ClientID != "" || provider.Host != "" && provider.AppPasswords == "" {
		return in.askClient(ctx, provider)
	}
	if file := in.passwordFile; file != "" {
		in.passwordFile = ""
		in.plan.Password, err = in.readSecret(ctx, "--password-file", file)
	}
	if err != nil || in.plan.Password != "" {
		return err
	} else if in.yes {
		return usageError{errors.New("--password-file is missing; name a file whose first line is the app password")}
	}
	prompt := "Password again, or nothing to change the login or the server:"
	if first {
		if prompt = "Password (not shown):"; provider.AppPasswords != "" {
			in.say(plain, "%s needs an app password, and not your usual one. Turn on two-step verification, and make one at %s", provider.Name, provider.AppPasswords)
		} else {
			in.say(faint, "If your provider has app passwords, make one in its security settings, and use that.")
		}
	}
	if in.plan.Password, err = in.read(prompt, "--password-file", true); err == nil && in.plan.Password == "" {
		return errOtherServer
	}
	return err
}

func (in *interview) readSecret(ctx context.Context, flag, file string) (text string, err error) {
	if file != "-" {
		text, err = secret.Ref{File: file}.Read(ctx)
	} else if text, err = in.in.ReadString('\n'); errors.Is(err, io.EOF) {
		err = nil
	}
	if text = strings.TrimSpace(text); err != nil || text == "" {
		return "", usageError{fmt.Errorf("%s: %w", flag, cmp.Or(err, errors.New("standard input is empty")))}
	}
	return text, nil
}

func (in *interview) askClient(ctx context.Context, provider config.Provider) (err error) {
	if in.clientID == "" {
		in.say(plain, "%s takes no password, so brainsd signs in as an app of your own. At https://entra.microsoft.com, under App registrations, register one for "+
			"\"Mobile and desktop applications\" with the redirect address http://localhost.", provider.Name)
	}
	if in.clientSecretFile != "" {
		if in.plan.ClientSecret, err = in.readSecret(ctx, "--client-secret-file", in.clientSecretFile); err != nil {
			return err
		}
	}
	return in.ask(question{prompt: "Its application (client) id", flag: "--client-id", given: &in.clientID, usual: in.plan.ClientID, take: func(answer string) error {
		if in.plan.ClientID, in.plan.Password = answer, ""; answer == "" {
			return errors.New("the id is needed; it is on the app's Overview page")
		}
		settings, err := in.plan.Settings()
		if err != nil {
			return err
		}
		return in.cli.signIn(ctx, settings.Mail[0].Login(), settings.State, false, in.yes, nil)
	}})
}

func (in *interview) survey(ctx context.Context) (imap.Survey, error) {
	settings, err := in.plan.Settings()
	if err != nil {
		return imap.Survey{}, err
	}
	return imap.New(settings.Mail[0], settings, nil, slog.New(slog.DiscardHandler)).Survey(ctx)
}

func (in *interview) askIdentity(ctx context.Context, address string, survey imap.Survey) (err error) {
	if in.say(accent, "The login works."); survey.Sent == nil || in.sent != "" {
		if err := in.ask(question{prompt: "No folder of sent mail was found, and your replies are seen there. Its name", flag: "--sent-folder", given: &in.sent, take: func(answer string) (err error) {
			if in.plan.SentFolder = answer; answer != "" {
				if survey, err = in.survey(ctx); err == nil && survey.Sent == nil {
					return errors.New("the server has no such folder; write its whole name, such as INBOX.Sent")
				}
			}
			return err
		}}); err != nil {
			return err
		}
	}
	if !strings.EqualFold(in.plan.User, address) {
		in.plan.Addresses = []string{address}
	}
	usual, me := "", message.Identity{Addresses: []string{address, strings.ToLower(in.plan.User)}}
	if at := slices.IndexFunc(survey.Senders, func(s imap.Sender) bool { return me.Owns(s.Address) }); at >= 0 {
		usual = survey.Senders[at].Name
	}
	const mostProposed = 8
	others := slices.DeleteFunc(survey.Senders, func(s imap.Sender) bool { return me.Owns(s.Address) || in.set("other-addresses") })
	for _, s := range others[:min(len(others), mostProposed)] {
		// Mail that was only filed or redirected there has someone else's name on it.
		likely := s.Name != "" && strings.EqualFold(s.Name, usual) || s.Count > 2
		if in.agrees(fmt.Sprintf("Your sent mail has %s from %s. Is that address yours?", count(s.Count, "message", "messages"), s.Address), likely) {
			in.plan.Addresses = append(in.plan.Addresses, s.Address)
		}
	}
	in.plan.Addresses = append(in.plan.Addresses, in.addresses...)
	if _, err := in.plan.Settings(); err != nil {
		return usageError{err}
	}
	return in.ask(question{prompt: "Your full name, as people write it", flag: "--name", given: &in.name, usual: usual, take: func(answer string) error {
		if family, given, reversed := strings.Cut(answer, ", "); reversed {
			answer = given + " " + family
		}
		if words := strings.Fields(answer); len(words) > 0 {
			in.plan.Names = slices.Compact([]string{strings.Join(words, " "), words[0]})
		}
		return nil
	}})
}
