package main

import (
	"flag"
	"testing"

	"lifeline/cmd/lifeline/internal/manpage"
)

var writeManPage = flag.Bool("write-man-page", false, "write lifeline.1, rather than compare with it")

// The generator is a test because no other program can import the commands of package main.
func TestManPageIsUpToDate(t *testing.T) {
	want, err := manpage.Generate(newProgram())
	switch {
	case err != nil:
		t.Fatal(err)
	case *writeManPage:
		writeFile(t, "lifeline.1", []byte(want))
	case manPage != want:
		t.Error("lifeline.1 is out of date: run 'go generate ./cmd/lifeline'")
	}
}
