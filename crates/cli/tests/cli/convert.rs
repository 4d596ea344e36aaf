//! `convert` and `inspect`.

use crate::support::*;
use serde_json::Value;

fn inspected(folder: &Folder, arguments: &str) -> Value {
    serde_json::from_slice::<Value>(&folder.ok(&format!("inspect --json {arguments}"))).unwrap()[0]
        .take()
}

#[test]
fn keys_change_form_and_are_shown_without_their_secret() {
    let folder = Folder::with_key("sm2");
    let number = folder.text("convert key key --to hex");
    for form in ["pem", "der", "hex", "sec1"] {
        folder.ok(&format!("convert key key --to {form} -o out --force"));
        assert_eq!(folder.ok("convert key out --to pem"), folder.read("key"));
        assert_eq!(inspected(&folder, "out")["type"], "private key");
        assert!(!folder.text("inspect out").contains(number.trim()));
        assert_eq!(inspected(&folder, "out --show-secrets")["private_key"], number.trim());
    }
    assert_eq!(folder.openssl("pkey -in out -pubout"), folder.read("public"));
    assert_eq!(folder.ok("convert key public --to hex"), folder.ok("pubkey key --format hex"));
    folder.fails("convert key key --to pem -o out", 2, &["--force"]);
}

#[test]
fn names_show_in_any_script_with_controls_escaped() {
    let folder = Folder::with_key("p256");
    folder.ok(
        "cert request --key key --subject O=银行\\,हिन्दी,CN=a\u{1b}[2J\u{202e}b\u{e0041} -o csr",
    );
    let shown = "O=银行\\,हिन्दी,CN=a\\u{1b}[2J\\u{202e}b\\u{e0041}";
    assert!(folder.text("inspect csr").contains(shown));
    assert_eq!(inspected(&folder, "csr")["subject"], shown);
    // This mask makes OpenSSL write a BMPString.
    folder.write("config", "[req]\nstring_mask=pkix\ndistinguished_name=name\n[name]\n");
    folder.openssl("req -new -x509 -config config -utf8 -subj /CN=张三 -key key -out cert");
    assert_eq!(inspected(&folder, "cert")["subject"], "CN=张三");
    folder.fails("cert request --key key --subject C=中国", 2, &["ASCII"]);
    folder.write("both", folder.ok("cert issue --key key --subject CN=\"a --der").repeat(2));
    assert_eq!(folder.text("inspect both").matches("subject: CN=\\\"a\n").count(), 2);
    folder.write("cut", folder.read("both").split_last().unwrap().1);
    assert!(folder.text("inspect cut").contains("type: unreadable data"));
    folder.fails("inspect message", 2, &["not a key, certificate"]);
}

#[test]
fn a_malformed_signature_is_repaired_only_on_request() {
    let folder = Folder::empty();
    let (r, s) = ("91".repeat(32), "22".repeat(31));
    let strict = format!("3044022100{r}021f{s}\n");
    for malformed in [
        format!("30440220{r}022000{s}"),
        format!("308144022100{r}021f{s}"),
        format!("{strict}0000"),
    ] {
        folder.write("sig", malformed);
        folder.fails("convert signature sig --to raw", 2, &["--repair"]);
        assert_eq!(folder.text("convert signature sig --repair --to der --encoding hex"), strict);
        assert_eq!(inspected(&folder, "sig")["format"], "malformed DER");
    }
    folder.write("sig", &strict);
    assert_eq!(folder.text("convert signature sig --to raw --encoding hex"), format!("{r}00{s}\n"));
    let raw_like_der = format!("3006020101020101{}\n", "33".repeat(56));
    folder.write("sig", &raw_like_der);
    assert_eq!(folder.text("convert signature sig --repair --to raw --encoding hex"), raw_like_der);
    folder.write("sig", format!("{r}{s}"));
    folder.fails("convert signature sig --repair --to der", 2, &["several ways"]);
}

#[test]
fn a_ciphertext_needs_a_key_only_when_its_order_is_unknown() {
    let folder = Folder::with_key("sm2");
    folder.openssl("pkeyutl -encrypt -inkey key -in message -out theirs");
    folder.ok("convert ciphertext theirs --to c1c2c3 --bare --encoding hex -o bare");
    assert_eq!(folder.ok("decrypt --key key --layout c1c2c3 bare"), folder.read("message"));
    assert_eq!(inspected(&folder, "bare")["plaintext_bytes"], folder.read("message").len());
    folder.fails("convert ciphertext bare --to der", 2, &["--from or --key"]);
    for how in ["--from c1c2c3", "--key key"] {
        assert_eq!(
            folder.ok(&format!("convert ciphertext bare --to der {how}")),
            folder.read("theirs")
        );
    }
    folder.write("long", [folder.read("theirs"), vec![0; 3]].concat());
    assert_eq!(folder.ok("convert ciphertext long --repair --to der"), folder.read("theirs"));
}
