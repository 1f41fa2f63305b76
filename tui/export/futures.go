package export

import (
	"cmp"
	"context"

	"lifeline/engine"
	"lifeline/engine/history"
	"lifeline/tui/internal/futures"
	"lifeline/tui/theme"
)

// replayFutures plays two runs in step, and gives a Recorder their boards laid over each other.
func (j Job) replayFutures(ctx context.Context, file File, r Replay) ([]string, error) {
	const shares = 3 // of the memory: the two runs, and their comparison
	options := j.Engine
	options.MaxMemory = cmp.Or(options.MaxMemory, engine.DefaultMaxMemory) / shares
	runs := []history.Recording{r.Run.Recording, r.other().Recording}
	from := max(r.From, runs[0].First(), runs[1].First())
	if file.Kind == Image {
		from = r.To
	}
	var players []*history.Player
	for _, run := range runs {
		player, err := run.Within(options.MaxMemory).Play(ctx)
		if err != nil {
			return nil, err
		}
		players = append(players, player)
	}
	boardAt := func(generation int64) (*futures.Board, error) {
		if err := cmp.Or(players[0].Advance(ctx, generation), players[1].Advance(ctx, generation)); err != nil {
			return nil, err
		}
		return futures.Overlay(players[0].Universe(), players[1].Universe(), options)
	}

	board, err := boardAt(from)
	if err != nil {
		return nil, err
	}
	j.Files = []File{file}
	j.Style.CellColors = theme.Plain
	recorder, err := j.Record(ctx, board, max(r.To-from, 0))
	if err != nil {
		return nil, err
	}
	defer recorder.Close()
	const stepping = 0.5 // its part of the work
	for at := from; at < r.To; {
		at += min(recorder.Due(), r.To-at)
		board, err = boardAt(at)
		if err != nil {
			return nil, err
		}
		recorder.Observe(board, nil)
		r.Progress(stepping * float64(at-from) / float64(r.To-from))
	}
	recorder.Progress = func(done, total int) { r.Progress(stepping + (1-stepping)*float64(done)/float64(total)) }
	return recorder.Write(ctx, file, board, nil)
}
