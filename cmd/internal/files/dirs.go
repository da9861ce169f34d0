// Package files finds the user's directories and replaces files safely.
package files

import (
	"path/filepath"

	"github.com/adrg/xdg"
)

const folder = "numgames"

// ConfigPath returns where the named file lives in the user's config directory.
func ConfigPath(name string) string { return filepath.Join(xdg.ConfigHome, folder, name) }

// DataPath returns where the named file lives in the user's data directory,
// which may not exist yet.
func DataPath(name string) string { return filepath.Join(xdg.DataHome, folder, name) }
