//! Keys named by URIs: in SoftHSM, and in the stand-ins for an SM2 token and an SDF device, whose
//! arithmetic is OpenSSL's.

use crate::support::*;

const MAKE_DEVICE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../token/stand-ins/make-device");
const SM2_MECHANISMS: &str = "sm2-sign=0x80000001&sm2-decrypt=0x80000004";

/// A folder with a stand-in, a `message`, and the public keys `sign.pub` and `encrypt.pub`. Also gives
/// the start of a URI's query.
fn device(kind: &str) -> (Folder, String) {
    let (kind, options) = kind.split_once(' ').unwrap_or((kind, "-O0"));
    let folder = Folder::empty();
    succeeded(folder.program(MAKE_DEVICE, &format!("{kind} . {options}")).output().unwrap());
    folder.write("message", "order 1");
    folder.ok("pubkey sign.pem -o sign.pub");
    folder.ok("pubkey encrypt.pem -o encrypt.pub");
    let query = format!("?module-path={}", folder.path("device.so").display());
    (folder, query)
}

/// The PINs that the device has judged since the last call.
fn tries(folder: &Folder) -> Vec<String> {
    let log = String::from_utf8(folder.read("log")).unwrap();
    folder.write("log", "");
    log.lines().filter(|&line| line != "closed").map(String::from).collect()
}

/// `key` is the options that name the private key of `sign.pub`.
fn signs_everything(folder: &Folder, key: &str) {
    folder.ok(&format!("sign --key {key} message -o sig"));
    folder.ok("verify --key sign.pub --sig sig message");
    folder.ok(&format!("cert request --key {key} --subject CN=Pay -o csr"));
    folder.ok(&format!("cert issue --key {key} --subject CN=Root --profile ca -o ca"));
    folder.ok(&format!("cert issue --key {key} --issuer ca --request csr -o leaf"));
    folder.ok(&format!("pkcs7 sign --key {key} --cert leaf --detached message -o p7"));
    folder.ok("pkcs7 verify p7 --ca ca --content message");
    folder.ok(&format!("cert crl --key {key} --issuer ca leaf -o crl"));
    folder.fails("cert verify leaf --ca ca --crl crl", 1, &["revoked"]);
    folder.write("records", "{\"message\":\"a\"}\n{\"message\":\"b\"}\n");
    folder.ok(&format!("sign-batch --key {key} records -o signed"));
    assert_eq!(folder.text("verify-batch signed").matches("\"ok\":true").count(), 2);
}

/// `key` is the options that name the private key of `encrypt.pub`.
fn decrypts_everything(folder: &Folder, key: &str) {
    folder.ok("cert issue --key encrypt.pem --subject CN=Own --profile encrypt -o own.cer");
    folder.ok("cert issue --key sign.pem --subject CN=Other --profile encrypt -o other.cer");
    let pairs = [
        ("encrypt --key encrypt.pub --layout c1c2c3 --bare", "decrypt"),
        ("seal --key sign.pub --key encrypt.pub", "unseal"),
        ("pkcs7 encrypt --to other.cer --to own.cer", "pkcs7 decrypt"),
    ];
    for (close, open) in pairs {
        folder.write("closed", folder.ok(&format!("{close} message")));
        assert_eq!(folder.ok(&format!("{open} --key {key} closed")), b"order 1");
    }
    folder.write("closed", folder.ok("encrypt --key sign.pub message"));
    folder.fails(&format!("decrypt --key {key} closed"), 1, &["for this key"]);
}

fn opens_a_delivered_key(folder: &Folder, key: &str) {
    folder.write("delivery", folder.ok("cert wrap-key --key encrypt.pem --to sign.pub"));
    folder.write("delivered", folder.ok(&format!("cert unwrap-key --key {key} delivery")));
    assert_eq!(folder.ok("pubkey delivered"), folder.read("encrypt.pub"));
}

