//! PKCS#7, PKCS#12 and delivered keys.

use crate::support::*;
use std::io::{Write, stderr};
use std::path::Path;

/// A `root`, and a pair: `sign` for `key`, and `enc` for `enc.key`.
pub fn pair(curve: &str) -> Folder {
    let folder = Folder::with_key(curve);
    folder.ok(&format!("keygen --curve {curve} -o root.key"));
    folder.ok("keygen -o enc.key");
    folder.ok("cert issue --key root.key --subject CN=Root --profile ca -o root");
    folder.ok("cert request --key key --subject CN=张三 -o csr");
    let issue = "cert issue --key root.key --issuer root --request csr";
    folder.ok(&format!("{issue} -o sign"));
    folder.ok(&format!("{issue} --profile encrypt --subject-key enc.key -o enc"));
    folder.write("password", "口令\n");
    folder
}

pub fn replace(bytes: &[u8], old: &[u8], new: &[u8]) -> Vec<u8> {
    let at = bytes.windows(old.len()).position(|window| window == old).unwrap();
    [&bytes[..at], new, &bytes[at + old.len()..]].concat()
}

#[test]
fn signed_data_holds_in_every_form_and_not_once_altered() {
    let folder = pair("sm2");
    for options in
        ["--oids gb", "--oids pkcs", "--oids gb --attributes", "--oids pkcs --attributes"]
    {
        let sign = format!("pkcs7 sign --key key --cert sign {options} message -o p7");
        folder.ok(&sign);
        assert_eq!(folder.ok("pkcs7 verify p7 --ca root"), folder.read("message"));
        folder.fails("pkcs7 verify p7 --ca enc", 1, &["no trusted issuer"]);
        folder.fails("pkcs7 verify p7 --signature-only --id ''", 1, &["ID"]);
        folder.fails("pkcs7 verify p7 --ca root --content public", 2, &["attached"]);
        folder.write("p7", replace(&folder.read("p7"), b"never", b"often"));
        folder.fails("pkcs7 verify p7 --signature-only", 1, &["content"]);

        folder.ok(&format!("{sign} --detached --pem"));
        folder.ok("pkcs7 verify p7 --ca root --content message");
        folder.fails("pkcs7 verify p7 --ca root --content public", 1, &["content"]);
        folder.fails("pkcs7 verify p7 --ca root", 2, &["--content"]);
    }
    folder.fails("pkcs7 verify p7 --content message", 2, &["--ca"]);
    folder.fails("pkcs7 sign --key enc.key --cert enc message", 2, &["key usage"]);
    folder.openssl("crl2pkcs7 -nocrl -certfile sign -out bundle");
    folder.fails("pkcs7 verify bundle --signature-only --content message", 1, &["no signature"]);
    folder.ok("cert verify bundle --ca root");
}

#[test]
fn signed_attributes_and_content_do_not_pass_for_each_other() {
    let folder = pair("p256");
    let sign = "pkcs7 sign --key key --cert sign";
    let message = folder.ok(&format!("{sign} --attributes message"));
    let start = message.windows(4).rposition(|window| window == [0xa0, 0x6a, 0x30, 0x19]).unwrap();
    folder.write("attributes", [&[0x31], &message[start + 1..start + 2 + 0x6a]].concat());
    folder.fails(&format!("{sign} attributes"), 2, &["another message", "--attributes"]);
    folder.ok(&format!("{sign} --attributes attributes -o p7"));
    folder.ok("pkcs7 verify p7 --ca root");
    folder.openssl("cms -sign -binary -noattr -nodetach -in attributes -inkey key -signer sign -outform der -out p7");
    folder.fails("pkcs7 verify p7 --ca root", 1, &["signed attributes"]);
}

/// OpenSSL 3.0 signs CMS by ECDSA but not by SM2.
#[test]
fn signed_data_goes_to_and_from_openssl() {
    let folder = pair("p256");
    let verify = "cms -verify -binary -inform der -in p7 -CAfile root";
    for (ours, content) in
        [("--attributes", ""), ("--oids pkcs", ""), ("--detached", " -content message")]
    {
        let oids = if ours.contains("oids") { "" } else { " --oids pkcs" };
        folder.ok(&format!("pkcs7 sign --key key --cert sign {ours}{oids} message -o p7"));
        assert_eq!(folder.openssl(&format!("{verify}{content}")), folder.read("message"));
    }
    let sign = "cms -sign -binary -in message -inkey key -outform der -out p7";
    for theirs in ["-nodetach", "-stream", "-nodetach -noattr", "-nodetach -keyid -nocerts"] {
        folder.openssl(&format!("{sign} -signer sign {theirs}"));
        assert_eq!(folder.ok("pkcs7 verify p7 --ca root --chain sign"), folder.read("message"));
    }
    folder.ok("cert issue --key root.key --issuer root --request csr --profile encrypt -o other");
    folder.openssl(&format!("{sign} -signer other -nodetach"));
    folder.fails("pkcs7 verify p7 --ca root", 1, &["key usage"]);
}

