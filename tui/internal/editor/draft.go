package editor

import "lifeline/engine/history"

// A Draft is unsaved work: a board as it was just after an edit. Further edits
// improve the same draft, unless they would destroy it. Those start the next:
// an edit in another generation, or one that wipes most of the cells away.
type Draft struct {
	About
	Board     int64 // the same for all drafts of one board
	Number    int
	Work      int64 // the cells that were flipped to make it
	Recording history.Recording
}

// draft is a board's draft under way.
type draft struct {
	number     int
	generation int64
	work       int64
	peak       int64 // its highest population
	finished   bool  // the next edit starts another
}

// DraftNumber returns the number of the draft under way.
func (d *Document) DraftNumber() int { return d.draft.number }

// TakeDrafts returns the drafts that have changed since the last call, oldest first.
func (d *Document) TakeDrafts() []Draft {
	drafts := d.drafts
	d.drafts = nil
	return drafts
}

// noteEdit follows an edit that flipped some cells. A stroke over a running
// board is one draft, though its generations differ.
func (d *Document) noteEdit(flipped int64, sameStroke bool) {
	generation, population := d.LastEdit(), d.Universe().Population()
	wiped := d.draft.peak > 1 && population <= d.draft.peak/2
	if d.draft.number == 0 || d.draft.finished || wiped || generation != d.draft.generation && !sameStroke {
		d.draft = draft{number: d.draft.number + 1}
	}
	d.draft.generation = generation
	d.draft.work += flipped
	d.draft.peak = max(d.draft.peak, population)
	d.noteDraft()
}

func (d *Document) noteDraft() {
	if d.unsaved() {
		d.drafts = append(d.drafts, Draft{d.About, d.id, d.draft.number, d.draft.work, d.timeline.Recording(d.LastEdit())})
	}
}
