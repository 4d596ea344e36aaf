//! `doctor` on what web gateways do, and on certificates and PKCS#7.

use crate::containers::pair;
use crate::doctor::diagnosed;
use crate::support::*;

const VERIFY: &str = "verify --key public --sig sig message";

/// Base64 with a `+` in it.
fn with_plus(folder: &Folder, command: &str) -> String {
    let mut attempts =
        std::iter::repeat_with(|| folder.text(&format!("{command} --encoding base64")));
    attempts.find(|text| text.contains('+')).unwrap()
}

fn url_encoded(base64: &str) -> String {
    base64.trim().replace('+', "%2B").replace('/', "%2F").replace('=', "%3D")
}

#[test]
fn a_rewritten_request_is_recognised() {
    let folder = Folder::with_key("sm2");
    for (signed, received, causes) in [
        (
            r#"{"a":{"x":1.0,"y":[]},"b":"/"}"#,
            r#"{"b": "/", "a": {"y": [], "x": 1.0}}"#,
            &["no spaces, with its keys sorted"][..],
        ),
        (
            r#"{"a": "\u5143", "b": 2}"#,
            r#"{"a":"元","b":2}"#,
            &["a space after each comma and colon, with \\u"],
        ),
        ("{\n  \"a\": [\n    1\n  ]\n}", "{\"a\":[1]}\n", &["indented by 2"]),
        (
            r#"{"to":1,"amount":2,"id":3}"#,
            r#"{"amount":2,"id":3,"to":1,"sign":"x"}"#,
            &["order to, amount, id, without sign"],
        ),
        (
            r#"{"to":{"name":1,"id":2,"bank":3},"items":[{"z":1,"a":2}],"sum":3}"#,
            r#"{"items":[{"a":2,"z":1}],"sum":3,"to":{"bank":3,"id":2,"name":1}}"#,
            &["order to (name, id, bank), items (z, a), sum"],
        ),
        // In Java, p, q, r, s fall in buckets 0 to 3 and d, e, f in 4 to 6.
        (
            r#"{"p":1,"q":1,"r":1,"s":1,"d":1,"e":1,"f":1}"#,
            r#"{"d":1,"e":1,"f":1,"p":1,"q":1,"r":1,"s":1}"#,
            &["HashMap"],
        ),
        (
            "a=元 1&c=3",
            "c=3&b=&sign=x&a=%E5%85%83+1",
            &["sorted by name, with values URL-decoded, leaving out empty ones, without sign"],
        ),
        ("a=1&b=x", r#"{"b":"x","a":1}"#, &["a=1&b=2 sorted by name"]),
        (r#"{"a":1,"b":2}"#, "%7B%22b%22%3A2%2C%22a%22%3A1%7D", &["is URL-encoded", "keys sorted"]),
        ("{\"a\":1,\"b\":2}\n", r#"{"b":2,"a":1}"#, &["keys sorted", "final LF"]),
    ] {
        folder.write("sig", succeeded(folder.piped("sign --key key", signed.as_bytes())));
        folder.write("message", received);
        diagnosed(&folder, VERIFY, causes, "");
    }
    folder.write("message", r#"{"b":2,"a":3}"#);
    diagnosed(&folder, VERIFY, &[], "no known mismatch");
}

#[test]
fn a_signature_or_ciphertext_that_went_through_a_url_is_recognised() {
    let folder = Folder::with_key("sm2");
    folder.write("signed", r#"{"a":1,"b":2}"#);
    folder.write("message", r#"{"b": 2, "a": 1}"#);
    let signature = with_plus(&folder, "sign --key key --id '' signed");
    for (saved, cause) in [
        (url_encoded(&signature), "is URL-encoded"),
        (url_encoded(&signature).replace('%', "%25"), "URL-encoded twice"),
        (signature.replace('+', " "), "became a space"),
    ] {
        folder.write("sig", saved);
        diagnosed(&folder, VERIFY, &[cause, "keys sorted", "empty ID"], "--id ''");
    }
    folder.write("sig", url_encoded(&signature));
    folder.write("message", "another message");
    diagnosed(&folder, VERIFY, &[], "no known mismatch");
    folder.write("secret", with_plus(&folder, "encrypt --key key signed").replace('+', " "));
    diagnosed(&folder, "decrypt --key key secret", &["became a space"], "put + back");
}

#[test]
fn every_fault_of_a_certificate_is_named() {
    let folder = pair("sm2");
    assert!(folder.text("doctor cert verify sign --ca root").starts_with("OK"));
    folder.ok("cert issue --key root.key --issuer root --subject CN=a --subject-key key --id '' --days 1 --profile encrypt --issuer-url http://a.cn/ca -o leaf");
    let in_a_month = jadeseal_api::x509::format_time(jadeseal_api::x509::now() + (30 << 16));
    let all = format!("cert verify leaf --ca root --at {in_a_month} --purpose sign --host a.cn");
    diagnosed(
        &folder,
        &all,
        &["empty signer ID", "expired", "key usage", "not for DNS:a.cn"],
        "--id ''",
    );
    diagnosed(
        &folder,
        "cert verify leaf --ca enc",
        &["no trusted issuer"],
        "from URI:http://a.cn/ca",
    );
    diagnosed(
        &folder,
        "cert verify sign --ca enc --chain root",
        &["not trusted"],
        "with --ca, and not --chain",
    );
    let json = folder.ok("doctor --json cert verify sign --ca root");
    assert_eq!(json, folder.ok("doctor cert verify sign --ca root --json"));
    assert!(json.starts_with(b"{"));
}

#[test]
fn the_faults_of_a_message_are_named() {
    let folder = pair("sm2");
    folder.write("windows", "a\r\nb\r\n");
    folder.write("unix", "a\nb\n");
    let verify = "pkcs7 verify p7 --ca root --content unix";
    for attributes in ["", " --attributes"] {
        let sign = format!("pkcs7 sign --key key --cert sign --detached{attributes}");
        folder.write("p7", url_encoded(&with_plus(&folder, &format!("{sign} windows"))));
        diagnosed(&folder, verify, &["URL-encoded", "CRLF"], "");
        folder.ok(&format!("{sign} unix --id '' -o p7"));
        diagnosed(
            &folder,
            &format!("{verify} --at 2999-01-01"),
            &["empty ID", "expired"],
            "--id ''",
        );
    }
    assert!(
        folder.text(&format!("doctor {verify} --id '' --id 1234567812345678")).starts_with("OK")
    );
    diagnosed(&folder, "pkcs7 verify p7 --ca root", &["detached"], "");
    folder.ok("sign --key key unix -o p7");
    diagnosed(&folder, verify, &["bare signature"], "");

    folder.ok("pkcs7 encrypt --to enc unix -o p7");
    assert!(folder.text("doctor pkcs7 decrypt --key enc.key p7").starts_with("OK"));
    diagnosed(
        &folder,
        "pkcs7 decrypt --key key p7",
        &["another key: serial"],
        "the encryption key",
    );
}