#[test]
fn a_signer_is_held_to_the_certificate_that_it_names() {
    let folder = pair("p256");
    // A second certificate for the key has the same key ID.
    folder.ok("cert issue --key root.key --issuer root --request csr --subject CN=Other -o other");
    folder.openssl("cms -sign -cades -binary -nodetach -keyid -nocerts -in message -inkey key -signer sign -out p7 -outform der");
    folder.fails("pkcs7 verify p7 --ca root --chain other", 1, &["another signing certificate"]);
    let output =
        folder.command("pkcs7 verify p7 --ca root --chain other --chain sign").output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("signed by \"CN=张三\""));
    assert_eq!(succeeded(output), folder.read("message"));
}

#[test]
fn an_envelope_opens_for_its_recipients_here_and_in_openssl() {
    let folder = pair("sm2");
    for oids in ["gb", "bouncy-castle", "pkcs"] {
        folder.ok(&format!("pkcs7 encrypt --to enc --oids {oids} message -o p7"));
        assert_eq!(folder.ok("pkcs7 decrypt --key enc.key p7"), folder.read("message"));
        folder.fails("pkcs7 decrypt --key key p7", 1, &["another key"]);
    }
    folder.fails("pkcs7 encrypt --to sign message", 2, &["key usage"]);
    let open = "smime -decrypt -binary -inform der -in p7 -inkey enc.key -recip enc";
    assert_eq!(folder.openssl(open), folder.read("message"));
}

#[test]
fn a_wrapped_key_opens_only_whole_and_for_its_holder() {
    let folder = pair("sm2");
    folder.ok("cert wrap-key --key enc.key --to sign -o delivery");
    assert_eq!(folder.ok("cert unwrap-key --key key --cert enc delivery"), folder.read("enc.key"));
    // No command of OpenSSL's opens one, so it is given the parts.
    folder.openssl("asn1parse -inform der -in delivery -strparse 15 -noout -out wrapped");
    let secret = hex(&folder.openssl("pkeyutl -decrypt -inkey key -in wrapped"));
    folder.write("number", folder.read("delivery").last_chunk::<32>().unwrap());
    let number = folder.openssl(&format!("enc -d -sm4-ecb -nopad -K {secret} -in number"));
    assert_eq!(hex(&number), folder.text("convert key enc.key --to hex").trim());
    folder.fails("cert unwrap-key --key key --cert sign delivery", 1, &["another key"]);
    folder.fails("cert unwrap-key --key root.key delivery", 1, &["another key"]);
    folder.fails("cert unwrap-key --key key --ca root delivery", 2, &["not signed"]);
    let mut altered = folder.read("delivery");
    *altered.last_mut().unwrap() ^= 1;
    folder.write("delivery", altered);
    folder.fails("cert unwrap-key --key key delivery", 1, &["altered"]);
}

/// DER from OpenSSL's description of its fields, for the kinds that no command writes.
pub fn assembled(folder: &Folder, fields: &str) -> Vec<u8> {
    let fields = fields.replace("GB", "OID:1.2.156.10197.6.1.4.2").replace("HEX", "FORMAT:HEX,OCT");
    folder.write("asn1", format!("asn1=SEQUENCE:top\n[top]\n{}\n", fields.replace(' ', "\n")));
    folder.openssl("asn1parse -genconf asn1 -noout -out -")
}

pub fn write_number(folder: &Folder, key: &str) {
    let digits = folder.text(&format!("convert key {key} --to hex"));
    folder.write("number", base16ct::lower::decode_vec(digits.trim()).unwrap());
}

#[test]
fn a_cfca_file_serves_as_a_key_and_as_its_certificate() {
    let folder = pair("sm2");
    write_number(&folder, "key");
    let secret = hex(&jadeseal::sm3::hash("口令\0\0\0\x01".as_bytes()));
    let (iv, key) = secret.split_at(32);
    let number = hex(&folder.openssl(&format!("enc -sm4-cbc -K {key} -iv {iv} -in number")));
    let file = |certificate: &str| {
        let certificate = hex(&folder.ok(&format!("convert cert {certificate} --to der")));
        let fields = format!(
            "v=INT:1 k=SEQUENCE:k c=SEQUENCE:c [k] t=GB.1 a=OID:1.2.156.10197.1.104 n=HEX:{number} \
             [c] t=GB.1 c=HEX:{certificate}"
        );
        folder.write("sm2", assembled(&folder, &fields));
    };
    file("sign");
    folder.ok("pkcs7 sign --key sm2 --pass-file password message -o p7");
    assert_eq!(folder.ok("pkcs7 verify p7 --ca root"), folder.read("message"));
    folder.ok("cert verify sm2 --ca root");
    folder.fails("sign --key sm2 --pass-file message message", 2, &["password is wrong"]);
    file("enc");
    folder.fails("sign --key sm2 --pass-file password message", 2, &["public key"]);
}

