//! The `--json` form of a check on certificates.

use crate::certificates::failure;
use crate::failure::{Failure, Result};
use crate::output::Output;
use base16ct::lower::encode_string as hex;
use base64ct::{Base64, Encoding};
use jadeseal_api::x509::Certificate;
use jadeseal_api::{Error, Kind, Named};
use serde_json::{Value, json};
use std::path::Path;

pub fn describe(certificates: &[Certificate]) -> Value {
    let one = |certificate: &Certificate| {
        json!({
            "subject": certificate.subject().to_string(),
            "issuer": certificate.issuer().to_string(),
            "serial": hex(certificate.serial()),
            "sm3_fingerprint": hex(&certificate.fingerprint()),
        })
    };
    certificates.iter().map(one).collect()
}

pub fn print(verdict: &Value) -> Result {
    Output::stdout()?.write(format!("{verdict}\n"))
}

/// Adds the content, which may be large, as `content_base64`.
pub fn print_with(verdict: &Value, content: Option<&[u8]>) -> Result {
    let Some(content) = content else { return print(verdict) };
    let object = verdict.to_string();
    Output::stdout()?.write_with(|sink| {
        sink.write([&object[..object.len() - 1], ",\"content_base64\":\""].concat())?;
        content.chunks(3 << 14).try_for_each(|piece| sink.write(Base64::encode_string(piece)))?;
        sink.write("\"}\n")
    })
}

/// The failure about this file. With `as_json`, a verdict is printed too; unreadable input has none.
pub fn refuse(path: &Path, error: Error, as_json: bool) -> Failure {
    if as_json && error.kind() == Kind::Rejected {
        let rule = error.rule().map(Named::name);
        if let Err(unwritten) = print(&json!({"ok": false, "rule": rule, "error": error.message()}))
        {
            return unwritten;
        }
    }
    failure(path, error)
}
