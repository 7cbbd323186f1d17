package mail

import (
	"net/textproto"
	"slices"
	"strings"

	"brainsd/internal/message"
	"brainsd/internal/pattern"
)

// classify tells people from programs by a message's structure.
func classify(header textproto.MIMEHeader, raw message.Raw, p parts) message.Kind {
	local, domain, _ := strings.Cut(raw.From, "@")
	local, _, _ = strings.Cut(local, "+")
	submitted := strings.ToLower(header.Get("Auto-Submitted"))
	precedence := strings.ToLower(strings.TrimSpace(header.Get("Precedence") + header.Get("X-Precedence")))
	switch {
	case p.report, has(header, "X-Failed-Recipients"), daemonSender.MatchString(local),
		daemonSender.MatchString(raw.Names[raw.From]), bounceSubject.MatchString(raw.Subject):
		return message.Bounce
	case p.calendar, calendarSubject.MatchString(raw.Subject),
		strings.Contains(header.Get("Content-Class"), "calendarmessage"), strings.HasPrefix(header.Get("Sender"), "Google Calendar"):
		return message.Calendar
	case submitted != "" && !strings.HasPrefix(submitted, "no"), precedence == "auto_reply",
		has(header, "X-Autoreply", "X-Autorespond", "X-Autoresponder", "X-Vacation", "X-Apple-Action"),
		autoReplySubject.MatchString(raw.Subject), autoReplyOpening.MatchString(truncate(raw.Body, openingSize)),
		strings.TrimSpace(header.Get("Return-Path")) == "<>":
		return message.Automatic
	case raw.From == "", robotSender.MatchString(local):
		return message.Robot
	case listAddress(header) != "", precedence == "list" && has(header, "List-Id") && !has(header, campaignFields...):
		return message.List
	case has(header, campaignFields...), precedence == "bulk", precedence == "junk", has(header, "List-Unsubscribe"):
		return message.Bulk
	case has(header, "List-Id", "Mailing-List"), precedence == "list":
		return message.List
	}
	return classifyByFooter(raw, local, domain)
}

// classifyByFooter decides for mail whose header gives nothing away.
func classifyByFooter(raw message.Raw, local, domain string) message.Kind {
	const footerSize = 1500
	own := WithoutHistory(raw.Body)
	footer := own[max(0, len(own)-footerSize):]
	name := raw.Names[raw.From]
	answering := raw.Reply && len(raw.References) > 0
	switch {
	case robotFooter.MatchString(footer):
		return message.Robot
	case bulkFooter.MatchString(footer) && !answering:
		return message.Bulk
	case noticeSender.MatchString(local) && !answering && !signedByPerson(own, domain):
		return message.Robot
	case noticeSender.MatchString(local), roleSender.MatchString(local), namedAfterDomain(name, local, domain), serialSender.MatchString(local), strings.Contains(name, " via "):
		return message.Role
	}
	return message.Personal
}

var (
	firstNameLine = pattern.New(`\n\p{Lu}\p{Ll}{1,15} *(?:\n[^\n]{1,60}){0,3}\s*$`)
	notAName      = pattern.New(`(?i)^(?:thanks|regards|sincerely|cheers|best|support|security|billing|accounts|team|help|admin|service|system|unsubscribe|privacy|terms|contact)$`)
)

// signedByPerson reports whether text ends in a first name, above a few lines of signature.
func signedByPerson(text, domain string) bool {
	const signatureSize = 300
	words := strings.Fields(firstNameLine.Regexp().FindString(text[max(0, len(text)-signatureSize):]))
	return len(words) > 0 && !notAName.MatchString(words[0]) && !strings.Contains(domain, strings.ToLower(words[0]))
}

// namedAfterDomain is true of "Northline Rail <tickets@northline.example>", and
// not of someone whose own name is in their address.
func namedAfterDomain(name, local, domain string) bool {
	const shortest = 4
	words := strings.Fields(strings.ToLower(name))
	return len(words) > 0 && len(words[0]) >= shortest && strings.Contains(domain, words[0]) &&
		len(local) >= shortest && !slices.ContainsFunc(words, func(word string) bool { return strings.Contains(local, word) })
}

func has(header textproto.MIMEHeader, fields ...string) bool {
	return slices.ContainsFunc(fields, func(field string) bool { return len(header.Values(field)) > 0 })
}

