//go:build !amd64

package bytewise

import "lifeline/engine/internal/kernel"

// For returns the routines that go with a two-state kernel.
func For(kernel.Kernel) Routines { return portable }
