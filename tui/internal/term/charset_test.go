package term

import (
	"strings"
	"testing"
	"unicode/utf8"
)

func TestStandIns(t *testing.T) {
	const drawn = "⁺₊↑↓←→≈∞▸▴▾◂·‖…‹›─━│┃┌┏┐┓└┗┘┛┤┬├┴┼╔═╗║╚╝╭╌╎▀▁▂▃▄▅▆▇█▉░▒▓▕▲▶▼◀◆×"
	// Beyond ASCII, what the kernel's font shares with Debian's Lat2, Lat15 and Uni2 fonts.
	const console = "─│┌┐└┘├┤┬┴┼═║╔╗╚╝█▒░■·←→↑↓▲▼"
	for charset, allowed := range map[Charset]string{ASCII: "", Console: console} {
		frame := Frame{charset: charset, substitutes: charset.substitutes()}
		for _, r := range drawn {
			got := frame.substitute(string(r))
			if got == "?" || utf8.RuneCountInString(got) != 1 || len(got) > 1 && !strings.Contains(allowed, got) {
				t.Errorf("in character set %d, %c becomes %s", charset, r, got)
			}
		}
	}
}
