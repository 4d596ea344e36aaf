// Acts as `s_server -rev` or `s_client` in TLCP, for one connection on loopback with certificates
// on both sides. Arguments: server or client, port, certificates' folder, the CA.
package main

import (
	"bufio"
	"io"
	"log"
	"os"
	"path/filepath"

	"github.com/tjfoc/gmsm/gmtls"
	"github.com/tjfoc/gmsm/x509"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	side, address := os.Args[1], "127.0.0.1:"+os.Args[2]
	pool := x509.NewCertPool()
	pool.AppendCertsFromPEM(must(os.ReadFile(os.Args[4])))
	config := &gmtls.Config{
		GMSupport:    &gmtls.GMSupport{},
		CipherSuites: []uint16{gmtls.GMTLS_SM2_WITH_SM4_SM3},
		RootCAs:      pool,
		ClientCAs:    pool,
		ClientAuth:   gmtls.RequireAndVerifyClientCert,
		ServerName:   "localhost",
	}
	for _, use := range []string{"-sign", "-enc"} {
		name := filepath.Join(os.Args[3], side+use)
		config.Certificates = append(config.Certificates, must(gmtls.LoadX509KeyPair(name+".pem", name+".key")))
	}

	if side == "client" {
		// gmsm sends one chain, and Tongsuo wants both certificates in it.
		pair := config.Certificates
		pair[0].Certificate = append(pair[0].Certificate, pair[1].Certificate...)
		connection := must(gmtls.Dial("tcp", address, config))
		must(io.Copy(connection, os.Stdin))
		must(io.Copy(os.Stdout, connection))
		return
	}
	connection := must(must(gmtls.Listen("tcp", address, config)).Accept())
	defer connection.Close()
	lines := bufio.NewReader(connection)
	for line := must(lines.ReadBytes('\n')); string(line) != "CLOSE\n"; line = must(lines.ReadBytes('\n')) {
		for i, j := 0, len(line)-2; i < j; i, j = i+1, j-1 {
			line[i], line[j] = line[j], line[i]
		}
		must(connection.Write(line))
	}
}
