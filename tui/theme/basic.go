package theme

import "image/color"

// Basic returns the theme in the eight ANSI colours, for terminals with fewer
// than 256. Taking the nearest of so few would turn pale colours white and dim
// ones black; Basic keeps each one's hue and keeps it off the background.
func (t Theme) Basic() Theme {
	background := ansi(t.Background)
	for _, role := range t.roles() {
		*role.color = ansi(*role.color)
		if *role.color == background {
			*role.color = opposite(background)
		}
	}
	t.Background = background
	return t
}

// The values that xterm's palette, and so tcell, gives the ANSI colours.
const (
	ansiBlack   = 0x000000
	ansiWhite   = 0xc0c0c0
	ansiChannel = 0x80
)

// ansi returns the ANSI colour of the same hue, or black or white for a grey.
func ansi(c color.RGBA) color.RGBA {
	const greyChroma = 48
	low, high := int(min(c.R, c.G, c.B)), int(max(c.R, c.G, c.B))
	middle := (low + high) / 2
	if high-low < greyChroma {
		if middle < 0x80 {
			return rgb(ansiBlack)
		}
		return rgb(ansiWhite)
	}
	channel := func(value uint8) uint8 {
		if int(value) > middle {
			return ansiChannel
		}
		return 0
	}
	return color.RGBA{R: channel(c.R), G: channel(c.G), B: channel(c.B), A: 0xff}
}

func opposite(background color.RGBA) color.RGBA {
	if background == rgb(ansiWhite) {
		return rgb(ansiBlack)
	}
	return rgb(ansiWhite)
}
