//! What tokens, banks and other libraries write.

use crate::containers::{assembled, pair, replace, write_number};
use crate::support::*;
use base64ct::{Base64, Encoding};

#[test]
fn each_command_takes_its_own_key_of_a_pair() {
    let folder = pair("sm2");
    let certificates = "--cert enc --cert root --cert sign";
    folder.ok(&format!("convert key key --encrypt-key enc.key {certificates} --to pkcs12 --new-pass-file password --iterations 2 -o pfx"));
    folder.openssl("pkcs12 -in pfx -passin file:password -noenc -out bundle");
    for store in ["pfx --pass-file password", "bundle"] {
        assert_eq!(
            folder.ok(&format!("sign --deterministic message --key {store}")),
            folder.ok("sign --deterministic message --key key")
        );
        folder.ok(&format!("pkcs7 encrypt message -o p7 --to {store}"));
        assert_eq!(folder.ok("pkcs7 decrypt p7 --key enc.key"), folder.read("message"));
        assert_eq!(folder.ok(&format!("pkcs7 decrypt p7 --key {store}")), folder.read("message"));
        folder.fails(&format!("pkcs7 decrypt p7 --role sign --key {store}"), 1, &["another key"]);
        folder.fails(&format!("pubkey {store}"), 2, &["several keys", "--role"]);
        assert_eq!(
            folder.ok(&format!("convert key --to pem --role encrypt {store}")),
            folder.read("enc.key")
        );
        folder.ok(&format!("cert verify --ca root --purpose encrypt {store}"));
        folder.fails(&format!("cert verify --ca root {store}"), 2, &["--role"]);
    }
}

#[test]
fn a_sound_certificate_does_not_vouch_for_a_false_partner() {
    let folder = pair("sm2");
    let verify = "cert verify both --ca root --purpose sign";
    for (forged, words) in [
        ("--key enc.key --subject CN=张三", "does not hold"),
        ("--key root.key --issuer root --subject CN=Other --subject-key enc.key", "another name"),
    ] {
        let partner = folder.ok(&format!("cert issue --profile encrypt {forged}"));
        folder.write("both", [folder.read("sign"), partner].concat());
        folder.fails(verify, 1, &[words]);
    }
    folder.write(
        "both",
        [folder.read("sign"), folder.read("public"), folder.ok("pubkey enc")].concat(),
    );
    folder.fails(verify, 1, &["not the certificate's"]);
}

#[test]
fn openssl_legacy_pem_is_read() {
    let folder = pair("sm2");
    for cipher in ["sm4-cbc", "aes128", "aes192", "aes256", "des3"] {
        let pem = String::from_utf8(
            folder.openssl(&format!("ec -in key -{cipher} -passout file:password")),
        )
        .unwrap();
        assert!(pem.contains("DEK-Info"));
        folder.write("legacy", pem.replace('\n', "\\n"));
        assert_eq!(folder.ok("pubkey legacy --pass-file password"), folder.read("public"));
    }
    folder.fails("pubkey legacy --pass-file message", 2, &["password is wrong"]);
    folder.write("bundle", [folder.read("legacy"), folder.read("sign")].concat());
    folder.ok("cert verify bundle --ca root");
    assert!(folder.text("inspect bundle").contains("locked: yes"));
}

/// A number at the end of a token's field of 64 bytes.
fn field(number: &[u8]) -> Vec<u8> {
    [&[0; 32], number].concat()
}

#[test]
fn deliveries_of_cfca_and_of_tokens_open() {
    let folder = pair("sm2");
    write_number(&folder, "enc.key");
    let (number, spki) = (folder.read("number"), folder.ok("pubkey enc --format der"));
    let point = spki.last_chunk::<64>().unwrap();
    let encrypt = |plain: &[u8]| succeeded(folder.piped("encrypt --key public --bare", plain));
    let unwrap = "cert unwrap-key saved --key key --cert enc";
    let opens = |saved: &[u8], kind: &str| {
        folder.write("saved", saved);
        assert_eq!(folder.ok(unwrap), folder.read("enc.key"));
        assert!(folder.text("inspect saved").contains(kind));
        folder.fails("cert unwrap-key saved --key root.key", 1, &["another key"]);
    };

    let der =
        [&[0x30, 0x81, 0xc6, 2, 1, 1, 4, 0x81, 0xc0], &encrypt(&[point, &number[..]].concat())[..]]
            .concat();
    let lines: Vec<_> = der.chunks(48).map(Base64::encode_string).collect();
    opens(&der, "CFCA");
    opens(format!("{0:016}{0:016}{1:048}{2},\r\n", 1, 273, lines.join(",")).as_bytes(), "CFCA");

    let (wrapped, bits) = (encrypt(&[7; 16]), 256_u32.to_le_bytes());
    let public = [&bits[..], &field(&point[..32]), &field(&point[32..])].concat();
    let ecb = |plain: &[u8]| {
        folder.write("plain", plain);
        folder.openssl(&format!("enc -sm4-ecb -nopad -K {} -in plain", hex(&[7; 16])))
    };
    for encrypted in [field(&ecb(&number)), ecb(&field(&number))] {
        let head = [1, 0x401, 256].map(u32::to_le_bytes).concat();
        let (c1, c3) =
            ([field(&wrapped[..32]), field(&wrapped[32..64])].concat(), &wrapped[64..96]);
        opens(
            &[&head[..], &encrypted, &public, &c1, c3, &[16, 0, 0, 0], &wrapped[96..], &[0; 9]]
                .concat(),
            "SKF",
        );
    }
    let mut altered = folder.read("saved");
    altered[75] ^= 1;
    folder.write("saved", altered);
    folder.fails(unwrap, 1, &["altered"]);

    for structure in [public, [&bits[..], &field(&number)].concat(), [&bits[..], point].concat()] {
        folder.write("saved", &structure);
        assert_eq!(folder.ok("pubkey saved --format der"), spki);
    }
}

