package mail

import (
	"strconv"
	"strings"
)

// Role is what a folder is for.
type Role int

// The roles of folders. Any folder without a special one is Ordinary.
const (
	Ordinary Role = iota
	Sent
	Drafts // also outboxes and templates: written, and not sent
	Junk
	Trash
	All
)

var roleByName = func() map[string]Role {
	roles := map[string]Role{}
	for role, names := range map[Role]string{
		Sent: "sent, sent items, sent mail, sent messages, sent-mail, sentmail, gesendet, gesendete elemente, gesendete objekte, " +
			"gesendete nachrichten, envoyés, envoyé, éléments envoyés, messages envoyés, enviados, enviadas, elementos enviados, " +
			"mensajes enviados, itens enviados, e-mails enviados, correio enviado, posta inviata, inviata, inviati, verzonden, " +
			"verzonden items, verzonden berichten, skickat, skickade objekt, sendt, sendte elementer, sendt post, lähetetyt, wysłane, " +
			"elementy wysłane, odeslané, odeslaná pošta, gönderilmiş öğeler, отправленные, 已发送, 已发送邮件, 寄件備份, 送信済み, " +
			"送信済みメール, 送信済みアイテム, 보낸편지함",
		Drafts: "drafts, draft, outbox, unsent messages, templates, scheduled, entwürfe, postausgang, brouillons, boîte d'envoi, " +
			"borradores, bandeja de salida, rascunhos, caixa de saída, bozze, posta in uscita, concepten, utkast, kladder, luonnokset, " +
			"wersje robocze, kopie robocze, koncepty, taslaklar, черновики, 草稿, 草稿箱, 下書き, 임시보관함",
		Junk: "junk, spam, junk mail, junk e-mail, junk email, bulk, bulk mail, junk-e-mail, spamverdacht, courrier indésirable, " +
			"indésirables, pourriel, correo no deseado, no deseado, lixo eletrônico, lixo eletrónico, posta indesiderata, indesiderata, " +
			"ongewenste e-mail, skräppost, søppelpost, roskaposti, спам, 垃圾邮件, 迷惑メール, 스팸함",
		Trash: "trash, bin, deleted, deleted items, deleted messages, papierkorb, gelöscht, gelöschte elemente, gelöschte objekte, " +
			"corbeille, éléments supprimés, papelera, elementos eliminados, lixeira, lixo, itens excluídos, itens eliminados, cestino, " +
			"posta eliminata, prullenbak, verwijderde items, papperskorgen, papirkurv, roskakori, kosz, koš, çöp kutusu, корзина, " +
			"удаленные, 已删除, 已删除邮件, ゴミ箱, 휴지통",
		All: "all mail, alle nachrichten, tous les messages, todos, todos os e-mails, todo o correio, tutti i messaggi, alle e-mail, " +
			"вся почта, 所有邮件, すべてのメール",
	} {
		for name := range strings.SplitSeq(names, ", ") {
			roles[name] = role
		}
	}
	return roles
}()

// RoleOf returns the role that a folder's own name suggests, in the languages
// that clients commonly use.
func RoleOf(name string) Role { return roleByName[strings.ToLower(strings.TrimSpace(name))] }

// Unwanted reports whether mail in such a folder is left unread.
func (r Role) Unwanted() bool { return r == Drafts || r == Junk || r == Trash }

// ExportedRole returns the role of the folder that an exported message was in,
// where the exporter noted that in its header.
func ExportedRole(data []byte) Role {
	const expunged = 0x0008 // Thunderbird keeps deleted mail until a folder is compacted
	head, _ := splitHeader(data)
	header := readHeader(head)
	if status, err := strconv.ParseUint(header.Get("X-Mozilla-Status"), 16, 16); err == nil && status&expunged != 0 {
		return Trash
	}
	if header.Get("X-Unsent") == "1" {
		return Drafts
	}
	role := Ordinary
	for label := range strings.SplitSeq(decodeField(header.Get("X-Gmail-Labels")), ",") {
		if marked := RoleOf(label); marked.Unwanted() || marked == Sent && role == Ordinary {
			role = marked
		}
	}
	return role
}
