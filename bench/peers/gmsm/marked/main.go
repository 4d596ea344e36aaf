// The rows of bench/arm/ours.c in gmsm, marked in the same way.
package main

import (
	"crypto/cipher"
	"crypto/rand"
	"fmt"
	"log"
	"runtime"
	"runtime/debug"

	"github.com/emmansun/gmsm/sm2"
	"github.com/emmansun/gmsm/sm3"
	"github.com/emmansun/gmsm/sm4"
)

// Loading this result is the instruction that the tracer looks for.
//
//go:noinline
func mark() int { return 0x5a5a }

func row(name string, work func()) {
	work()
	mark()
	work()
	mark()
	fmt.Println(name)
}

func checked[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	// A stretch must stay on its thread, and hold no collection.
	runtime.LockOSThread()
	debug.SetGCPercent(-1)

	message := []byte("Thirty-two bytes to sign or hide")
	input, output := make([]byte, 4096), make([]byte, 4096+32)
	key := checked(sm2.GenerateKey(rand.Reader))
	ciphertext := checked(sm2.Encrypt(rand.Reader, &key.PublicKey, message, nil))
	block := checked(sm4.NewCipher(message[:16]))
	ctr, cbc := cipher.NewCTR(block, message[16:]), cipher.NewCBCEncrypter(block, message[16:])
	gcm := checked(cipher.NewGCM(block))

	var signature []byte
	row("SM2 sign", func() { signature = checked(key.SignWithSM2(rand.Reader, nil, message)) })
	row("SM2 verify", func() {
		if !sm2.VerifyASN1WithSM2(&key.PublicKey, nil, message, signature) {
			log.Fatal("the signature does not hold")
		}
	})
	row("SM2 decrypt", func() { checked(sm2.Decrypt(key, ciphertext)) })
	row("SM3, 4 KiB", func() { sm3.Sum(input) })
	row("SM4-CTR, 4 KiB", func() { ctr.XORKeyStream(output, input) })
	row("SM4-GCM, 4 KiB", func() { gcm.Seal(output[:0], message[:12], input, nil) })
	row("SM4-CBC encrypt, 1 KiB", func() { cbc.CryptBlocks(output, input[:1024]) })
}
