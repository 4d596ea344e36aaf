use crate::support::{Folder, hex, succeeded};

const KEY: &str = "0123456789abcdeffedcba9876543210";
const IV: &str = "000102030405060708090a0bffffffff";
const GCM: &str = "--mode GCM --key-file key --iv 0102 --aad 03";

fn folder(length: usize) -> (Folder, Vec<u8>) {
    let (folder, data) = (Folder::empty(), Vec::from_iter((0..length).map(|i| (i % 251) as u8)));
    folder.write("key", KEY);
    folder.write("data", &data);
    (folder, data)
}

#[test]
fn long_files_agree_with_openssl() {
    let (folder, data) = folder(200_003);
    for mode in ["ecb", "cbc", "cfb", "ofb", "ctr"] {
        let iv = |flag| if mode == "ecb" { String::new() } else { format!(" {flag} {IV}") };
        let theirs = folder.openssl(&format!("enc -sm4-{mode} -K {KEY} -in data{}", iv("-iv")));
        let options = format!("--mode {mode} --key-file key{}", iv("--iv"));
        assert!(folder.ok(&format!("sm4 encrypt {options} data")) == theirs, "{mode}");
        folder.write("theirs", theirs);
        assert!(folder.ok(&format!("sm4 decrypt {options} theirs")) == data, "{mode}");
    }
}

#[test]
fn a_failed_tag_releases_nothing() {
    // Past the size at which the ciphertext's copy moves to a temporary file.
    let (folder, data) = folder(4_300_000);
    for options in [GCM, "--mode ccm --key-file key --iv 01020304050607 --aad 03"] {
        let mut sealed = folder.ok(&format!("sm4 encrypt {options} data"));
        folder.write("sealed", &sealed);
        assert!(folder.ok(&format!("sm4 decrypt {options} sealed")) == data);
        folder.ok(&format!("sm4 decrypt {options} sealed -o opened"));

        *sealed.last_mut().unwrap() ^= 1;
        folder.write("sealed", &sealed);
        let files = folder.file_count();
        for output in ["-", "new", "opened"] {
            folder.fails(&format!("sm4 decrypt {options} sealed -o {output}"), 1, &["tag"]);
        }
        assert!(folder.file_count() == files && folder.read("opened") == data);
    }
}

#[test]
fn long_text_is_read_as_people_save_it() {
    let (folder, data) = folder(50_002);
    let binary = folder.ok(&format!("sm4 encrypt {GCM} data"));
    assert!(folder.text(&format!("sm4 encrypt {GCM} --encoding hex data")) == hex(&binary) + "\n");
    folder.write("binary", &binary);
    let wrapped = String::from_utf8(folder.openssl("base64 -in binary")).unwrap();
    let base64 = folder.text(&format!("sm4 encrypt {GCM} --encoding base64 data"));
    assert!(base64.trim_end() == wrapped.replace('\n', ""));

    let windows = format!("\u{feff}{}", wrapped.replace('\n', "\r\n"));
    for (encoding, saved) in [
        ("base64", base64.into_bytes()),
        ("base64", wrapped.replace('\n', "\\n").into_bytes()),
        ("base64", wrapped.replace('\n', "\\\n").into_bytes()),
        ("base64", windows.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("hex", format!(" {}", hex(&binary)).into_bytes()),
        ("hex", binary.iter().flat_map(|byte| format!("0x{byte:02X}, ").into_bytes()).collect()),
    ] {
        folder.write("saved", saved);
        assert!(folder.ok(&format!("sm4 decrypt {GCM} --encoding {encoding} saved")) == data);
    }
    folder.fails(&format!("sm4 decrypt {GCM} --encoding hex binary"), 2, &["hex", "--encoding"]);
}

#[test]
fn a_key_is_read_as_saved_or_refused_with_the_reason() {
    let (folder, _) = folder(16);
    let encrypt = "sm4 encrypt --mode ecb --key-file - data";
    let (text, digits) = ("1234567812345678", hex(b"1234567812345678"));
    let expected = folder.openssl(&format!("enc -sm4-ecb -K {digits} -in data"));
    for saved in
        [text.into(), format!("{text}\r\n"), format!("\u{feff}{text}"), format!("0x{digits}\n")]
    {
        assert_eq!(succeeded(folder.piped(encrypt, saved.as_bytes())), expected);
    }
    for (saved, cause) in
        [("123456781234567\n", "ambiguous"), (&digits[2..], "30 hex digits"), ("", "0 bytes")]
    {
        folder.write("bad", saved);
        folder.fails("sm4 encrypt --mode ecb --key-file bad data", 2, &["bad", cause]);
    }
    folder.fails(&format!("sm4 encrypt --mode xts --key-file key --iv {IV} data"), 2, &["64 hex"]);
}

#[test]
fn options_that_do_not_suit_the_mode_are_refused() {
    let (folder, _) = folder(1 << 16);
    for (options, cause) in [
        ("--mode ecb --iv 00", "no IV"),
        ("--mode ctr --iv 00", "16 bytes"),
        ("--mode gcm", "--iv"),
        ("--mode gcm --iv zz", "hex"),
        ("--mode ecb --aad 00", "authenticates nothing"),
        ("--mode ccm --iv 000102030405060708090a0b0c", "65535 bytes"),
        ("--mode gmc", "possible values"),
        ("--iv 00", "--mode"),
        ("--mode ecb -o key", "replace"),
    ] {
        folder.fails(&format!("sm4 encrypt --key-file key {options} data"), 2, &[cause]);
    }
    std::fs::File::create(folder.path("huge")).unwrap().set_len(1 << 36).unwrap();
    folder.fails(&format!("sm4 encrypt {GCM} huge"), 2, &["64 GiB"]);
}

#[cfg(target_os = "linux")]
#[test]
fn streams_take_constant_memory() {
    use std::io::Write;
    use std::process::Stdio;

    let (folder, _) = folder(0);
    for (line, code) in [
        (format!("sm4 encrypt --mode cbc --key-file key --iv {IV} -o /dev/null"), 0),
        (format!("sm4 decrypt {GCM}"), 1),
        ("seal --pass-file key --iterations 1 -o /dev/null".into(), 0),
    ] {
        let mut child = folder.command(&line).stdin(Stdio::piped()).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(&vec![0; 36 << 20]).unwrap();
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        let kib: u32 = peak.trim_end_matches("kB").trim().parse().unwrap();
        assert!(kib < 32 << 10, "{line}: {kib} KiB");
        assert_eq!(child.wait_with_output().unwrap().status.code(), Some(code));
    }
}
