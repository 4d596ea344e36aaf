//! One share of a split key. Its secret is never shown, and so no password is needed.

use super::{Report, Value};
use crate::AnyPublicKey;
use crate::share::ShareFile;
use jadeseal::split::{Purpose, Role};

pub(super) fn report(der: &[u8]) -> Option<Report> {
    let file = ShareFile::recognise(der)?;
    let report = Report::new("key share").with("encrypted", Value::Flag(file.is_encrypted()));
    Some(match file.facts() {
        Err(error) => report.text("problem", error),
        Ok(facts) => report
            .text("role", if facts.role == Role::Client { "client" } else { "server" })
            .text("purpose", if facts.purpose == Purpose::Sign { "sign" } else { "decrypt" })
            .with("epoch", Value::Number(facts.epoch.into()))
            .with("revision", Value::Number(facts.revision.into()))
            .with("refreshing", Value::Flag(facts.is_refreshing))
            .public_key(Ok(AnyPublicKey::Sm2(facts.public_key))),
    })
}