/// For a `key` that is the URI of the pair, with all but its PIN.
fn keeps_the_rules(folder: &Folder, key: &str) {
    assert_eq!(folder.ok(&format!("pubkey {key} --role encrypt")), folder.read("encrypt.pub"));
    let sign = |more: &str| format!("sign message -o out --key {key}{more}");
    folder.write("empty", "\n");
    folder.write("wrong", "135790");
    folder.write("utf-16", b"\xff\xfe2\x004\x006\x008\x001\x000\x00\r\x00\n\x00");
    tries(folder);

    // A session of its own has no terminal to ask on.
    let detached = folder.shell(&format!("setsid -w \"$0\" sign message --key '{key}'"));
    failed(detached, 2, &["needs its PIN", "--pass-file"]);
    folder.fails(&sign(" --pass-file empty"), 2, &["empty"]);
    let in_argument = folder.command(&sign("&pin-value=246810")).output().unwrap();
    assert!(!String::from_utf8_lossy(&in_argument.stderr).contains("246810"));
    failed(in_argument, 2, &["pin-value is refused"]);
    assert_eq!(tries(folder), [""; 0]);
    folder.fails(&sign(" --pass-file wrong"), 2, &["refused the PIN"]);
    assert_eq!(tries(folder), ["wrong"]);

    folder.write("fault", "false");
    folder.fails(&sign(" --pass-file pin"), 2, &["signature does not hold"]);
    folder.write("fault", "removed");
    folder.fails(&sign(" --pass-file pin"), 2, &["connected"]);
    assert!(!folder.path("out").exists());

    folder.write("fault", "vendor");
    folder.write("closed", folder.ok("seal --key sign.pub --key encrypt.pub message"));
    let unseal = format!("unseal closed --key {key}&pin-source=file:utf-16");
    folder.fails(&unseal, 2, &["sm2-mismatch"]);
    let code = if key.starts_with("sdf") { "0x01036003" } else { "0x80000099" };
    assert_eq!(folder.ok(&format!("{unseal}&sm2-mismatch={code}")), b"order 1");
    folder.fails(&format!("derive --key {key} --peer sign.pub"), 2, &["never gives out"]);
}

#[test]
fn an_sm2_token_does_everything() {
    let (folder, query) = device("pkcs11");
    let uri = format!("pkcs11:token=SM2%20token;object=pair{query}&{SM2_MECHANISMS}");
    let key = format!("{uri} --pass-file pin");
    signs_everything(&folder, &key);
    folder.openssl(
        "dgst -sm3 -verify sign.pub -sigopt distid:1234567812345678 -signature sig message",
    );
    decrypts_everything(&folder, &key);
    opens_a_delivered_key(&folder, &key);

    folder.fails(&format!("pkcs7 sign --key {key} message"), 2, &["no certificate"]);
    folder.openssl("x509 -in leaf -outform der -out sign.der");
    folder.ok(&format!("pkcs7 sign --key {key} message -o p7"));
    folder.ok(&format!("pkcs7 verify p7 --signer pkcs11:type=cert{query}"));
    keeps_the_rules(&folder, &uri);
}

#[test]
fn an_sm2_tokens_habits_are_settings() {
    let (folder, query) = device("pkcs11");
    let key = |settings: &str| format!("pkcs11:{query}&pin-source=pin&{settings}");
    let (hashing, with_z) = (
        key("sm2-sign=0x80000002&sm2-input=z-message"),
        key("sm2-sign=0x80000003&sm2-input=message"),
    );
    signs_everything(&folder, &with_z);
    folder.fails(&format!("sign --key {with_z} --id alice message"), 2, &["default signer ID"]);
    folder.ok(&format!("sign --key {hashing} --id alice message -o sig"));
    folder.ok("verify --key sign.pub --id alice --sig sig message");
    folder.fails(&format!("sign --key {hashing} message -o pin"), 2, &["one of the inputs"]);
    decrypts_everything(&folder, &key("sm2-decrypt=0x80000005&sm2-layout=der"));

    folder.fails(&format!("sign --key {} message", key("x-other=1")), 2, &["add sm2-sign=NUMBER"]);
    folder.fails(&format!("sign --key {} message", key("sm2-sign=0x1041")), 2, &["does not offer"]);
    let twice_hashed = key("sm2-sign=0x80000002");
    folder.fails(&format!("sign --key {twice_hashed} message"), 2, &["signature does not hold"]);
}

