//! Options that work.

use crate::support::*;
use serde_json::Value;

#[test]
fn every_form_of_signature_verifies() {
    for curve in CURVES {
        let folder = Folder::with_key(curve);
        for (encoding, raw_length) in [("binary", 64), ("hex", 129), ("base64", 89)] {
            for format in ["der", "raw"] {
                folder.ok(&format!(
                    "sign --key key --format {format} --encoding {encoding} message -o sig"
                ));
                folder.ok(&format!("verify --key public --sig sig --format {format} message"));
                succeeded(folder.piped("verify --key key --sig sig", &folder.read("message")));
            }
            assert_eq!(folder.read("sig").len(), raw_length);
        }
        let [hedged, fixed] = ["sign --key key message", "sign --key key message --deterministic"];
        assert_ne!(folder.ok(hedged), folder.ok(hedged));
        assert_eq!(folder.ok(fixed), folder.ok(fixed));
    }
}

/// The figures are those of GB/T 32918.5, annex A.
#[test]
fn z_and_e_are_those_of_the_standard() {
    const Z: &str = "b2e14c5c79c6df5b85f4fe7ed8db7a262b9da7e07ccb0ea9f4747b8ccda8a4f3";
    const E: &str = "f0b43e94ba45accaace692ed534382eb17e6ab5a19ce7b31f4486fdfc0d28640";
    let folder = Folder::empty();
    folder.write("key", "3945208f7b2144b13f36e38ac6d39f95889393692860b51a42fb81ef4df7c5b8");
    folder.write("message", "message digest");
    assert_eq!(folder.text("digest --key key --z").trim(), Z);
    assert_eq!(folder.text("digest --key key message").trim(), E);
    let both: Value =
        serde_json::from_slice(&folder.ok("digest --key key message --json")).unwrap();
    assert_eq!(both, serde_json::json!({"z": Z, "e": E}));
    folder.write("e", folder.ok("digest --key key --id me message"));
    folder.ok("sign --key key --digest e -o sig");
    folder.ok("verify --key key --id me --sig sig message");
}

#[test]
fn every_layout_decrypts_and_a_pinned_one_only_as_itself() {
    let folder = Folder::with_key("sm2");
    let message = folder.read("message");
    for (layout, other) in [("c1c3c2", "c1c2c3"), ("c1c2c3", "c1c3c2")] {
        for (bare, overhead) in [("", 97), (" --bare", 96)] {
            for encoding in ["hex", "base64", "binary"] {
                folder.ok(&format!("encrypt --key public --layout {layout}{bare} --encoding {encoding} message -o sealed"));
                assert_eq!(folder.ok("decrypt --key key sealed"), message);
            }
            assert_eq!(folder.read("sealed").len(), message.len() + overhead);
            assert_eq!(folder.ok(&format!("decrypt --key key --layout {layout} sealed")), message);
            folder.fails(&format!("decrypt --key key --layout {other} sealed"), 1, &["--layout"]);
        }
    }
    let long = message.repeat(4000);
    folder.write("sealed", succeeded(folder.piped("encrypt --key key --encoding base64", &long)));
    assert_eq!(folder.ok("decrypt --key key --layout c1c3c2 sealed"), long);
}

#[test]
fn a_password_is_the_first_line_however_it_was_saved() {
    let folder = Folder::empty();
    folder.write("password", " 口令 ");
    folder.ok("keygen --pass-file password --cipher sm4 --iterations 9 -o key");
    let public = folder.ok("pubkey key --pass-file password");
    let windows = "\u{feff} 口令 \r\nsecond line\r\n";
    for saved in
        [windows.into(), windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()]
    {
        assert_eq!(succeeded(folder.piped("pubkey key --pass-file -", &saved)), public);
    }
    failed(
        folder.piped("pubkey key --pass-file -", "口令\n".as_bytes()),
        2,
        &["key: ", "password"],
    );
}

#[test]
fn speed_reports_every_name_or_those_asked_for() {
    let folder = Folder::empty();
    let all: Value = serde_json::from_slice(&folder.ok("speed --json --seconds 0.001")).unwrap();
    assert_eq!(all["backend"], jadeseal::backend().unwrap().to_string());
    let shared = CURVES
        .map(|curve| ["keygen", "sign", "verify", "ecdh"].map(|name| format!("{curve}-{name}")));
    let own = ["sm2-encrypt", "sm2-decrypt", "sm2-exchange", "sm2-verify-prepared", "sm3"];
    for name in shared.as_flattened().iter().map(String::as_str).chain(own) {
        assert!(all["results"][name].as_f64().is_some_and(|rate| rate > 0.0), "{name}");
    }
    let table = folder.text("speed --seconds 0.001 sm3");
    assert!(table.lines().count() == 2 && table.ends_with("MB/s\n"), "{table}");
}

#[test]
fn the_demo_runs() {
    let folder = Folder::empty();
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/demo.sh");
    let demo = folder
        .program("bash", "--")
        .args([script, env!("CARGO_BIN_EXE_jadeseal"), "demo"])
        .output();
    let shown = String::from_utf8(succeeded(demo.unwrap())).unwrap();
    assert!(shown.contains("\nOK\n") && shown.contains("back end: "), "{shown}");
    assert_eq!(folder.read("demo/decrypted.json"), folder.read("demo/order.json"));
}

#[test]
fn every_command_has_examples_and_completions() {
    let folder = Folder::empty();
    let (help, completions) = (folder.text("--help"), folder.text("completions bash"));
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed.map_while(|line| line.split_whitespace().next());
    let names: Vec<_> = names.filter(|name| *name != "help").collect();
    assert!(names.len() >= 10);
    for name in names {
        let help = folder.text(&format!("{name} --help"));
        let examples = help.split_once("Examples:").unwrap().1;
        assert!(examples.contains(&format!("jadeseal {name}")));
        assert!(completions.contains(&format!("jadeseal,{name})")), "{name}");
    }
}