#[test]
fn a_signed_delivery_needs_its_signature_and_with_a_ca_its_path() {
    let folder = pair("sm2");
    write_number(&folder, "enc.key");
    folder.write("secret", [7; 16]);
    let wrapped = hex(&folder.openssl("pkeyutl -encrypt -inkey key -in secret"));
    let number =
        hex(&folder.openssl(&format!("enc -sm4-ecb -nopad -K {} -in number", hex(&[7; 16]))));
    let id = "1d".repeat(20);
    folder.ok("cert request --key root.key --subject CN=Desk --id '' -o csr");
    folder.write("ext", format!("subjectKeyIdentifier={id}\n"));
    folder.openssl("x509 -req -in csr -CA root -CAkey root.key -sm3 -extfile ext -out desk");
    let deliver = |signed: &str| {
        let signature = hex(&folder.ok(&format!("sign --key root.key --id '' {signed}")));
        let fields = format!(
            "t=GB.4 c=EXP:0,SEQUENCE:c \
             [c] v=INT:1 r=SETWRAP,SEQUENCE:r h=SET e=SEQUENCE:e s=SETWRAP,SEQUENCE:s \
             [r] v=INT:1 p=IMP:0,OCT:id a=SEQWRAP,OID:1.2.156.10197.1.301.3 k=HEX:{wrapped} \
             [e] t=GB.1 a=SEQWRAP,OID:1.2.156.10197.1.104 d=IMP:0,HEX:{number} \
             [s] v=INT:1 p=IMP:0,HEX:{id} h=SEQWRAP,OID:1.2.156.10197.1.401 \
             a=SEQWRAP,OID:1.2.156.10197.1.301.1 s=HEX:{signature}"
        );
        folder.write("delivery", assembled(&folder, &fields));
    };
    let unwrap = "cert unwrap-key delivery --key key --cert enc --chain desk --id ''";
    deliver("number");
    assert_eq!(folder.ok(&format!("{unwrap} --ca root")), folder.read("enc.key"));
    folder.fails(&format!("{unwrap} --ca sign"), 1, &["no trusted issuer"]);
    deliver("message");
    folder.fails(unwrap, 1, &["does not hold"]);
}

#[test]
fn pkcs12_goes_to_and_from_openssl() {
    let folder = pair("sm2");
    let export = "pkcs12 -export -inkey key -in sign -certfile root -out p12";
    for options in [
        "-iter 9",
        "-legacy -iter 9",
        "-macalg sm3 -keypbe sm4-cbc -iter 9",
        "-keypbe NONE -certpbe NONE -iter 9",
    ] {
        folder.openssl(&format!("{export} -passout file:password {options}"));
        assert_eq!(folder.ok("pubkey p12 --pass-file password"), folder.read("public"));
        folder.fails("pubkey p12 --pass-file message", 2, &["password is wrong"]);
    }
    folder.ok("pkcs7 sign --key p12 --pass-file password message -o p7");
    folder.ok("pkcs7 verify p7 --ca root");
    assert!(folder.text("inspect p12").contains("locked: yes"));
    // The store ends with the MAC's iteration count, which grows from one byte to four.
    let mut slow = folder.read("p12");
    let (end, mac) =
        (slow.len(), slow.windows(4).rposition(|w| w == [0x30, 0x31, 0x30, 0x0d]).unwrap());
    slow.splice(end - 2.., [4, 0x7f, 0, 0, 0]);
    slow[mac - 1] += 3;
    slow.splice(1..4, [0x80]);
    folder.write("slow", [slow, vec![0, 0]].concat());
    folder.fails("pubkey slow --pass-file password", 2, &["iteration", "10,000,000"]);

    folder.openssl(&format!("{export} -passout pass: -legacy -iter 9"));
    assert_eq!(folder.ok("pubkey p12"), folder.read("public"));
    folder.ok("convert key key --to pkcs12 --cert root --cert sign --new-pass-file password --iterations 9 -o ours");
    folder.openssl("pkcs12 -in ours -passin file:password -noenc -out opened");
    assert_eq!(folder.ok("convert key opened --to pem"), folder.read("key"));
    folder.ok("cert verify opened --ca root");
}

