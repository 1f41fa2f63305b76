package replay

import (
	"errors"

	"lifeline/engine"
)

// Budget divides the user's memory limit between a universe and what is kept beside it.
type Budget struct {
	Limit int64 // bytes in all
	Fixed int64 // bytes that a universe cannot have, such as those of the run's origin
}

// BudgetOf returns the whole limit of some options, with nothing set aside.
func BudgetOf(options engine.Options) Budget {
	if options.MaxMemory <= 0 {
		return Budget{Limit: engine.DefaultMaxMemory}
	}
	return Budget{Limit: options.MaxMemory}
}

// Restrict returns options that give a universe the rest of the budget.
func (b Budget) Restrict(options engine.Options) engine.Options {
	options.MaxMemory = max(1, b.Limit-b.Fixed)
	return options
}

// Restate puts a universe's memory error in terms of the whole budget, which
// is the limit that the user set. Other errors pass unchanged.
func (b Budget) Restate(err error) error {
	if memory, ok := errors.AsType[*engine.MemoryError](err); ok {
		need := max(memory.Need, memory.Need+b.Fixed) // the sum can overflow
		return &engine.MemoryError{Need: need, Limit: b.Limit}
	}
	return err
}
