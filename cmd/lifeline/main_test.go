package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestMain puts the test binary on the PATH as "lifeline".
func TestMain(m *testing.M) {
	testscript.Main(isolated{m}, map[string]func(){"lifeline": func() {
		// A script's empty input is a pipe that is closed a moment after the start. Till then it looks like one to come.
		if os.Getenv("WORK") != "" {
			awaitStdin()
		}
		main()
	}})
}

// deadline ends a wait that has failed. It allows for a busy machine and the race detector.
const deadline = 5 * time.Minute

// withDeadline returns a context with which a program that hangs is killed.
func withDeadline(t testing.TB) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), deadline)
	t.Cleanup(cancel)
	return ctx
}

// scratch lasts as long as the tests do.
var scratch string

// isolated keeps the tests away from the user's settings and kept boards.
type isolated struct{ *testing.M }

func (m isolated) Run() int {
	var err error
	scratch, err = os.MkdirTemp("", "lifeline-test")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	goEnv, _ := exec.Command("go", "env", "GOENV").Output() // lives in the config directory too
	for name, value := range map[string]string{
		"XDG_CONFIG_HOME": scratch, "XDG_STATE_HOME": scratch, "GOENV": strings.TrimSpace(string(goEnv)),
		"GORACE": "atexit_sleep_ms=0",
	} {
		if err := os.Setenv(name, value); err != nil {
			panic(err)
		}
	}
	return m.M.Run()
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			env.Setenv("XDG_CONFIG_HOME", filepath.Join(env.WorkDir, "config"))
			env.Setenv("XDG_STATE_HOME", filepath.Join(env.WorkDir, "state"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"fails": fails},
	})
}

// fails is the script command "fails STATUS ARGS...": lifeline must end with
// that status and one line on standard error.
func fails(ts *testscript.TestScript, _ bool, args []string) {
	exit, ok := errors.AsType[*exec.ExitError](ts.Exec("lifeline", args[1:]...))
	if !ok || strconv.Itoa(exit.ExitCode()) != args[0] {
		ts.Fatalf("got %v, want status %s", exit, args[0])
	}
	if text := ts.ReadFile("stderr"); !isOneError(text) {
		ts.Fatalf("want one line on standard error, got %q", text)
	}
}

func isOneError(text string) bool {
	return strings.HasPrefix(text, "lifeline: ") && strings.Index(text, "\n") == len(text)-1
}

var install = sync.OnceValues(func() (string, error) {
	command := exec.Command("go", "install", ".")
	command.Env = append(os.Environ(), "GOBIN="+filepath.Join(scratch, "bin"))
	if output, err := command.CombinedOutput(); err != nil {
		return "", fmt.Errorf("go install: %w\n%s", err, output)
	}
	if runtime.GOOS == "windows" {
		return filepath.Join(scratch, "bin", "lifeline.exe"), nil
	}
	return filepath.Join(scratch, "bin", "lifeline"), nil
})

// installed returns the executable that a user gets, for checks of its size, speed and linking.
func installed(t testing.TB) string {
	t.Helper()
	path, err := install()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// succeed runs a program in dir, and returns its standard output.
func succeed(t testing.TB, dir, program string, args ...string) []byte {
	t.Helper()
	var stderr bytes.Buffer
	command := exec.CommandContext(t.Context(), program, args...)
	command.Dir, command.Stderr = dir, &stderr
	stdout, err := command.Output()
	if err != nil {
		t.Fatalf("%s %q: %v\n%s", program, args, err, &stderr)
	}
	return stdout
}

// A summary is what a script reads from `run --json`.
type summary struct {
	Seed                   *uint64
	Generation, Population int64
	Peak                   struct{ Generation, Population int64 }
	Verdict                struct {
		Kind  string
		Since int64
	}
	Census []tally
}

type tally struct {
	Name, Apgcode string
	Count         int
}

func decode[T any](t testing.TB, line []byte) (value T) {
	t.Helper()
	if err := json.Unmarshal(line, &value); err != nil {
		t.Fatalf("%v in %q", err, line)
	}
	return value
}

func runJSON(t testing.TB, dir string, args ...string) summary {
	t.Helper()
	return decode[summary](t, succeed(t, dir, "lifeline", append([]string{"run", "--json"}, args...)...))
}

func readFile(t testing.TB, elem ...string) []byte {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(elem...))
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func writeFile(t testing.TB, path string, content []byte) {
	t.Helper()
	if err := os.WriteFile(path, content, 0o666); err != nil {
		t.Fatal(err)
	}
}

func wantFiles(t *testing.T, dir string, names ...string) {
	t.Helper()
	entries, err := os.ReadDir(dir)
	if err != nil {
		t.Fatal(err)
	}
	var found []string
	for _, entry := range entries {
		found = append(found, entry.Name())
	}
	if strings.Join(found, " ") != strings.Join(names, " ") {
		t.Errorf("the directory holds %q, want %q", found, names)
	}
}
