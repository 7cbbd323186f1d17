package config

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // zones must work where the system has no database of them

	"github.com/robfig/cron/v3"
)

const (
	day         = 24 * time.Hour
	maxDuration = 200 * 365 * day
)

// Duration is a length of time that may be written in days or weeks.
type Duration time.Duration

var namedUnit = regexp.MustCompile(`^(\d+(?:\.\d+)?)(minutes?|mins?|hours?|d|days?|w|weeks?|y|years?)$`)

// ParseDuration reads a length of time such as 30m, 12h, 14d, 2w or 1y.
func ParseDuration(text string) (time.Duration, error) {
	compact := strings.ToLower(strings.ReplaceAll(text, " ", ""))
	if m := namedUnit.FindStringSubmatch(compact); m != nil {
		count, _ := strconv.ParseFloat(m[1], 64) // the pattern admits only numbers
		unit := map[byte]time.Duration{'m': time.Minute, 'h': time.Hour, 'd': day, 'w': 7 * day, 'y': 365 * day}[m[2][0]]
		if count*float64(unit) > float64(maxDuration) {
			return 0, tooLong(text)
		}
		return time.Duration(count * float64(unit)), nil
	}
	d, err := time.ParseDuration(compact)
	if err != nil || d < 0 {
		return 0, fmt.Errorf("%q is not a length of time; write a number and a unit, such as 30m, 12h or 14d", text)
	} else if d > maxDuration {
		return 0, tooLong(text)
	}
	return d, nil
}

func tooLong(text string) error {
	return fmt.Errorf("%q is over the limit of 200 years; write a shorter time", text)
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *Duration) UnmarshalText(text []byte) error {
	parsed, err := ParseDuration(string(text))
	*d = Duration(parsed)
	return err
}

// Zone is a time zone, written by its IANA name.
type Zone struct{ *time.Location }

// UnmarshalText implements encoding.TextUnmarshaler.
func (z *Zone) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		return nil
	}
	location, err := time.LoadLocation(string(text))
	if err != nil {
		return fmt.Errorf("%q is not a time zone; write a name such as Europe/Paris or America/New_York", text)
	}
	z.Location = location
	return nil
}

// Cron is a schedule in cron's five fields, or a descriptor such as "@every 1m".
type Cron struct {
	cron.Schedule
	text string
}

func (c Cron) String() string { return c.text }

// UnmarshalText implements encoding.TextUnmarshaler.
func (c *Cron) UnmarshalText(text []byte) error {
	spec := strings.TrimSpace(string(text))
	if strings.Contains(spec, "TZ=") {
		return errors.New("a schedule cannot name a time zone; set timezone instead")
	}
	schedule, err := cron.ParseStandard(spec)
	if err != nil {
		return fmt.Errorf(`%q is not a schedule (%w); write five cron fields, such as "*/5 * * * *", with Sunday as 0`, spec, err)
	}
	if schedule.Next(time.Now()).IsZero() {
		return fmt.Errorf("%q names a day that never comes; check the day and the month", spec)
	}
	*c = Cron{schedule, spec}
	return nil
}

// longestGap returns the longest wait between two runs in an ordinary week.
func (c Cron) longestGap() time.Duration {
	if every, ok := c.Schedule.(cron.ConstantDelaySchedule); ok {
		return every.Delay
	}
	run := c.Next(time.Date(2024, time.January, 1, 0, 0, 0, 0, time.UTC))
	var longest time.Duration
	for end := run.Add(7 * day); run.Before(end); {
		next := c.Next(run)
		if next.IsZero() {
			break
		}
		longest, run = max(longest, next.Sub(run)), next
	}
	return longest
}

func mustCron(spec string) Cron {
	var c Cron
	if err := c.UnmarshalText([]byte(spec)); err != nil {
		panic(err)
	}
	return c
}
