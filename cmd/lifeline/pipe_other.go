//go:build !unix

package main

import "os"

func drained(*os.File) bool { return false }
