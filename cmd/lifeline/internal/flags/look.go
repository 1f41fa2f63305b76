package flags

import (
	"fmt"
	"strings"

	"lifeline/cmd/lifeline/internal/command"
	"lifeline/tui/theme"
)

// Look returns the flags that the simulator and the pictures share.
func Look(colors *theme.Theme, grid, axes *bool) []command.Flag {
	return append(Colors(colors), Switch("grid", "draw lines between the cells", grid), Switch("axes", "label the coordinates", axes))
}

// Colors returns --theme and --color. A theme replaces the colours given before
// it, so one that is typed wins over those of the settings file.
func Colors(colors *theme.Theme) []command.Flag {
	return []command.Flag{
		{
			Name: "theme", Value: "NAME", Default: "dark, but the simulator follows the terminal",
			Usage:      "dark, light or high-contrast",
			Completion: command.Completion{Choices: theme.Names},
			Set:        Into(colors, theme.Named),
		},
		{
			Name: "color", Value: "ROLE=COLOR",
			Usage: "change one of the theme's colours, as in newborn=tomato or background=#fff; may be repeated",
			Set:   func(text string) error { return setColor(colors, text) },
		},
	}
}

func setColor(colors *theme.Theme, text string) error {
	role, color, found := strings.Cut(text, "=")
	if !found {
		return fmt.Errorf("%q does not say what to colour: write it as survivor=tomato", text)
	}
	if *colors == (theme.Theme{}) {
		*colors = theme.Default()
	}
	return colors.Set(role, color)
}

// CellColors returns --cell-colors.
func CellColors(colors *theme.CellColors) command.Flag {
	return command.Flag{
		Name: "cell-colors", Value: "KIND", Usage: "what a cell's colour tells: newborn, age, trail or plain", Default: "newborn",
		Completion: Words(theme.CellColorNames()...), Set: Into(colors, theme.ParseCellColors),
	}
}

// Scale returns --scale.
func Scale(logarithmic *bool) command.Flag {
	return command.Flag{
		Name: "scale", Value: "KIND", Usage: "a chart's axis of population: linear or log", Default: "linear",
		Completion: Words("linear", "log"),
		Set: func(text string) error {
			*logarithmic = strings.EqualFold(text, "log")
			if !*logarithmic && !strings.EqualFold(text, "linear") {
				return fmt.Errorf("%q is not linear or log", text)
			}
			return nil
		},
	}
}

// FPS returns --fps.
func FPS(fps *int, usage, fallback string) command.Flag {
	const most = 1000
	return command.Flag{Name: "fps", Value: "N", Usage: usage, Default: fallback, Set: Into(fps, Whole(1, most))}
}
