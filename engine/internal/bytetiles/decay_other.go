//go:build !amd64

package bytetiles

import "lifeline/engine/internal/kernel"

func decayFor(kernel.Kernel) decayFunc { return decayPortable }
