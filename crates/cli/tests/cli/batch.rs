use crate::support::*;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

fn parsed(lines: &[u8]) -> Vec<Value> {
    lines.lines().map(|line| line.unwrap().parse().unwrap()).collect()
}

fn signed(folder: &Folder, record: Value) -> Value {
    let output = folder.piped("sign-batch --key key", record.to_string().as_bytes());
    parsed(&succeeded(output)).remove(0)
}

#[test]
fn records_on_every_curve_keep_their_order_on_any_number_of_threads() {
    let mut columns = Vec::new();
    for curve in CURVES {
        let folder = Folder::with_key(curve);
        let record = |n: usize| format!("{}\n", json!({"n": n, "message": "文".repeat(n % 50)}));
        folder.write("in", String::from_iter((0..600).map(record)));
        columns.push(parsed(&folder.ok("sign-batch --key key --threads 3 in")));
    }
    let (folder, mut lines, mut expected) = (Folder::empty(), String::new(), Vec::new());
    for i in 0..1800 {
        let mut record = columns[i % 3][i / 3].clone();
        assert_eq!(record["n"], i / 3);
        if i % 100 == 7 {
            record["message"] = "forged".into();
        }
        lines += &format!("{record}\n");
        expected.push(json!({"line": i + 1, "ok": i % 100 != 7}));
    }
    folder.write("in", lines);
    for threads in [1, 2, 5] {
        let command = format!("verify-batch --threads {threads} in -o out");
        folder.fails(&command, 1, &["1782 ok, 18 rejected, 0 unreadable", "line 8"]);
        assert_eq!(parsed(&folder.read("out")), expected);
    }
}

#[test]
fn signatures_pass_to_and_from_openssl_under_an_id() {
    let folder = Folder::with_key("sm2");
    let mut record =
        signed(&folder, json!({"message_hex": hex(&folder.read("message")), "id": "bob"}));
    folder
        .write("sig", base16ct::lower::decode_vec(record["signature"].as_str().unwrap()).unwrap());
    let common = "pkeyutl -rawin -digest sm3 -pkeyopt distid:bob -inkey key -in message";
    folder.openssl(&format!("{common} -verify -sigfile sig"));

    folder.openssl(&format!("{common} -sign -out sig"));
    record["signature"] = String::from_utf8(folder.openssl("base64 -in sig")).unwrap().into();
    for format in ["pem", "compressed"] {
        record["key"] = folder.text(&format!("pubkey key --format {format}")).into();
        let output = folder.piped("verify-batch", record.to_string().as_bytes());
        assert_eq!(succeeded(output), b"{\"line\":1,\"ok\":true}\n");
    }
}

#[test]
fn a_bad_record_is_reported_by_line_and_the_rest_go_on() {
    let folder = Folder::with_key("sm2");
    let good = signed(&folder, json!({"message": ""}));
    let with = |field: &str, value: Value| {
        let mut record = good.clone();
        record[field] = value;
        record.to_string().into_bytes()
    };
    let cases = [
        (b"[1]".to_vec(), "JSON object"),
        (b"{\"key\":".to_vec(), "at column 7"),
        (b"{\"message\":\"\xff\"}".to_vec(), "UTF-8"),
        (b"{\"message\":\"a\",\"message\":\"b\"}".to_vec(), "duplicate field `message`"),
        (b"{}".to_vec(), "no key"),
        (with("key", "11".repeat(64).into()), "key: "),
        (with("signature", "3006".into()), "signature: "),
        (with("message_hex", "00".into()), "exactly one"),
        (with("message", Value::Null), "exactly one"),
        (with("curve", "p256".into()), "SM2"),
        (with("curve", "\x1b[2J".into()), "curve: "),
        (with("id", "x".repeat(8192).into()), "8,191"),
        (with("id", 7.into()), "expected a string"),
        (vec![b'x'; (16 << 20) + 1], "16 MiB"),
        (vec![b'x'; 17 << 20], "16 MiB"),
    ];
    let after = format!("\n{good}\n");
    folder.write(
        "in",
        Vec::from_iter(cases.iter().map(|x| [&x.0, after.as_bytes()].concat())).concat(),
    );
    folder.fails("verify-batch in -o out", 1, &["15 ok, 0 rejected, 15 unreadable"]);
    let verdicts = parsed(&folder.read("out"));
    for (i, (_, words)) in cases.iter().enumerate() {
        let bad = &verdicts[2 * i];
        assert!(bad["error"].as_str().unwrap().contains(words), "{bad}");
        assert!(bad["line"] == 2 * i + 1 && bad["ok"] == false);
        assert_eq!(verdicts[2 * i + 1], json!({"line": 2 * i + 2, "ok": true}));
    }
}

