//! `zuc` and `ff1`.

use crate::support::*;
use serde_json::Value;

fn published(name: &str) -> Vec<Value> {
    let path = format!("{}/../../vectors/published/{name}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

fn bytes(row: &Value, name: &str) -> Vec<u8> {
    base16ct::lower::decode_vec(row[name].as_str().unwrap()).unwrap()
}

/// Saves the set's key, and gives the options for its frame.
fn options(folder: &Folder, row: &Value) -> String {
    let text = |name: &str| row[name].as_str().unwrap();
    folder.write("key", format!("{}\r\n", text("key")));
    let (count, bearer, link) = (text("count"), text("bearer"), &text("direction")[1..]);
    let bits = u32::from_str_radix(text("bits"), 16).unwrap();
    format!("--key-file key --count 0x{count} --bearer 0x{bearer} --direction {link} --bits {bits}")
}

#[test]
fn the_published_sets_pass() {
    let folder = Folder::empty();
    for row in published("eea3") {
        let options = options(&folder, &row);
        folder.write("plain", bytes(&row, "plaintext"));
        assert_eq!(folder.ok(&format!("zuc encrypt {options} plain")), bytes(&row, "ciphertext"));
        folder.write("hex", row["ciphertext"].as_str().unwrap());
        assert_eq!(
            folder.ok(&format!("zuc decrypt {options} --encoding hex hex")),
            bytes(&row, "plaintext")
        );
    }
    for row in published("eia3") {
        let (options, tag) = (options(&folder, &row), row["tag"].as_str().unwrap());
        folder.write("message", bytes(&row, "message"));
        assert_eq!(folder.text(&format!("zuc mac {options} message")), format!("{tag}\n"));
        folder.ok(&format!("zuc verify {options} --tag {tag} message"));
        folder.fails(
            &format!("zuc verify {options} --tag 00000000 message"),
            1,
            &["does not match"],
        );
    }
}

#[test]
fn a_stream_of_several_pieces_is_the_librarys() {
    use jadeseal_api::zuc;
    let (folder, key, iv) = (Folder::empty(), [0x9c; 32], [7; 23]);
    folder.write("key", key);
    for (length, bits) in [(0, 0), (2 << 16, 8 * (2 << 16) - 3), (150_001, 8 * 150_001)] {
        let mut data: Vec<u8> = (0..length).map(|i| (i % 251) as u8).collect();
        folder.write("data", &data);
        let options = format!("--key-file key --iv {} --bits {bits} data", hex(&iv));
        let tag = hex(&zuc::mac(&key, &iv, 16, &data, Some(bits)).unwrap());
        assert_eq!(folder.text(&format!("zuc mac --tag-length 16 {options}")).trim(), tag);
        let short = hex(&zuc::mac(&key, &iv, 4, &data, Some(bits)).unwrap());
        folder.fails(
            &format!("zuc verify --tag-length 16 --tag {short} {options}"),
            1,
            &["length"],
        );
        zuc::apply(&key, &iv, &mut data, Some(bits)).unwrap();
        assert!(folder.ok(&format!("zuc encrypt {options}")) == data);
    }
}

#[test]
fn wrong_zuc_options_are_named() {
    let (folder, iv) = (Folder::empty(), "00".repeat(16));
    folder.write("key", "11".repeat(16));
    folder.write("data", "abc");
    for (options, words) in [
        ("encrypt".to_owned(), "--iv"),
        ("encrypt --count 1 --bearer 2".into(), "--direction"),
        (format!("encrypt --iv {iv} --bearer 2"), "cannot be used with"),
        ("encrypt --count 1 --bearer 32 --direction uplink".into(), "0 to 31"),
        ("encrypt --iv 0011".into(), "23 or 25"),
        (format!("encrypt --iv {}", "00".repeat(23)), "32 hex digits"),
        (format!("encrypt --iv {iv} --bits 3"), "last byte"),
        (format!("mac --iv {iv} --bits 25"), "last byte"),
        (format!("mac --iv {iv} --tag-length 8"), "ZUC-256"),
        (format!("encrypt --iv {iv} -o key"), "replace one of the inputs"),
    ] {
        folder.fails(&format!("zuc {options} --key-file key data"), 2, &[words]);
    }
}

#[test]
fn ff1_keeps_each_line_however_the_file_was_saved() {
    let folder = Folder::empty();
    folder.write("key", "sixteen byte key");
    let run = |action: &str, saved: &[u8]| {
        folder.write("values", saved);
        folder.text(&format!("ff1 {action} --key-file key --tweak phone --separators - values"))
    };
    // As `model.ff1` gives them.
    let (plain, masked) = ("138-0013-8000\n\n000000\n", "779-1341-8551\n\n176338\n");
    assert_eq!(run("encrypt", plain.as_bytes()), masked);
    assert_eq!(run("encrypt", plain.trim_end().as_bytes()), masked.trim_end());
    assert_eq!(run("decrypt", format!("\u{feff}{masked}").as_bytes()), plain);
    for end in ["\r\n", "\r"] {
        let text = format!("\u{feff}{}", plain.replace('\n', end));
        let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(run("encrypt", &wide), masked.replace('\n', end));
    }
    let by_hex = "ff1 encrypt --key-file key --tweak-hex 70686f6e65";
    assert_eq!(succeeded(folder.piped(by_hex, b"000000")), b"176338");
}

#[test]
fn ff1_writes_nothing_if_a_line_is_wrong() {
    let folder = Folder::empty();
    folder.write("key", "sixteen byte key");
    for (values, options, words) in [
        ("123456\r\n\r\n1234 56\r\n", "", "line 3: symbol 5"),
        ("123456\n12345\n", "", "line 2: the value is too short"),
        ("123456\n", " --alphabet 0120", "'0' occurs twice"),
        ("123456\n", " --alphabet 01\n", "control character"),
    ] {
        folder.write("values", values);
        folder.fails(&format!("ff1 encrypt --key-file key values{options}"), 2, &[words]);
    }
}