#[test]
fn signatures_of_tokens_are_read_where_nothing_goes_by_their_encoding() {
    let folder = pair("sm2");
    let with_raw_signature = |der: &[u8]| {
        let at = (der.len() - 72..der.len()).find(|&at| der[at - 1..=at] == [0, 0x30]).unwrap();
        let raw = succeeded(folder.piped("convert signature --to raw", &der[at..]));
        let body = &der[2 + usize::from(der[1] - 0x80)..at - 2];
        let inside = [body, &[65, 0], &raw].concat();
        let length = (inside.len() as u16).to_be_bytes();
        let length =
            if length[0] == 0 { vec![0x81, length[1]] } else { vec![0x82, length[0], length[1]] };
        folder.write("raw", [&[0x30], &length[..], &inside].concat());
    };
    with_raw_signature(&folder.ok("cert request --key key --subject CN=a --der"));
    folder.ok("cert issue --key root.key --issuer root --request raw");
    with_raw_signature(&folder.ok("convert cert root --to der"));
    folder.fails("cert check-signature raw", 1, &["does not hold"]);
}

#[test]
fn signed_data_may_misname_its_digest_and_leave_its_signature_bare() {
    let folder = pair("sm2");
    let id = "1d".repeat(20);
    folder.ok("cert request --key key --subject CN=Desk --id '' -o csr");
    folder.write("ext", format!("subjectKeyIdentifier={id}\n2.5.29.17=DER:3000\n"));
    folder.openssl("x509 -req -in csr -CA root -CAkey root.key -sm3 -extfile ext -out desk");
    let signature = hex(&folder.ok("sign --key key --format raw message"));
    let (r, s) = signature.split_at(64);
    for hash in ["501", "401.2"] {
        let fields = format!(
            "t=GB.2 c=EXP:0,SEQUENCE:c [c] v=INT:1 h=SET d=SEQWRAP,GB.1 s=SETWRAP,SEQUENCE:s \
             [s] v=INT:1 p=IMP:0,HEX:{id} h=SEQWRAP,OID:1.2.156.10197.1.{hash} \
             a=SEQWRAP,OID:1.2.156.10197.1.301.1 s=SEQUENCE:rs [rs] r=INT:0x{r} s=INT:0x{s}"
        );
        folder.write("p7", assembled(&folder, &fields));
        let verify =
            "pkcs7 verify p7 --ca root --chain desk --id '' --id 1234567812345678 --content";
        folder.ok(&format!("{verify} message"));
        folder.fails(&format!("{verify} public"), 1, &["does not hold"]);
    }
}

#[test]
fn an_envelope_in_gcm_detects_a_change() {
    let folder = pair("sm2");
    folder.write("secret", [7; 16]);
    let wrapped = hex(&folder.openssl("pkeyutl -encrypt -inkey enc.key -in secret"));
    let nonce = "0c".repeat(12);
    let data = folder.ok(&format!("sm4 encrypt --mode gcm --key-file secret --iv {nonce} message"));
    let fields = format!(
        "t=GB.3 c=EXP:0,SEQUENCE:c [c] v=INT:1 r=SETWRAP,SEQUENCE:r e=SEQUENCE:e \
         [r] v=INT:1 p=IMP:0,OCT:id a=SEQWRAP,OID:1.2.156.10197.1.301.3 k=HEX:{wrapped} \
         [e] t=GB.1 a=SEQUENCE:a d=IMP:0,HEX:{} [a] o=OID:1.2.156.10197.1.104.8 p=SEQUENCE:p \
         [p] n=HEX:{nonce} l=INT:16",
        hex(&data)
    );
    let envelope = assembled(&folder, &fields);
    assert_eq!(
        succeeded(folder.piped("pkcs7 decrypt --key enc.key", &envelope)),
        folder.read("message")
    );
    let altered = replace(&envelope, &data, &[&[data[0] ^ 1], &data[1..]].concat());
    failed(folder.piped("pkcs7 decrypt --key enc.key", &altered), 1, &["altered"]);
}

#[test]
fn a_sound_file_is_never_called_damaged() {
    let folder = pair("sm2");
    let der = |name: &str| folder.ok(&format!("convert cert {name} --to der"));
    folder.write("joined", [der("root"), der("sign")].concat());
    assert_eq!(folder.ok("pubkey joined"), folder.read("public"));
    folder.write("joined", [folder.ok("convert key key --to der"), der("sign")].concat());
    folder.ok("pkcs7 sign --key joined message");
    assert_eq!(folder.text("inspect joined").matches("type: ").count(), 2);

    folder.write(
        "ocsp",
        folder.openssl("ocsp -issuer root -cert sign -cert enc -cert root -reqout -"),
    );
    assert!(folder.text("inspect ocsp").contains("unknown kind"));
    folder.fails("pubkey ocsp", 2, &["another kind"]);

    folder.ok("seal --key sign --key enc message -o sealed");
    std::fs::File::options()
        .append(true)
        .open(folder.path("sealed"))
        .unwrap()
        .set_len(1 << 30)
        .unwrap();
    assert_eq!(
        folder.text("inspect sealed"),
        "type: sealed file\nsealed to: SM2 keys\nrecipients: 2\n"
    );
}
