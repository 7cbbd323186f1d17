package chatfile

import (
	"regexp"
	"strings"

	"brainsd/internal/message"
	"brainsd/internal/pattern"
)

// WhatsApp's own wording, in English, French, Spanish, German, Portuguese and Italian.
const (
	titleWords = `created (?:the |this )?group|changed the (?:subject|group name)|a(?:vez)? créé (?:le|ce) groupe|(?:changé|modifié|remplacé) le (?:sujet|nom du groupe)|` +
		`cre(?:ó|aste) (?:el|este) grupo|cambi(?:ó|aste) el (?:asunto|nombre del grupo)|ha(?:s)?t (?:die|diese) gruppe|den (?:betreff|gruppennamen)|` +
		`criou (?:o|este) grupo|(?:mudou|alterou) o (?:assunto|nome do grupo)|hai? creato (?:il|questo) gruppo|hai? (?:cambiato|modificato) (?:l'oggetto|il nome del gruppo)`
	groupWords = titleWords + `|\b(?:added|removed) \S|\bleft\.?$|joined (?:using|from)|were added|this group|group(?:'s)? (?:icon|description|settings)|now an admin|` +
		`ajouté|a retiré|est parti|a quitté|añadi(?:ó|ste)|elimin(?:ó|aste) a |salió|se unió|hinzugefügt|entfernt|gruppe|beigetreten|adicionou|removeu|saiu|entrou usando|aggiunto|ha rimosso|abbandonato`
	noticeWords = `end-to-end|ende-zu-ende|de bout en bout|de extremo a extremo|de ponta a ponta|security code|sicherheitsnummer|code de sécurité|código de segur|codice di sicurezza|` +
		`is a contact|changed (?:their|his|her|to a new) (?:phone )?number|disappearing messages|message timer|selbstlöschende nachrichten|messages éphémères|mensajes temporales|` +
		`mensagens temporárias|messaggi effimeri|(?:un)?blocked this|business account|pinned a message`
	mediaWords = `(?:image|video|audio|sticker|gif|document|contact card|media|video note) omitted|(?:bild|video|audio|sticker|gif|dokument|kontaktkarte) weggelassen|medien ausgeschlossen|` +
		`(?:image|vidéo|audio|sticker|gif|document|médias) (?:omis|absente?|retiré|manquant)e?s?|(?:imagen|vídeo|video|audio|sticker|gif|documento|multimedia) omitid[oa]|` +
		`(?:imagem|vídeo|áudio|figurinha|gif|documento) (?:ocultad|omitid)[oa]|(?:arquivo de )?m[ií]dia ocult[oa]|ficheiro não revelado|(?:immagine|video|audio|sticker|gif|documento|media) omess[oai]`
)

var (
	titleLine  = pattern.New(`(?i)` + titleWords)
	groupLine  = pattern.New(`(?i)` + groupWords)
	systemLine = pattern.New(`(?i)` + noticeWords + `|` + groupWords)
	quoted     = regexp.MustCompile(`["“„«] ?([^"“”„«»]+?) ?["”“»]`)

	deleted = pattern.New(`(?i)^(?:this message was deleted|you deleted this message|diese nachricht wurde gelöscht|du hast diese nachricht gelöscht|ce message a été supprimé|` +
		`vous avez supprimé ce message|se eliminó este mensaje|eliminaste este mensaje|mensagem apagada|esta mensagem foi apagada|você apagou esta mensagem|` +
		`questo messaggio è stato eliminato|hai eliminato questo messaggio)\.?$`)
	call = pattern.New(`(?i)^(?:(?:missed |silenced )?(?:group )?(?:voice|video) call(?:[,.] .{0,40})?|verpasster (?:sprach|video)anruf.{0,40}|` +
		`appel (?:vocal|vidéo) manqué.{0,40}|(?:video)?llamada perdida.{0,40}|chamada de (?:voz|vídeo) perdida.{0,40}|(?:video)?chiamata (?:vocale )?persa.{0,40})\.?$`)
	waiting = pattern.New(`(?i)^(?:waiting for this message|warte auf diese nachricht|en attente de ce message|esperando (?:el|este) mensaje|aguardando (?:esta )?mensagem|in attesa del messaggio)`)
	edited  = regexp.MustCompile(`(?i) ?<(?:this message was edited|diese nachricht wurde bearbeitet|ce message a été modifié|se editó este mensaje|(?:esta )?mensagem (?:foi )?editada|questo messaggio è stato modificato)\.?>$`)

	// media matches what stands for a file or a place, before or after any caption.
	media = pattern.New(`(?i)^<[^<>\n]{3,40}>(?:\n|$)|<(?:attached|anhang|pièce jointe|adjunto|anexado|anexo|allegato) ?: [^<>\n]+>|` +
		`^\S.{0,200}\.\w{2,5} \((?:file attached|datei angehängt|fichier joint|archivo adjunto|(?:arquivo|ficheiro) anexado|file allegato)\)|` +
		`(?:^|^\S.{0,200}\.\w{2,5} (?:• .{1,20})?|\s)(?:` + mediaWords + `)$|^(?:location|standort|localisation|position|ubicación|localização|posizione) ?: https://\S+$|` +
		`^(?:live location shared|live-standort wird geteilt|null)\.?$`)
	voice = pattern.New(`(?i)PTT-|-AUDIO-|\.opus\b|^[aá]udio |voice message`)
	poll  = regexp.MustCompile(`^(?:POLL|UMFRAGE|SONDAGE|ENCUESTA|ENQUETE|SONDAGGIO) ?:\n`)
	vote  = regexp.MustCompile(`(?m)^(?:OPTION|OPCIÓN|OPÇÃO|OPZIONE) ?: (.*?)(?: \(\d+ \pL+\))?$`)
)

func isMedia(text string) bool { return media.MatchString(text) }

// readBody returns what was written, without WhatsApp's own words.
func readBody(e entry) (form message.Form, text string, kept bool) {
	if text = e.text; strings.HasSuffix(text, ">") {
		text = edited.ReplaceAllString(text, "")
	}
	switch {
	case call.MatchString(text):
		return "", "", false
	case waiting.MatchString(text):
		return message.Sealed, "", true
	case text == "":
		return message.Media, "", true
	case poll.MatchString(text):
		return message.Poll, vote.ReplaceAllString(poll.ReplaceAllString(text, ""), "- $1"), true
	case !isMedia(text):
		return message.Text, text, true
	}
	if form = message.Media; voice.MatchString(media.Regexp().FindString(text)) {
		form = message.Voice
	}
	return form, strings.TrimSpace(media.Regexp().ReplaceAllString(text, "")), true
}

var fileTitle = regexp.MustCompile(`(?i)^(?:whatsapp[ -]chat(?: with| mit| -|-)|(?:discussion|chat) whatsapp (?:avec|con)|chat de whatsapp con|conversa (?:do|no) whatsapp com) *(.+?)(?: ?\(\d+\))?\.(?:txt|zip)$`)

// TitleIn returns the chat's name in the name that WhatsApp gives an export, or nothing.
func TitleIn(filename string) string {
	if m := fileTitle.FindStringSubmatch(marks.Replace(filename)); m != nil {
		return m[1]
	}
	return ""
}
