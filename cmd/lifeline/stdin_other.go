//go:build !unix

package main

import "os"

// isDrained is false, as only Unix can tell without reading the pipe.
func isDrained(*os.File) bool { return false }
