package doctor

import (
	"context"
	"runtime"

	"brainsd/internal/daemon"
	"brainsd/internal/service"
)

func (e *exam) checkService(ctx context.Context) {
	running, err := daemon.Find(ctx, e.settings.State)
	manager, unknown := service.For(runtime.GOOS)
	ours := unknown == nil && manager.Serves(e.settings)
	restart := "restart it"
	if ours {
		restart = "run `" + manager.Restart() + "`"
	}
	switch unseen := service.Unseen(e.settings); {
	case err != nil:
		e.add("service", Failed, "%v", err)
	case ours && unseen != nil:
		e.add("service", Failed, "%v", unseen)
	case ours && running == nil:
		e.add("service", Failed, "it is installed, but the daemon is not running; mend whatever else fails here, then run `brainsd service install` again")
	case running == nil:
		e.add("service", Noted, "the daemon is not running, so nothing is read unless you ask; run `brainsd service install`")
	case running.Version != e.build.Version:
		e.add("service", Failed, "the daemon is release %s, and this is %s; %s", running.Version, e.build.Version, restart)
	case running.Outdated(e.settings) != "":
		e.add("service", Failed, "%s", running.Outdated(e.settings))
	case running.BoardError != "":
		e.add("service", Failed, "%s", running.BoardError)
	case !ours:
		e.add("service", Noted, "the daemon runs as process %d, but not from `brainsd service install`, so it may not start at login", running.PID)
	default:
		e.add("service", Passed, "the daemon runs as process %d, and starts at login", running.PID)
	}
}
