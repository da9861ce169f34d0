package cli

import "errors"

// Worse returns whichever of nil, ErrNo and ErrReported has the higher exit code.
func Worse(a, b error) error {
	if a == nil || errors.Is(b, ErrReported) {
		return b
	}
	return a
}
