package main

import (
	"crypto/cipher"

	modes "github.com/emmansun/gmsm/cipher"
	"github.com/emmansun/gmsm/sm4"
)

func init() {
	const size = 16 << 10
	key, iv, data := []byte("a key of sixteen, and the tweak."), make([]byte, 16), make([]byte, size, size+16)
	block := must(sm4.NewCipher(key[:16]))
	// A mode is made once and runs on, since gmsm can restart some only by expanding the key again.
	blocks := func(mode cipher.BlockMode) func() (func(int), float64) {
		return func() (func(int), float64) { return func(int) { mode.CryptBlocks(data, data) }, size }
	}
	cases["sm4-ecb"] = blocks(modes.NewECBEncrypter(block))
	cases["sm4-cbc-encrypt"] = blocks(cipher.NewCBCEncrypter(block, iv))
	cases["sm4-cbc-decrypt"] = blocks(cipher.NewCBCDecrypter(block, iv))
	cases["sm4-xts"] = blocks(must(modes.NewXTSEncrypter(sm4.NewCipher, key[:16], key[16:], iv)))
	cases["sm4-ctr"] = func() (func(int), float64) {
		stream := cipher.NewCTR(block, iv)
		return func(int) { stream.XORKeyStream(data, data) }, size
	}
	cases["sm4-gcm"] = func() (func(int), float64) {
		gcm := must(cipher.NewGCM(block))
		return func(int) { gcm.Seal(data[:0], iv[:12], data, nil) }, size
	}
}
