package main

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// peakMebibytes runs lifeline, and returns the most resident memory that it was seen to
// have had. The system's own figure for a child would include that of the tests.
func peakMebibytes(t *testing.T, dir, args string) (peak int, output string) {
	t.Helper()
	var text strings.Builder
	command := exec.CommandContext(withDeadline(t), installed(t), strings.Fields(args)...)
	command.Dir = dir
	command.Stdout, command.Stderr = &text, &text
	command.Env = append(command.Environ(), "GOMAXPROCS=2", "GOMEMLIMIT=")
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	ended := make(chan error)
	go func() { ended <- command.Wait() }()
	for ticks := time.Tick(2 * time.Millisecond); ; {
		select {
		case <-ended:
			return peak, text.String()
		case <-ticks:
		}
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", command.Process.Pid)) // gone, if it has just ended
		_, figure, _ := strings.Cut(string(status), "VmHWM:")
		var kibibytes int
		if _, err := fmt.Sscan(figure, &kibibytes); err == nil {
			peak = max(peak, kibibytes>>10)
		}
	}
}

func TestResidentMemoryKeepsToTheBudget(t *testing.T) {
	t.Parallel()
	const budget, program = 96, 24 // MiB, as in the manual
	dir := t.TempDir()
	succeed(t, dir, installed(t), "run", "--seed", "1", "--size", "6800", "-n", "0", "--out", "soup.mc")
	for args, want := range map[string]string{
		"run --seed 1 --size 17800 --edges none --rule B2/S --leap -n 2^20": "with the board whole",
		"run --seed 1 --size 17000 --edges none -n 9":                       "Generation    9",
		"run --seed 1 --size 18000 -n 9 --census":                           "the census: needs",
		"run --seed 1 --size 18000 --symmetry C2_4 --until-stable":          "with the board whole",
		"run soup.mc -n 1": "Generation    1",
		"survey --seeds 1..2 --size 14000 --rule B1/S":                        "2,outgrew,",
		"survey --seeds 1..3 --size 18000 --edges wrap -n 9":                  "3,outgrew,0,",
		"survey --seeds 1..2 --size 13000 --edges wrap -n 9 --mean curve.csv": "2,unsettled,9,",
	} {
		t.Run(args, func(t *testing.T) {
			peak, output := peakMebibytes(t, dir, fmt.Sprintf("%s --max-memory %dMiB", args, budget))
			t.Log(peak, "MiB")
			if peak < budget/3 || peak > budget+program || !strings.Contains(output, want) {
				t.Errorf("%d MiB, want at most %d and %q in:\n%.600s", peak, budget+program, want, output)
			}
		})
	}
}
