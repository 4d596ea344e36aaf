// Package cross passes SM9's files between gmsm and the program that JADESEAL names, both ways.
package cross

import (
	"bytes"
	"crypto/rand"
	"encoding/hex"
	"encoding/pem"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/emmansun/gmsm/pkcs8"
	"github.com/emmansun/gmsm/sm9"
	"github.com/emmansun/gmsm/smx509"
)

var alice, bob = []byte("张三@example.com"), []byte("bob")

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func command(line string, values ...any) *exec.Cmd {
	program := exec.Command(os.Getenv("JADESEAL"), strings.Fields("sm9 "+fmt.Sprintf(line, values...))...)
	program.Stderr = os.Stderr
	return program
}

func run(line string, values ...any) []byte { return must(command(line, values...).Output()) }

func write(name string, content []byte) { check(os.WriteFile(name, content, 0o600)) }

func unhex(text []byte) []byte { return must(hex.DecodeString(strings.TrimSpace(string(text)))) }

func same(t *testing.T, found, expected []byte) {
	t.Helper()
	if !bytes.Equal(found, expected) {
		t.Fatalf("found %x, expected %x", found, expected)
	}
}

func writeKey(name string, key any) { write(name, must(smx509.MarshalPKCS8PrivateKey(key))) }

// ours reads a key that the program wrote under a password.
func ours[T any](line string, values ...any) T {
	write("password", []byte("secret\n"))
	block, _ := pem.Decode(run(line+" --new-pass-file password --iterations 2", values...))
	return must(pkcs8.ParsePKCS8PrivateKey(block.Bytes, []byte("secret"))).(T)
}

func TestSignatures(t *testing.T) {
	t.Chdir(t.TempDir())
	theirs := must(sm9.GenerateSignMasterKey(rand.Reader))
	for _, master := range []*sm9.SignMasterPrivateKey{theirs, ours[*sm9.SignMasterPrivateKey]("keygen --role sign")} {
		key := must(master.GenerateUserKey(alice, 1))
		writeKey("master", master)
		writeKey("key", key)
		write("bare-master", must(master.MarshalASN1()))
		write("bare-key", must(key.MarshalASN1()))
		write("public", must(master.PublicKey().MarshalASN1()))
		same(t, ours[*sm9.SignPrivateKey]("issue -k master --id %s", alice).Bytes(), key.Bytes())
		same(t, run("issue -k bare-master --role sign --id %s --format asn1", alice), must(key.MarshalASN1()))
		public := must(sm9.ParseSignMasterPublicKeyPEM(run("pubkey key")))
		same(t, public.Bytes(), master.PublicKey().Bytes())

		for _, length := range []int{0, 55, 70000} {
			message := bytes.Repeat([]byte{7}, length)
			write("message", message)
			for _, signer := range []string{"key", "bare-key --master-public public"} {
				if !public.Verify(alice, 1, message, run("sign -k %s message", signer)) {
					t.Fatal("gmsm refuses our signature")
				}
			}
			write("signature", must(sm9.SignASN1(rand.Reader, key, message)))
			same(t, run("verify -k public --id %s -s signature message", alice), []byte("OK\n"))
		}
	}
}

func TestEncryptionAndEncapsulation(t *testing.T) {
	t.Chdir(t.TempDir())
	master := ours[*sm9.EncryptMasterPrivateKey]("keygen --role encrypt")
	key := must(master.GenerateUserKey(bob, 3))
	write("password", []byte("secret"))
	write("master", must(pkcs8.MarshalPrivateKey(master, []byte("secret"), nil)))
	writeKey("key", key)
	same(t, ours[*sm9.EncryptPrivateKey]("issue -k master --pass-file password --id bob").Bytes(), key.Bytes())
	write("public", run("pubkey key"))
	public := must(sm9.ParseEncryptMasterPublicKeyPEM(run("pubkey public")))

	ciphers := map[string]sm9.EncrypterOpts{
		"xor": sm9.DefaultEncrypterOpts, "sm4-ecb": sm9.SM4ECBEncrypterOpts, "sm4-cbc": sm9.SM4CBCEncrypterOpts,
		"sm4-ofb": sm9.SM4OFBEncrypterOpts, "sm4-cfb": sm9.SM4CFBEncrypterOpts,
	}
	for name, cipher := range ciphers {
		for _, length := range []int{1, 16, 70001} {
			message := bytes.Repeat([]byte{9}, length)
			write("message", message)
			der := run("encrypt -k public --id bob --cipher %s message", name)
			same(t, must(key.DecryptASN1(bob, der)), message)
			raw := run("encrypt -k public --id bob --cipher %s --layout raw message", name)
			same(t, must(sm9.Decrypt(key, bob, raw, cipher)), message)
			write("der", must(public.Encrypt(rand.Reader, bob, 3, message, cipher)))
			same(t, run("decrypt -k key --id bob der"), message)
			write("raw", must(sm9.Encrypt(rand.Reader, public, bob, 3, message, cipher)))
			same(t, run("decrypt -k key --id bob --cipher %s raw", name), message)
		}
	}

	// gmsm sends a key stream of zeros in one of 256 such messages.
	for {
		if raw := must(sm9.Encrypt(rand.Reader, public, bob, 3, []byte("m"), nil)); raw[96] == 'm' {
			write("raw", raw)
			same(t, run("decrypt -k key --id bob raw"), []byte("m"))
			break
		}
	}

	shared := unhex(run("encapsulate -k public --id bob --length 100 -o point"))
	same(t, must(sm9.UnwrapKey(key, bob, must(os.ReadFile("point")), 100)), shared)
	shared, point, err := public.WrapKey(rand.Reader, bob, 3, 16)
	check(err)
	write("point", point)
	same(t, unhex(run("decapsulate -k key --id bob point")), shared)
}

func TestExchange(t *testing.T) {
	t.Chdir(t.TempDir())
	master := must(sm9.GenerateEncryptMasterKey(rand.Reader))
	for hid, role := range map[byte]string{2: "--initiator", 3: ""} {
		writeKey("key", must(master.GenerateUserKey(alice, hid)))
		side := must(master.GenerateUserKey(bob, hid)).NewKeyExchange(bob, alice, 48, true)
		program := command("exchange -k key --id %s --peer bob --hid %d --length 48 -o shared%d %s", alice, hid, hid, role)
		in, out := must(program.StdinPipe()), must(program.StdoutPipe())
		check(program.Start())
		send := func(message []byte) { must(fmt.Fprintf(in, "%x\n", message)) }
		receive := func() (message []byte) {
			must(fmt.Fscanf(out, "%x\n", &message))
			return message
		}
		var shared []byte
		if role == "" {
			send(must(side.InitKeyExchange(rand.Reader, hid)))
			answer := receive()
			key, reply, err := side.ConfirmResponder(answer[:65], answer[65:])
			check(err)
			send(reply)
			shared = key
		} else {
			point, confirmation, err := side.RespondKeyExchange(rand.Reader, hid, receive())
			check(err)
			send(append(point, confirmation...))
			shared = must(side.ConfirmInitiator(receive()))
		}
		check(program.Wait())
		same(t, unhex(must(os.ReadFile(fmt.Sprint("shared", hid)))), shared)
	}
}