#[test]
fn signing_keeps_the_users_fields_and_escapes_what_a_terminal_would_obey() {
    let folder = Folder::with_key("p256");
    let lines = [
        "{\"z\":1.10,\r\"a\":123456789012345678901234567890,\"message\":\"文\u{9b}\u{202e}\u{e0001}\"}",
        r#"{"message":"a","id":"bob"}"#,
        r#"{"message":"a","curve":"sm2"}"#,
        r#"{"message":"a","signature":"00"}"#,
        r#"{"message_hex":"abc"}"#,
        r#"{"message_hex":"0xAB cd","curve":"P256"}"#,
    ];
    folder.write("in", lines.join("\n"));
    folder.fails("sign-batch --key key in -o out", 2, &["2 signed, 4 unreadable", "line 2"]);
    let start =
        r#"{"z":1.10, "a":123456789012345678901234567890,"message":"文\u009b\u202e\udb40\udc01","#;
    assert!(folder.read("out").starts_with(start.as_bytes()));
    folder.fails("verify-batch out -o verdicts", 1, &["2 ok, 0 rejected, 4 unreadable"]);
    folder.fails("sign-batch --key key in -o in", 2, &["replace"]);
}

#[test]
fn marks_line_ends_and_blank_lines_change_nothing() {
    let folder = Folder::with_key("sm2");
    let record = signed(&folder, json!({"message": "登录😀"}));
    let text = format!("\u{feff}{record}\r\n \r\n\u{feff}{record}");
    let wide = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    for saved in [text.clone().into_bytes(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)] {
        let verdicts = succeeded(folder.piped("verify-batch", &saved));
        assert_eq!(verdicts, b"{\"line\":1,\"ok\":true}\n{\"line\":3,\"ok\":true}\n");
    }
    assert_eq!(succeeded(folder.piped("verify-batch", b"")), b"");
}

#[test]
fn an_answer_does_not_wait_for_more_input() {
    let folder = Folder::with_key("sm2");
    let record = signed(&folder, json!({"message": "a"}));
    for threads in [1, 2] {
        let mut command = folder.command(&format!("verify-batch --threads {threads}"));
        let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for line in 1..=3 {
            writeln!(child.stdin.as_ref().unwrap(), "{record}").unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), format!(r#"{{"line":{line},"ok":true}}"#));
        }
        drop(answers);
        // A process that another test is starting may hold the pipe open for a moment.
        while writeln!(child.stdin.as_ref().unwrap(), "{record}").is_ok() {}
        failed(child.wait_with_output().unwrap(), 2, &["standard output"]);
    }
}

#[test]
fn records_may_end_in_a_bare_return() {
    let folder = Folder::with_key("sm2");
    folder.write(
        "records",
        "{\"message\":\"a\"}\r\r{\"message\":\r{\"message\":\r\"b\"}\r\n{\"message\":\"c\"}\r",
    );
    let signed = folder.command("sign-batch --key key records").output().unwrap().stdout;
    let signed = String::from_utf8(signed).unwrap();
    assert!(signed.lines().nth(1).unwrap().starts_with("{\"line\":3,\"ok\":false"), "{signed}");
    let verdicts = folder.piped("verify-batch", signed.replace('\n', "\r").as_bytes()).stdout;
    let verdicts = String::from_utf8(verdicts).unwrap();
    assert_eq!(
        Vec::from_iter(verdicts.lines().map(|line| line.contains("true"))),
        [true, false, true, true]
    );
}
