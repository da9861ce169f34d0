//go:build unix

package goldencmd

import (
	"os/signal"
	"syscall"
)

// keepRunningInBackground makes a read from the terminal fail in a background
// job ('golden serve &'). By default the read would suspend the whole server.
func keepRunningInBackground() { signal.Ignore(syscall.SIGTTIN) }
