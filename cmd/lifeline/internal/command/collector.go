package command

// A collector is a cli.Flag that notes what was typed for it.
type collector struct {
	names    []string
	isSwitch bool
	typed    *[]typedFlag
}

func (c *collector) Set(_, text string) error {
	*c.typed = append(*c.typed, typedFlag{c.names[0], text})
	return nil
}

func (c *collector) Names() []string  { return c.names }
func (c *collector) String() string   { return c.names[0] }
func (c *collector) IsBoolFlag() bool { return c.isSwitch }
func (c *collector) IsSet() bool      { return false }
func (c *collector) Get() any         { return nil }
func (c *collector) PreParse() error  { return nil }
func (c *collector) PostParse() error { return nil }
