//! Each fault is made here, and `doctor` must name it and still fail.

use crate::support::*;
use jadeseal::curve::{CurveId, Sm2};
use jadeseal::sm2::{self, SignerId, SigningKey};
use jadeseal::{PrivateKey, PublicKey, sm3};

const MESSAGE: &[u8] = "金额=1\nto=2\n".as_bytes();
const VERIFY: &str = "verify --key public --sig sig message";

/// The command fails or misleads, and the doctor names exactly these causes.
#[track_caller]
pub fn diagnosed(folder: &Folder, command: &str, causes: &[&str], fix: &str) {
    let output = folder.command(&format!("doctor {command}")).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(1), "{text}{}", String::from_utf8_lossy(&output.stderr));
    let named: Vec<_> = text.lines().filter(|line| line.starts_with("Cause")).collect();
    assert_eq!(named.len(), causes.len(), "{text}");
    assert!(named.iter().zip(causes).all(|(line, cause)| line.contains(cause)), "{text}");
    assert!(text.starts_with("FAILED") && text.contains(fix), "{text}");
}

fn key_number(n: u32) -> PrivateKey<Sm2> {
    PrivateKey::from_bytes(&sm3::hash(&n.to_be_bytes())).unwrap()
}

/// Its x has a leading zero and its y needs a sign byte.
fn awkward_key() -> PrivateKey<Sm2> {
    (0..)
        .map(key_number)
        .find(|key| key.public_key().x()[0] == 0 && key.public_key().y()[0] > 127)
        .unwrap()
}

fn hash(parts: &[&[u8]]) -> [u8; 32] {
    sm3::hash(&parts.concat())
}

fn signer() -> (Folder, PrivateKey<Sm2>) {
    let (folder, key) = (Folder::empty(), awkward_key());
    folder.write("public", hex(&key.public_key().to_uncompressed()));
    folder.write("message", MESSAGE);
    (folder, key)
}

