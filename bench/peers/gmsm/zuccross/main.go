// Compares the command line's ZUC with gmsm's, on seeded inputs.
package main

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"log"
	"math/rand"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/emmansun/gmsm/zuc"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: zuccross JADESEAL FOLDER")
	}
	keyFile, random, compared, wrong := filepath.Join(os.Args[2], "zuc.key"), rand.New(rand.NewSource(1)), 0, 0
	draw := func(length int) []byte {
		drawn := make([]byte, length)
		random.Read(drawn)
		return drawn
	}
	compare := func(theirs, key, data []byte, options string) {
		if err := os.WriteFile(keyFile, []byte(hex.EncodeToString(key)), 0o600); err != nil {
			log.Fatal(err)
		}
		command := exec.Command(os.Args[1], append(strings.Fields("zuc "+options), "--key-file", keyFile)...)
		command.Stdin, command.Stderr = bytes.NewReader(data), os.Stderr
		if strings.TrimSpace(string(must(command.Output()))) != hex.EncodeToString(theirs) {
			fmt.Printf("differs on %d bytes: %s\n", len(data), options)
			wrong++
		}
		compared++
	}
	for _, length := range []int{1, 4, 5, 9, 13, 16, 20, 127, 128, 1500, 70000} {
		data, theirs, bits := draw(length), make([]byte, length), 8*length-length%8
		key, count, bearer, direction := draw(16), random.Uint32(), random.Uint32()%32, random.Uint32()%2
		frame := fmt.Sprintf(" --count %d --bearer %d --direction %d", count, bearer, direction)
		must(zuc.NewEEACipher(key, count, bearer, direction)).XORKeyStream(theirs, data)
		compare(theirs, key, data, "encrypt --encoding hex"+frame)
		tag := must(zuc.NewEIAHash(key, count, bearer, direction)).Finish(data, bits)
		compare(tag, key, data, fmt.Sprint("mac --bits ", bits, frame))

		key, iv := draw(32), draw(23)
		must(zuc.NewCipher(key, iv)).XORKeyStream(theirs, data)
		compare(theirs, key, data, fmt.Sprintf("encrypt --encoding hex --iv %x", iv))
		for _, size := range []int{4, 8, 16} {
			// Here gmsm 0.44.0 departs from the standard, Bouncy Castle and the zuc crate.
			if tail := bits % 128; tail > 32 && tail <= 8*size {
				continue
			}
			tag := must(zuc.NewHash256(key, iv, size)).Finish(data, bits)
			compare(tag, key, data, fmt.Sprintf("mac --bits %d --tag-length %d --iv %x", bits, size, iv))
		}
	}
	fmt.Printf("%d passed, %d failed\n", compared-wrong, wrong)
	os.Exit(min(wrong, 1))
}
