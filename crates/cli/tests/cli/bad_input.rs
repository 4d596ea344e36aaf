//! Exit codes, messages and limits.

use crate::support::*;
use std::fs::File;

#[test]
fn what_does_not_hold_exits_1() {
    for curve in CURVES {
        let folder = Folder::with_key(curve);
        folder.ok("sign --key key message -o sig");
        folder.fails("verify --key public --sig sig public", 1, &["sig: ", "hint: "]);
        folder.write("zeros", [0; 64]);
        folder.fails("verify --key public --sig zeros message", 1, &["zeros: "]);
    }
    let folder = Folder::with_key("sm2");
    let mut sealed = folder.ok("encrypt --key public message");
    *sealed.last_mut().unwrap() ^= 1;
    failed(folder.piped("decrypt --key key", &sealed), 1, &["standard input: "]);
}

#[test]
fn a_common_id_is_named_but_does_not_pass() {
    let folder = Folder::with_key("sm2");
    folder.write("long", vec![7; 2 << 20]);
    for file in ["message", "long"] {
        folder.ok(&format!("sign --key key --id '' {file} -o empty"));
        folder.fails(&format!("verify --key key --sig empty {file}"), 1, &["add --id ''"]);
        failed(folder.piped("verify --key key --sig empty", &folder.read(file)), 1, &["--id"]);
    }
    folder.ok("sign --key key message -o default");
    let piped = folder.piped("verify --key key --sig default --id bob", &folder.read("message"));
    failed(piped, 1, &["leave out --id"]);
}

#[test]
fn what_cannot_be_read_exits_2_with_its_file_and_cause() {
    let folder = Folder::with_key("sm2");
    folder.ok("keygen --curve p256 -o nist");
    folder.ok("pubkey nist --format hex -o point");
    folder.write("nothing", "");
    folder.write("short", [4; 40]);
    for (line, words) in [
        ("pubkey absent", &["absent: ", "No such file"][..]),
        ("pubkey .", &[".: ", "directory"]),
        ("pubkey nothing", &["nothing: ", "empty"]),
        ("pubkey message", &["message: ", "not a key"]),
        ("pubkey point", &["point: ", "P-256", "--curve p256"]),
        ("pubkey key --pass-file absent", &["absent: "]),
        ("sign --key public message", &["public: ", "private"]),
        ("sign --key key --digest short", &["short: ", "40 bytes"]),
        ("sign --key key --digest --id a message", &["--digest", "--id"]),
        ("sign --key nist --id a message", &["ECDSA", "--id"]),
        ("sign --key -", &["standard input", "only one"]),
        ("verify --key key --sig short message", &["short: ", "40 bytes"]),
        ("encrypt --key key nothing", &["nothing: ", "empty"]),
        ("encrypt --key nist message", &["nist: ", "P-256", "SM2"]),
        ("encrypt --key key --layout der --bare message", &["--bare"]),
        ("decrypt --key nist message", &["nist: ", "SM2"]),
        ("decrypt --key key short", &["short: ", "ciphertext"]),
        ("derive --key key --peer nist", &["key and nist: ", "curves differ"]),
        ("keygen --pass-file nothing", &["nothing: ", "password is empty"]),
        ("keygen --pass-file message --format hex", &["password", "--format pem"]),
        ("keygen --cipher sm4", &["--pass-file"]),
        ("keygen --curve p384", &["p384", "secp256k1"]),
        ("speed sm9", &["sm9", "sm2-sign"]),
        ("speed --seconds NaN", &["positive"]),
    ] {
        folder.fails(line, 2, words);
    }
}

#[test]
fn an_unknown_back_end_exits_2() {
    let output = Folder::empty().command("keygen").env("JADESEAL_BACKEND", "abacus").output();
    failed(output.unwrap(), 2, &["JADESEAL_BACKEND"]);
}

#[test]
fn limits_are_named() {
    let folder = Folder::with_key("sm2");
    for (line, size, limit) in [
        ("pubkey huge", (16 << 20) + 1, "16 MiB"),
        ("verify --key key --sig huge message", 1 << 36, "16 MiB"),
        ("encrypt --key key huge", (256 << 20) + 1, "256 MiB"),
        ("decrypt --key key huge", 257 << 20, "256 MiB"),
    ] {
        File::create(folder.path("huge")).unwrap().set_len(size).unwrap();
        folder.fails(line, 2, &["huge: ", limit]);
    }
    folder.fails("pubkey /dev/zero", 2, &["16 MiB"]);
    folder.fails("keygen --pass-file message --iterations 10000001", 2, &["10000000"]);
    folder.ok(&format!("sign --key key --id {} message", "i".repeat(8191)));
    folder.fails(&format!("sign --key key --id {} message", "i".repeat(8192)), 2, &["--id", "191"]);
}

#[test]
fn a_file_name_cannot_drive_the_terminal() {
    Folder::empty().fails("pubkey 钥\x1b[2J\n\u{202e}", 2, &[r"钥\u{1b}[2J\n\u{202e}: "]);
    Folder::empty().fails("keygen --curve \x1b[2J", 2, &[r"\u{1b}[2J"]);
}
