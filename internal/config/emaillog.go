package config

// EmailLog bounds what the email log takes on.
type EmailLog struct {
	MaxMessages      int  `yaml:"max_messages"`      // a longer thread is cut to its latest messages
	MaxTextMB        int  `yaml:"max_text_mb"`       // likewise
	MaxThreads       int  `yaml:"max_threads"`       // a larger archive is refused
	MaxEntityFiles   int  `yaml:"max_entity_files"`  // a larger vault is refused
	InferFrontmatter bool `yaml:"infer_frontmatter"` // with `true`, a note takes a missing type from its folder, and a missing name from its filename
}

func defaultEmailLog() EmailLog {
	return EmailLog{MaxMessages: 2000, MaxTextMB: 5, MaxThreads: 5000, MaxEntityFiles: 100_000}
}

func (e EmailLog) check(d *decoder) error {
	const highest = 1_000_000_000
	for _, limit := range []struct {
		key   string
		value int
	}{{"max_messages", e.MaxMessages}, {"max_text_mb", e.MaxTextMB}, {"max_threads", e.MaxThreads}, {"max_entity_files", e.MaxEntityFiles}} {
		if limit.value < 1 || limit.value > highest {
			return d.fault("email_log."+limit.key, "must be from 1 to a billion; remove the line for the default")
		}
	}
	return nil
}
