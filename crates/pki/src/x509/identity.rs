//! Whether a certificate is for a given host or mail address (RFC 9525, and RFC 5280, 7.5).

use super::alt_name::{AltName, Form};
use super::{Certificate, constraints::is_host};
use crate::{Error, Rule, oid};
use alloc::string::{String, ToString};
use alloc::vec::Vec;

/// A wildcard stands for one whole label, and never directly under a top-level domain.
fn is_host_of(wanted: &str, listed: &str) -> bool {
    let wanted = wanted.strip_suffix('.').unwrap_or(wanted);
    is_host(wanted)
        && match (listed.strip_prefix("*."), wanted.split_once('.')) {
            (Some(domain), Some((_, parent))) => {
                domain.contains('.') && parent.eq_ignore_ascii_case(domain)
            }
            _ => wanted.eq_ignore_ascii_case(listed),
        }
}

/// Case matters before the `@`, and not after it.
fn is_mailbox_of(wanted: &str, listed: &str) -> bool {
    let parts = wanted.rsplit_once('@').zip(listed.rsplit_once('@'));
    parts.is_some_and(|(a, b)| a.0 == b.0 && a.1.eq_ignore_ascii_case(b.1))
}

impl Certificate {
    /// Checks that it lists this name, and nothing else. The common name never counts as a host; the
    /// subject's mail address counts if no other is listed.
    pub fn check_name(&self, wanted: &AltName) -> Result<(), Error> {
        let names = self.alt_names();
        let is_listed = if let Some(wanted) = wanted.mailbox() {
            let mut boxes: Vec<_> = names.iter().filter_map(AltName::mailbox).collect();
            if boxes.is_empty() {
                boxes.extend(self.subject().values(oid::EMAIL).flatten());
            }
            boxes.iter().any(|listed| is_mailbox_of(wanted, listed))
        } else {
            names.iter().any(|listed| match (&wanted.0, &listed.0) {
                (Form::Dns(wanted), Form::Dns(listed)) => is_host_of(wanted, listed),
                (wanted, listed) => wanted == listed,
            })
        };
        if is_listed {
            return Ok(());
        }
        let mut shown: Vec<String> = names.iter().take(5).map(ToString::to_string).collect();
        match names.len() {
            0 => shown.push("no other names".into()),
            6.. => shown.push("and more".into()),
            _ => {}
        }
        let (subject, shown) = (self.subject(), shown.join(", "));
        Err(Rule::Name.broken(format_args!("\"{subject}\" is not for {wanted}: it lists {shown}")))
    }
}
