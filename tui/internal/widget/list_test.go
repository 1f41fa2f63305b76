package widget_test

import (
	"testing"

	"lifeline/tui/internal/screentest"
	"lifeline/tui/internal/widget"
)

func TestListCutsTextsAndDetailsOnlyAtTheirEnds(t *testing.T) {
	rows := [][2]string{{"a name that is far too long", "9B"}, {"short", "1.5KiB"}, {"rule", "B0123478/S01234678"}}
	list := widget.NewList(screentest.Palette(256), func(i int) (string, string) { return rows[i][0], rows[i][1] })
	list.Reset(len(rows), 0)
	list.SetRect(0, 0, 28, 3)
	screentest.Shows(t, list, " a name that is …", " 9B", " 1.5KiB", " B012347…")
}
