package jadeseal

import (
	"bytes"
	"encoding/hex"
	"os"
	"runtime"
	"strings"
	"sync"
	"testing"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func exampleInHex(name string) []byte {
	_, rest, _ := strings.Cut(string(must(os.ReadFile("../examples.txt"))), "\n"+name+" ")
	return []byte(strings.Fields(rest)[0])
}

func example(name string) []byte { return must(hex.DecodeString(string(exampleInHex(name)))) }

func failure[T any](_ T, err error) error { return err }

// expect wants an error with these words, or none if they are empty.
func expect(t *testing.T, err error, words string) {
	t.Helper()
	if (err == nil) != (words == "") || err != nil && !strings.Contains(err.Error(), words) {
		t.Errorf("wanted %q, got %v", words, err)
	}
}

func expectBytes(t *testing.T, got, wanted []byte) {
	t.Helper()
	if !bytes.Equal(got, wanted) {
		t.Errorf("wanted %x, got %x", wanted, got)
	}
}

func keys() (*PrivateKey, *PublicKey) {
	return must(LoadPrivateKey(example("encrypted"), []byte("word"))), must(ReadPublicKey(exampleInHex("public")))
}

func TestWrongKeys(t *testing.T) {
	expect(t, failure(LoadPrivateKey(example("encrypted"), nil)), "needs a password")
	expect(t, failure(ReadPublicKey(exampleInHex("public")[2:66])), "half")
	expect(t, failure(NewGCM(exampleInHex("key"))), "16")
	expect(t, failure(new(PrivateKey).Sign(nil, nil)), "NULL")
}

func TestSignatures(t *testing.T) {
	key, public := keys()
	message, id := []byte("message digest"), []byte("柜\x00员")
	expect(t, public.Verify(message, example("signature"), nil), "")
	expect(t, public.Verify(message, example("signature"), []byte("1234567812345678")), "")
	expect(t, public.Verify(message[1:], example("signature"), nil), "signature")
	expect(t, public.Verify([]byte("order"), example("openssl-signature"), []byte{}), "")
	expect(t, public.Verify([]byte("order"), example("openssl-signature"), nil), "signature")
	expect(t, public.Verify(nil, must(key.Sign(nil, id)), id), "")
}

func TestEncryption(t *testing.T) {
	key, public := keys()
	plaintext := []byte("encryption standard")
	expectBytes(t, must(key.Decrypt(example("ciphertext"))), plaintext)
	for layout, first := range map[Layout]byte{C1C3C2: 4, C1C2C3: 4, DER: 0x30} {
		ciphertext := must(public.Encrypt(plaintext, layout))
		expectBytes(t, ciphertext[:1], []byte{first})
		expectBytes(t, must(key.Decrypt(ciphertext)), plaintext)
	}
	expect(t, failure(key.Decrypt(nil)), "ciphertext")
}

func TestGCM(t *testing.T) {
	gcm, nonce := must(NewGCM(example("key"))), example("nonce")
	expectBytes(t, must(gcm.Encrypt(nonce, example("plaintext"), example("aad"))), example("sealed"))
	expectBytes(t, must(gcm.Decrypt(nonce, example("sealed"), example("aad"))), example("plaintext"))
	expectBytes(t, must(gcm.Decrypt(nonce, must(gcm.Encrypt(nonce, nil, nil)), nil)), nil)
	expect(t, failure(gcm.Decrypt(nonce, example("sealed"), nil)), "tag")
}

func TestEachGoroutineGetsItsOwnCause(t *testing.T) {
	key, public := keys()
	var group sync.WaitGroup
	for i := 0; i < 8; i++ {
		group.Add(1)
		go func() {
			defer group.Done()
			for round := 0; round < 500; round++ {
				expect(t, failure(public.Encrypt(nil, DER)), "empty")
				runtime.Gosched()
				expect(t, failure(key.Decrypt(nil)), "ciphertext")
			}
		}()
	}
	runtime.GC()
	group.Wait()
}
