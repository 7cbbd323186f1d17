package mail

import "brainsd/internal/pattern"

// The set phrases that stand around a mail's own words, in English, French, Spanish, German, Portuguese and Italian.
var (
	signatureMark = pattern.New(`^(?:--|—|__)$`)
	deviceLine    = pattern.New(`(?i)^(?:sent (?:from|via|with|using) |get outlook for |envoyé (?:de|depuis|à partir de) (?:mon|outlook|yahoo|courrier)|` +
		`(?:obtenir|télécharge[rz]|obtener|obter|baixar o|scarica|ottieni) outlook |(?:diese nachricht wurde )?von meinem .* gesendet|gesendet (?:von|mit) |` +
		`enviad[oa] (?:desde|do|de|a partir do) |inviato da(?:l mio)? )[^?]*$`)
	postscript   = pattern.New(`(?i)^(?:p\.?\s?(?:p\.?\s?)?s\b|p\.?d[.:])`)
	afterthought = pattern.New(`(?i)^(?:(?:i )?(?:nearly|almost) forgot|oh,? and|also,|btw|by the way|one (?:more|last|other) thing|au fait|j['’]oubliais|` +
		`por cierto|se me olvidaba|übrigens|ach ja|fast vergessen|já agora|quase me esque|ia me esquecendo|dimenticavo|a propósito|ah, e)`)
	signOff = pattern.New(`(?i)^(?:(?:(?:with )?(?:very )?(?:best|kind|kindest|warm|warmest) )?(?:regards|wishes)|all the best|best|cheers|warmly|` +
		`(?:many |warm |with )?thanks(?: again| so much| a lot| all| in advance| (?:and|&) regards)?|thank you|(?:yours )?(?:sincerely|faithfully|truly)|yours|` +
		`(?:lots of |much )?love|take care|(?:talk|speak) soon|br|rgds|thx|tks|ta|kind thoughts|respectfully|gratefully|with gratitude|onwards?|` +
		`(?:bien |très )?(?:cordialement|amicalement)|cdlt|(?:bien )?à (?:vous|toi|bientôt)|merci|bonne (?:fin de )?(?:journée|soirée)|bises|amitiés|` +
		`(?:meilleures |sincères )?salutations(?: distinguées)?|sentiments dévoués|` +
		`(?:un )?(?:cordial )?saludos?(?: cordial(?:es)?)?|atentamente|(?:muchas )?gracias|un (?:fuerte )?abrazo|(?:un )?besos?|qued[oa] atent[oa]|` +
		`(?:mit )?(?:(?:viele|beste|liebe|herzliche|freundliche|schöne)n? )?gr(?:ü|ue|u)(?:ß|ss)(?:en?)?|danke|lg|vg|mfg|` +
		`atenciosamente|(?:um )?abraços?|obrigad[oa]|(?:com os )?(?:melhores )?cumprimentos|beijos|beijinhos|att|` +
		`(?:cordiali |distinti |cari )?saluti|un (?:caro )?saluto|cordialmente|grazie(?: mille)?|a presto|un abbraccio|buona giornata|ciao)[ ,.!]*$`)

	boilerplate = pattern.Set{
		pattern.New(`(?is)\bintended\s+(?:solely\s+|only\s+)?(?:for\s+the\s+(?:sole\s+|exclusive\s+)?(?:use|named|addressee|individual|person)|recipient)|` +
			`received\s+(?:this|it)\b.{0,40}\b(?:in\s+error|by\s+mistake)|\bregistered\s+in\s+(?:england|scotland|ireland)|\bauthorised\s+and\s+regulated`),
		pattern.New(`(?is)^\W*(?:confidentiality\s+(?:notice|note)|disclaimer|legal\s+notice|aviso\s+(?:legal|de\s+confidencialidad)|` +
			`avis\s+de\s+confidentialit|vertraulichkeitshinweis|nota\s+di\s+riservatezza)`),
		pattern.New(`(?is)\bsi\s+vous\s.{0,50}(?:reçu|recevez).{0,40}par\s+erreur|\bsi\s+vous\s+n['’]êtes\s+pas\s+(?:le|son)\s+destinataire|` +
			`\bsi\s.{0,30}recib\S+.{0,40}por\s+error|\bsi\s+(?:usted\s+)?no\s+es\s+(?:usted\s+)?el\s+destinatario|` +
			`irrtümlich\s+erhalten|nicht\s+der\s+(?:richtige|beabsichtigte|vorgesehene)\s+(?:adressat|empfänger)|` +
			`\b(?:se|caso)\s.{0,30}receb\S+.{0,40}por\s+(?:engano|erro|lapso)|\b(?:se|caso)\s+(?:você\s+)?não\s+(?:for|é|seja)\s+o\s+destinatário|` +
			`\b(?:se|qualora)\s.{0,40}ricevut\S+.{0,40}per\s+errore|\bse\s+non\s+(?:siete|è|sei)\s+i\S?\s+destinatar`),
		pattern.New(`(?is)^\W*(?:caution|warning|external|attention|atenci[oó]n|achtung|aten[cç][aã]o|attenzione)\W.{0,80}\b(?:outside|extern|extérieur|außerhalb|estern)|` +
			`^\W*you\s+don['’]t\s+often\s+get\s+email|^this\s.{0,20}\b(?:e-?mail|message|list)\s+is\s+sponsored\s+by\b`),
		pattern.New(`(?is)^[^.]*\b(?:before\s+printing|need\s+to\s+print\s+this|avant\s+d['’]imprimer\s+ce|besoin\s+d['’]imprimer\s+ce\s+(?:courriel|message|mail)|` +
			`antes\s+de\s+imprimir(?:,|\s+est[ea]\s+(?:correo|mensa|e-?mail))|bevor\s+sie\s+diese\s+e-?mail\s+(?:aus)?drucken|prima\s+di\s+stampare\s+questa)\b`),
	}

	autoReplyOpening = pattern.New(`(?i)(?:^|[.!,]\s+)this is an? (?:automatic|automated|auto)[- ]?(?:reply|response)|` +
		`^(?:(?:hi|hello),?\s+)?(?:thanks?(?: you)? for your (?:e-?mail|message)\W+)i(?: am|['’]m) (?:currently )?` +
		`(?:out of (?:the )?office|away|on (?:annual |parental )?(?:leave|vacation|holiday))[^?]*\b(?:limited|no) access|` +
		`^[^?]{0,60}(?:absente? du bureau|fuera de la oficina|nicht im büro|außer haus|fora do escritório|fuori (?:ufficio|sede))[^?]*` +
		`(?:accès limité|acceso limitado|eingeschränkt|nicht weitergeleitet|acesso limitado|accesso limitato)|` +
		`^[^?]{0,60}\bwould like to recall the message\b|` +
		`^[^?]{0,60}\byour (?:request|ticket|enquiry|inquiry|case)\b[^?.]{0,30} has been (?:received|logged|created)`)
	robotFooter = pattern.Set{
		pattern.New(`(?i)(?:do not|don['’]t) (?:reply|respond)(?: directly)? to this\s+(?:\w+\s+)?(?:e-?mail|message|address|notification)|` +
			`this is an? (?:automated|automatic|automatically generated|auto-generated|system[- ]generated)\s+(?:e-?mail|message|notification|reminder|alert)|` +
			`(?:e-?mail|message) (?:was|has been|is) (?:automatically (?:generated|sent|created)|(?:generated|sent|created) automatically)|` +
			`(?:mailbox|inbox|address) is not (?:being )?(?:monitored|read)\b|unmonitored (?:mailbox|inbox|address)|\breacted (?:to your message|via gmail)\b`),
		pattern.New(`(?i)(?:merci|prière|veuillez) (?:de )?ne pas (?:y )?répondre|(?:message|e-?mail|courriel) (?:est |a été )?(?:généré|envoyé) automatiquement|` +
			`ceci est un (?:message|e-?mail|courriel) automatique|no respondas? a este (?:correo|mensaje|e-?mail)|` +
			`(?:correo|mensaje) (?:ha sido |se ha )?(?:generado|enviado) (?:automáticamente|de forma automática)|este es un (?:correo|mensaje) automático|` +
			`antworten sie (?:bitte )?nicht auf diese|(?:e-?mail|nachricht) wurde automatisch (?:erstellt|generiert|versendet|erzeugt)|automatisch (?:generierte|erstellte) (?:e-?mail|nachricht)|` +
			`não responda (?:a )?est[ea] (?:e-?mail|mensagem)|est[ea] é uma? (?:mensagem|e-?mail) automátic|` +
			`non rispondere a quest[ao] (?:e-?mail|mail|messaggio)|(?:messaggio|e-?mail) (?:è stat[oa] )?(?:generat|inviat)[oa] automaticamente`),
	}
	bulkFooter = pattern.Set{
		pattern.New(`(?im)\bto unsubscribe\b|\bunsubscribe(?: here| at any time| from (?:this|these|our|all)| instantly|\s*[|:·<(]|\.?\s*$)|` +
			`\b(?:manage|update) (?:your )?(?:e-?mail |notification |subscription )preferences|\bto stop (?:hearing from us|receiving (?:these|this|our))|` +
			`you(?: are|['’]re) receiving this (?:\w+ )?because|you received this (?:\w+ )?because|\breply (?:with )?\W?(?:stop|unsubscribe|remove)\b|` +
			`\bremoved\s+from\s+(?:this|our)\s+(?:\w+\s+)?list\b|\bto opt[- ]out\b`),
		pattern.New(`(?im)pour (?:vous |te )(?:désinscrire|désabonner)|pour ne plus recevoir|^\W*se dés(?:inscrire|abonner)|vous recevez ce\S* \S+ (?:car|parce)|` +
			`para (?:darte|darse) de baja de (?:est|nuestr)|^\W*(?:darse|darte|date) de baja|cancelar? (?:la |tu |su )?suscripción aquí|recibes? este (?:correo|mensaje) porque|` +
			`newsletter (?:abbestellen|abmelden)|^\W*(?:hier )?(?:abbestellen|abmelden)\W*$|sie erhalten diese (?:e-?mail|nachricht),? (?:weil|da)|` +
			`para (?:se )?descadastrar|^\W*(?:descadastr|cancelar (?:a )?(?:inscrição|subscrição))|para deixar de receber|está (?:recebendo|a receber) este e-?mail porque|` +
			`per (?:disiscriverti|annullare l['’]iscrizione)|per non ricevere più|^\W*(?:disiscriviti|annulla l['’]iscrizione)|ricevi questa (?:e-?mail|mail) perché`),
	}
)
