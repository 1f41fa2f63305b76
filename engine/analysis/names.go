package analysis

import (
	_ "embed"
	"strings"
	"sync"
)

//go:embed names.tsv
var nameTable string

// names maps apgcodes to the common names that their objects have under Conway's rule.
var names = sync.OnceValue(func() map[string]string {
	byCode := make(map[string]string)
	for line := range strings.Lines(nameTable) {
		code, name, _ := strings.Cut(strings.TrimSpace(line), "\t")
		byCode[code] = name
	}
	return byCode
})
