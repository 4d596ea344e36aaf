//! What the CA writes, as OpenSSL sees it, and the names that a verifier can insist on.

use crate::support::*;
use serde_json::Value;

const CA: &str = "--key key --issuer root --id ''";
const VERIFY: &str = "cert verify leaf --ca root --id ''";

fn authority() -> Folder {
    let folder = Folder::with_key("sm2");
    folder.ok("cert issue --key key --subject CN=Root --profile ca --days 400 --id '' -o root");
    folder
}

fn issue(folder: &Folder, options: &str) -> String {
    let line = format!("cert issue {CA} --subject CN=Leaf --subject-key public -o leaf {options}");
    folder.notes(line.trim_end())
}

fn shown(folder: &Folder, line: &str) -> String {
    String::from_utf8(folder.openssl(&format!("{line} -noout -text"))).unwrap()
}

#[test]
fn each_profile_serves_its_purpose_alone() {
    let folder = authority();
    for (profile, ours, theirs, usage) in [
        ("tls-server", "server", "sslserver", "Digital Signature\n"),
        ("tls-client", "client", "sslclient", "Digital Signature\n"),
        ("tlcp-server-sign", "server", "sslserver", "Digital Signature, Non Repudiation\n"),
        (
            "tlcp-client-encrypt",
            "client",
            "sslclient",
            "Key Encipherment, Data Encipherment, Key Agreement\n",
        ),
        ("time-stamp", "time-stamp", "timestampsign", "critical\n                Time Stamping"),
    ] {
        issue(&folder, &format!("--profile {profile} --san DNS:a.cn"));
        folder.openssl(&format!("verify -x509_strict -CAfile root -purpose {theirs} leaf"));
        assert!(shown(&folder, "x509 -in leaf").contains(usage), "{profile}");
        folder.ok(&format!("{VERIFY} --purpose {ours}"));
        let other = if ours == "server" { "client" } else { "server" };
        folder.fails(&format!("{VERIFY} --purpose {other}"), 1, &["extended key usage"]);
    }
    folder.fails("cert issue --key key --subject CN=a --profile tls-server", 2, &["DNS name"]);
    folder.fails("cert issue --key key --subject CN=a --crl-url ca.crl", 2, &["URL"]);
}

#[test]
fn usages_and_locations_are_written_and_a_long_life_draws_a_warning() {
    let folder = authority();
    let urls = "--crl-url http://a.cn/1.crl --issuer-url http://a.cn/ca.cer --ocsp-url http://o.cn";
    assert_eq!(issue(&folder, &format!("--eku email-protection,2.999.1 {urls}")), "");
    let (theirs, ours) = (shown(&folder, "x509 -in leaf"), folder.text("inspect leaf"));
    for words in [
        "E-mail Protection, 2.999.1",
        "URI:http://a.cn/1.crl",
        "CA Issuers - URI:http://a.cn/ca.cer",
        "OCSP - URI:http://o.cn",
    ] {
        assert!(theirs.contains(words), "{theirs}");
        assert!(ours.contains(words.rsplit(' ').next().unwrap()), "{ours}");
    }
    assert!(issue(&folder, "--days 401").contains("outlives"));
}

#[test]
fn a_challenge_password_goes_from_request_to_ca() {
    let folder = authority();
    folder.write("word", "reed 27\n");
    folder.ok(
        "cert request --key key --subject CN=a --san DNS:a.cn --challenge-file word --id '' -o csr",
    );
    assert!(shown(&folder, "req -verify -in csr").contains(":reed 27"));
    assert!(!folder.text("inspect csr").contains("reed"));
    folder.ok(&format!("cert issue {CA} --request csr --challenge-file word"));
    folder.fails(
        &format!("cert issue {CA} --request csr --challenge-file public"),
        1,
        &["challenge"],
    );
}

#[test]
fn a_serial_number_is_revoked_with_a_reason_and_a_hold_can_end() {
    let folder = authority();
    issue(&folder, "");
    let serial = String::from_utf8(folder.openssl("x509 -in leaf -noout -serial")).unwrap();
    let crl = format!("cert crl {CA} --serial {}", &serial.trim()["serial=".len()..]);
    folder.ok(&format!("{crl} --reason certificate-hold -o held"));
    folder.fails(&format!("{VERIFY} --crl held"), 1, &["revoked", "certificateHold"]);
    folder.ok(&format!("{crl} --reason removeFromCRL --previous held -o freed"));
    folder.ok(&format!("{VERIFY} --crl held --crl freed"));
    folder.ok(&format!("{crl} --serial 0x80f --reason keyCompromise --previous held -o gone"));
    let listed = shown(&folder, "crl -in gone");
    assert!(listed.matches("Key Compromise").count() == 2 && listed.contains(": 080F"), "{listed}");
    folder.fails(&format!("{crl} --reason removeFromCRL --previous gone"), 2, &["on hold"]);
}

#[test]
fn a_verifier_can_insist_on_names() {
    let folder = authority();
    issue(
        &folder,
        "--san DNS:*.Pay.cn --san DNS:*.cn --san IP:::1 --san email:Li@a.cn --san email:张@a.cn",
    );
    for good in [
        "--host a.pay.CN.",
        "--host 0::1",
        "--email Li@A.cn",
        "--email 张@a.cn",
        "--subject /CN=leaf",
    ] {
        folder.ok(&format!("{VERIFY} {good}"));
    }
    for bad in [
        "--host pay.cn",
        "--host a.b.pay.cn",
        "--host Leaf",
        "--host *.pay.cn",
        "--host ::2",
        "--email li@a.cn",
    ] {
        folder.fails(&format!("{VERIFY} {bad}"), 1, &["is not for"]);
    }
    folder.fails(&format!("{VERIFY} --subject CN=Other"), 1, &["the subject is"]);
}

#[test]
fn a_verifier_can_insist_on_the_signer_and_answer_in_json() {
    let folder = authority();
    issue(&folder, "");
    folder.ok("pkcs7 sign --key key --cert leaf --id '' message -o p7");
    let verdict = |line: &str| {
        let output = folder.command(&format!("{line} --json")).output().unwrap();
        let verdict: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(verdict["ok"], output.status.success());
        verdict
    };
    let pinned = verdict("pkcs7 verify p7 --id '' --signer leaf");
    assert_eq!(
        (&pinned["validated"], &pinned["signers"][0]["subject"]),
        (&false.into(), &"CN=Leaf".into())
    );
    folder.write("base64", pinned["content_base64"].as_str().unwrap());
    assert_eq!(folder.openssl("base64 -d -A -in base64"), folder.read("message"));
    assert_eq!(verdict("pkcs7 verify p7 --id '' --ca root --signer root")["rule"], "signer");
    assert_eq!(verdict("pkcs7 verify p7 --id '' --ca root --subject CN=Other")["rule"], "name");
    assert_eq!(verdict(VERIFY)["path"][1]["subject"], "CN=Root");
    assert_eq!(verdict(&format!("{VERIFY} --at 2999-01-01"))["rule"], "expired");
}
