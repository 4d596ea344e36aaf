//! Output files, pipes and memory.

use crate::support::*;
use std::fs::{self, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Stdio;

fn mode(folder: &Folder, name: &str) -> u32 {
    fs::metadata(folder.path(name)).unwrap().permissions().mode() & 0o777
}

#[test]
fn a_private_key_has_mode_0600_and_replaces_a_file_only_by_force() {
    let folder = Folder::with_key("sm2");
    let first = folder.read("key");
    assert_eq!(mode(&folder, "key"), 0o600);
    folder.fails("keygen -o key", 2, &["key: ", "--force"]);
    assert_eq!(folder.read("key"), first);
    fs::set_permissions(folder.path("key"), Permissions::from_mode(0o644)).unwrap();
    folder.ok("keygen -o key --force");
    assert_ne!(folder.read("key"), first);
    assert_eq!(mode(&folder, "key"), 0o600);
}

#[test]
fn other_files_get_the_mode_that_suits_them() {
    let folder = Folder::with_key("sm2");
    assert_eq!(mode(&folder, "public"), mode(&folder, "message"));
    fs::set_permissions(folder.path("message"), Permissions::from_mode(0o640)).unwrap();
    folder.ok("encrypt --key key message -o message");
    assert_eq!(mode(&folder, "message"), 0o640);
    folder.ok("decrypt --key key message -o plain");
    assert_eq!(mode(&folder, "plain"), 0o600);
}

#[test]
fn no_output_replaces_the_key_or_the_signed_file() {
    let folder = Folder::with_key("sm2");
    symlink("key", folder.path("link")).unwrap();
    let before = [folder.read("key"), folder.read("message")];
    for line in [
        "pubkey key -o ./key",
        "encrypt --key key message -o link",
        "sign --key link message -o key",
        "sign --key key message -o message",
        "hash message -o message",
    ] {
        folder.fails(line, 2, &["would replace"]);
    }
    assert_eq!([folder.read("key"), folder.read("message")], before);
}

#[test]
fn a_failure_leaves_no_file_and_damages_none() {
    let folder = Folder::with_key("sm2");
    folder.ok("keygen -o other");
    folder.ok("encrypt --key other message -o sealed");
    folder.write("old", "precious");
    folder.write("long", vec![1; 100_000]);
    let count = folder.file_count();
    for target in ["old", "new"] {
        folder.fails(&format!("decrypt --key key sealed -o {target}"), 1, &["sealed: "]);
        folder.fails(&format!("hash message absent -o {target}"), 2, &["absent: "]);
        // A limit on file size stands in for a disk that fills up part of the way.
        let script =
            format!("trap '' XFSZ; ulimit -f 8; exec \"$0\" encrypt --key key long -o {target}");
        let limited =
            folder.program("sh", "-c").args([&script, env!("CARGO_BIN_EXE_jadeseal")]).output();
        failed(limited.unwrap(), 2, &[target, "too large"]);
    }
    folder.fails("keygen -o absent/key", 2, &["absent/key: ", "folder"]);
    assert_eq!((folder.read("old"), folder.file_count()), (b"precious".into(), count));
}

#[test]
fn links_and_streams_are_written_through() {
    let folder = Folder::with_key("sm2");
    symlink("message", folder.path("link")).unwrap();
    folder.ok("pubkey key -o link");
    assert!(folder.path("link").is_symlink());
    assert_eq!(folder.read("message"), folder.read("public"));
    assert_eq!(folder.ok("pubkey key -o -"), folder.read("public"));
    let log = fs::File::options().append(true).open(folder.path("message")).unwrap();
    succeeded(folder.command("pubkey key -o /dev/stdout").stdout(log).output().unwrap());
    assert_eq!(folder.read("message"), folder.read("public").repeat(2));
}

#[test]
fn a_closed_pipe_is_an_error_and_no_panic() {
    let folder = Folder::with_key("sm2");
    for line in ["keygen", "hash message", "completions zsh", "speed --seconds 0.001 sm3"] {
        // The shell writes until no process is left that could read.
        let script = format!("trap '' PIPE; while printf x; do :; done 2>&-; exec \"$0\" {line}");
        let mut command = folder.program("sh", "-c");
        command.args([&script, env!("CARGO_BIN_EXE_jadeseal")]);
        let closed = || io::pipe().unwrap().1;
        failed(command.stdout(closed()).output().unwrap(), 2, &["standard output: "]);
        assert_eq!(command.stderr(closed()).status().unwrap().code(), Some(2));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn signing_a_stream_takes_constant_memory() {
    let folder = Folder::with_key("sm2");
    let mut child = folder.command("sign --key key -o sig").stdin(Stdio::piped()).spawn().unwrap();
    let mut peak_kib_after = |mebibytes: usize| -> u32 {
        child.stdin.as_mut().unwrap().write_all(&vec![0; mebibytes << 20]).unwrap();
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        peak.trim_end_matches("kB").trim().parse().unwrap()
    };
    let (early, late) = (peak_kib_after(1), peak_kib_after(31));
    succeeded(child.wait_with_output().unwrap());
    assert!(late < early + 2048 && late < 16 << 10, "{early} KiB, then {late} KiB");
    succeeded(folder.piped("verify --key public --sig sig", &vec![0; 32 << 20]));
}
