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
	ErrNoGraphics  = errors.New("this terminal has neither kitty's graphics nor sixel")
	ErrSlowLink    = errors.New("the link to this terminal is too slow for pixels")
	ErrMultiplexer = errors.New("they do not pass through")

	errNoCharSize = errors.New("this terminal does not tell the size of its characters, which --graphics sixel would guess")
)

// ChooseProtocol returns the protocol to draw with, or else None and why. It
// gives no reason while an answer is awaited, nor for a terminal that has only
// not been tried. [Identity] and [Sizes] must have been asked.
//
// A named protocol is used at once, but a multiplexer must claim it first. One
// who insists gets whichever the terminal claims, however slow the link is.
func (c *Conn) ChooseProtocol(named Protocol, insists bool) (Protocol, error) {
	said := c.answers()
	kind := identify(said, c.Env)
	protocol, refusal := kind.automatic, ErrNoGraphics
	if kind.multiplexer {
		protocol, refusal = named, fmt.Errorf("%w %s", ErrMultiplexer, kind.name)
	}
	anyWillDo := insists && !kind.multiplexer
	switch {
	case named != None && !kind.multiplexer:
		return named, nil
	case said.rounds == 0 || protocol == None && !insists:
		return None, nil
	case (protocol == Kitty || protocol == None && anyWillDo) && !kind.titleFromAPC && said.rounds == 1:
		c.Ask(kittySupport)
		return None, nil
	case said.kitty && (protocol == Kitty || anyWillDo):
		protocol = Kitty
	case said.sixel && (protocol == Sixel || anyWillDo):
		protocol = Sixel
	default:
		return None, refusal
	}
	switch {
	case named != None:
	case c.acks.slow() && !insists:
		return None, ErrSlowLink
	case protocol == Sixel && said.charSize() == image.Point{}:
		return None, errNoCharSize
	}
	return protocol, nil
}
