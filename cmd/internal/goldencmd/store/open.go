package store

import (
	"context"
	"database/sql"
	_ "embed"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/ncruces/go-sqlite3"
	"github.com/ncruces/go-sqlite3/driver"
)

const (
	applicationID = 0x4e554d47 // "NUMG"
	schemaVersion = 1

	// lockWait is how long a writer waits for the others.
	lockWait = time.Minute
	// Each connection has its own copy of SQLite's memory.
	maxConnections = 4
)

//go:embed schema.sql
var schema string

// errNoFile means that no games have been saved yet.
var errNoFile = errors.New("no games file")

// openWritable opens the file at path, making it first if asked to.
func openWritable(ctx context.Context, path string, create bool) (*sql.DB, error) {
	err := inspect(path)
	if errors.Is(err, errNoFile) && create {
		err = os.MkdirAll(filepath.Dir(path), 0o750)
	}
	if err != nil {
		return nil, err
	}
	if err := checkWritable(path); err != nil {
		return nil, err
	}
	db, err := connect(path, "mode=rwc")
	if err != nil {
		return nil, err
	}
	if err := prepare(ctx, db); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

// openStandIn serves a reader when openWritable failed for the given cause:
// with no games if there is no file, and read-only if the disk takes no writes.
func openStandIn(ctx context.Context, path string, cause error) (db *sql.DB, err error) {
	check, options := checkVersion, &sql.TxOptions{ReadOnly: true}
	switch fault := faultOf(cause); {
	case errors.Is(cause, errNoFile):
		db, err = driver.Open(":memory:")
		check, options = createTables, nil
	case fault != ReadOnly && fault != DiskFull && fault != Unusable, inspect(path) != nil:
		return nil, cause
	case hasLog(path):
		db, err = connect(path, "mode=ro")
	default:
		// Even a reader would otherwise make a log and an index beside the file.
		db, err = connect(path, "immutable=1")
	}
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	if err := transact(ctx, db, options, check); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

func hasLog(path string) bool {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	info, err := os.Stat(path + "-wal")
	return err == nil && info.Size() > 0
}

// inspect judges a file by its header alone. SQLite would recover and so
// change a file that is not ours just by opening it.
// The offsets are those of https://sqlite.org/fileformat.html.
func inspect(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return errNoFile
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return &FileError{Fault: Foreign}
	case info.Size() == 0:
		return errNoFile
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // only read
	var header [100]byte
	if _, err := file.ReadAt(header[:], 0); err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	if string(header[:16]) != "SQLite format 3\x00" || binary.BigEndian.Uint32(header[68:]) != applicationID {
		return &FileError{Fault: Foreign}
	}
	if binary.BigEndian.Uint32(header[60:]) > schemaVersion {
		return &FileError{Fault: Newer}
	}
	return nil
}

// checkWritable also honours a read-only mark that the superuser could ignore.
func checkWritable(path string) error {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	if info.Mode().Perm()&0o222 == 0 {
		return &FileError{Fault: ReadOnly}
	}
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	return file.Close()
}

func connect(path, mode string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	// A Windows path needs the slash before its drive letter.
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: mode}
	db, err := driver.Open(uri.String(), func(conn *sqlite3.Conn) error {
		return errors.Join(conn.BusyTimeout(lockWait),
			conn.Exec("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON"))
	})
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(maxConnections)
	db.SetMaxIdleConns(maxConnections)
	return db, nil
}

// prepare makes the tables of a new file before turning on the write-ahead log,
// so that the header which inspect reads is in the file itself.
func prepare(ctx context.Context, db *sql.DB) error {
	err := transact(ctx, db, &sql.TxOptions{ReadOnly: true}, checkVersion)
	if errors.Is(err, errNoFile) {
		err = transact(ctx, db, nil, createTables)
	}
	if err != nil {
		return err
	}
	// SQLite does not wait for the lock that this change needs.
	for deadline := time.Now().Add(lockWait); ; time.Sleep(5 * time.Millisecond) {
		_, err := db.ExecContext(ctx, "PRAGMA journal_mode = WAL")
		if !errors.Is(err, sqlite3.BUSY) || time.Now().After(deadline) {
			return err
		}
	}
}

func checkVersion(tx *Tx) error {
	var version int
	switch err := tx.sql.QueryRowContext(tx.ctx, "PRAGMA user_version").Scan(&version); {
	case err != nil:
		return err
	case version == 0:
		return errNoFile
	case version > schemaVersion:
		return &FileError{Fault: Newer}
	}
	return nil
}

func createTables(tx *Tx) error {
	if err := checkVersion(tx); !errors.Is(err, errNoFile) {
		return err // another process came first
	}
	marks := fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d;", applicationID, schemaVersion)
	_, err := tx.sql.ExecContext(tx.ctx, marks+schema)
	return err
}
