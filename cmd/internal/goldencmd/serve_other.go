//go:build !unix

package goldencmd

// keepRunningInBackground has nothing to do where there is no job control.
func keepRunningInBackground() {}
