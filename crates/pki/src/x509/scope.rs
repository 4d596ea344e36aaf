//! Which certificates and reasons a CRL covers (RFC 5280, 6.3.3).

use super::alt_name::{AltName, Form};
use super::{Certificate, Name};
use crate::asn1::{Fields, Node, SEQUENCE, context};
use alloc::{vec, vec::Vec};

/// A set of the bits of ReasonFlags, the first in the highest place.
pub(super) type Reasons = u16;
/// The very first bit is unused.
pub(super) const ALL_REASONS: Reasons = 0x7f80;
pub(super) const HOLD: Reasons = 0x8000 >> 6;

fn take_reasons(fields: &mut Fields<'_>, tag: u8) -> Option<Reasons> {
    let Some(flags) = fields.take(tag) else { return Some(ALL_REASONS) };
    let (_unused, bits) = flags.value.split_first()?;
    let byte = |index| bits.get(index).copied().unwrap_or(0);
    Some(u16::from_be_bytes([byte(0), byte(1)]) & ALL_REASONS)
}

#[derive(Clone, Debug, PartialEq)]
enum Place {
    Unnamed,
    Full(Vec<AltName>),
    /// One more part after the name of the CRL's issuer.
    Relative(Vec<u8>),
}

impl Place {
    fn take(fields: &mut Fields<'_>) -> Option<Self> {
        let Some(choice) = fields.take(context(0)) else { return Some(Self::Unnamed) };
        match choice.fields().last(context(0)) {
            Some(names) => AltName::list(names).map(Self::Full),
            None => Some(Self::Relative(choice.fields().last(context(1))?.value.to_vec())),
        }
    }

    fn names(&self, crl_issuer: &Name) -> Vec<AltName> {
        match self {
            Self::Unnamed => Vec::new(),
            Self::Full(names) => names.clone(),
            Self::Relative(part) => crl_issuer.with_part(part).iter().map(directory).collect(),
        }
    }
}

fn directory(name: &Name) -> AltName {
    AltName(Form::Directory(name.clone()))
}

pub(super) fn includes(names: &[AltName], wanted: &Name) -> bool {
    names.iter().any(|name| matches!(&name.0, Form::Directory(name) if name == wanted))
}

/// Where a certificate says that its status is published.
#[derive(Clone, Debug)]
pub(crate) struct DistributionPoint {
    place: Place,
    reasons: Reasons,
    /// Empty if the certificate's own issuer signs the CRL.
    crl_issuer: Vec<AltName>,
}

impl DistributionPoint {
    pub(super) fn parse(node: Node<'_>) -> Option<Self> {
        let mut fields = node.fields();
        let (place, reasons) = (Place::take(&mut fields)?, take_reasons(&mut fields, 0x81)?);
        let crl_issuer = fields.take(context(2)).map_or(Some(Vec::new()), AltName::list)?;
        fields.end().and(Some(Self { place, reasons, crl_issuer }))
    }

    pub(crate) fn addresses(&self) -> &[AltName] {
        if let Place::Full(names) = &self.place { names } else { &[] }
    }

    pub(super) fn delegates_to(&self, crl_issuer: &Name) -> bool {
        includes(&self.crl_issuer, crl_issuer)
    }
}

/// A CRL's issuing distribution point. The default covers all that its issuer certified.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scope {
    place: Place,
    reasons: Reasons,
    has_users: bool,
    has_cas: bool,
    pub(crate) is_indirect: bool,
}

impl Default for Scope {
    fn default() -> Self {
        let (place, reasons) = (Place::Unnamed, ALL_REASONS);
        Self { place, reasons, has_users: true, has_cas: true, is_indirect: false }
    }
}

impl Scope {
    pub(super) fn parse(der: &[u8]) -> Option<Self> {
        let flag =
            |fields: &mut Fields<'_>, tag| fields.take(tag).is_some_and(|it| it.value != [0]);
        let fields = &mut Node::whole(der, SEQUENCE)?.fields();
        let place = Place::take(fields)?;
        let (only_users, only_cas) = (flag(fields, 0x81), flag(fields, 0x82));
        let reasons = take_reasons(fields, 0x83)?;
        let (is_indirect, only_attributes) = (flag(fields, 0x84), flag(fields, 0x85));
        let (has_users, has_cas) = (!only_cas && !only_attributes, !only_users && !only_attributes);
        fields.end().and(Some(Self { place, reasons, has_users, has_cas, is_indirect }))
    }

    /// The comparisons of names that [`Self::reasons_for`] may make.
    pub(super) fn cost(&self, certificate: &Certificate) -> usize {
        let Place::Full(own) = &self.place else { return 0 };
        let extensions = &certificate.extensions;
        let points = extensions.distribution_points.iter();
        let theirs: usize = points.map(|it| 1 + it.addresses().len() + it.crl_issuer.len()).sum();
        own.len() * (1 + theirs + extensions.issuer_alt_names.len())
    }

    /// The reasons for which a CRL of this scope and issuer speaks about the certificate.
    pub(super) fn reasons_for(&self, certificate: &Certificate, crl_issuer: &Name) -> Reasons {
        let extensions = &certificate.extensions;
        if !(if extensions.is_ca { self.has_cas } else { self.has_users }) {
            return 0;
        }
        // Whatever points it lists, its issuer's own name is one too.
        let names = [vec![directory(certificate.issuer())], extensions.issuer_alt_names.clone()];
        let (place, reasons) = (Place::Full(names.concat()), ALL_REASONS);
        let implied = DistributionPoint { place, reasons, crl_issuer: Vec::new() };
        let own = self.place.names(crl_issuer);
        let serves = |point: &&DistributionPoint| {
            let is_from_issuer = match point.crl_issuer.is_empty() {
                true => crl_issuer == certificate.issuer(),
                false => self.is_indirect && point.delegates_to(crl_issuer),
            };
            let theirs = || match point.place {
                Place::Unnamed => point.crl_issuer.clone(),
                _ => point.place.names(crl_issuer),
            };
            is_from_issuer
                && (self.place == Place::Unnamed || theirs().iter().any(|name| own.contains(name)))
        };
        let points = extensions.distribution_points.iter().chain([&implied]).filter(serves);
        self.reasons & points.fold(0, |all, point| all | point.reasons)
    }
}