#[test]
fn a_uri_selects_one_token_and_one_key() {
    let (folder, query) = device("pkcs11");
    let pubkey = |path: &str| format!("pubkey pkcs11:{path}{query}");
    let fitting = "token=SM2%20token manufacturer=Tokens%20Ltd model=One slot-id=7 slot-description=Reader \
        slot-manufacturer=Readers%20Ltd library-description=Stand-in library-manufacturer=Jadeseal \
        library-version=1.2";
    let all = fitting.replace(' ', ";");
    assert_eq!(folder.ok(&pubkey(&format!("{all};id=%02"))), folder.read("encrypt.pub"));
    for attribute in fitting.split(' ').chain(["serial="]) {
        folder.fails(&pubkey(&format!("{attribute}0")), 2, &["no token fits", "SM2 token"]);
    }
    folder.fails(&pubkey("object=pair"), 2, &["several keys", "id=%01", "id=%02"]);
    folder.fails(&(pubkey("id=%03") + " --pass-file pin"), 2, &["no key", "object=\"pair\""]);

    let sign = format!("sign message --key pkcs11:{query}&{SM2_MECHANISMS}");
    tries(&folder);
    for (fault, words) in [("twin", "several tokens"), ("locked", "is locked")] {
        folder.write("fault", fault);
        folder.fails(&format!("{sign} --pass-file pin"), 2, &[words]);
    }
    folder.write("fault", "keypad");
    folder.ok(&sign);
    assert_eq!(tries(&folder), [""; 0]);
    folder.write("fault", "last");
    folder.fails(&format!("{sign} --pass-file message"), 2, &["one more wrong PIN will lock it"]);
    folder.write("fault", "always");
    folder.fails(&format!("{sign} --pass-file pin"), 2, &["at every use"]);
    folder.write("fault", "hidden");
    assert_eq!(folder.ok(&(pubkey("id=%01") + " --pass-file pin")), folder.read("sign.pub"));
}

#[test]
fn a_faulty_uri_is_refused_before_any_library_is_loaded() {
    let folder = Folder::empty();
    let cases = [
        ("pkcs11:object=a", "names no library"),
        ("pkcs11:?module-path=lib.so", "absolute"),
        ("pkcs11:?module-name=../lib", "bare name"),
        ("pkcs11:module-path=/absent.so", "after the ?"),
        ("pkcs11:objet=a?module-path=/absent.so", "no attribute objet"),
        ("pkcs11:?module-path=/absent.so&sm2-sing=1", "no attribute sm2-sing"),
        ("pkcs11:id=%1?module-path=/absent.so", "two hex digits"),
        ("pkcs11:id=a;id=b?module-path=/absent.so", "twice"),
        ("pkcs11:type=data?module-path=/absent.so", "private, public, cert"),
        ("pkcs11:?module-path=/absent.so&sm2-sign=0x7fffffff", "neither"),
        ("pkcs11:?module-path=/absent.so&pin-source=|/bin/true", "no program is run"),
        ("pkcs11:token=a;PIN-VALUE=1", "pin-value is refused"),
        ("sdf:?module-path=/absent.so", "index=NUMBER"),
        ("sdf:index=4294967296?module-path=/absent.so", "32 bits"),
        (&format!("sdf:{}", ";".repeat(8192)), "8,192"),
        ("pkcs11:?module-path=/absent.so", "cannot be loaded"),
        ("pkcs11:?module-name=absent-%1b", "libabsent-\\u{1b}.so"),
        ("sdf:index=1?module-path=/absent.so", "cannot be loaded"),
    ];
    for (uri, words) in cases {
        let mut command = folder.command(&format!("pubkey {uri}"));
        failed(command.env_remove("JADESEAL_PKCS11_MODULE").output().unwrap(), 2, &[words]);
    }
}

