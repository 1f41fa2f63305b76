package term

import (
	"image"
	"runtime"
	"sync"

	"lifeline/tui/internal/term/encode"
)

// A Picture is pixels that cover some characters.
type Picture struct {
	Number   int             // small, and not that of any picture on the screen
	Replaces int             // the number of a picture to remove once this one is there, or -1
	Area     image.Rectangle // in characters
	Image    *image.Paletted
}

// pictureState is what an ansiOutput keeps for pictures, of which tcell knows nothing.
type pictureState struct {
	protocol Protocol
	placed   []bool   // by number: it is on the screen
	encoded  [][]byte // by number; only the memory outlasts a frame
	encoders [4]encode.Encoder
}

func (o *ansiOutput) resetPictures(protocol Protocol) {
	for number := range o.pictures.placed {
		o.removePicture(number)
	}
	o.pictures.protocol = protocol
}

func (o *ansiOutput) putPictures(pictures []Picture) {
	s := &o.pictures
	for _, picture := range pictures {
		for picture.Number >= len(s.placed) {
			s.placed = append(s.placed, false)
			s.encoded = append(s.encoded, nil)
		}
	}
	s.encode(pictures)
	for _, picture := range pictures {
		o.begin()
		o.move(picture.Area.Min)
		o.frame = append(o.frame, s.encoded[picture.Number]...)
		o.at = nowhere
		s.placed[picture.Number] = true
		if picture.Replaces >= 0 {
			o.removePicture(picture.Replaces)
		}
	}
}

// removePicture has a command only for kitty's pictures: text or another picture replaces sixel.
func (o *ansiOutput) removePicture(number int) {
	s := &o.pictures
	if s.placed[number] && s.protocol == Kitty {
		o.begin()
		o.frame = encode.RemoveKitty(o.frame, number)
	}
	s.placed[number] = false
}

// encode fills in s.encoded for some pictures, on several threads.
func (s *pictureState) encode(pictures []Picture) {
	shares := make([]func(), min(len(s.encoders), runtime.GOMAXPROCS(0), len(pictures)))
	for share := range shares {
		shares[share] = sync.OnceFunc(func() {
			for i := share; i < len(pictures); i += len(shares) {
				s.encodeOne(&s.encoders[share], pictures[i])
			}
		})
	}
	for _, share := range shares[min(1, len(shares)):] {
		go func() {
			defer func() { _ = recover() }() // the loop below meets the same panic, where the terminal can be restored
			share()
		}()
	}
	for _, share := range shares {
		share()
	}
}

func (s *pictureState) encodeOne(encoder *encode.Encoder, picture Picture) {
	memory := s.encoded[picture.Number][:0]
	if s.protocol == Kitty {
		s.encoded[picture.Number] = encoder.Kitty(memory, picture.Image, picture.Number, picture.Area.Size())
	} else {
		s.encoded[picture.Number] = encoder.Sixel(memory, picture.Image)
	}
}
