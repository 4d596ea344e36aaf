//! Output files, pipes and memory.

use crate::support::*;
use std::fs::{self, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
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
fn any_private_key_is_replaced_only_by_force() {
    let folder = Folder::with_key("sm2");
    folder.ok("cert issue --key key --subject CN=a -o cert");
    let locked = "--new-pass-file message --iterations 1";
    let forms = [
        "pem",
        "der",
        "hex",
        "sec1",
        &format!("der {locked}"),
        &format!("pkcs12 --cert cert {locked}"),
    ];
    let mut keys = forms.map(|form| folder.ok(&format!("convert key key --to {form}"))).to_vec();
    keys.push([folder.read("cert"), folder.openssl("genpkey -algorithm ed25519")].concat());
    for key in keys {
        folder.write("other", &key);
        folder.fails("hash message -o other", 2, &["other: ", "private key", "--force"]);
        assert_eq!(folder.read("other"), key);
    }
    folder.ok("hash message -o other --force");
    folder.ok("sign --key key message -o cert");

    // This ciphertext has 64 hex digits, like a key.
    folder.write("sm4", [7; 16]);
    let encrypt = "sm4 encrypt --mode ecb --key-file sm4 --encoding hex sm4 -o short";
    folder.ok(encrypt);
    fs::set_permissions(folder.path("short"), Permissions::from_mode(0o644)).unwrap();
    folder.ok(encrypt);
    folder.ok("keygen --format hex -o short --force");
    folder.fails(encrypt, 2, &["bare number"]);
}

#[test]
fn a_pipe_serves_once_under_any_name() {
    let folder = Folder::with_key("sm2");
    for script in [
        "cat public | j seal --key /dev/stdin -o sealed",
        "j seal --key /dev/fd/0 -o sealed < public",
        "cat public | j seal --key /dev/fd/3 -o sealed 3<&0",
    ] {
        failed(folder.shell(script), 2, &["only one of the files"]);
        assert!(!folder.path("sealed").exists());
    }
}

#[test]
fn no_command_feeds_on_its_own_output() {
    let folder = Folder::with_key("sm2");
    folder.write("sm4", [7; 16]);
    folder.ok("seal --key public message -o sealed");
    let sealed = folder.read("sealed");
    for command in [
        "seal --key public sealed",
        "unseal --key key < sealed",
        "sm4 encrypt --mode ecb --key-file sm4 sealed -o /dev/stdout",
        "verify-batch sealed",
    ] {
        let script = format!("ulimit -f 100; j {command} >> sealed");
        failed(folder.shell(&script), 2, &["the input is also the output"]);
        assert_eq!(folder.read("sealed"), sealed);
    }
    succeeded(folder.shell("j pubkey key >> key"));
}

#[test]
fn a_dangling_link_is_written_through() {
    let folder = Folder::with_key("sm2");
    fs::create_dir(folder.path("inner")).unwrap();
    symlink("inner/second", folder.path("first")).unwrap();
    symlink("target", folder.path("inner/second")).unwrap();
    folder.ok("pubkey key -o first");
    assert!(folder.path("first").is_symlink() && folder.path("inner/second").is_symlink());
    assert_eq!(folder.read("inner/target"), folder.read("public"));
}

#[test]
fn a_replaced_file_keeps_its_owner() {
    let folder = Folder::with_key("sm2");
    for (name, line) in [("public", "pubkey key -o public"), ("key", "keygen --force -o key")] {
        if chown(folder.path(name), Some(1234), Some(4321)).is_err() {
            return writeln!(io::stderr(), "skipped: only root can give a file away").unwrap();
        }
        folder.ok(line);
        let after = fs::metadata(folder.path(name)).unwrap();
        assert_eq!((after.uid(), after.gid()), (1234, 4321));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_log_behind_a_descriptor_is_added_to() {
    let folder = Folder::with_key("sm2");
    symlink("/proc/self/fd/1", folder.path("link")).unwrap();
    for output in ["/proc/self/fd/1", "link", "/proc/thread-self/fd/1", "/dev/stdout"] {
        succeeded(folder.shell(&format!("{{ echo a; j pubkey key -o {output}; echo z; }} > log")));
        assert_eq!(folder.read("log"), [b"a\n", &folder.read("public")[..], b"z\n"].concat());
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_lack_of_memory_is_an_error() {
    let folder = Folder::with_key("sm2");
    folder.ok("cert issue --key key --subject CN=a --profile encrypt -o cert");
    folder.write("sm4", [7; 16]);
    fs::File::create(folder.path("large")).unwrap().set_len(200 << 20).unwrap();
    for command in [
        "encrypt --key public",
        "decrypt --key key",
        "pkcs7 encrypt --to cert",
        "pkcs7 verify --signature-only",
        "sm4 encrypt --mode ccm --key-file sm4 --iv 00112233445566",
    ] {
        let script = format!("ulimit -v 150000; j {command} large -o out");
        failed(folder.shell(&script), 2, &["memory"]);
        assert!(!folder.path("out").exists());
    }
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
