package daemon

import (
	"context"
	"log/slog"
	"time"

	"brainsd/internal/config"
	"brainsd/internal/store"
	"brainsd/internal/supervisor"
)

// Supervise runs the daemon's jobs without its listeners, which would keep a simulated clock from moving.
func Supervise(ctx context.Context, settings *config.Config, s *store.Store, log *slog.Logger) error {
	w, err := newWorker(ctx, settings, s, log)
	if err != nil {
		return err
	}
	defer w.whatsapp.Close()
	jobs := supervisor.Supervisor{Store: s, Zone: settings.Timezone.Location, Log: log, Jobs: w.jobs(), Now: time.Now}
	return jobs.Run(ctx)
}
