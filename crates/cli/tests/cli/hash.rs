use crate::support::*;

/// SM3 of `abc`, from GB/T 32905.
const ABC: &str = "66c7f0f462eeedd9d1f2d46bdc10e4e24167c4875cf2f7a2297da02b8f4ba8e0";

#[test]
fn lines_are_those_of_sha256sum_and_check_back() {
    let folder = Folder::empty();
    assert_eq!(succeeded(folder.piped("hash", b"abc")), format!("{ABC}  -\n").as_bytes());
    folder.write("文件", "abc");
    folder.write("a\nb\\", "abc");
    folder.ok("hash 文件 a\nb\\ -o list");
    assert_eq!(folder.read("list"), format!("{ABC}  文件\n\\{ABC}  a\\nb\\\\\n").as_bytes());
    assert_eq!(folder.text("hash --check list"), "文件: OK\n\\a\\nb\\\\: OK\n");
}

#[test]
fn lists_from_other_tools_and_from_windows_are_read() {
    let folder = Folder::empty();
    folder.write("a (1)", "abc");
    let upper = ABC.to_uppercase();
    let list =
        format!("\u{feff}# sums\r\n{upper} *a (1)\r\n\r\nSM3 (a (1)) = {ABC}\r\nSM3(a (1))= {ABC}");
    folder.write("list", list.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(folder.text("hash --check list"), "a (1): OK\n".repeat(3));
}

#[test]
fn a_bad_entry_fails_the_check_and_the_rest_go_on() {
    let folder = Folder::empty();
    folder.write("good", "abc");
    folder.write("changed", "abd");
    for (entry, code, verdict, words) in [
        (format!("{ABC}  changed"), 1, "changed: FAILED\n", "did not match"),
        (format!("{ABC}  absent"), 2, "absent: FAILED open or read\n", "absent: "),
        (format!("{}  good", &ABC[1..]), 2, "", "line 1"),
    ] {
        let mut output = folder.piped("hash --check", format!("{entry}\n{ABC}  good\n").as_bytes());
        assert_eq!(std::mem::take(&mut output.stdout), format!("{verdict}good: OK\n").as_bytes());
        failed(output, code, &[words]);
    }
    failed(folder.piped("hash --check", b"\n"), 2, &["no digests"]);
}

#[test]
fn hmac_agrees_with_openssl_and_never_guesses_the_key() {
    let folder = Folder::empty();
    folder.write("message", "abc");
    folder.write("key", "0123\n");
    for (option, key) in
        [("", "303132330a"), (" --key-encoding hex", "0123"), (" --key-encoding base64", "d35db7")]
    {
        let theirs = folder
            .openssl(&format!("mac -digest SM3 -macopt hexkey:{key} -binary -in message HMAC"));
        let ours =
            folder.command(&format!("hash --hmac-key-file key{option} message")).output().unwrap();
        assert_eq!(ours.stderr.is_empty(), !option.is_empty());
        assert_eq!(succeeded(ours), format!("{}  message\n", hex(&theirs)).as_bytes());
    }
}

#[test]
fn many_files_of_unequal_sizes_agree_with_openssl_in_order() {
    let folder = Folder::empty();
    let sizes = [300_000, 0, 65_536, 1, 65_535, 131_072, 55, 65_537, 64];
    let names: Vec<_> = (0..40).map(|i| format!("f{i}")).collect();
    for (i, name) in names.iter().enumerate() {
        folder.write(name, Vec::from_iter((0..sizes[i % 9] + i / 9).map(|j| (j * i % 251) as u8)));
    }
    let theirs = String::from_utf8(folder.openssl(&format!("dgst -sm3 -r {}", names.join(" "))));
    let theirs = theirs.unwrap().replace(" *", "  ");
    let (first, last) = (names[..20].join(" "), names[20..].join(" "));
    let mut output = folder.piped(&format!("hash {first} absent - . {last}"), b"abc");
    let ours = String::from_utf8(std::mem::take(&mut output.stdout)).unwrap();
    assert_eq!(ours, theirs.replace("  f19\n", &format!("  f19\n{ABC}  -\n")));
    failed(output, 2, &["absent: ", "2 of the inputs"]);

    folder.write("f7", "changed");
    let verdicts = folder.piped("hash --check", theirs.as_bytes()).stdout;
    let expected = (names.join(": OK\n") + ": OK\n").replace("f7: OK", "f7: FAILED");
    assert_eq!(String::from_utf8(verdicts).unwrap(), expected);
}
