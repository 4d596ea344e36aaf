//! Fresh keys, signatures and ciphertexts, crossed with the `openssl` program both ways.

use crate::support::*;

const OPENSSL_CURVES: [&str; 3] = ["SM2", "prime256v1", "secp256k1"];

#[test]
fn keys_cross() {
    for (curve, name) in CURVES.into_iter().zip(OPENSSL_CURVES) {
        let folder = Folder::with_key(curve);
        assert_eq!(folder.openssl("pkey -in key -check -noout"), b"Key is valid\n");
        assert_eq!(folder.openssl("pkey -in key -pubout"), folder.read("public"));
        folder.ok(&format!("keygen --curve {curve} --format der -o key.der"));
        let theirs = folder.openssl("pkey -inform der -in key.der -pubout -outform der");
        assert_eq!(folder.ok("pubkey key.der --format der"), theirs);

        folder.openssl(&format!("ecparam -genkey -name {name} -out theirs"));
        let expected = folder.openssl("pkey -in theirs -pubout");
        for export in [
            "pkey -in theirs",
            "pkey -in theirs -text",
            "ec -in theirs -outform der",
            "ec -in theirs -no_public",
            "ec -in theirs -param_enc explicit",
            "ec -in theirs -pubout -conv_form compressed",
            "req -x509 -key theirs -subj /CN=test -config /dev/null",
        ] {
            let saved = folder.openssl(export);
            assert_eq!(succeeded(folder.piped("pubkey -", &saved)), expected, "{curve}: {export}");
        }
        assert_eq!(folder.ok("pubkey theirs"), expected);
    }
}

#[test]
fn encrypted_keys_cross() {
    for curve in CURVES {
        let folder = Folder::with_key(curve);
        folder.write("password", "口令 word\n");
        folder.ok(&format!("keygen --curve {curve} --pass-file password --iterations 9 -o ours"));
        let theirs = folder.openssl("pkey -in ours -passin file:password -pubout");
        assert_eq!(folder.ok("pubkey ours --pass-file password"), theirs);

        for (cipher, hash) in
            [("aes128", 1), ("aes192", 384), ("aes256", 512), ("sm4", 256), ("sm4", 224)]
        {
            let scheme = format!("-v2 {cipher} -v2prf hmacWithSHA{hash} -iter 9");
            folder.openssl(&format!(
                "pkcs8 -topk8 -in key {scheme} -passout file:password -out theirs"
            ));
            assert_eq!(folder.ok("pubkey theirs --pass-file password"), folder.read("public"));
        }
    }
}

#[test]
fn other_kinds_of_key_are_refused_by_name() {
    let folder = Folder::with_key("p256");
    folder.openssl("genpkey -algorithm RSA -pkeyopt rsa_keygen_bits:1024 -out rsa");
    for (export, word) in [
        ("pkey -in rsa", "RSA"),
        ("rsa -in rsa -traditional -outform der", "RSA"),
        ("rsa -in rsa -RSAPublicKey_out -outform der", "RSA"),
        ("genpkey -algorithm ed25519", "Ed25519"),
        ("ecparam -genkey -name secp384r1", "P-384"),
        ("pkcs8 -topk8 -in key -scrypt -passout pass:word", "scrypt"),
        ("ec -in key -camellia128 -passout pass:word", "CAMELLIA-128-CBC"),
        ("req -new -key key -subj /CN=test -config /dev/null", "request"),
    ] {
        failed(folder.piped("pubkey -", &folder.openssl(export)), 2, &[word]);
    }
}

#[test]
fn signatures_cross() {
    for (curve, ours, theirs) in [
        ("sm2", "", "sm3 -pkeyopt distid:1234567812345678"),
        ("sm2", " --id 用户@example", "sm3 -pkeyopt distid:用户@example"),
        ("sm2", " --id ''", "sm3"),
        ("p256", "", "sha256"),
        ("secp256k1", "", "sha256"),
    ] {
        let folder = Folder::with_key(curve);
        folder.write("long", folder.read("message").repeat(5000));
        for file in ["message", "long"] {
            let pkeyutl = format!("pkeyutl -rawin -in {file} -digest {theirs}");
            folder.ok(&format!("sign --key key{ours} {file} -o ours"));
            folder.openssl(&format!("{pkeyutl} -verify -pubin -inkey public -sigfile ours"));
            folder.openssl(&format!("{pkeyutl} -sign -inkey key -out theirs"));
            assert_eq!(
                folder.ok(&format!("verify --key public --sig theirs{ours} {file}")),
                b"OK\n"
            );
        }
    }
}

#[test]
fn signatures_on_a_digest_cross() {
    for curve in CURVES {
        let folder = Folder::with_key(curve);
        folder.write("e", [0xe7; 32]);
        folder.write("e.hex", "E7".repeat(32) + "\r\n");
        folder.ok("sign --key key --digest e.hex -o ours");
        folder.openssl("pkeyutl -verify -pubin -inkey public -in e -sigfile ours");
        folder.openssl("pkeyutl -sign -inkey key -in e -out theirs");
        folder.ok("verify --key public --sig theirs --digest e");
    }
}

#[test]
fn ciphertexts_cross_at_each_length_where_der_changes() {
    let folder = Folder::with_key("sm2");
    for length in [1, 127, 128, 255, 256, 65_535, 65_536] {
        let plain: Vec<u8> = (0..length).map(|at: u32| (at % 251) as u8).collect();
        folder.write("plain", &plain);
        folder.ok("encrypt --key public --layout der plain -o ours");
        assert_eq!(folder.openssl("pkeyutl -decrypt -inkey key -in ours"), plain);
        // One mask of a byte in 256 is zero, which we refuse; a peer might not redraw it.
        if length > 1 {
            folder.openssl("pkeyutl -encrypt -pubin -inkey public -in plain -out theirs");
            assert_eq!(folder.ok("decrypt --key key theirs"), plain);
        }
    }
}

/// OpenSSL 3.0 has no plain ECDH on the SM2 curve.
#[test]
fn shared_secrets_agree() {
    for curve in CURVES {
        let folder = Folder::with_key(curve);
        folder.ok(&format!("keygen --curve {curve} -o other"));
        folder.ok("pubkey other --format compressed -o bare");
        let secret = folder.text("derive --key key --peer bare");
        assert_eq!(folder.text("derive --key other --peer public"), secret);
        if curve != "sm2" {
            let theirs = folder.openssl("pkeyutl -derive -inkey other -peerkey public");
            assert_eq!(secret, hex(&theirs) + "\n");
        }
    }
}
