//! `--prepare` and `assemble`, with OpenSSL as the signer that is elsewhere.

use crate::support::*;

const SM2_ID: &str = "distid:1234567812345678";

/// Runs both steps for `command`. OpenSSL signs the raw digest with `key`, and the result is `out`.
fn in_two_steps(folder: &Folder, command: &str, out: &str) {
    folder.write(
        "digest",
        folder.ok(&format!("{command} --prepare --to-sign raw-digest -o pending")),
    );
    folder.openssl("pkeyutl -sign -inkey key -in digest -out sig");
    folder.ok(&format!("assemble pending --sig sig -o {out}"));
}

#[test]
fn everything_is_signed_in_two_steps_on_every_curve() {
    for curve in CURVES {
        let folder = Folder::with_key(curve);
        in_two_steps(&folder, "sign --key public message", "message.sig");
        folder.ok("verify --key public --sig message.sig message");

        in_two_steps(&folder, "cert request --key public --subject CN=Pay", "csr");
        in_two_steps(&folder, "cert issue --key public --subject CN=Root --profile ca", "ca");
        in_two_steps(&folder, "cert issue --key ca --issuer ca --request csr", "leaf");
        folder.ok("cert verify leaf --ca ca");
        in_two_steps(&folder, "cert crl --key ca --issuer ca leaf", "crl");
        folder.fails("cert verify leaf --ca ca --crl crl", 1, &["revoked"]);
        assert!(folder.read("crl").starts_with(b"-----BEGIN X509 CRL-----"));

        for attributes in ["", " --attributes"] {
            in_two_steps(&folder, &format!("pkcs7 sign --key leaf message{attributes}"), "p7");
            assert_eq!(folder.ok("pkcs7 verify p7 --ca ca"), folder.read("message"));
            let detached =
                format!("pkcs7 sign --key public --cert leaf --detached message{attributes}");
            in_two_steps(&folder, &detached, "p7");
            folder.ok("pkcs7 verify p7 --ca ca --content message");
        }
        if curve == "sm2" {
            folder.openssl(&format!("req -verify -noout -in csr -vfyopt {SM2_ID}"));
        } else {
            folder.openssl("verify -CAfile ca leaf");
        }
    }
}

#[test]
fn a_signer_that_hashes_by_itself_is_given_the_message() {
    let folder = Folder::with_key("sm2");
    folder.ok("cert issue --key key --subject CN=Pay -o cert");
    let steps = [
        (
            "sign --key public message --id alice",
            "verify --key public --id alice --sig out message",
        ),
        (
            "cert request --key public --subject CN=Pay --id alice",
            "cert check-signature out --id alice",
        ),
        (
            "pkcs7 sign --key cert --id alice message",
            "pkcs7 verify out --signature-only --id alice",
        ),
        (
            "pkcs7 sign --key cert --id alice --detached --attributes message",
            "pkcs7 verify out --signature-only --id alice --content message",
        ),
    ];
    for (command, check) in steps {
        folder.write(
            "bytes",
            folder.ok(&format!("{command} --prepare --to-sign message -o pending")),
        );
        folder.openssl("dgst -sm3 -sign key -sigopt distid:alice -out sig bytes");
        folder.ok("assemble pending --sig sig -o out --force");
        folder.ok(check);
    }
}

#[test]
fn a_signature_is_taken_and_written_in_any_form() {
    let folder = Folder::with_key("sm2");
    folder.write("digest", folder.ok("sign --prepare --key public message -o pending"));
    assert_eq!(folder.read("digest"), folder.ok("digest --key public message"));
    let raw =
        folder.ok("sign --key key --digest digest --format raw --encoding hex --deterministic");
    folder.write("sig", &raw);
    assert_eq!(folder.ok("assemble pending --sig sig --format raw --encoding hex"), raw);
    assert_eq!(
        folder.ok("assemble pending --sig sig"),
        folder.ok("sign --key key message --deterministic")
    );
}

#[test]
fn a_wrong_signature_or_an_altered_draft_gives_nothing() {
    let folder = Folder::with_key("sm2");
    let issue = "cert issue --prepare --key public --subject CN=Payee -o pending";
    folder.write("earlier", folder.ok(issue));
    folder.write("digest", folder.ok(issue));
    folder.ok("keygen -o other");
    for signing in ["--key key --digest earlier", "--key other --digest digest", "--key key digest"]
    {
        folder.write("sig", folder.ok(&format!("sign {signing}")));
        folder.fails("assemble pending --sig sig -o out", 1, &["not this key's"]);
    }
    folder.write("sig", folder.ok("sign --key key --digest digest"));
    folder.openssl("asn1parse -in pending -noout -out binary");
    let mut altered = folder.read("binary");
    let name = altered.windows(5).rposition(|part| part == b"Payee").unwrap();
    altered[name] = b'L';
    folder.write("altered", altered);
    folder.fails("assemble altered --sig sig -o out", 1, &["does not hold"]);
    assert!(!folder.path("out").exists());
    folder.ok("assemble binary --sig sig -o out");
}

#[test]
fn misuse_is_named() {
    let folder = Folder::with_key("sm2");
    folder.ok("sign --prepare --key public message -o pending");
    folder.write("cut", &folder.read("pending")[..150]);
    folder.fails("sign --prepare --key public message", 2, &["--output"]);
    folder.fails("sign --prepare --key public message -o -", 2, &["give -o a file"]);
    folder.fails("sign --prepare --key public message -o p --format raw", 2, &["--format"]);
    folder.fails("pkcs7 sign --prepare --key public message -o p", 2, &["--cert"]);
    folder.fails("assemble public --sig message", 2, &["not a pending signature"]);
    folder.fails("assemble cut --sig message", 2, &["truncated"]);
    folder.fails("assemble pending --sig public", 2, &["public", "64"]);
    folder.fails("assemble pending --sig message -o pending", 2, &["replace one of the inputs"]);
}

#[test]
fn a_stored_pending_signature_of_version_1_still_assembles() {
    let folder = Folder::empty();
    folder.write("pending", include_bytes!("../samples/1-request.pending"));
    folder.write("sig", include_bytes!("../samples/1-request.sig"));
    folder.ok("assemble pending --sig sig -o csr");
    let subject = folder.openssl(&format!("req -verify -noout -subject -in csr -vfyopt {SM2_ID}"));
    assert!(subject.ends_with(b"Pay\n"));
}

#[test]
fn inspect_gives_a_pending_files_digest_again() {
    let folder = Folder::with_key("sm2");
    let digest = folder.text("cert request --key public --subject CN=Pay --prepare -o pending");
    let shown = folder.text("inspect pending");
    assert!(
        shown.starts_with("type: pending signature\nproduct: certificate request\n"),
        "{shown}"
    );
    assert!(shown.contains(&format!("digest: {digest}")), "{shown}");
}