#[test]
fn an_sdf_device_does_everything() {
    let (folder, query) = device("sdf");
    let uri = format!("sdf:index=1{query}&decrypt-arguments=6");
    let key = format!("{uri} --pass-file pin");
    signs_everything(&folder, &key);
    decrypts_everything(&folder, &key);
    opens_a_delivered_key(&folder, &key);
    assert!(tries(&folder).iter().all(|line| line == "right"));

    folder.fails(&format!("pubkey sdf:index=2{query}"), 2, &["no key at this index"]);
    folder.fails(&format!("pubkey pkcs11:{query}"), 2, &["C_GetFunctionList"]);
    folder.fails(&format!("sign message --key {uri}&login=no"), 2, &["denies"]);
    folder.fails(&format!("sign message --key {key} --role encrypt"), 2, &["role=sign"]);
    let unstated = format!("decrypt closed --pass-file pin --key sdf:index=1{query}");
    folder.fails(&unstated, 2, &["decrypt-arguments=5 or 6"]);
    keeps_the_rules(&folder, &uri);
}

#[test]
fn other_sdf_libraries_do_what_they_can() {
    let (folder, query) = device("sdf -DDECRYPT_ARGUMENTS=5");
    let key = format!("sdf:index=1{query}&decrypt-arguments=5&pin-source=pin");
    decrypts_everything(&folder, &key);
    folder.fails(&format!("decrypt --key {key} --role sign closed"), 2, &["role=encrypt"]);

    let (folder, query) = device("sdf -DFIELD=32");
    let key = format!("sdf:index=1{query}&decrypt-arguments=6&pin-source=pin");
    folder.ok(&format!("sign --key {key} message -o sig"));
    folder.ok("verify --key sign.pub --sig sig message");
    folder.write("closed", folder.ok("encrypt --key encrypt.pub message"));
    folder.fails(&format!("decrypt --key {key} closed"), 2, &["only signs"]);
}

/// One process at a time: a login rewrites SoftHSM's files, and another that reads them then fails.
#[test]
fn softhsm_signs_on_p256() {
    let folder = Folder::with_key("p256");
    let script = "set -e
        mkdir tokens
        echo directories.tokendir = $PWD/tokens >softhsm.conf
        export SOFTHSM2_CONF=$PWD/softhsm.conf JADESEAL_PKCS11_MODULE=/usr/lib/softhsm/libsofthsm2.so
        softhsm2-util --init-token --free --label 'Bank 银行' --so-pin 13579 --pin 246810 >&2
        softhsm2-util --import key --token 'Bank 银行' --label pay --id 0a1b --pin 246810 >&2
        rm key
        echo 246810 >pin
        key='pkcs11:token=Bank%20%E9%93%B6%E8%A1%8C;id=%0a%1b;type=private?pin-source=file:pin'
        j pubkey 'pkcs11:object=pay' | cmp - public
        j sign --key \"$key\" message -o sig
        openssl dgst -sha256 -verify public -signature sig message
        j cert issue --key \"$key\" --subject CN=Root --profile ca -o ca
        j cert request --key \"$key\" --subject CN=Pay -o csr
        j cert issue --key \"$key\" --issuer ca --request csr -o leaf
        j cert crl --key \"$key\" --issuer ca -o crl
        openssl verify -check_ss_sig -crl_check -CRLfile crl -CAfile ca leaf
        j pkcs7 sign --key \"$key\" --cert leaf --oids pkcs --attributes message -o p7
        openssl cms -verify -binary -inform der -in p7 -CAfile ca | cmp - message
        j sign --key pkcs11: --pass-file message message 2>&1 | grep -o 'refused the PIN'
        j decrypt --key \"$key\" message 2>&1 | grep -o 'needs SM2'";
    assert_eq!(
        succeeded(folder.shell(script)),
        b"Verified OK\nleaf: OK\nrefused the PIN\nneeds SM2\n"
    );
}

#[test]
fn the_manuals_examples_run() {
    let page = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/hardware-keys.md");
    assert_eq!(crate::manual::run_examples(page.as_ref()), 2);
}
