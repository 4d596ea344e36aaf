//! SM9's files and refusals. The manual's examples cover the ordinary path of each command.

use crate::support::*;
use serde_json::Value;
use std::fs;

const TOP: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

fn vectors(name: &str) -> Value {
    serde_json::from_slice(&fs::read(format!("{TOP}/vectors/{name}.json")).unwrap()).unwrap()
}

/// Holds a `message`, a `master` key, its `public` key, and the `key` of the user `bob`.
fn centre(role: &str) -> Folder {
    let folder = Folder::empty();
    folder.write("message", "登录\r\n");
    folder.ok(&format!("sm9 keygen --role {role} -o master"));
    folder.ok("sm9 pubkey master -o public");
    folder.ok("sm9 issue -k master --id bob -o key");
    folder
}

#[test]
fn the_standards_example_is_read_as_it_is_printed() {
    let (folder, examples) = (Folder::empty(), vectors("sm9-examples"));
    let text = |example: &str, name: &str| examples[example][name].as_str().unwrap().to_owned();
    let master = text("encapsulation", "master").to_uppercase();
    let groups: Vec<_> = master.as_bytes()[2..].rchunks(8).rev().collect();
    folder.write("master", groups.join(&b' '));
    folder.fails("sm9 pubkey master", 2, &["master", "needs a role"]);
    let issued = folder.text("sm9 issue -k master --role encrypt --id Bob --format raw");
    assert_eq!(issued.trim(), text("encapsulation", "key"));

    folder.write("key", issued);
    folder.write("public", text("encapsulation", "public"));
    folder.write("ciphertext", text("encryption", "ecb"));
    folder.fails(
        "sm9 decrypt -k key --id Bob ciphertext",
        2,
        &["key", "needs its master public key"],
    );
    let decrypt = "sm9 decrypt -k key --master-public public --id Bob ciphertext";
    folder.fails(decrypt, 1, &["ciphertext", "cipher"]);
    assert_eq!(folder.text(&format!("{decrypt} --cipher sm4-ecb")), "Chinese IBE standard");
}

/// GmSSL 3.2.0 wrote these, through the Python package gmssl-pyx 2.1.0.
#[test]
fn gmssls_files_are_read() {
    let folder = Folder::empty();
    for name in ["master.pem", "bob.pem", "public.pem", "note.hex"] {
        fs::copy(format!("{TOP}/crates/cli/tests/samples/gmssl/{name}"), folder.path(name))
            .unwrap();
    }
    folder.write("word", "password\n");
    assert_eq!(folder.ok("sm9 pubkey master.pem --pass-file word"), folder.read("public.pem"));
    assert_eq!(
        folder.text("sm9 decrypt -k bob.pem --pass-file word --id bob note.hex"),
        "from GmSSL"
    );
}

#[test]
fn a_locked_key_names_its_hmac_as_gmssl_must_have_it() {
    let folder = Folder::empty();
    folder.write("word", "password");
    let locked =
        folder.ok("sm9 keygen --role sign --new-pass-file word --iterations 1 --format der");
    // A SEQUENCE of the OID of HMAC-SM3, with no NULL.
    assert!(hex(&locked).contains("300b06092a811ccf5501831102"));
}

