package server

import (
	"fmt"
	"strings"

	"github.com/fatih/color"
	"rsc.io/qr"
)

// quietZone is the blank border that the QR standard asks for, in modules.
const quietZone = 4

// TerminalQR draws text as a QR code, two modules to a character. The light
// modules are inked, which without colour suits a dark terminal.
func TerminalQR(text string, coloured bool) (string, error) {
	code, err := qr.Encode(text, qr.L)
	if err != nil {
		return "", err
	}
	blocks := map[[2]bool]rune{{false, false}: '█', {false, true}: '▀', {true, false}: '▄', {true, true}: ' '}
	paint := color.New(color.FgHiWhite, color.BgBlack)
	if paint.DisableColor(); coloured {
		paint.EnableColor()
	}
	var out strings.Builder
	for y := -quietZone; y < code.Size+quietZone; y += 2 {
		var line []rune
		for x := -quietZone; x < code.Size+quietZone; x++ {
			line = append(line, blocks[[2]bool{code.Black(x, y), code.Black(x, y+1)}])
		}
		out.WriteString(paint.Sprint(string(line)) + "\n")
	}
	return out.String(), nil
}

// A qrDrawing is a QR code for an SVG: the side of its square and the path of its dark modules.
type qrDrawing struct {
	Side int
	Path string
}

func drawQR(text string) (qrDrawing, error) {
	code, err := qr.Encode(text, qr.L)
	if err != nil {
		return qrDrawing{}, err
	}
	var path strings.Builder
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				fmt.Fprintf(&path, "M%d %dh1v1h-1z", x+quietZone, y+quietZone)
			}
		}
	}
	return qrDrawing{code.Size + 2*quietZone, path.String()}, nil
}
