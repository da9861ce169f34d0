//go:build !windows

package cli

import "os"

// enableEscapes has nothing to do where terminals always obey escape codes.
func enableEscapes(*os.File) bool { return true }