#[test]
fn keys_are_read_in_every_format_however_they_were_saved() {
    for role in ["sign", "encrypt"] {
        let folder = centre(role);
        for format in ["pem", "der", "raw", "asn1"] {
            folder.ok(&format!("sm9 pubkey master --format {format} -o p"));
            folder.ok(&format!("sm9 issue -k master --id bob --format {format} -o k --force"));
            folder.ok("sm9 check-key -k k --id bob --master-public p");
            folder.ok(&format!("sm9 keygen --role {role} --format {format} -o m --force"));
            folder.ok(&format!("sm9 pubkey m --role {role}"));
        }
        let pem = String::from_utf8(folder.read("key")).unwrap();
        let utf16 = format!("\u{feff}{pem}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let body: String = pem.lines().filter(|line| !line.starts_with('-')).collect();
        for saved in [
            pem.replace('\n', "\r\n").into(),
            pem.replace('\n', "\\n").into(),
            utf16,
            Vec::from(body),
        ] {
            folder.write("saved", saved);
            folder.ok("sm9 check-key -k saved --id bob");
        }
    }
}

#[test]
fn the_wrong_key_or_identity_is_named() {
    let folder = centre("sign");
    folder.ok("sm9 sign -k key message -o signature");
    folder.ok("sm9 keygen --role encrypt -o other");
    folder.ok("sm9 pubkey other -o other-public");
    folder.ok("keygen -o sm2");
    folder.write("cut", &folder.ok("sm9 issue -k master --id bob --format der")[..150]);
    folder.write("ambiguous", [&[2, 30][..], &[7; 30]].concat());
    let long = format!("sm9 issue -k master --id {}", "x".repeat(8192));
    for (line, code, words) in [
        ("sm9 verify -k public --id Bob -s signature message", 1, &["signature", "--id"][..]),
        ("sm9 verify -k public --id bob --hid 2 -s signature message", 1, &["does not match"]),
        ("sm9 verify -k public --id bob -s key message", 2, &["strict DER"]),
        ("sm9 verify -k master --id bob -s signature message", 2, &["holds a master key"]),
        ("sm9 check-key -k key --id alice", 1, &["another identity"]),
        ("sm9 check-key -k key --id bob --master-public other-public", 2, &["another master key"]),
        ("sm9 sign -k master message", 2, &["a user's key is needed"]),
        ("sm9 sign -k sm2 message", 2, &["not an SM9 key"]),
        ("sm9 sign -k cut message", 2, &["truncated"]),
        ("sm9 pubkey ambiguous --role sign", 2, &["both"]),
        ("sign -k key message", 2, &["SM9"]),
        ("sm9 encrypt -k public --id bob message", 2, &["for signatures"]),
        ("sm9 encrypt -k other-public --id bob", 2, &["empty"]),
        ("sm9 issue -k master --id ''", 2, &["--id", "empty"]),
        (&long, 2, &["--id", "8,191"]),
        ("sm9 pubkey master -o key", 2, &["--force"]),
    ] {
        folder.fails(line, code, words);
    }
}

#[test]
fn points_off_the_curve_or_outside_the_subgroup_are_refused() {
    let folder = Folder::empty();
    folder.write("outside", vectors("sm9-outside-g2")[1]["point"].as_str().unwrap());
    folder.fails("sm9 pubkey outside", 2, &["outside its subgroup"]);
    folder.write("off", format!("04{}", "11".repeat(64)));
    folder.fails("sm9 pubkey off", 2, &["not on the SM9 curve"]);
}

#[test]
fn an_exchange_that_is_not_confirmed_writes_no_key() {
    let folder = centre("encrypt");
    let point = folder.text("sm9 pubkey public --format raw");
    for rest in [String::new(), "00".repeat(32)] {
        let line = "sm9 exchange -k key --id bob --peer alice -o shared";
        assert_eq!(folder.piped(line, (point.clone() + &rest).as_bytes()).status.code(), Some(1));
        assert!(!folder.path("shared").exists());
    }
}

#[test]
fn inspect_knows_each_file_and_keeps_secrets() {
    let folder = centre("sign");
    folder.write("word", "password");
    folder.ok("sm9 sign -k key message -o signature");
    folder.ok("sm9 keygen --role encrypt --new-pass-file word --iterations 1 -o locked");
    folder.ok("sm9 pubkey locked --pass-file word -o other");
    folder.ok("sm9 encrypt -k other --id bob --cipher sm4-cbc message -o ciphertext");
    folder.ok("sm9 issue -k master --id bob --format asn1 -o bare");
    let secret = folder.text("sm9 issue -k master --id bob --format raw");
    for (file, words) in [
        ("master", ["SM9 master key", "role: sign"]),
        ("public", ["SM9 master public key", "role: sign"]),
        ("key", ["SM9 user key", "PKCS#8"]),
        ("bare", ["SM9 user key or master public key", "GB/T 41389"]),
        ("locked", ["private key", "locked: yes"]),
        ("locked --pass-file word", ["SM9 master key", "role: encrypt"]),
        ("signature", ["SM9 signature", "DER"]),
        ("ciphertext", ["SM9 ciphertext", "SM4-CBC"]),
    ] {
        let report = folder.text(&format!("inspect {file}"));
        assert!(words.iter().all(|word| report.contains(word)), "{report}");
        assert!(!report.contains(secret.trim()));
    }
    assert!(folder.text("inspect key --show-secrets").contains(secret.trim()));
}
