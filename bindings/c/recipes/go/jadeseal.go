// Package jadeseal signs, verifies, encrypts and decrypts with Jadeseal's C library.
// Goroutines may share its keys, which are wiped and freed when they are collected.
package jadeseal

// #cgo pkg-config: jadeseal
// #include <stdlib.h>
// #include <jadeseal.h>
import "C"

import (
	"runtime"
	"unsafe"
)

// Error is a failure of the library.
type Error struct {
	Status int // one of JADESEAL_ERR_*
	Cause  string
}

func (e *Error) Error() string { return "jadeseal: " + e.Cause }

// Layout is the order and encoding of an SM2 ciphertext's parts.
type Layout uint32

// The usual layouts. The first is the standard's, and the last is OpenSSL's.
const (
	C1C3C2 Layout = C.JADESEAL_LAYOUT_C1C3C2
	C1C2C3 Layout = C.JADESEAL_LAYOUT_C1C2C3
	DER    Layout = C.JADESEAL_LAYOUT_DER
)

const (
	sm2Overhead = 116 // the most that any layout adds
	tagSize     = 16
)

// status is how cgo sees enum jadeseal_status.
type status = uint32

// call runs a call on the C object of owner, whose finalizer must not run meanwhile.
func call(owner any, work func() status) error {
	// The library keeps the cause for each thread, and a goroutine may move between threads.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	outcome := work()
	runtime.KeepAlive(owner)
	if outcome != C.JADESEAL_OK {
		return &Error{int(outcome), C.GoString(C.jadeseal_last_error())}
	}
	return nil
}

// output runs a call that takes out and out_len, with room for this many bytes.
func output(owner any, room int, work func(*C.uint8_t, *C.size_t) status) ([]byte, error) {
	out := make([]byte, room)
	length := size(out)
	if err := call(owner, func() status { return work(start(out), &length) }); err != nil {
		return nil, err
	}
	return out[:length], nil
}

// start is NULL only for nil, since the library tells no password from an empty one.
func start(bytes []byte) *C.uint8_t {
	switch {
	case bytes == nil:
		return nil
	case len(bytes) == 0:
		return new(C.uint8_t)
	}
	return (*C.uint8_t)(&bytes[0])
}

func size(bytes []byte) C.size_t { return C.size_t(len(bytes)) }

// withID runs a call that takes signature options.
func withID(id []byte, work func(*C.jadeseal_signature_options) status) status {
	if id == nil {
		return work(nil)
	}
	// What Go passes to C may hold no pointer to Go's memory. This copy is not NULL even if empty.
	copied := C.CString(string(id))
	defer C.free(unsafe.Pointer(copied))
	return work(&C.jadeseal_signature_options{id: (*C.uint8_t)(unsafe.Pointer(copied)), id_len: size(id)})
}

// own returns the wrapper of a new C object, and frees that object when the wrapper is collected.
func own[T any](wrapper *T, err error, free func(*T)) (*T, error) {
	if err != nil {
		return nil, err
	}
	runtime.SetFinalizer(wrapper, free)
	return wrapper, nil
}

// PrivateKey signs and decrypts. Use it only through the pointer that LoadPrivateKey returns.
type PrivateKey struct{ c *C.jadeseal_private_key }

// LoadPrivateKey takes the contents of a key file or a PFX, or an SM2 number in hex. The password may be nil.
func LoadPrivateKey(saved, password []byte) (*PrivateKey, error) {
	key := new(PrivateKey)
	err := call(key, func() status {
		return C.jadeseal_private_key_load(C.JADESEAL_CURVE_ANY, start(saved), size(saved), start(password), size(password), &key.c)
	})
	return own(key, err, func(key *PrivateKey) { C.jadeseal_private_key_free(key.c) })
}

// Sign returns a signature in DER. A nil id is SM2's default, "1234567812345678".
func (key *PrivateKey) Sign(message, id []byte) ([]byte, error) {
	return output(key, C.JADESEAL_SIGNATURE_MAX, func(out *C.uint8_t, length *C.size_t) status {
		return withID(id, func(options *C.jadeseal_signature_options) status {
			return C.jadeseal_sign(key.c, options, start(message), size(message), out, length)
		})
	})
}

// Decrypt returns the plaintext of an SM2 ciphertext in any layout.
func (key *PrivateKey) Decrypt(ciphertext []byte) ([]byte, error) {
	return output(key, len(ciphertext), func(out *C.uint8_t, length *C.size_t) status {
		return C.jadeseal_sm2_decrypt(key.c, C.JADESEAL_LAYOUT_ANY, start(ciphertext), size(ciphertext), out, length)
	})
}

// PublicKey verifies and encrypts. Use it only through the pointer that ReadPublicKey returns.
type PublicKey struct{ c *C.jadeseal_public_key }

// ReadPublicKey takes a public key, a certificate, which is not validated, or an SM2 point in hex.
func ReadPublicKey(saved []byte) (*PublicKey, error) {
	key := new(PublicKey)
	err := call(key, func() status {
		return C.jadeseal_public_key_read(C.JADESEAL_CURVE_ANY, start(saved), size(saved), &key.c)
	})
	return own(key, err, func(key *PublicKey) { C.jadeseal_public_key_free(key.c) })
}

// Verify returns nil only if a signature in DER holds. The id is as in Sign.
func (key *PublicKey) Verify(message, signature, id []byte) error {
	return call(key, func() status {
		return withID(id, func(options *C.jadeseal_signature_options) status {
			return C.jadeseal_verify(key.c, options, start(message), size(message), start(signature), size(signature))
		})
	})
}

// Encrypt returns an SM2 ciphertext.
func (key *PublicKey) Encrypt(plaintext []byte, layout Layout) ([]byte, error) {
	return output(key, len(plaintext)+sm2Overhead, func(out *C.uint8_t, length *C.size_t) status {
		return C.jadeseal_sm2_encrypt(key.c, C.jadeseal_layout(layout), start(plaintext), size(plaintext), out, length)
	})
}

// GCM is an SM4-GCM key. A nonce must never recur under it: take 12 random bytes for each message.
// Use it only through the pointer that NewGCM returns.
type GCM struct{ c *C.jadeseal_aead }

// NewGCM takes a key of 16 bytes.
func NewGCM(key []byte) (*GCM, error) {
	gcm := new(GCM)
	err := call(gcm, func() status { return C.jadeseal_aead_new_gcm(start(key), size(key), tagSize, &gcm.c) })
	return own(gcm, err, func(gcm *GCM) { C.jadeseal_aead_free(gcm.c) })
}

// Encrypt returns the ciphertext, then a tag of 16 bytes.
func (gcm *GCM) Encrypt(nonce, plaintext, aad []byte) ([]byte, error) {
	return output(gcm, len(plaintext)+tagSize, func(out *C.uint8_t, length *C.size_t) status {
		return C.jadeseal_aead_encrypt(gcm.c, start(nonce), size(nonce), start(aad), size(aad), start(plaintext), size(plaintext), out, length)
	})
}

// Decrypt returns the plaintext, if the tag holds.
func (gcm *GCM) Decrypt(nonce, sealed, aad []byte) ([]byte, error) {
	return output(gcm, len(sealed), func(out *C.uint8_t, length *C.size_t) status {
		return C.jadeseal_aead_decrypt(gcm.c, start(nonce), size(nonce), start(aad), size(aad), start(sealed), size(sealed), out, length)
	})
}
