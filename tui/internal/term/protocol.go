package term

import (
	"errors"
	"fmt"
	"image"
)

// A Protocol is a way to send a terminal pixels.
type Protocol int

// The protocols.
const (
	None Protocol = iota
	Kitty
	Sixel
)

// Why there are no pixels.
var (
	ErrSlowLink    = errors.New("the link to this terminal is too slow for pixels")
	ErrMultiplexer = errors.New("they do not pass through")

	errNoGraphics = errors.New("this terminal has neither kitty's graphics nor sixel")
	errNoCharSize = errors.New("this terminal does not tell the size of its characters, which --graphics sixel would guess")
)

// chooseProtocol returns the protocol to draw with, or else None and why. It
// gives no reason while an answer is awaited, nor for a terminal that has only
// not been tried. aboutIdentity and aboutSizes must have been asked.
//
// A named protocol is used at once, but a multiplexer must claim it first. If
// forced, it is whichever the terminal claims, however slow the link is.
func (c *ttyConn) chooseProtocol(named Protocol, forced bool) (Protocol, error) {
	said := c.answers()
	kind := identify(said, c.env)
	protocol := kind.automatic
	whyNot := errNoGraphics
	if kind.multiplexer {
		protocol = named
		whyNot = fmt.Errorf("%w %s", ErrMultiplexer, kind.name)
	}
	anyWillDo := forced && !kind.multiplexer
	switch {
	case named != None && !kind.multiplexer:
		return named, nil
	case said.rounds == 0 || protocol == None && !forced:
		return None, nil
	case (protocol == Kitty || protocol == None && anyWillDo) && !kind.titleFromAPC && said.rounds == 1:
		c.ask(aboutKitty)
		return None, nil
	case said.kitty && (protocol == Kitty || anyWillDo):
		protocol = Kitty
	case said.sixel && (protocol == Sixel || anyWillDo):
		protocol = Sixel
	default:
		return None, whyNot
	}
	switch {
	case named != None:
	case c.acks.slow() && !forced:
		return None, ErrSlowLink
	case protocol == Sixel && said.charSize() == image.Point{}:
		return None, errNoCharSize
	}
	return protocol, nil
}
