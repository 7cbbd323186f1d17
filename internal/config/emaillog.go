package config

// EmailLog bounds what the email log takes on.
type EmailLog struct {
	MaxMessages      int  `yaml:"max_messages"` // a thread; the latest are kept
	MaxTextMB        int  `yaml:"max_text_mb"`  // likewise
	MaxThreads       int  `yaml:"max_threads"`  // an archive; more are refused
	MaxEntityFiles   int  `yaml:"max_entity_files"`
	InferFrontmatter bool `yaml:"infer_frontmatter"` // a missing type or name comes from the folder or filename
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
