//go:build !unix

package main

// awaitStdin has nothing to wait for, as isDrained cannot tell a closed pipe here.
func awaitStdin() {}
