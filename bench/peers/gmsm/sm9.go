package main

import (
	"crypto/rand"
	"fmt"
	"log"

	"github.com/emmansun/gmsm/sm9"
)

const (
	signingHid    = 1
	encryptionHid = 3
)

func identity(number int) []byte {
	return fmt.Appendf(nil, "user%d@example.com", number%pool)
}

// Each case has one master key, whose pairing and tables gmsm keeps as we do.
func init() {
	message := make([]byte, 32)
	cases["sm9-sign"] = func() (func(int), float64) {
		key := must(must(sm9.GenerateSignMasterKey(rand.Reader)).GenerateUserKey(identity(0), signingHid))
		return func(int) { must(sm9.SignASN1(rand.Reader, key, message)) }, 1
	}
	cases["sm9-verify"] = func() (func(int), float64) {
		const signers = 16
		master := must(sm9.GenerateSignMasterKey(rand.Reader))
		var signatures [signers][]byte
		for i := range signers {
			key := must(master.GenerateUserKey(identity(i), signingHid))
			signatures[i] = must(sm9.SignASN1(rand.Reader, key, message))
		}
		return func(n int) {
			if !master.PublicKey().Verify(identity(n%signers), signingHid, message, signatures[n%signers]) {
				log.Fatal("a signature failed")
			}
		}, 1
	}
	cases["sm9-encrypt"] = func() (func(int), float64) {
		master := must(sm9.GenerateEncryptMasterKey(rand.Reader)).PublicKey()
		return func(n int) { must(master.Encrypt(rand.Reader, identity(n), encryptionHid, message, nil)) }, 1
	}
	cases["sm9-decrypt"] = func() (func(int), float64) {
		master, recipient := must(sm9.GenerateEncryptMasterKey(rand.Reader)), identity(0)
		key := must(master.GenerateUserKey(recipient, encryptionHid))
		ciphertext := must(master.PublicKey().Encrypt(rand.Reader, recipient, encryptionHid, message, nil))
		return func(int) { must(key.DecryptASN1(recipient, ciphertext)) }, 1
	}
	// gmsm does not export its pairing. Unwrapping a key is one pairing and seven SM3 blocks.
	cases["sm9-decapsulate"] = func() (func(int), float64) {
		master, recipient := must(sm9.GenerateEncryptMasterKey(rand.Reader)), identity(0)
		key := must(master.GenerateUserKey(recipient, encryptionHid))
		_, wrapped, err := sm9.WrapKey(rand.Reader, master.PublicKey(), recipient, encryptionHid, 16)
		must(0, err)
		return func(int) { must(sm9.UnwrapKey(key, recipient, wrapped, 16)) }, 1
	}
}
