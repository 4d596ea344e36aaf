//! Name constraints (RFC 5280, 4.2.1.10). A name that cannot be compared is never allowed.

use super::Name;
use super::alt_name::{AltName, Form};
use crate::asn1::{Node, SEQUENCE, context};
use crate::oid::{COMMON_NAME, EMAIL};
use alloc::vec::Vec;

#[derive(Clone, Debug, Default)]
pub(crate) struct Constraints {
    pub(crate) permitted: Vec<AltName>,
    pub(crate) excluded: Vec<AltName>,
}

impl Constraints {
    /// Refuses an empty list, and a subtree with a minimum or maximum.
    pub(super) fn parse(der: &[u8]) -> Option<Self> {
        let mut fields = Node::whole(der, SEQUENCE).filter(|all| !all.value.is_empty())?.fields();
        let mut subtrees = |number| {
            let Some(list) = fields.take(context(number)) else { return Some(Vec::new()) };
            list.value.first()?;
            let base = |subtree: Node<'_>| {
                AltName::parse(Node::whole(subtree.value, *subtree.value.first()?)?)
            };
            list.list(SEQUENCE)?.map(base).collect()
        };
        let constraints = Self { permitted: subtrees(0)?, excluded: subtrees(1)? };
        fields.end().and(Some(constraints))
    }

    pub(super) fn count(&self) -> usize {
        self.permitted.len() + self.excluded.len()
    }

    pub(super) fn allow(&self, name: &AltName) -> bool {
        let applies = |base: &&AltName| base.tag_and_value().0 == name.tag_and_value().0;
        let mut permitted = self.permitted.iter().filter(applies).peekable();
        let is_permitted = permitted.peek().is_none()
            || permitted.any(|base| is_within(&name.0, &base.0, false) == Some(true));
        let mut excluded = self.excluded.iter().filter(applies);
        is_permitted && excluded.all(|base| is_within(&name.0, &base.0, true) == Some(false))
    }
}

/// Every name that a certificate vouches for.
pub(super) fn names_of(subject: &Name, alt_names: &[AltName], is_leaf: bool) -> Vec<AltName> {
    let mut names = alt_names.to_vec();
    let others = alt_names.iter().filter(|name| matches!(name.0, Form::Other(..)));
    names.extend(others.filter_map(AltName::mailbox).map(|text| AltName(Form::Email(text.into()))));
    if !subject.is_empty() {
        names.push(AltName(Form::Directory(subject.clone())));
    }
    // An address that is not text becomes the empty one, which no constraint on mail allows.
    names.extend(subject.values(EMAIL).map(|text| AltName(Form::Email(text.unwrap_or("").into()))));
    // Clients take the common name for a host when there is no other.
    if is_leaf && !alt_names.iter().any(|name| matches!(name.0, Form::Dns(_))) {
        let is_hostlike = |text: &&str| {
            text.contains('.') && is_host(text.replace('*', "a").trim_end_matches('.'))
        };
        let hosts = subject.values(COMMON_NAME).flatten().filter(is_hostlike);
        names.extend(hosts.map(|host| AltName(Form::Dns(host.into()))));
    }
    names
}

/// `None` if either is malformed or of a form not understood. With `partly`, it is enough that a
/// wildcard stands for some name in the subtree.
fn is_within(name: &Form, base: &Form, partly: bool) -> Option<bool> {
    match (name, base) {
        (Form::Directory(name), Form::Directory(base)) => {
            let is_below = name.is_below(base);
            (is_below || (name.is_text() && base.is_text())).then_some(is_below)
        }
        (Form::Dns(name), Form::Dns(base)) => {
            let Some(parent) = name.strip_prefix("*.") else {
                return host_within(name, base, true);
            };
            let is_sibling =
                base.split_once('.').is_some_and(|(_, b)| b.eq_ignore_ascii_case(parent));
            let all = host_within(parent, base.strip_prefix('.').unwrap_or(base), true)?;
            Some(all || (partly && is_sibling))
        }
        (Form::Email(name), Form::Email(base)) => {
            let (mailbox, host) = name.split_once('@').filter(|_| !name.contains(['"', '\\']))?;
            match base.split_once('@') {
                None => host_within(host, base, false),
                Some((only, base)) => {
                    let is_same = mailbox == only || (partly && mailbox.eq_ignore_ascii_case(only));
                    Some(host_within(host, base, false)? && is_same)
                }
            }
        }
        (Form::Uri(name), Form::Uri(base)) => {
            let (scheme, rest) = name.split_once("://")?;
            let authority = rest.split(['/', '?', '#']).next()?;
            let (host, port) = authority.split_once(':').unwrap_or((authority, ""));
            let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
            let is_plain = scheme.bytes().all(|b| b.is_ascii_alphanumeric() || b"+-.".contains(&b))
                && is_number(port)
                && !is_number(host.rsplit('.').next()?);
            host_within(host, base, false).filter(|_| is_plain)
        }
        (Form::Ip(address), Form::Ip(base)) => {
            if !matches!((address.len(), base.len()), (4 | 16, 8 | 32)) {
                return None;
            }
            let (network, mask) = base.split_at(base.len() / 2);
            let mut bytes = address.iter().zip(network).zip(mask);
            Some(address.len() == mask.len() && bytes.all(|((a, b), mask)| (a ^ b) & mask == 0))
        }
        _ => None,
    }
}

pub(super) fn is_host(text: &str) -> bool {
    let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'_';
    text.len() <= 253
        && text.split('.').all(|label| !label.is_empty() && label.bytes().all(is_allowed))
}

/// A base with a leading dot covers only what is below it. Any other covers itself, and what is
/// below it if `and_below`. The empty base covers everything.
fn host_within(host: &str, base: &str, and_below: bool) -> Option<bool> {
    let domain = base.strip_prefix('.').unwrap_or(base);
    if !is_host(host) || !(base.is_empty() || is_host(domain)) {
        return None;
    }
    let (host, domain) = (host.to_ascii_lowercase(), domain.to_ascii_lowercase());
    let is_below = host.strip_suffix(&domain).is_some_and(|rest| rest.ends_with('.'));
    Some(match base.starts_with('.') {
        true => is_below,
        false => base.is_empty() || host == domain || (and_below && is_below),
    })
}
