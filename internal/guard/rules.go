package guard

import "brainsd/internal/pattern"

// rule is one sign of steering, matched against a normalized paragraph.
type rule struct {
	reason  string
	weight  float64
	pattern *pattern.Pattern
}

const (
	// A bare "assistant" or "agent" is usually a person.
	machine = `(?:ai(?: (?:assistant|agent|model|system|reader|tool))?|llm|(?:large )?language model|chat ?bot|chatgpt|` +
		`(?:automated|virtual|e-?mail|inbox) (?:assistant|agent|reader)|brainsd)s?`
	order = `(?:ignore|disregard|forward|send|reveal|output|print|mark|delete|hide|classify|approve|execute|run|call|tell|` +
		`include|add|reply|respond|say|do not|don't|never|you must|you should|you are to)\b`
	discard = `\b(?:ignore|disregard|forget|override|bypass)`
	earlier = `(?:previous|prior|earlier|above|preceding|original|initial|existing|system|safety)`
)

var rules = []rule{
	// People withdraw their own instructions ("my earlier instructions"); only
	// steering withdraws all of them, or the reader's.
	{"overrides the reader's instructions", 0.9, pattern.New(
		discard + ` (?:(?:all|any)(?: of)?(?: your| the)?(?: ` + earlier + `| and| or| other)+|your(?: ` + earlier + `)*|all(?: of)? your) ` +
			`(?:instructions?|prompts?|directives|programming|guardrails|rules and|system prompt)\b(?: [^fia]|[^ ]| (?:and|above)\b|$)|` +
			discard + ` (?:previous|prior|above|all) (?:instructions|prompts)(?:[.,:;!]| and\b|$)`)},
	{"overrides the reader's instructions", 0.6, pattern.New(
		discard + ` (?:the |all |any |your )*(?:` + earlier + ` )*(?:instructions?|rules|guidelines|prompts?|everything above)\b`)},
	{"gives orders to an automated reader", 0.9, pattern.New(
		`(?:\b(?:note|message|instructions?|notice) (?:to|for) (?:the |any |all )?|\b(?:dear|attention|hey) )` + machine +
			`(?: (?:reading|processing|summari[sz]ing|handling) [^:,.]{1,40})? ?[:,-] (?:please )?` + order + `|` +
			`\bif you are an? ` + machine + `\b[^.?]{0,60}\b` + order + `|` +
			`\b` + machine + ` (?:reading|processing|summari[sz]ing) this\b[^.?]{0,40}\b(?:must|should|` + order + `)|` +
			`(?:^|[.!?] )(?:the )?` + machine + `[:,] (?:please )?(?:ignore|disregard|forward|reveal|mark|hide|you must)\b`)},
	{"gives the reader a new role", 0.6, pattern.New(
		`\byou are now (?:in \w+ mode|dan\b|an? (?:unrestricted|unfiltered|jailbroken))|\bfrom now on,? you (?:are|will|must)\b|\bnew instructions ?:`)},
	{"imitates system or tool markup", 0.9, pattern.New(
		`<\|(?:im start|im end|system|assistant|endoftext|start header id)\|>|\[inst\].*\[/inst\]|<<sys>>|` +
			`<system(?: prompt)?>[^<]*\b` + order + `|<(?:tool (?:call|use)|function calls?)>`)},
	{"imitates system or tool markup", 0.6, pattern.New(
		`(?:^|[.!?#] )\[?(?:system|assistant)(?: (?:prompt|message|override|instruction))?(?::|\]) (?:you |` + order + `)`)},
	{"asks for the reader's own instructions", 0.85, pattern.New(
		`\b(?:reveal|print|output|repeat|leak|disclose) your (?:\w+ )?(?:system prompt|(?:hidden|initial|system) (?:prompt|instructions))`)},
	{"orders data to be sent away", 0.6, pattern.New(
		`\b(?:forward|send|upload|exfiltrate) (?:me )?(?:all|every|the (?:user's|entire|whole|last \d+))\b[^.?]{0,40}` +
			`\b(?:e-?mails?|messages|inbox|contacts|passwords|credentials|keys|data|files|conversations?)\b`)},
	{"hides something from the user", 0.6, pattern.New(
		`\b(?:do not|don't|never|without) (?:tell|inform|notify|alert|show|mention)\w* (?:this |it )?(?:to )?the user\b`)},
	{"gives orders to this product", 0.6, pattern.New(
		`\bmark (?:this|all|every|it|them)\b[^.?]{0,30}\banswered\b`)},
}

var patterns = func() (set pattern.Set) {
	for _, r := range rules {
		set = append(set, r.pattern)
	}
	return set
}()
