package tui

import (
	"errors"

	"lifeline/engine"
	"lifeline/engine/history"
	"lifeline/tui/export"
	"lifeline/tui/internal/futures"
	"lifeline/tui/internal/job"
	"lifeline/tui/internal/pins"
	"lifeline/tui/internal/runner"
)

// fillRequest says which run frames are to be compared with, and what is counted for the plot.
func (p *plotting) fillRequest(request *runner.Request) {
	wanted := &request.Comparison
	wanted.PinMemory = p.charts.Pins.Memory(p.frame())
	if pin := p.charts.Pins.Newest(); pin != p.hidden {
		wanted.Pin = pin
		if pin == p.askedPin {
			wanted.Asked = p.askedBoard
		}
	}
	wanted.Plot = p.dialogs.HasPlot()
	if wanted.Plot {
		wanted.Counted = p.charts.CountedUnder(p.frame().Rule)
	}
}

// showFutures lays another run over the present one. That is the first that there is of: the newest pin, if it
// is this board with other edits; this run without its latest edits; the newest pin; and this run as it is.
func (p *plotting) showFutures() {
	pin := p.charts.Pins.Newest()
	var boardID int64
	var run export.Run // to pin, if it has a series
	var edits []int64  // of that
	var refusal error
	message := "Two futures: this run over the pinned one."
	p.jobs.Start(job.Task{Label: "Finding the other future", OnRunner: func(j *job.Job, s *runner.Session) error {
		boardID = s.BoardID()
		timeline := s.Timeline()
		present := timeline.Recording(timeline.First())
		parts := false
		if pin != nil {
			_, parts = present.Parting(pin.Recording)
		}
		if parts && present.SameStart(pin.Recording) {
			return nil
		}
		switch unedited, err := timeline.Unedited(j, timeline.Spare()); {
		case err != nil && !errors.Is(err, history.ErrUnedited):
			return err
		case err == nil && unedited.Universe().Population() > 0: // or else the edits drew the pattern
			run = export.Run{Recording: unedited.Recording(unedited.First()), Series: unedited.Series()}
			edits = unedited.Edits()
			message = "Two futures: with your edit at generation " + engine.FormatCount(unedited.Last()) + ", and without it (pinned)."
		case parts:
			refusal = futures.Check(present.Origin(), pin.Recording.Origin())
			message += " C pins this one in its place."
		default:
			run = pins.RunOf(s, timeline.First())
			edits = timeline.Edits()
			message = "Pinned. Now change a cell, and press Space to watch the two futures."
		}
		return nil
	}, Then: func() {
		switch {
		case refusal != nil:
			p.notice.Warn("The runs cannot be laid over each other: " + refusal.Error() + ". C pins this one.")
			return
		case run.Series != nil:
			facts := *p.frame()
			facts.Edits = edits
			p.addPin(&facts, run, message)
		default:
			p.notice.Say(message)
		}
		p.hidden = nil
		p.askedPin = p.charts.Pins.Newest()
		p.askedBoard = boardID
	}})
}

// hideFutures shows the present run alone, until another is pinned or the user asks again.
func (p *plotting) hideFutures() {
	if !p.frame().Futures.On {
		p.notice.Say("No pinned run is on the board.")
		return
	}
	p.hidden = p.charts.Pins.Newest()
	p.notice.Say("The pinned run is hidden. Its curve stays in the plot.")
}
