package survey

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"image"
	"strings"

	"lifeline/cmd/lifeline/internal/command"
	"lifeline/engine/analysis"
	"lifeline/patterns/setup"
)

const defaultSide = 16

// A series is the soups of one board: all of a survey, or those of one value that it varies.
type series struct {
	Job    // whose Board has that value
	value  string
	board  Board
	open   openCommand
	target target
}

// series makes every board once, so that a mistake shows before any work is done.
func (j Job) series(ctx context.Context) (all []*series, err error) {
	values := j.Vary.Values
	if values == nil {
		values = []string{""}
	}
	for _, value := range values {
		s := &series{Job: j, value: value}
		if err := s.setUp(ctx); err != nil {
			if value != "" {
				err = fmt.Errorf("%s %s: %w", j.Vary.Flag, value, err)
			}
			return nil, err
		}
		all = append(all, s)
	}
	return all, nil
}

func (s *series) setUp(ctx context.Context) (err error) {
	s.Board, err = s.Vary.apply(s.Board, s.value)
	if err != nil {
		return err
	}
	if s.Board.Rule != nil { // a soup has no marks, and those that it makes change nothing
		s.Board.Rule = new(s.Board.Rule.WithoutMarks())
	}
	s.Board.DefaultSize = image.Pt(defaultSide, defaultSide)
	s.Board.Edges = cmp.Or(s.Board.Edges, &s.Board.RuleGrid.Edges)
	board, err := s.build(s.Seeds[0][0])
	if err != nil {
		return err
	}
	if len(board.Unused) > 0 {
		return command.Misusef("--%s cannot change Catagolue's soups: leave out it or --root", board.Unused[0])
	}
	for _, warning := range board.Warnings {
		s.Note(warning)
	}
	s.board = boardOf(board, s.Root)
	s.open = s.board.openCommand(s.Board)
	_, noObjects := analysis.Plain(board.State)
	switch {
	case s.Find != "" && noObjects != nil:
		return command.Misusef("--find: %w", noObjects)
	case s.Find != "":
		s.target, err = parseTarget(ctx, s.Find, board.Rule)
	case s.Census && noObjects != nil:
		s.Census = false
		s.Note("there is no census: " + noObjects.Error())
	}
	return err
}

func (s *series) build(seed uint64) (*setup.Board, error) {
	settings := s.Board
	if s.Root == "" {
		settings.Seed = &seed
	} else {
		settings.SoupID = soupID(s.Root, seed)
	}
	return setup.Build(nil, settings, s.Engine)
}

func (s *series) label() string { return cmp.Or(s.value, "all") }

// lineFormat returns that of the series' lines, which end with the value that varies.
func (s *series) lineFormat() *lineFormat {
	var last string
	quoted, _ := json.Marshal(s.value)
	switch {
	case s.value == "":
	case s.JSON && s.Vary.Flag == "density":
		last = fmt.Sprintf(`,"density":%v`, s.board.Density)
	case s.JSON:
		last = fmt.Sprintf(`,%q:%s`, s.Vary.Flag, quoted)
	case strings.ContainsAny(s.value, ",\"\r\n"):
		last = `,"` + strings.ReplaceAll(s.value, `"`, `""`) + `"`
	default:
		last = "," + s.value
	}
	if s.JSON {
		return &lineFormat{`{"seed":`, `,"verdict":"`, `","lifespan":`, `,"peak":`, `,"population":`, last + "}\n"}
	}
	return &lineFormat{"", ",", ",", ",", ",", last + "\n"}
}