// campaignFields are added by services that send one text to many people.
var campaignFields = []string{
	"X-Campaign", "X-Campaign-Id", "X-Campaignid", "X-Mc-User", "X-Mailchimp-Campaign", "X-Sfmc-Stack", "X-Marketoid",
	"X-Rpcampaign", "X-Csa-Complaints", "X-Mailjet-Campaign",
}

const openingSize = 200

var (
	daemonSender = pattern.New(`(?i)mailer[-_. ]?daemon|^post[-_]?master$|^mail[. ]delivery[. ](?:sub)?s(?:ystem|ervice)|^bounces?$`)
	robotSender  = pattern.New(`no[-_.]?(?:reply|response)|do[-_.]?not[-_.]?(?:reply|respond)|ne[-_.]?pas[-_.]?repondre|` +
		`n[aã]?o[-_.]?(?:respond[ae]|contestar)|keine[-_.]?antwort|posta[-_.]?certificata|nicht[-_.]?antworten|non[-_.]?rispondere|` +
		`(?:^|[-_.])(?:notifications?|notificacion(?:es)?|notificac(?:ao|oes)|notifiche|benachrichtigung(?:en)?|notify|alerts?|newsletters?|automated|auto-?confirm|mailer|daemon|robot|digest|rss\w*|feeds?|bounces?)(?:$|[-_.\d])`)
	// A notice's address is a program's, unless it is answering something.
	noticeSender = pattern.New(`^(?:services?|news|updates?|reminders?|receipts?|orders?|shipping|shipment|delivery|tracking|` +
		`security|verify|verification|confirm|confirmation|marketing|promo|promotions?|offers?|deals|rewards|surveys?|feedback|` +
		`statements?|status|system|monitor|monitoring|notices?|account|welcome|noticias|novedades|pedidos|envios|avisos?|commandes?|livraison|suivi|bestellung(?:en)?|versand|ordini|spedizioni|encomendas|root|cron|jenkins|builds?|ci|bot)(?:$|[-_.\d])`)
	roleSender = pattern.New(`^(?:webmaster|mailinglist|nobody|info|hello|hi|contact|support|help|helpdesk|team|sales|admin|office|billing|accounts|invoices?|` +
		`payments?|bookings?|reservations?|reception|enquiries|inquiries|care|customer[-_.]?\w*|members?|membership|events?|jobs|careers|` +
		`bonjour|accueil|secretariat|compta|facturation|hola|contacto|soporte|ventas|atencion|administracion|facturacion|reservas|` +
		`hallo|kontakt|kundenservice|buchhaltung|vertrieb|rechnung|ola|contato|suporte|atendimento|vendas|geral|financeiro|` +
		`ciao|contatti|assistenza|amministrazione|segreteria|vendite|prenotazioni)$`)

	// No person's address has this many figures, in several runs.
	serialSender = pattern.New(`\d{4}\D+(?:\d+\D+){2,}\d|\d{14}`)

	bounceSubject = pattern.New(`(?i)^(?:undeliver(?:able|ed)(?: mail| message)?(?::|$| returned)|returned mail|failure notice$|` +
		`(?:mail |message )?delivery (?:status|has failed|failed:|failure(?::|$)|notification:)|mail (?:delivery failed|system error)|` +
		`unzustellbar:|non remis ?:|no se puede entregar:|(?:not )?read: )`)
	calendarSubject = pattern.New(`(?i)^(?:(?:accepted|declined|tentative|tentatively accepted|new time proposed|cancell?ed event|` +
		`zugesagt|abgelehnt|mit vorbehalt|accepté|refusé|aceptado|rechazado|aceito|recusado|accettato|rifiutato) ?: |` +
		`(?:updated )?invitation(?: with note)?: .+ @ .*\d)`)
	autoReplySubject = pattern.New(`(?i)^\[?(?:auto(?:matic|mated)?[- ]?(?:reply|response)|auto|out of (?:the )?office(?: auto-?reply| reply)?|` +
		`automatische antwort|abwesenheitsnotiz|abwesend|fuori (?:sede|ufficio)|fuera de la oficina|absence du bureau|fora do escritório|réponse automatique|respuesta automática|resposta automática|risposta automatica|` +
		`automatisch antwoord) ?(?:[:\]]|$|re:)`)
)
