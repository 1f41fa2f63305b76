package encode

import (
	"encoding/base64"
	"fmt"
	"image"
)

// firstID keeps clear of the pictures that other programs have left on the main screen.
const firstID = 0x11fe00

// Kitty appends a picture that covers some characters from the cursor on.
// The terminal is told not to answer.
//
// Any picture that had its number must have been removed: kitty 0.26 loses
// pictures for good once it has replaced a few hundred. The placement has no
// id, as iTerm2 removes all others with the same one, whatever their pictures.
func (e *Encoder) Kitty(frame []byte, img *image.Paletted, number int, chars image.Point) []byte {
	const chunk = 4096 / 4 * 3
	frame = fmt.Appendf(frame, "\x1b_Ga=T,f=100,i=%d,c=%d,r=%d,C=1,", firstID+number, chars.X, chars.Y)
	rest := e.png.encode(e.compact(img, 256))
	for ; len(rest) > chunk; rest = rest[chunk:] {
		frame = append(base64.StdEncoding.AppendEncode(append(frame, "q=2,m=1;"...), rest[:chunk]), "\x1b\\\x1b_G"...)
	}
	return append(base64.StdEncoding.AppendEncode(append(frame, "q=2,m=0;"...), rest), "\x1b\\"...)
}

// RemoveKitty appends what takes a picture off the screen, and frees it.
func RemoveKitty(frame []byte, number int) []byte {
	return fmt.Appendf(frame, "\x1b_Ga=d,d=I,i=%d,q=2\x1b\\", firstID+number)
}
