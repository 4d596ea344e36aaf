use crate::support::Folder;

#[test]
fn each_recipient_and_nobody_else_opens_a_sealed_file() {
    let (folder, data) = (Folder::with_key("sm2"), vec![7; 200_000]);
    folder.write("data", &data);
    folder.write("password", "of the key\n");
    folder.ok("keygen -o second --pass-file password --iterations 9");
    folder.ok("pubkey second --pass-file password -o second-public");
    folder.ok("keygen -o stranger");
    folder.ok("seal --key public --key second-public data -o sealed");
    assert!(folder.ok("unseal --key key sealed") == data);
    folder.ok("unseal --key second --pass-file password sealed -o opened");
    assert!(folder.read("opened") == data);
    folder.fails("unseal --key stranger sealed", 1, &["sealed", "not sealed to this key"]);
    folder.fails("unseal sealed", 2, &["--key"]);
    folder.fails("unseal --key key data", 2, &["not a sealed file"]);
}

#[test]
fn a_password_seals_too() {
    let folder = Folder::with_key("p256");
    folder.write("password", "口令\n");
    folder.write("windows", "\u{feff}口令\r\n");
    folder.write("empty", "");
    folder.ok("seal --pass-file password --iterations 9 message -o sealed");
    assert_eq!(folder.ok("unseal --pass-file windows sealed"), folder.read("message"));
    folder.fails("unseal --pass-file message sealed", 1, &["password is wrong"]);
    folder.fails("unseal --key key sealed", 2, &["with a password"]);
    folder.fails("seal --pass-file empty message", 2, &["empty"]);
    folder.fails("seal message", 2, &["--key", "--pass-file"]);
    folder.fails("seal --key public --pass-file password message", 2, &["cannot be used"]);
    folder.fails("seal --key public message", 2, &["needs SM2"]);
    folder.fails("seal --pass-file password message -o password", 2, &["replace"]);
}

#[test]
fn a_damaged_sealed_file_leaves_no_output() {
    let folder = Folder::with_key("sm2");
    folder.write("data", vec![7; 2 << 16]);
    let sealed = folder.ok("seal --key public data");
    folder.write("cut", &sealed[..sealed.len() - 16]);
    folder.write("longer", [&sealed[..], b"\n"].concat());
    let files = folder.file_count();
    folder.fails("unseal --key key cut -o opened", 1, &["truncated"]);
    folder.fails("unseal --key key longer -o opened", 1, &["extended"]);
    assert_eq!(folder.file_count(), files);
}
