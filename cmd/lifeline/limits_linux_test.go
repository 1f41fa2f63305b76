package main

import (
	"bytes"
	"compress/gzip"
	"debug/elf"
	"fmt"
	"image/png"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestAPlainInstallIsStatic(t *testing.T) {
	t.Parallel()
	file, err := elf.Open(installed(t))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	if slices.ContainsFunc(file.Progs, func(p *elf.Prog) bool { return p.Type == elf.PT_INTERP || p.Type == elf.PT_DYNAMIC }) {
		t.Error("the executable needs a dynamic linker")
	}
	// These would only show above on a machine with a C compiler.
	for _, path := range strings.Fields(string(succeed(t, "", "go", "list", "-deps", "."))) {
		if path == "net" || path == "os/user" || path == "runtime/cgo" {
			t.Errorf("something imports %s", path)
		}
	}
}

// capped runs lifeline under caps on memory and on processor time, which a busy machine does not stretch.
func capped(t *testing.T, dir string, mebibytes, seconds int, args string) (status int, stdout []byte, stderr string) {
	t.Helper()
	script := fmt.Sprintf(`ulimit -d %d && ulimit -t %d && exec "$@"`, mebibytes<<10, seconds)
	command := exec.CommandContext(t.Context(), "sh", append([]string{"-c", script, "sh", installed(t)}, strings.Fields(args)...)...)
	var notes strings.Builder
	// The stack of each of the runtime's threads counts against the cap.
	command.Dir, command.Stderr, command.Env = dir, &notes, append(command.Environ(), "GOMAXPROCS=2")
	stdout, _ = command.Output()
	return command.ProcessState.ExitCode(), stdout, notes.String()
}

// bomb returns a gzip file that unfolds to a head and then 4 GiB of filler.
func bomb(head, filler string) []byte {
	pack := func(text string) []byte {
		var file bytes.Buffer
		w := gzip.NewWriter(&file)
		_, _ = w.Write([]byte(text))
		_ = w.Close()
		return file.Bytes()
	}
	return append(pack(head), bytes.Repeat(pack(strings.Repeat(filler, 4<<20/len(filler))), 1<<10)...)
}

// solidMacrocell returns a full square of 2^level cells a side.
func solidMacrocell(level int) []byte {
	text := "[M2] (golly 3.3)\n#R B3/S23\n" + strings.Repeat("********$", 8) + "\n"
	for l := 4; l <= level; l++ {
		text += fmt.Sprintf("%d %[2]d %[2]d %[2]d %[2]d\n", l, l-3)
	}
	return []byte(text)
}

func TestPastALimitComesAOneLineRefusal(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for name, content := range map[string][]byte{
		"count.rle":    []byte("x = 1, y = 1\n999999999999o!"),
		"overflow.rle": []byte("x = 1, y = 1\n99999999999999999999999o!"),
		"far.rle":      []byte("#CXRLE Pos=1099511627777,0\nx = 1, y = 1\no!"),
		"far.life":     []byte("#Life 1.06\n0 0\n0 -1099511627777\n"),
		"grid.rle":     []byte("x = 1, y = 1, rule = B3/S23:T2000000000,2000000000\no!"),
		"apart.life":   []byte("#Life 1.06\n0 0\n1000000000 1000000000\n"),
		"solid.mc":     solidMacrocell(22),
		"blank.gz":     bomb("x = 1, y = 1\n", "\n"),
		"comments.gz":  bomb("", "#C a comment of sixteen.......\n"),
		"dead.gz":      bomb("x = 1, y = 1\n", "b"),
	} {
		writeFile(t, filepath.Join(dir, name), content)
	}
	for args, want := range map[string]string{
		"run count.rle":                            "--max-memory",
		"run overflow.rle":                         "2^40",
		"run far.rle":                              "2^40",
		"info far.life":                            "2^40",
		"run grid.rle":                             "--max-memory",
		"convert apart.life a.cells":               "256 MiB",
		"run solid.mc --until-stable":              "--max-memory",
		"convert solid.mc a.rle":                   ".mc",
		"run blank.gz":                             "256 MiB",
		"info comments.gz":                         "256 MiB",
		"convert dead.gz a.rle":                    "256 MiB",
		"run --size 1000000":                       "--max-memory",
		"run --size 4294967296":                    "--max-memory",
		"run --size 2199023255552 --edges wrap":    "--max-memory",
		"run --size 99999999999999999999x2":        "2^40",
		"run --size 1000000 --edges none":          "--max-memory",
		"run --size 120000 --edges none":           "--max-memory",
		"run glider --size 1x1099511627776":        "--max-memory",
		"run --size 8192 --max-memory 1MiB":        "--max-memory",
		"survey --seeds 1..9 --size 4294967296":    "--max-memory",
		"run glider -n 99999999999999999999999999": "9223372036854775807",
		"run --config blank.gz":                    "64 KiB",
	} {
		t.Run(args, func(t *testing.T) {
			t.Parallel()
			status, stdout, stderr := capped(t, dir, 200, 4, args)
			if status != 1 && status != 2 || len(stdout) > 0 || !isOneError(stderr) || !strings.Contains(stderr, want) {
				t.Errorf("status %d and %q, want a refusal that names %s; stderr:\n%.500s", status, stdout, want, stderr)
			}
		})
	}
}

func TestARunThatReachesALimitSavesItsWholeBoard(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ pattern, flags, limit string }{
		{"x = 2, y = 2, rule = B1/S012345678\n2o$2o!", "--max-memory 1MiB", "--max-memory"},
		{"#CXRLE Pos=1099511627700,0\nx = 3, y = 3\nbo$2bo$3o!", "", "2^40"},
	} {
		dir := t.TempDir()
		writeFile(t, filepath.Join(dir, "in.rle"), []byte(c.pattern))
		status, stdout, stderr := capped(t, dir, 200, 30, "run in.rle -n 1e9 --json --out out.rle --csv h.csv "+c.flags)
		if note, rest, _ := strings.Cut(stderr, "\n"); strings.Contains(note, "32 bits") != (c.limit == "2^40") {
			t.Errorf("only a far save is beyond Golly: %s", stderr)
		} else if rest != "" {
			stderr = rest
		}
		if status != 1 || !isOneError(stderr) || !strings.Contains(stderr, c.limit) {
			t.Fatalf("status %d, want a stop that names %s; stderr:\n%.500s", status, c.limit, stderr)
		}
		got := decode[summary](t, stdout)
		want := succeed(t, dir, installed(t), "run", "in.rle", "-n", fmt.Sprint(got.Generation), "--out", "-")
		if got.Generation == 0 || !bytes.Equal(readFile(t, dir, "out.rle"), want) {
			t.Errorf("the board saved at generation %d is not that of a run with room to spare", got.Generation)
		}
		if !bytes.HasSuffix(readFile(t, dir, "h.csv"), fmt.Appendf(nil, "\n%d,%d\n", got.Generation, got.Population)) {
			t.Errorf("the table does not end at generation %d", got.Generation)
		}
	}
}

