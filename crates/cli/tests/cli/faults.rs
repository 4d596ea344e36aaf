//! A kill, a full disk and a failing random source.
#![cfg(target_os = "linux")]

use crate::support::*;
use std::fs::File;
use std::io::Write;
use std::process::Stdio;

const GCM: &str = "--mode gcm --key-file sm4-key --iv 000102030405060708090a0b";

fn folder() -> Folder {
    let folder = Folder::with_key("sm2");
    folder.write("sm4-key", "00".repeat(16));
    folder.write("records", "{\"message\":\"a\"}\n".repeat(9));
    folder.write("old", "precious");
    folder
}

#[test]
fn a_kill_while_writing_leaves_nothing_and_damages_nothing() {
    let folder = folder();
    let plain = vec![7; 8 << 20];
    folder.write("plain", &plain);
    let cases = [
        ("seal --key public".into(), plain.clone()),
        ("unseal --key key".into(), folder.ok("seal --key public plain")),
        (format!("sm4 decrypt {GCM}"), folder.ok(&format!("sm4 encrypt {GCM} plain"))),
        (
            "sign-batch --key key".into(),
            format!("{{\"message\":\"{:9999}\"}}\n", 1).repeat(800).into(),
        ),
    ];
    let count = folder.file_count();
    for ((line, input), target) in cases.iter().flat_map(|case| [(case, "old"), (case, "new")]) {
        let line = format!("{line} -o {target}");
        let mut child = folder.command(&line).stdin(Stdio::piped()).spawn().unwrap();
        // This returns once all but a pipeful has been read, and the input stays open.
        child.stdin.as_mut().unwrap().write_all(&input[..input.len() - 100]).unwrap();
        child.kill().unwrap();
        assert_eq!(child.wait().unwrap().code(), None, "{line} ended by itself");
        assert_eq!(
            (folder.read("old"), folder.file_count()),
            (b"precious".into(), count),
            "{line}"
        );
    }
}

#[test]
fn a_full_disk_is_named_by_every_writer() {
    let folder = folder();
    folder.ok("encrypt --key public message -o sent");
    folder.ok("seal --key public message -o sealed");
    folder.ok("sign-batch --key key records -o signed");
    for line in [
        "keygen",
        "pubkey key",
        "sign --key key message",
        "encrypt --key public message",
        "decrypt --key key sent",
        "derive --key key --peer public",
        "hash message",
        &format!("sm4 encrypt {GCM} message"),
        "seal --key public message",
        "unseal --key key sealed",
        "sign-batch --key key records",
        "verify-batch signed",
        "cert issue --key key --subject CN=a --profile ca",
        "inspect key",
    ] {
        let full = File::create("/dev/full").unwrap();
        let output = folder.command(line).stdout(full).output().unwrap();
        failed(output, 2, &["standard output: ", "No space left"]);
    }
}

/// Fails as a broken device would. It spares the request for insecure bytes that seeds hash maps.
const FAILING_GETRANDOM: &str = "#include <errno.h>
long getrandom(void *out, unsigned long length, unsigned flags) {
    if (flags != 0 || length == 0) return length;
    errno = EIO;
    return -1;
}";

#[test]
fn without_randomness_nothing_is_made() {
    let folder = folder();
    folder.write("failing.c", FAILING_GETRANDOM);
    succeeded(folder.program("cc", "-shared -fPIC failing.c -o failing.so").output().unwrap());
    folder.ok("cert issue --key key --subject CN=a -o cert");
    folder.ok("sign --key key message -o sig");
    let run = |line: &str| {
        folder.command(line).env("LD_PRELOAD", folder.path("failing.so")).output().unwrap()
    };
    let count = folder.file_count();
    for line in [
        "keygen --force",
        "sign --key key message",
        "encrypt --key public message",
        "seal --key public message",
        "seal --pass-file message --iterations 1 message",
        "sign-batch --key key records",
        "cert issue --key key --subject CN=a --profile ca",
        "pkcs7 sign --key key --cert cert message",
    ] {
        failed(run(&format!("{line} -o old")), 2, &["random"]);
        assert_eq!(
            (folder.read("old"), folder.file_count()),
            (b"precious".into(), count),
            "{line}"
        );
    }
    succeeded(run("verify --key public --sig sig message"));
}
