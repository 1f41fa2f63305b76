package job

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// A harness logs what happens on the screen's goroutine.
type harness struct {
	*Queue
	log []string
}

func newHarness(t *testing.T) *harness {
	d := new(harness)
	d.Queue = NewQueue(Config{
		Spawn: func(work func()) { go work() }, Wake: func() {}, EscTimeout: time.Second,
		Fail: func(err error) {
			d.log = append(d.log, map[bool]string{true: "stopped", false: "failed"}[Stopped(err)])
		},
	})
	d.Attach(t.Context(), nil)
	return d
}

func (d *harness) work(task Task, lasts time.Duration) {
	task.Then = func() { d.log = append(d.log, "done") }
	task.Background = func(j *Job) error {
		select {
		case <-time.After(lasts):
		case <-j.Done():
		}
		return j.Err()
	}
	d.Start(task)
}

func (d *harness) press(keys string) {
	for key := range strings.FieldsSeq(keys) {
		d.Input(key, func() { d.log = append(d.log, key) })
	}
}

func (d *harness) pass(duration time.Duration) {
	for range duration / Slow {
		time.Sleep(Slow)
		synctest.Wait()
		for _, call := range d.Take() {
			call()
		}
		d.HandleWaiting()
	}
}

func TestWhatKeysDoDuringWork(t *testing.T) {
	for name, c := range map[string]struct {
		task        Task
		lasts       time.Duration
		early, late string
		want        string
	}{
		"keys wait their turn":            {Task{Label: "Going"}, 2 * time.Second, "a b", "c", "done a b c"},
		"Esc stops it and drops the keys": {Task{Label: "Going"}, time.Minute, "a b", "esc c", "stopped c"},
		"q stops it and then quits":       {Task{Label: "Going"}, time.Minute, "a", "q", "stopped q"},
		"q waits for a save":              {Task{Label: "Saving", MustFinish: true}, 2 * time.Second, "", "q", "done q"},
		"Esc typed ahead keeps its place": {Task{Label: "Going"}, Slow / 2, "a esc b", "", "done a esc b"},
		"but does not wait for ever":      {Task{Label: "Going"}, time.Minute, "a esc b", "", "stopped b"},
		"unseen work holds nothing back":  {Task{NonBlocking: true}, 2 * time.Second, "a", "esc", "a esc done"},
	} {
		synctest.Test(t, func(t *testing.T) {
			d := newHarness(t)
			d.work(c.task, c.lasts)
			d.press(c.early)
			d.pass(2 * Slow)
			d.press(c.late)
			d.pass(5 * time.Second)
			if strings.Join(d.log, " ") != c.want {
				t.Errorf("%s: got %v", name, d.log)
			}
		})
	}
}

func TestEscStopsASearchAtOnce(t *testing.T) {
	for name, before := range map[string]time.Duration{"typed during it": 0, "typed before it began": Slow / 4} {
		synctest.Test(t, func(t *testing.T) {
			d := newHarness(t)
			want := "stopped b"
			if before > 0 {
				d.work(Task{}, before)
				want = "done " + want
			}
			d.Input("tab", func() { d.work(Task{Label: "Looking", StopsAtOnce: true}, time.Minute) })
			d.press("a esc b")
			d.pass(2 * Slow) // less than EscTimeout
			if strings.Join(d.log, " ") != want {
				t.Errorf("%s: got %v", name, d.log)
			}
		})
	}
}

func TestKeysWaitForEachOfTwoJobs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newHarness(t)
		d.work(Task{}, 5*Slow/2)
		d.work(Task{}, Slow/2)
		d.press("n")
		d.pass(4 * Slow)
		if got := strings.Join(d.log, " "); got != "done done n" {
			t.Errorf("got %q", got)
		}
	})
}
