package main

import (
	"crypto/rand"
	"log"

	"github.com/emmansun/gmsm/ecdh"
	"github.com/emmansun/gmsm/sm2"
)

const pool = 256

func init() {
	message := make([]byte, 32)
	newKey := func() *sm2.PrivateKey { return must(sm2.GenerateKey(rand.Reader)) }
	cases["sm2-keygen"] = func() (func(int), float64) {
		return func(int) { newKey() }, 1
	}
	cases["sm2-sign"] = func() (func(int), float64) {
		key := newKey()
		return func(int) { must(key.SignWithSM2(rand.Reader, nil, message)) }, 1
	}
	cases["sm2-verify"] = func() (func(int), float64) {
		var keys [pool]*sm2.PrivateKey
		var signatures [pool][]byte
		for i := range pool {
			keys[i] = newKey()
			signatures[i] = must(keys[i].SignWithSM2(rand.Reader, nil, message))
		}
		return func(n int) {
			if !sm2.VerifyASN1WithSM2(&keys[n%pool].PublicKey, nil, message, signatures[n%pool]) {
				log.Fatal("a signature failed")
			}
		}, 1
	}
	cases["sm2-encrypt"] = func() (func(int), float64) {
		key := newKey()
		return func(int) { must(sm2.Encrypt(rand.Reader, &key.PublicKey, message, nil)) }, 1
	}
	cases["sm2-decrypt"] = func() (func(int), float64) {
		key := newKey()
		ciphertext := must(sm2.Encrypt(rand.Reader, &key.PublicKey, message, nil))
		return func(int) { must(sm2.Decrypt(key, ciphertext)) }, 1
	}
	// One side's work: its ephemeral key, the shared point and the derived key.
	cases["sm2-exchange"] = func() (func(int), float64) {
		fresh := func() *ecdh.PrivateKey { return must(ecdh.P256().GenerateKey(rand.Reader)) }
		own, peer, offer := fresh(), fresh().PublicKey(), fresh().PublicKey()
		return func(int) {
			shared := must(own.SM2MQV(fresh(), peer, offer))
			must(shared.SM2SharedKey(true, 16, own.PublicKey(), peer, nil, nil))
		}, 1
	}
}
