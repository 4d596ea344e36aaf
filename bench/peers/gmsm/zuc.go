package main

import "github.com/emmansun/gmsm/zuc"

func init() {
	const size = 16 << 10
	key, iv, data := []byte("sixteen byte key"), make([]byte, 16), make([]byte, size)
	cases["zuc"] = func() (func(int), float64) {
		return func(number int) {
			iv[0] = byte(number)
			must(zuc.NewCipher(key, iv)).XORKeyStream(data, data)
		}, size
	}
	cases["zuc-mac"] = func() (func(int), float64) {
		return func(number int) {
			iv[0] = byte(number)
			mac := must(zuc.NewHash(key, iv))
			must(mac.Write(data))
			mac.Sum(data[:0])
		}, size
	}
}
