package ab

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
)

// A Commitment lets the holder of a secret prove that it never changed: they show
// the Digest before the game, and the Text after it.
type Commitment struct {
	Secret Code
	// Salt keeps a player from finding the secret by hashing every code.
	Salt string
}

// Commit salts a secret with 128 bits from rng. The digest hides the secret only
// from someone who cannot predict rng.
func Commit(secret Code, rng *rand.Rand) Commitment {
	return Commitment{Secret: secret, Salt: fmt.Sprintf("%016x%016x", rng.Uint64(), rng.Uint64())}
}

// Text returns what is hashed: the secret, a colon and the salt.
func (c Commitment) Text() string {
	return string(c.Secret) + ":" + c.Salt
}

// Digest returns the SHA-256 of the Text, in hexadecimal.
func (c Commitment) Digest() string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(c.Text())))
}
