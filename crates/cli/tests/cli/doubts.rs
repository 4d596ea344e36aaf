//! Files that are read with a warning, or refused by `--public-only`.

use crate::support::*;

#[test]
fn half_a_public_key_draws_a_warning_or_a_refusal() {
    let folder = Folder::with_key("sm2");
    let x = &folder.text("pubkey key --format hex")[2..66];
    folder.write("x", x);
    let signature = folder.text("sign --key x message --encoding hex");
    folder.write("sig", &signature);
    for line in [
        "seal --key x message",
        "encrypt --key x message",
        "verify --key x --sig sig message",
        "derive --key key --peer x",
        "digest --key x message",
        "pubkey x",
        "cert wrap-key --key key --to x",
    ] {
        assert!(folder.notes(line).contains("warning: x: a bare number"), "{line}");
        folder.fails(&format!("{line} --public-only"), 2, &["half a public key"]);
    }
    folder.fails("seal --key key message --public-only", 2, &["only a public key"]);
    assert_eq!(folder.notes("seal --key public message --public-only"), "");
    assert_eq!(folder.notes("sign --key x message"), "");

    let (signature, message) = (signature.trim(), hex(&folder.read("message")));
    let record = format!(r#"{{"key":"{x}","signature":"{signature}","message_hex":"{message}"}}"#);
    folder.write("records", format!("{record}\n").repeat(3));
    assert_eq!(folder.notes("verify-batch records").matches("half a public key").count(), 1);
    let strict = folder.command("verify-batch records --public-only").output().unwrap();
    assert_eq!(String::from_utf8(strict.stdout).unwrap().matches("half a public key").count(), 3);
}

#[test]
fn a_store_without_a_mac_draws_a_warning() {
    let folder = Folder::with_key("sm2");
    folder.ok("cert issue --key key --subject CN=a -o cert");
    let export = "pkcs12 -export -inkey key -in cert -passout pass: -iter 1 -out store";
    folder.openssl(&format!("{export} -nomac"));
    for line in [
        "sign --key store message",
        "pubkey store",
        "convert cert store",
        "convert key store --to pem",
        "cert verify store --ca cert",
        "pkcs7 sign --key store message",
    ] {
        assert_eq!(
            folder.notes(line).matches("warning: store: the PKCS#12 store has no MAC").count(),
            1,
            "{line}"
        );
    }
    folder.openssl(export);
    assert_eq!(folder.notes("sign --key store message"), "");
}
