package term

import (
	"errors"
	"fmt"
)

var errNoJobControl = fmt.Errorf("there is no job control to suspend to: %w", errors.ErrUnsupported)
