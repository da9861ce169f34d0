package cli

import (
	"os"

	"golang.org/x/sys/windows"
)

// reopenStdin puts the console in the place of stdin, where the line editor expects it.
func reopenStdin() error {
	keyboard, err := os.OpenFile("CONIN$", os.O_RDWR, 0)
	if err != nil {
		return err
	}
	os.Stdin = keyboard
	return windows.SetStdHandle(windows.STD_INPUT_HANDLE, windows.Handle(keyboard.Fd()))
}
