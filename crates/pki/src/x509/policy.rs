//! Certificate policies (RFC 5280, 6.1).
//!
//! The verdict depends only on the deepest level of the policy tree, so nothing else is kept. The
//! tree itself can grow exponentially (RFC 9618).

use super::Certificate;
use crate::asn1::{INTEGER, Node, OID, Oid, SEQUENCE};
use crate::oid::ANY_POLICY;
use crate::{Error, Rule};
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::{string::String, vec::Vec};
use core::{fmt, str::FromStr};

/// A certificate policy that a caller asks for. It is shown and parsed as an OID in dots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Policy(pub(crate) Oid);

impl FromStr for Policy {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Oid::new(text).map(Self).ok_or(Error::Expected("an OID such as 2.23.140.1.2.2"))
    }
}

impl fmt::Display for Policy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What one certificate says about policies. An OID is kept as its encoding, since arcs of any size
/// are in use.
#[derive(Clone, Debug, Default)]
pub(crate) struct Policies {
    asserted: BTreeSet<Vec<u8>>,
    /// The same in dots.
    pub(crate) shown: Vec<String>,
    /// From the issuer's policy to the subject's.
    mappings: Vec<(Vec<u8>, Vec<u8>)>,
    /// How many more certificates may follow before each takes effect.
    require_explicit: Option<u32>,
    inhibit_mapping: Option<u32>,
    inhibit_any: Option<u32>,
}

impl Policies {
    pub(super) fn read_list(&mut self, list: Node<'_>) -> Option<()> {
        for policy in list.list(SEQUENCE)?.filter_map(|policy| policy.fields().take(OID)) {
            self.asserted.insert(policy.value.to_vec());
            self.shown.push(policy.dotted());
        }
        Some(())
    }

    pub(super) fn read_mappings(&mut self, list: Node<'_>) -> Option<()> {
        for mapping in list.list(SEQUENCE)? {
            let mut fields = mapping.fields();
            let (from, to) = (fields.take(OID)?, fields.last(OID)?);
            self.mappings.push((from.value.to_vec(), to.value.to_vec()));
        }
        Some(())
    }

    pub(super) fn read_constraints(&mut self, constraints: Node<'_>) -> Option<()> {
        let mut fields = constraints.fields();
        let mut count = |tag| fields.take(tag).map_or(Some(None), |node| node.count().map(Some));
        (self.require_explicit, self.inhibit_mapping) = (count(0x80)?, count(0x81)?);
        fields.end()
    }

    pub(super) fn read_inhibit_any(&mut self, der: &[u8]) -> Option<()> {
        self.inhibit_any = Some(Node::whole(der, INTEGER)?.count()?);
        Some(())
    }

    /// A measure of the work that it causes.
    pub(super) fn count(&self) -> usize {
        self.asserted.len() + self.mappings.len()
    }
}

/// The policies that are still valid, on the way down a path.
struct State<'a> {
    /// Each policy that the next certificate may assert, and whether it stems from a wanted one.
    expected: BTreeMap<&'a [u8], bool>,
    /// Whether anyPolicy has been asserted all the way.
    is_open: bool,
    explicit: u32,
    mapping: u32,
    any: u32,
    wanted: &'a [Policy],
    any_policy: &'a [u8],
}

impl<'a> State<'a> {
    fn is_wanted(&self, policy: &[u8]) -> bool {
        let is_it = |wanted: &Policy| [policy, self.any_policy].contains(&wanted.0.as_bytes());
        self.wanted.is_empty() || self.wanted.iter().any(is_it)
    }

    fn assert(&mut self, policies: &'a Policies, may_use_any: bool) {
        let has_any = may_use_any && policies.asserted.contains(self.any_policy);
        let mut next = if has_any { self.expected.clone() } else { BTreeMap::new() };
        for policy in policies.asserted.iter().filter(|policy| *policy != self.any_policy) {
            let inherited = self.expected.get(&policy[..]).copied();
            let fresh = self.is_open.then(|| self.is_wanted(policy));
            next.extend(inherited.or(fresh).map(|is_wanted| (&policy[..], is_wanted)));
        }
        (self.expected, self.is_open) = (next, self.is_open && has_any);
    }

    fn map(&mut self, mappings: &'a [(Vec<u8>, Vec<u8>)]) {
        let before = self.expected.clone();
        for (from, _) in mappings {
            self.expected.remove(&from[..]);
        }
        for (from, to) in mappings.iter().filter(|_| self.mapping > 0) {
            let fresh = self.is_open.then(|| self.is_wanted(from));
            if let Some(is_wanted) = before.get(&from[..]).copied().or(fresh) {
                *self.expected.entry(to).or_default() |= is_wanted;
            }
        }
    }

    fn constrain(&mut self, policies: &Policies) {
        self.explicit = self.explicit.min(policies.require_explicit.unwrap_or(u32::MAX));
        self.mapping = self.mapping.min(policies.inhibit_mapping.unwrap_or(u32::MAX));
        self.any = self.any.min(policies.inhibit_any.unwrap_or(u32::MAX));
    }
}

/// `path` goes from the leaf to the anchor, whose constraints apply and whose policies do not. If
/// any are `wanted`, one of them must hold for the whole path.
pub(super) fn check(path: &[&Certificate], wanted: &[Policy]) -> Result<(), Error> {
    let any_policy = Oid::known(ANY_POLICY);
    let mut state = State {
        expected: BTreeMap::new(),
        is_open: true,
        explicit: if wanted.is_empty() { u32::MAX } else { 0 },
        mapping: u32::MAX,
        any: u32::MAX,
        wanted,
        any_policy: any_policy.as_bytes(),
    };
    let (leaf, own) = (path[0], &path[0].extensions.policies);
    if let [_, between @ .., anchor] = path {
        state.constrain(&anchor.extensions.policies);
        for ca in between.iter().rev() {
            let (policies, any) = (&ca.extensions.policies, state.any_policy);
            if policies.mappings.iter().any(|(from, to)| from == any || to == any) {
                let why = alloc::format!("\"{}\" maps a policy to or from anyPolicy", ca.subject());
                return Err(Rule::Policy.broken(why));
            }
            state.assert(policies, state.any > 0 || ca.is_self_issued());
            state.map(&policies.mappings);
            for count in [&mut state.explicit, &mut state.mapping, &mut state.any] {
                *count = count.saturating_sub((!ca.is_self_issued()).into());
            }
            state.constrain(policies);
        }
    }
    state.assert(own, state.any > 0);
    let is_required = state.explicit <= 1 || own.require_explicit == Some(0);
    if !is_required || state.is_open || state.expected.values().any(|&is_wanted| is_wanted) {
        return Ok(());
    }
    let which = if wanted.is_empty() { "a CA requires one" } else { "none that was asked for" };
    Err(Rule::Policy.broken(format_args!(
        "no certificate policy holds for the whole path of \"{}\": {which}",
        leaf.subject()
    )))
}
