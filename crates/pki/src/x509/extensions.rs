//! The extensions of a certificate or request.

use super::AltName;
use super::constraints::Constraints;
use super::policy::Policies;
use super::scope::DistributionPoint;
use crate::asn1::{self, BOOLEAN, Node, OCTETS, OID, SEQUENCE};
use crate::oid;
use alloc::{collections::BTreeSet, format, string::String, vec::Vec};
use der::Decode;
use x509_cert::ext::pkix::{BasicConstraints, KeyUsage};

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

    /// Empty if the list is.
    pub(super) fn encode_list(id: &'static str, is_critical: bool, list: &[u8]) -> Vec<u8> {
        if list.is_empty() {
            Vec::new()
        } else {
            Self::encode(id, is_critical, &asn1::sequence(&[list]))
        }
    }

    pub(super) fn encode(id: &'static str, is_critical: bool, value: &[u8]) -> Vec<u8> {
        let flag: &[u8] = if is_critical { &[BOOLEAN, 1, 0xff] } else { &[] };
        asn1::sequence(&[&asn1::oid(id), flag, &asn1::octets(value)])
    }
}

/// `None` if the list is damaged.
pub(crate) fn has_critical(extensions: Node<'_>) -> Option<bool> {
    Some(Extension::list(extensions)?.iter().any(|extension| extension.is_critical))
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
    pub(crate) policies: Policies,
    pub(crate) distribution_points: Vec<DistributionPoint>,
    pub(super) issuer_alt_names: Vec<AltName>,
    /// Where the issuer's certificate is published, and where its OCSP service answers.
    pub(crate) issuer_urls: Vec<AltName>,
    pub(crate) ocsp_urls: Vec<AltName>,
    /// Why no path may hold this certificate. It can still be shown, and its signature checked.
    pub(crate) flaw: Option<String>,
}

impl Extensions {
    pub(super) fn parse(list: Node<'_>) -> Option<Self> {
        let (mut all, mut seen) = (Self::default(), BTreeSet::new());
        for extension in Extension::list(list)? {
            let dotted = extension.oid.dotted();
            let flaw = match all.add(&dotted, &extension) {
                _ if !seen.insert(extension.oid.value) => "a repeated",
                None => "a damaged or unsupported",
                Some(false) if extension.is_critical => "an unknown critical",
                Some(_) => continue,
            };
            all.flaw.get_or_insert(format!("{flaw} extension, {dotted}"));
        }
        Some(all)
    }

    /// Tells whether the extension is understood.
    fn add(&mut self, dotted: &str, extension: &Extension<'_>) -> Option<bool> {
        let value = extension.value;
        let filled = || Node::whole(value, SEQUENCE).filter(|list| !list.value.is_empty());
        match dotted {
            oid::BASIC_CONSTRAINTS => {
                let basic = BasicConstraints::from_der(value).ok()?;
                (self.is_ca, self.path_length) = (basic.ca, basic.path_len_constraint);
            }
            oid::KEY_USAGE => self.key_usage = Some(KeyUsage::from_der(value).ok()?),
            oid::KEY_ID => self.key_id = Some(Node::whole(value, OCTETS)?.value.to_vec()),
            // RFC 5280 forbids an empty list, and CAs issue it.
            oid::ALT_NAMES if value == [SEQUENCE, 0] && !extension.is_critical => {}
            oid::ALT_NAMES => self.alt_names = AltName::list(filled()?)?,
            oid::NAME_CONSTRAINTS => self.constraints = Some(Constraints::parse(value)?),
            oid::EXTENDED_USAGE => {
                self.purposes = filled()?.list(OID)?.map(Node::dotted).collect();
                self.purposes_are_critical = extension.is_critical;
            }
            oid::POLICIES => self.policies.read_list(filled()?)?,
            oid::POLICY_MAPPINGS => self.policies.read_mappings(filled()?)?,
            oid::POLICY_CONSTRAINTS => self.policies.read_constraints(filled()?)?,
            oid::INHIBIT_ANY_POLICY => self.policies.read_inhibit_any(value)?,
            _ => return Some(filled().and_then(|list| self.add_pointer(dotted, list)).is_some()),
        }
        Some(true)
    }

    /// These say where to look, and forbid nothing. A damaged one counts as unknown.
    fn add_pointer(&mut self, dotted: &str, list: Node<'_>) -> Option<()> {
        match dotted {
            oid::DISTRIBUTION_POINTS => {
                let points = list.list(SEQUENCE)?.map(DistributionPoint::parse);
                self.distribution_points = points.collect::<Option<_>>()?;
            }
            oid::ISSUER_ALT_NAMES => self.issuer_alt_names = AltName::list(list)?,
            oid::ISSUER_ACCESS => {
                for access in list.list(SEQUENCE)? {
                    let mut fields = access.fields();
                    let (method, place) = (fields.oid()?, AltName::parse(fields.any()?)?);
                    match method.as_str() {
                        oid::CA_ISSUERS => self.issuer_urls.push(place),
                        oid::OCSP => self.ocsp_urls.push(place),
                        _ => {}
                    }
                }
            }
            _ => return None,
        }
        Some(())
    }

    /// A certificate with no key usage allows every use.
    pub(crate) fn allow(&self, usage: fn(&KeyUsage) -> bool) -> bool {
        self.key_usage.as_ref().is_none_or(usage)
    }
}
