//! What the fuzz targets share. The secrets here are those that `seed.sh` uses.

mod mutate;

pub use mutate::mutate_der;

use jadeseal::curve::CurveId;
use jadeseal_pki::inspect::{Report, Value, inspect};
use jadeseal_pki::{AnyPrivateKey, Error, KeyOptions};
use std::sync::LazyLock;

pub const PASSWORD: &[u8] = b"password";
pub const OPTIONS: KeyOptions = KeyOptions::new().password(PASSWORD);
/// The only content that the seeds sign or encrypt.
pub const MESSAGE: &[u8] = "登录: pay 100 to account 0123456789\n".as_bytes();
pub static KEY: LazyLock<AnyPrivateKey> =
    LazyLock::new(|| AnyPrivateKey::from_bytes(CurveId::Sm2, &[0x11; 32]).unwrap());

/// Nothing that reaches a terminal may control it.
pub fn assert_harmless(text: &str) {
    assert!(!text.contains(|c: char| c.is_control() || c == '\u{202e}'), "{text:?}");
}

/// The value, once any error has been shown.
pub fn shown<T>(result: Result<T, Error>) -> Option<T> {
    result.map_err(|error| assert_harmless(&error.to_string())).ok()
}

/// `inspect` must escape all that it reports, and keep the private number to itself.
pub fn check_inspect(saved: &[u8]) {
    fn check_report(report: &Report) {
        for (name, value) in report.fields() {
            assert_ne!(*name, "private_key");
            check_value(value);
        }
    }
    fn check_value(value: &Value) {
        match value {
            Value::Text(text) => assert_harmless(text),
            Value::List(values) => values.iter().for_each(check_value),
            Value::Report(report) => check_report(report),
            _ => {}
        }
    }
    shown(inspect(saved, OPTIONS, false)).iter().flatten().for_each(check_report);
}
