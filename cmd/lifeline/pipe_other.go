//go:build !unix

package main

import "os"

func isDrained(*os.File) bool { return false }
