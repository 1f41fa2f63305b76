package output

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAnOutputMayNotBeTheZipOfTheInput(t *testing.T) {
	zip := filepath.Join(t.TempDir(), "all.zip")
	if err := os.WriteFile(zip, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	inputs := []NamedPath{{"the pattern", filepath.Join(zip, "guns", "a.rle")}}
	if err := CheckOverwrites([]NamedPath{{"--csv", zip}}, inputs); err == nil || !strings.Contains(err.Error(), "would overwrite the pattern") {
		t.Errorf("got %v", err)
	}
	if err := CheckOverwrites([]NamedPath{{"--csv", zip + ".csv"}}, inputs); err != nil {
		t.Error(err)
	}
}