#[test]
fn what_was_hashed() {
    let (folder, key) = signer();
    let (public, curve) = (key.public_key(), CurveId::Sm2.parameters());
    let (z, x, y) = (SignerId::DEFAULT.z(public), public.x(), public.y());
    let (id, numbers) =
        (b"\0\x801234567812345678", [curve.a, curve.b, curve.gx, curve.gy].concat());
    let e = |message: &[u8]| hash(&[&z, message]);
    let with_z = |parts: &[&[u8]]| hash(&[&hash(parts), MESSAGE]);
    let with_id =
        |id: &[u8], message: &[u8]| hash(&[&SignerId::new(id).unwrap().z(public), message]);
    let mut unhashed = [0; 32];
    unhashed[32 - MESSAGE.len()..].copy_from_slice(MESSAGE);
    let signed_x = if x[1] > 127 { &x[..] } else { &x[1..] };
    for (digest, causes, fix) in [
        (with_id(b"", MESSAGE), &["empty ID"][..], "--id ''"),
        (with_id(hex(&id[2..]).as_bytes(), MESSAGE), &["the ID 3132"], "distid:3132"),
        (
            with_id(&[0x12, 0x34, 0x56, 0x78].repeat(2), MESSAGE),
            &["took the ID for hex"],
            "--digest",
        ),
        (hash(&[MESSAGE]), &["no Z"], "{hash: false}"),
        (unhashed, &["not hashed"], "{hash: false}"),
        (e(&hash(&[MESSAGE])), &["once too often"], "SM3 digest"),
        (e(hex(&hash(&[MESSAGE])).as_bytes()), &["once too often"], "hex text"),
        (e(&e(MESSAGE)), &["once too often"], "32 bytes of e"),
        (e(hex(MESSAGE).as_bytes()), &["hex text"], "lower-case"),
        (e(MESSAGE.trim_ascii_end()), &["final line end"], "printf"),
        (e("金额=1\r\nto=2\r\n".as_bytes()), &["CRLF line ends"], "convert"),
        (e(b"\xbd\xf0\xb6\xee=1\nto=2\n"), &["GBK"], "GBK"),
        (with_z(&[id, &numbers, &x[1..], &y]), &["leading zeros inside Z"], "--digest"),
        (with_z(&[id, &numbers, signed_x, &[0], &y]), &["sign bytes"], "inside Z"),
        (
            with_id(b"", MESSAGE.trim_ascii_end()),
            &["final line end", "empty ID"],
            "SM2ParameterSpec",
        ),
        (e(b"other"), &[], "no known mismatch"),
    ] {
        folder.write("sig", SigningKey::new(&key).sign_digest_deterministic(&digest).to_der());
        diagnosed(&folder, VERIFY, causes, fix);
    }
    folder.write("message", hex(b"other"));
    diagnosed(&folder, VERIFY, &["bytes that it spells"], "decode the hex");
    folder.write("message", "other");
    assert!(folder.text(&format!("doctor {VERIFY}")).starts_with("OK"));
    diagnosed(&folder, &format!("{VERIFY} --id ''"), &["default ID"], "leave out --id");
    diagnosed(&folder, &format!("{VERIFY} --digest"), &["hashed it again"], "leave out --digest");

    let digest = with_id(br#"a'"\b"#, b"other");
    folder.write("sig", SigningKey::new(&key).sign_digest_deterministic(&digest).to_der());
    let report = folder.text(&format!(r#"doctor {VERIFY} --id a'"\b"#));
    for quoted in
        [r#"--id 'a'\''"\b'"#, r#"{hash: true, userId: 'a\'"\\b'}"#, r#"("a'\"\\b".getBytes"#]
    {
        assert!(report.contains(quoted), "{report}");
    }
}

#[test]
fn how_the_signature_was_written() {
    let (folder, key) = signer();
    let signer = SigningKey::new(&key);
    let mut all =
        (0..).map(|n: u32| (n.to_string(), signer.sign_deterministic(n.to_string().as_bytes())));
    let (message, signature) =
        all.find(|(_, s)| s.to_bytes()[0] > 127 && s.to_bytes()[32] == 0).unwrap();
    folder.write("message", message);
    let (raw, der) = (hex(&signature.to_bytes()), hex(&signature.to_der()));
    let (r, s) = raw.split_at(64);
    for (saved, option, cause, fix) in [
        (der.clone(), " --format raw", "is DER", "{der: true}"),
        (raw.clone(), " --format der", "is raw", "PlainDSAEncoding"),
        (format!("30440220{r}0220{s}"), "", "sign byte", "--repair"),
        (format!("{der}0000"), "", "extra bytes", "--repair"),
        (format!("00{r}{s}"), "", "sign byte", &raw),
        (format!("{r}{}", &s[2..]), "", "zeros were dropped", &raw),
        (format!("{r}{}", &s[1..]), "", "zeros were dropped", &der),
        (format!("{r:0>128}{s:0>128}"), "", "padded to 64 bytes", &raw),
        (hex(der.as_bytes()), "", "twice", &raw),
    ] {
        folder.write("sig", saved);
        diagnosed(&folder, &format!("{VERIFY}{option}"), &[cause], fix);
    }
}

#[test]
fn the_wrong_curve() {
    let folder = Folder::with_key("p256");
    folder.ok("sign --key key message -o sig");
    diagnosed(&folder, "decrypt --key key sig", &["wrong curve"], "sm2p256v1");
    for bare in ["pubkey key --format hex", "convert key key --to hex"] {
        folder.write("public", folder.ok(bare));
        diagnosed(&folder, VERIFY, &["wrong curve"], "--curve p256");
    }
    // The generator in GB/T 32918.2, annex A.
    let point = "04421debd61b62eab6746434ebc3cc315e32220b3badd50bdc4c4e6c147fedd43d\
                 0680512bcbb42c07d47349d2153b70c4e5d7fdfcbfa36ea1a85841b9e46e09a2";
    folder.write("public", point);
    diagnosed(&folder, VERIFY, &["example curve"], "sm2p256v1");
    folder.ok("keygen -o sm2");
    folder.write("data", format!("{point}{}", "11".repeat(40)));
    diagnosed(
        &folder,
        "decrypt --key sm2 data",
        &["C1 lies on the standard's example curve"],
        "SM2",
    );
}

#[test]
fn how_the_ciphertext_was_made() {
    // With the private key 1, the shared point is C1 itself.
    let folder = Folder::empty();
    folder.write("key", format!("{:064x}", 1));
    let encrypt = |c1: &PublicKey<Sm2>, in_kdf: [&[u8]; 2], in_c3: [&[u8]; 2]| {
        let mask = hash(&[in_kdf[0], in_kdf[1], &[0, 0, 0, 1]]);
        let c2: Vec<_> = MESSAGE.iter().zip(mask).map(|(byte, mask)| byte ^ mask).collect();
        (hex(&c1.x()), hex(&c1.y()), hex(&hash(&[in_c3[0], MESSAGE, in_c3[1]])), hex(&c2))
    };
    let c1 = *awkward_key().public_key();
    let (x, y) = (c1.x(), c1.y());
    let (right, short): ([&[u8]; 2], [&[u8]; 2]) = ([&x, &y], [&x[1..], &y]);
    let signed: [&[u8]; 2] = [if x[1] > 127 { &x } else { &x[1..] }, &[&[0], &y[..]].concat()];
    for (in_kdf, in_c3, cause, place) in [
        (short, right, "dropped leading zeros", "inside the KDF\n"),
        (right, short, "dropped leading zeros", "inside C3"),
        (signed, signed, "sign bytes", "inside the KDF and C3"),
    ] {
        let (x, y, c3, c2) = encrypt(&c1, in_kdf, in_c3);
        folder.write("data", format!("04{x}{y}{c3}{c2}"));
        diagnosed(&folder, "decrypt --key key data", &[cause], place);
    }
    let (x, y, c3, c2) = encrypt(&c1, right, right);
    for (saved, option, causes, fix) in [
        (
            format!("{x}{y}{c2}{c3}"),
            " --layout c1c3c2",
            &["C1C2C3, without the 04"][..],
            "cipherMode 0",
        ),
        (
            format!("04{x}{y}{c3}{c2}"),
            " --layout der",
            &["C1C3C2, with the 04"],
            "remove the leading 04",
        ),
        (
            format!("0{}{x}{c3}{c2}", 2 + c1.y()[31] % 2),
            " --layout der",
            &["C1 compressed"],
            "uncompress",
        ),
        (
            format!("3076021f{}022100{y}0420{c3}040e{c2}", &x[2..]),
            " --layout c1c3c2",
            &["layout is DER"],
            "{asn1: true}",
        ),
        (format!("0404{x}{y}{c3}{c2}"), "", &["added twice"], "remove"),
        (format!("4{x}{y}{c3}{c2}"), "", &["zero was dropped"], "0 in front"),
        (format!("04{}{y}{c3}{c2}", &x[2..]), "", &["zeros were dropped from C1"], &x),
        (format!("04{x}00{y}{c3}{c2}"), "", &["sign bytes"], &y),
        (format!("{x:0>128}{y:0>128}{c3}0e000000{c2}"), "", &["ECCCipher"], &x),
        (format!("30760220{x}0220{y}040e{c2}0420{c3}"), "", &["DER is malformed"], "--repair"),
        (hex(format!("04{x}{y}{c3}{c2}").as_bytes()), "", &["twice"], "decode"),
        (format!("04{x}{y}{c3}{c2}ff"), "", &[], "another key"),
    ] {
        folder.write("data", saved);
        diagnosed(&folder, &format!("decrypt --key key data{option}"), causes, fix);
    }
    folder.write("data", format!("{x}{y}{c3}{c2}"));
    let report = folder.text("doctor decrypt --key key data");
    assert!(
        report.starts_with("OK") && report.contains("without the 04") && !report.contains("to=2")
    );
}

#[test]
fn sm4_keys_ivs_modes_and_padding() {
    let folder = Folder::empty();
    let (key, iv) = ("0123456789abcdeffedcba9876543210", "a0a1a2a3a4a5a6a7a8a9aaabacadaeaf");
    let (key_text, iv_text) = (hex(&key.as_bytes()[..16]), hex(&iv.as_bytes()[..16]));
    let text = "The quick brown fox jumps over the lazy dog";
    folder.write("key", key);
    folder.write("plain", text);
    folder.write("short", "hello");
    folder.write("zeros", format!("{text}\0\0\0\0\0"));
    folder.write("whole", format!("{text} agai"));
    let decrypt = "sm4 decrypt --mode cbc --key-file key data --iv";
    for (theirs, causes, fix) in [
        (
            format!("-sm4-cbc -K {key_text} -iv {iv} -in plain"),
            &["key was used as text"][..],
            "first 16 bytes",
        ),
        (
            format!("-sm4-cbc -K {key} -iv {iv_text} -in plain"),
            &["IV was used as text"],
            "give the hex",
        ),
        (
            format!("-sm4-cbc -K {key} -iv {:032} -in plain", 0),
            &["IV was all zeros"],
            "16 zero bytes",
        ),
        (format!("-sm4-cbc -K {key} -iv {key} -in plain"), &["IV seems wrong"], "first block"),
        (format!("-sm4-ecb -K {key} -in plain"), &["mode is ECB", "no IV"], "--mode ecb"),
        (format!("-sm4-ecb -K {key} -in short"), &["mode is ECB", "no IV"], "--mode ecb"),
        (format!("-sm4-ctr -K {key} -iv {iv} -in plain"), &["mode is CTR"], "--mode ctr"),
        (format!("-sm4-cfb -K {key} -iv {iv} -in plain"), &["mode is CFB"], "--mode cfb"),
        (format!("-sm4-ofb -K {key} -iv {iv} -in plain"), &["mode is OFB"], "--mode ofb"),
        (
            format!("-sm4-cbc -K {key} -iv {iv} -in zeros -nopad"),
            &["padding is zeros"],
            "ZeroBytePadding",
        ),
        (
            format!("-sm4-cbc -K {key} -iv {iv} -in whole -nopad"),
            &["padding is absent"],
            "--no-pad",
        ),
        (format!("-sm4-cbc -K {key} -iv {iv} -in plain -a"), &["is base64"], "--encoding base64"),
        (format!("-sm4-cbc -K {iv} -iv {iv} -in plain"), &[], "no known mismatch"),
    ] {
        folder.openssl(&format!("enc {theirs} -out data"));
        diagnosed(&folder, &format!("{decrypt} {iv}"), causes, fix);
    }
    folder.openssl(&format!("enc -sm4-cbc -K {key} -iv {iv_text} -in plain -out data"));
    diagnosed(&folder, &format!("{decrypt} {}", &iv[..16]), &["IV was used as text"], "own bytes");
    diagnosed(
        &folder,
        &format!("{decrypt} {iv_text} --no-pad"),
        &["padding is PKCS#7"],
        "leave out --no-pad",
    );
    assert!(folder.text(&format!("doctor {decrypt} {iv_text}")).starts_with("OK"));

    folder.write("data", hex(&folder.read("data")));
    let ecb = format!("sm4 decrypt --mode ecb --key-file key data --iv {iv_text}");
    diagnosed(&folder, &ecb, &["ciphertext is hex", "mode is CBC"], "{mode: 'cbc', iv}");

    let gcm = "--mode gcm --key-file key --iv 00112233445566778899aabb --aad";
    folder.ok(&format!("sm4 encrypt {gcm} {} plain -o data", hex(b"cafe")));
    diagnosed(
        &folder,
        &format!("sm4 decrypt {gcm} cafe data"),
        &["associated data was used as text"],
        "tag confirms",
    );
    let ccm = format!("sm4 decrypt {} {} data", gcm.replace("gcm", "ccm"), hex(b"cafe"));
    diagnosed(&folder, &ccm, &["mode is GCM"], "tag confirms");
    folder.ok(&format!("sm4 encrypt {} 00 plain -o data", gcm.replace("gcm", "ccm")));
    diagnosed(&folder, &format!("sm4 decrypt {gcm} 00 data"), &["mode is CCM"], "SM4/CCM");

    folder.write("key", [key, iv].concat());
    folder.ok(&format!("sm4 encrypt --mode xts-gb --key-file key --iv {iv} plain -o data"));
    let xts = format!("sm4 decrypt --mode xts --key-file key --iv {iv} data");
    diagnosed(&folder, &xts, &["mode is XTS-GB"], "--mode xts-gb");
}

#[test]
fn rarer_ways_to_sign() {
    let (folder, key) = signer();
    let (public, curve) = (key.public_key(), CurveId::Sm2.parameters());
    let (x, y, id) = (public.x(), public.y(), &b"\0\x801234567812345678"[..]);
    let e = |id: &[u8], message: &[u8]| hash(&[&SignerId::new(id).unwrap().z(public), message]);
    let sha256 = |parts: &[&[u8]]| -> [u8; 32] {
        folder.write("input", parts.concat());
        folder.openssl("dgst -sha256 -binary input").try_into().unwrap()
    };
    let signed_x = if x[1] > 127 { &x[..] } else { &x[1..] };
    let java =
        hash(&[id, &[0], &curve.a, &curve.b, &curve.gx, &[0], &curve.gy, signed_x, &[0], &y]);
    let z = sha256(&[id, &curve.a, &curve.b, &curve.gx, &curve.gy, &x, &y]);
    for (given, digest, cause, fix) in [
        ("a", e(b"ALICE123@YAHOO.COM", b"a"), "the ID ALICE", "userId"),
        ("a", hash(&[&java, b"a"]), "all the numbers", "--digest"),
        ("a", sha256(&[&z, b"a"]), "SHA-256", "SHA256withSM2"),
        ("a", e(&id[2..], b"YQ=="), "as base64 text", "pass"),
        ("YQ==", e(&id[2..], b"a"), "is base64 text", "decode"),
        ("z", e(&id[2..], b"z\n"), "a final LF", "append"),
        ("y\r\nz", e(&id[2..], b"y\nz"), "LF line ends", "convert"),
        ("y\r\nz\r\n", e(&id[2..], b"y\nz"), "no final one", "remove the last"),
        ("\u{feff}z", e(&id[2..], b"z"), "byte-order mark", "UTF-8"),
    ] {
        folder.write("message", given);
        folder.write("sig", SigningKey::new(&key).sign_digest_deterministic(&digest).to_der());
        diagnosed(&folder, VERIFY, &[cause], fix);
    }

    let folder = Folder::with_key("p256");
    folder.write("digest", hash(&[&folder.read("message")]));
    folder.ok("sign --key key --digest digest -o sig");
    diagnosed(&folder, VERIFY, &["hashed with SM3"], "NONEwithECDSA");
    folder.ok("sign --key key message -o sig");
    diagnosed(&folder, &format!("{VERIFY} --id a"), &["no signer ID"], "give no ID");
}

#[test]
fn bytes_lost_or_gained_around_a_ciphertext() {
    let folder = Folder::empty();
    let key = key_number(0);
    folder.write("key", hex(&key.to_bytes()[..]));
    let encrypt = || sm2::encrypt(key.public_key(), MESSAGE, sm2::Layout::BareC1C3C2).unwrap();
    let bare = std::iter::repeat_with(encrypt).find(|c| c[0] == 4 && !c.ends_with(b"\r")).unwrap();
    folder.write("data", &bare[1..]);
    diagnosed(&folder, "decrypt --key key data", &["as if it were the prefix"], "04 back");
    folder.write("data", [&bare[..], b"\n"].concat());
    diagnosed(&folder, "decrypt --key key data", &["line end follows"], "remove");
}

#[test]
fn rarer_ways_to_use_sm4() {
    let folder = Folder::empty();
    let (key, iv) = ("0123456789abcdeffedcba9876543210", "a0".repeat(16));
    let (text, short) = ("The quick brown fox jumps over the lazy dog", &key[..16]);
    let decrypt = format!("sm4 decrypt --mode cbc --key-file key --iv {iv} data");
    for (given, used, padding, cause) in [
        (hex(key.as_bytes()), key.into(), &[5; 5], "key was put into hex twice"),
        ("ASNFZ4mrze/+3LqYdlQyEA==".into(), key.into(), &[5; 5], "key is base64"),
        (short.into(), format!("{short:0<32}"), &[5; 5], "filled up with zeros"),
        ("z".repeat(32), "0".repeat(32), &[5; 5], "key was all zeros"),
        (key.into(), key.into(), &[0, 0, 0, 0, 5], "ANSI X9.23"),
        (key.into(), key.into(), &[0x80, 0, 0, 0, 0], "ISO 7816-4"),
    ] {
        folder.write("key", given);
        folder.write("plain", [text.as_bytes(), padding].concat());
        folder.openssl(&format!("enc -sm4-cbc -nopad -K {used} -iv {iv} -in plain -out data"));
        diagnosed(&folder, &decrypt, &[cause], "no tag to confirm");
    }
    folder.write("plain", text);
    for (mode, cause) in [("cbc", "wrong, or stands in front"), ("ctr", "IV stands in front")] {
        let theirs = format!("enc -sm4-{mode} -K {key} -iv {} -in plain", "11".repeat(16));
        folder.write("data", [&[0x11; 16], &folder.openssl(&theirs)[..]].concat());
        diagnosed(&folder, &decrypt.replace("cbc", mode), &[cause], "first 16 bytes");
    }
}

/// The command reads such a key as hex by itself, so only a program can make this mistake.
#[test]
fn a_hex_key_passed_as_its_text() {
    use jadeseal::sm4::{Mode, Padding};
    use jadeseal_pki::doctor::{self, Sm4Attempt, Sm4Mode};
    let (folder, key) = (Folder::empty(), "0123456789abcdeffedcba9876543210");
    folder.write("plain", MESSAGE);
    let data = folder.openssl(&format!("enc -sm4-ecb -K {key} -in plain"));
    let attempt = Sm4Attempt::new(Sm4Mode::Plain(Mode::Ecb(Padding::Pkcs7)), key.as_bytes(), &data);
    let diagnosis = doctor::sm4(&attempt).unwrap();
    let causes = Vec::from_iter(diagnosis.findings.iter().map(|finding| &finding.cause[..]));
    assert_eq!(
        (diagnosis.holds, causes),
        (false, vec!["the key was used as hex, and not as text"])
    );
}
