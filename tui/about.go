package tui

import (
	"fmt"
	"image"
	"strings"

	"lifeline/patterns"
	"lifeline/tui/internal/paths"
	"lifeline/tui/internal/runner"
)

// showAbout shows all that the board's file says about it.
func (a *app) showAbout() {
	var bounds image.Rectangle
	a.inspect(func(s *runner.Session) { bounds = s.Universe().Bounds() }, func() {
		frame, about := a.frame, a.frame.About
		var text strings.Builder
		fact := func(label, value string) {
			if value != "" {
				fmt.Fprintf(&text, "%-8s%s\n", label, patterns.Printable(value))
			}
		}
		fact("Name", nameOf(about))
		fact("Author", about.Author)
		fact("File", paths.Short(about.Path))
		fact("Rule", frame.Rule.String())
		fact("Grid", topologyText(frame.Topology))
		fact("Now", fmt.Sprintf("%s in %s, at generation %s", counted(frame.Population, "cell"), sizeText(bounds.Size()), grouped(frame.Generation)))
		if soup := about.Soup; soup != nil {
			fact("Again", fmt.Sprintf("lifeline --seed %d --size %s --density %v --edges %v --rule %v",
				soup.Seed, sizeText(soup.Size), soup.Density, frame.Topology.Edges, frame.Rule))
		}
		for _, comment := range about.Comments {
			text.WriteString("\n" + patterns.Printable(comment))
		}
		a.open(newReader(a, "About this pattern", text.String()))
	})
}