func TestACensusKeepsToTheBudget(t *testing.T) {
	t.Parallel()
	status, stdout, stderr := capped(t, t.TempDir(), 120, 30, "run --seed 1 --size 1000 --rule B3/S12345 -n 300 --census --max-memory 16MiB")
	if status != 0 || !bytes.Contains(stdout, []byte("Count")) {
		t.Errorf("status %d and %q; stderr:\n%.500s", status, stdout, stderr)
	}
}

// A cap on the size of a file fails a write as a full disk does.
func TestAFullDiskCostsOnlyTheFilesThatDoNotFit(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for _, name := range []string{"h.csv", "p.png"} {
		writeFile(t, filepath.Join(dir, name), []byte("old"))
	}
	command := exec.CommandContext(t.Context(), "sh", "-c", `ulimit -f 8 && exec "$0" run glider -n 1e15 --csv h.csv --plot p.png --out g.rle`, installed(t))
	var stderr strings.Builder
	command.Dir, command.Stderr = dir, &stderr
	err := command.Run()
	if text := stderr.String(); command.ProcessState.ExitCode() != 1 || !isOneError(text) || !strings.Contains(text, "h.csv") || !strings.Contains(text, "p.png") {
		t.Errorf("%v: %s", err, text)
	}
	wantFiles(t, dir, "g.rle", "h.csv", "p.png")
	if string(readFile(t, dir, "h.csv")) != "old" || string(readFile(t, dir, "p.png")) != "old" {
		t.Error("an old file was changed")
	}
}

func TestAPictureOfATreeCostsItsNodesAndItsPixels(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	blocks := strings.Replace(string(solidMacrocell(30)), strings.Repeat("********$", 8), "$.**$.**$", 1)
	writeFile(t, filepath.Join(dir, "blocks.mc"), []byte(blocks))
	// A look into the tree for each dot would take many times the cap.
	if status, _, stderr := capped(t, dir, 400, 20, "run blocks.mc -n 9 --image b.png --gif a.gif"); status != 0 {
		t.Fatalf("status %d; stderr:\n%.500s", status, stderr)
	}
	img, err := png.Decode(bytes.NewReader(readFile(t, dir, "b.png")))
	if err != nil {
		t.Fatal(err)
	}
	const margin, side = 2, 4096 // in dots of 2^18 cells, each of which has live cells
	background := img.At(0, 0)
	for y := range side + 2*margin {
		for x := y % 61; x < side+2*margin; x += 61 {
			if inside := min(x, y) >= margin && max(x, y) < margin+side; inside == (img.At(x, y) == background) {
				t.Fatalf("the pixel at %d,%d of %v is wrong", x, y, img.Bounds())
			}
		}
	}
}

func TestPicturesShrinkToTheirLimitsAndSaySo(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	status, _, stderr := capped(t, dir, 400, 30, "run glider --size 20000 -n 1 --cell-size 256 --image b.png")
	if status != 0 || !strings.Contains(stderr, "scaled down") {
		t.Fatalf("status %d; stderr:\n%.500s", status, stderr)
	}
	if size, err := png.DecodeConfig(bytes.NewReader(readFile(t, dir, "b.png"))); err != nil || size.Width*size.Height > 64e6 {
		t.Errorf("the image is %+v, %v", size, err)
	}
	status, _, stderr = capped(t, dir, 200, 30, "run glider -n 100000 --cell-size 2 --gif a.gif")
	if status != 0 || !strings.Contains(stderr, "sampled") {
		t.Fatalf("status %d; stderr:\n%.500s", status, stderr)
	}
	if frames := len(decodeGIF(t, dir).Image); frames > 2000 || frames < 1000 {
		t.Errorf("the GIF has %d frames", frames)
	}
}
