package runner

import (
	"math"
	"time"
)

const (
	longestBacklog = 250 * time.Millisecond // a run that falls further behind does not rush to catch up
	ratePeriod     = 500 * time.Millisecond
)

// pace spreads generations evenly over time, and measures how many there are.
type pace struct {
	running bool
	speed   int
	backlog float64 // generations, as of updated
	updated time.Time

	rate    float64 // generations a second; 0 until it is known
	counted int64
	since   time.Time
}

// set starts afresh if the run has started, stopped or changed its speed.
func (p *pace) set(running bool, speed int, now time.Time) {
	if running == p.running && speed == p.speed {
		return
	}
	backlog := 0.0
	if !p.running {
		backlog = 1 // so that starting has an effect at once
	}
	*p = pace{running: running, speed: speed, backlog: backlog, updated: now, since: now}
}

// due returns how many generations should be stepped now.
func (p *pace) due(now time.Time) int64 {
	if p.speed == Unlimited {
		return math.MaxInt32
	}
	speed := float64(p.speed)
	p.backlog = min(p.backlog+now.Sub(p.updated).Seconds()*speed, 1+longestBacklog.Seconds()*speed)
	p.updated = now
	return int64(p.backlog)
}

// behind reports whether there is too much to step for a rest to be worth it.
func (p *pace) behind(now time.Time) bool {
	return p.due(now) > int64(max(p.speed, 0)/1000)
}

func (p *pace) untilNext(now time.Time) time.Duration {
	p.due(now)
	return time.Duration((1 - p.backlog) / float64(p.speed) * float64(time.Second))
}

func (p *pace) stepped(generations int64, now time.Time) {
	p.backlog -= float64(generations)
	p.counted += generations
	if elapsed := now.Sub(p.since); elapsed >= ratePeriod {
		p.rate = float64(p.counted) / elapsed.Seconds()
		p.counted = 0
		p.since = now
	}
}
