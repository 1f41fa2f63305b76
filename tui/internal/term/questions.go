package term

// A questionSet is some things to ask the terminal.
type questionSet uint8

// The questions.
const (
	aboutIdentity   questionSet = 1 << iota // its name, and whether it claims sixel
	aboutBackground                         // the colour behind its text
	aboutSizes                              // of a character and of them all, and whether the mouse can be in pixels

	// aboutKitty is a second round. Only the answers to the first tell whether it is safe to ask.
	aboutKitty
)

const (
	askForName       = "\x1b[>0q\x1b[>c" // XTVERSION and DA2
	askForFeatures   = "\x1b[c"          // DA1. Every terminal answers it, so it ends a round.
	askForBackground = "\x1b]11;?\x1b\\"
	askForSizes      = "\x1b[16t\x1b[14t"
	askForPixelMouse = "\x1b[?1016$p"
	askForKitty      = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\"
	hasKitty         = "\x1b_Gi=31;OK"
)

// ask has the next frame put those of some questions that are new.
func (c *ttyConn) ask(questions questionSet) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.due |= questions &^ c.asked
	c.asked |= questions
}

// askAgain has the next frame repeat those of some questions that have been asked.
func (c *ttyConn) askAgain(questions questionSet) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.due |= questions & c.asked
}

// takeQuestions returns what is to start the next frame, and to end it. A
// terminal may print a question that it does not know, so all the text must
// follow the first. The last is answered just before the frame is acknowledged,
// so the link's speed is known by the time that pixels are chosen.
func (c *ttyConn) takeQuestions() (first, last string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.due&aboutIdentity != 0 {
		first, last = first+askForName, askForFeatures
	}
	if c.due&aboutBackground != 0 {
		first += askForBackground
	}
	if c.due&aboutSizes != 0 {
		first += askForSizes
	}
	if c.due&aboutSizes != 0 && !c.answered.hasPixelMouse {
		first += askForPixelMouse
	}
	if c.due&aboutKitty != 0 {
		first, last = first+askForKitty, askForFeatures
	}
	c.due = 0
	return first, last
}