#[test]
fn certificates_and_messages_are_read_as_people_save_them() {
    let folder = pair("sm2");
    folder.ok("convert cert sign --to der -o cer");
    folder.ok("pkcs7 sign --key key --cert sign message -o p7");
    for (name, check) in [("cer", "cert verify saved"), ("p7", "pkcs7 verify saved")] {
        let (der, report) = (folder.read(name), folder.ok(&format!("inspect {name}")));
        let text = String::from_utf8(folder.openssl(&format!("base64 -in {name}"))).unwrap();
        for saved in [
            [&der[..], &[0; 100]].concat(),
            format!("My certificate\n{text}").into(),
            format!("张三的证书：\r\n\r\n{}", hex(&der)).into(),
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        ] {
            folder.write("saved", saved);
            folder.ok(&format!("{check} --ca root"));
            assert_eq!(folder.ok("inspect saved"), report);
            assert!(name == "p7" || folder.ok("pubkey saved") == folder.read("public"));
        }
    }
}

#[test]
fn limits_are_named() {
    let folder = pair("sm2");
    folder.write("deep", [0x30, 0x80].repeat(100_000));
    folder.fails("pkcs7 verify deep --signature-only", 2, &["32 levels"]);
    std::fs::File::create(folder.path("huge")).unwrap().set_len(300 << 20).unwrap();
    folder.fails("pkcs7 verify huge --signature-only", 2, &["256 MiB"]);
    folder.fails("cert verify huge --ca root", 2, &["16 MiB"]);
    folder.fails(
        &format!("pkcs7 encrypt message{}", " --to enc".repeat(65)),
        2,
        &["64 signers or recipients"],
    );
    folder.write("many", folder.ok("convert cert root --to der").repeat(4097));
    folder.write("blocks", folder.read("root").repeat(4097));
    for command in ["inspect many", "inspect blocks", "cert verify sign --ca many"] {
        folder.fails(command, 2, &["4,096"]);
    }
    folder.write("blocks", folder.read("root").repeat(257));
    folder.openssl("crl2pkcs7 -nocrl -certfile blocks -out bundle");
    folder.fails("pkcs7 verify bundle --signature-only", 2, &["256 certificates"]);
    let names = format!(" --san DNS:{}.cn", "a".repeat(200)).repeat(330);
    folder.fails(&format!("cert issue --key key --subject CN=a{names}"), 2, &["64 KiB"]);
}

#[test]
fn damaged_files_never_panic_and_never_verify() {
    use jadeseal_pki::{KeyOptions, inspect::inspect, pkcs7::SignedData, x509};
    let folder = pair("sm2");
    let roots = x509::Certificate::read_all(&folder.read("root"), KeyOptions::new()).unwrap();
    let der = folder.ok("pkcs7 sign --key key --cert sign --attributes message");
    let accepted = |bytes: &[u8]| {
        let _ = inspect(bytes, KeyOptions::new(), false);
        let message = SignedData::read(bytes).ok()?;
        let signer = message.check_signatures(message.content()?, &[], Default::default()).ok()?[0];
        x509::PathRules::new(&roots, *signer.validity().start()).verify(signer).ok()?;
        Some((message.content()?.to_vec(), signer.clone()))
    };
    let original = accepted(&der).unwrap();
    for at in 0..der.len() {
        let mut damaged = der.clone();
        damaged[at] ^= 1 << (at % 8);
        assert!(accepted(&damaged).is_none_or(|found| found == original), "{at}");
        assert!(SignedData::read(&der[..at]).is_err());
    }
}

#[test]
fn real_deliveries_give_their_recorded_keys() {
    let files = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/public/files/gmsm");
    if !files.exists() {
        return writeln!(stderr(), "skipped: the real files of ../shared are absent").unwrap();
    }
    let folder = Folder::empty();
    std::os::unix::fs::symlink(files, folder.path("real")).unwrap();
    let unwrap = "cert unwrap-key real/gmcert-signed-enveloped.p7.pem --key real/gmcert-sign.key";
    let key = folder.ok(&format!("{unwrap} --cert real/gmcert-enc.crt"));
    assert_eq!(key, folder.ok("convert key real/gmcert-enc.key --to pem"));
    folder.fails(&format!("{unwrap} --id ''"), 1, &["does not hold"]);
    folder.fails(&format!("{unwrap} --ca real/sheca-sm2-ca.crt"), 1, &["not trusted"]);
    folder.write("key", "5cbd96822bb1491ec835ae9c09d4d3825e30bd9955e3c7031fbbe0e72d6fddf6");
    for name in ["ecb-DERIVED", "cbc-oid"] {
        folder
            .ok(&format!("cert unwrap-key real/enveloped-key-{name}.der --key key -o out --force"));
        assert!(folder.text("convert key out --to hex").starts_with("4b431c5df04991ec"));
    }
    folder.write("wrong", "654321");
    folder.fails("pubkey real/cfca-test.sm2.pem --pass-file wrong", 2, &["password is wrong"]);
    assert!(folder.text("inspect real/cfca-test.sm2.pem").contains("邮储线上收单商户"));
}
