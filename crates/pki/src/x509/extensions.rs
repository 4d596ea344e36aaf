//! The extensions of a certificate or request.

use super::AltName;
use super::constraints::Constraints;
use crate::tlv::{self, BOOLEAN, Node, OCTETS, OID, SEQUENCE};
use alloc::{collections::BTreeSet, format, string::String, vec::Vec};
use der::Decode;
use x509_cert::ext::pkix::{BasicConstraints, KeyUsage};

pub(super) const KEY_ID: &str = "2.5.29.14";
pub(super) const KEY_USAGE: &str = "2.5.29.15";
pub(super) const ALT_NAMES: &str = "2.5.29.17";
pub(super) const BASIC_CONSTRAINTS: &str = "2.5.29.19";
pub(super) const ISSUER_KEY_ID: &str = "2.5.29.35";

pub(super) struct Extension<'a> {
    pub(super) oid: Node<'a>,
    pub(super) is_critical: bool,
    pub(super) value: &'a [u8],
    pub(super) raw: &'a [u8],
}

impl<'a> Extension<'a> {
    pub(super) fn list(extensions: Node<'a>) -> Option<Vec<Self>> {
        let parse = |extension: Node<'a>| {
            let mut fields = extension.fields();
            let oid = fields.take(OID)?;
            let is_critical = fields.take(BOOLEAN).is_some_and(|flag| flag.value != [0]);
            Some(Self { oid, is_critical, value: fields.last(OCTETS)?.value, raw: extension.raw })
        };
        extensions.list(SEQUENCE)?.map(parse).collect()
    }

    pub(super) fn encode(id: &'static str, is_critical: bool, value: &[u8]) -> Vec<u8> {
        let flag: &[u8] = if is_critical { &[BOOLEAN, 1, 0xff] } else { &[] };
        tlv::sequence(&[&tlv::oid(id), flag, &tlv::octets(value)])
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Extensions {
    pub(crate) is_ca: bool,
    pub(crate) path_length: Option<u8>,
    pub(crate) key_usage: Option<KeyUsage>,
    pub(crate) purposes: Vec<String>,
    pub(crate) purposes_are_critical: bool,
    pub(crate) key_id: Option<Vec<u8>>,
    pub(crate) alt_names: Vec<AltName>,
    pub(crate) constraints: Option<Constraints>,
    /// Why no path may hold this certificate. It can still be shown, and its signature checked.
    pub(crate) flaw: Option<String>,
}

impl Extensions {
    pub(super) fn parse(list: Node<'_>) -> Option<Self> {
        let (mut all, mut seen) = (Self::default(), BTreeSet::new());
        for extension in Extension::list(list)? {
            let oid = extension.oid.dotted();
            let flaw = match all.add(&oid, &extension) {
                _ if !seen.insert(extension.oid.value) => "a repeated",
                None => "a damaged or unsupported",
                Some(false) if extension.is_critical => "an unknown critical",
                Some(_) => continue,
            };
            all.flaw.get_or_insert(format!("{flaw} extension, {oid}"));
        }
        Some(all)
    }

    /// Tells whether the extension is understood.
    fn add(&mut self, oid: &str, extension: &Extension<'_>) -> Option<bool> {
        let value = extension.value;
        let filled = || Node::whole(value, SEQUENCE).filter(|list| !list.value.is_empty());
        match oid {
            BASIC_CONSTRAINTS => {
                let basic = BasicConstraints::from_der(value).ok()?;
                (self.is_ca, self.path_length) = (basic.ca, basic.path_len_constraint);
            }
            KEY_USAGE => self.key_usage = Some(KeyUsage::from_der(value).ok()?),
            KEY_ID => self.key_id = Some(Node::whole(value, OCTETS)?.value.to_vec()),
            ALT_NAMES => {
                let mut names = filled()?.fields();
                while names.end().is_none() {
                    self.alt_names.push(AltName::parse(names.any()?)?);
                }
            }
            "2.5.29.30" => self.constraints = Some(Constraints::parse(value)?),
            "2.5.29.37" => {
                self.purposes = filled()?.list(OID)?.map(Node::dotted).collect();
                self.purposes_are_critical = extension.is_critical;
            }
            // Policies: any is acceptable, unless policy constraints demand one. Those are refused
            // even when they are not marked critical.
            "2.5.29.32" => drop(filled()?.list(SEQUENCE)?),
            "2.5.29.36" => return None,
            _ => return Some(false),
        }
        Some(true)
    }

    /// A certificate with no key usage allows every use.
    pub(crate) fn allow(&self, usage: fn(&KeyUsage) -> bool) -> bool {
        self.key_usage.as_ref().is_none_or(usage)
    }
}
