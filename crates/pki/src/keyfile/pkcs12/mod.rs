//! PKCS#12 stores (RFC 7292) under a password.

mod derive;
#[cfg(all(feature = "getrandom", feature = "x509"))]
pub(crate) mod write;

use super::{password::Password, pbes2};
use crate::asn1::ber;
use crate::asn1::{Fields, INTEGER, Node, OCTETS, OID, SEQUENCE, context};
use crate::oid::{
    CERTIFICATE_BAG, DATA, ENCRYPTED_DATA, GB_DATA, GB_ENCRYPTED_DATA, KEY_BAG, SHROUDED_KEY_BAG,
};
use crate::{Error, Warning};
use alloc::{format, string::String, vec::Vec};
use ctutils::CtEq;
use derive::Derivation;
use zeroize::Zeroizing;

const MALFORMED: Error = Error::Malformed("PKCS#12 store");
/// Each may ask for the full iteration count. Writers make one or two.
const MOST_ENCRYPTED_PARTS: usize = 4;

#[derive(Default)]
pub(crate) struct Store {
    /// PKCS#8, still encrypted if it was.
    pub(crate) keys: Vec<Zeroizing<Vec<u8>>>,
    pub(crate) certificates: Vec<Vec<u8>>,
    /// Every bag, of whatever type.
    pub(crate) bags: Vec<Zeroizing<Vec<u8>>>,
    pub(crate) warning: Option<Warning>,
}

/// A SEQUENCE that starts with version 3 and a SEQUENCE, and is longer than any bare point.
pub(crate) fn is_pfx(mut bytes: &[u8]) -> bool {
    bytes.len() > 65
        && matches!(ber::take_header(&mut bytes), Some((SEQUENCE, _)))
        && bytes.starts_with(&[INTEGER, 1, 3, SEQUENCE])
}

/// Decrypts an EncryptedPrivateKeyInfo.
pub(crate) fn decrypt_key(
    der: &[u8],
    password: &Password<'_>,
) -> Result<Zeroizing<Vec<u8>>, Error> {
    let mut fields = Fields(der).take(SEQUENCE).ok_or(MALFORMED)?.fields();
    let (scheme, data) = fields.take(SEQUENCE).zip(fields.last(OCTETS)).ok_or(MALFORMED)?;
    derive::decrypt(scheme, data.value, password)
}

/// The OID and the value of a ContentInfo or a bag.
fn typed(node: Node<'_>) -> Result<(String, Node<'_>), Error> {
    let mut fields = node.fields();
    let oid = fields.oid().ok_or(MALFORMED)?;
    Ok((oid, fields.take(context(0)).and_then(|value| value.fields().any()).ok_or(MALFORMED)?))
}

fn is_data(oid: &str) -> bool {
    oid == DATA || oid == GB_DATA
}

pub(crate) fn open(bytes: &[u8], password: &Password<'_>) -> Result<Store, Error> {
    let der = ber::to_der(bytes)?;
    let mut fields = Node::whole(&der, SEQUENCE).ok_or(MALFORMED)?.fields();
    let (oid, safe) = typed(fields.take(INTEGER).and(fields.take(SEQUENCE)).ok_or(MALFORMED)?)?;
    if !is_data(&oid) {
        return Err(Error::Unsupported("PKCS#12 protected by a public key".into()));
    }
    let parts = ber::to_der(safe.value)?;
    let parts = Node::whole(&parts, SEQUENCE).and_then(|parts| parts.list(SEQUENCE));
    let parts: Vec<_> = parts.ok_or(MALFORMED)?.map(typed).collect::<Result<_, _>>()?;
    if parts.iter().filter(|(oid, _)| !is_data(oid)).count() > MOST_ENCRYPTED_PARTS {
        return Err(Error::Limit("4 encrypted parts in a PKCS#12 store"));
    }
    let mut store = Store::default();
    match fields.end() {
        Some(()) => store.warning = Some(Warning::NoMac),
        None => check_mac(fields.last(SEQUENCE).ok_or(MALFORMED)?, safe.value, password)?,
    }
    for (oid, content) in parts {
        let bags = match oid.as_str() {
            oid if is_data(oid) => ber::to_der(content.value)?,
            ENCRYPTED_DATA | GB_ENCRYPTED_DATA => {
                let (scheme, data) = encrypted_part(content).ok_or(MALFORMED)?;
                let data = ber::implicit_octets(data)?;
                let plain = derive::decrypt(scheme, &data, password)?;
                ber::to_der(&plain).map_err(|error| error.recast(password.refused()))?
            }
            _ => return Err(Error::Unsupported(format!("the PKCS#12 content {oid}"))),
        };
        store.add(&bags)?;
    }
    Ok(store)
}

fn encrypted_part(content: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    let mut fields = content.fields();
    let mut info = fields.take(INTEGER).and(fields.take(SEQUENCE))?.fields();
    info.take(OID).and(info.take(SEQUENCE)).zip(info.any())
}

fn check_mac(mac: Node<'_>, data: &[u8], password: &Password<'_>) -> Result<(), Error> {
    let mut fields = mac.fields();
    let mut digest = fields.take(SEQUENCE).ok_or(MALFORMED)?.fields();
    let (hash, _) = digest.take(SEQUENCE).and_then(Node::algorithm).ok_or(MALFORMED)?;
    let (stored, salt) = digest.last(OCTETS).zip(fields.take(OCTETS)).ok_or(MALFORMED)?;
    let iterations =
        fields.take(INTEGER).map_or(Ok(1), |count| pbes2::read_iterations(count.value))?;
    let cost = (iterations.into(), salt.value.len() + data.len());
    derive::with_password(password, cost, |wide_password| {
        let found = Derivation { wide_password, salt: salt.value, iterations }.mac(&hash, data)?;
        Ok(found[..].ct_eq(stored.value).to_bool().then_some(()))
    })
}

impl Store {
    fn add(&mut self, bags: &[u8]) -> Result<(), Error> {
        let bags = Node::whole(bags, SEQUENCE).and_then(|bags| bags.list(SEQUENCE));
        for bag in bags.ok_or(MALFORMED)? {
            let (kind, value) = typed(bag)?;
            self.bags.push(Zeroizing::new(bag.raw.to_vec()));
            match kind.as_str() {
                KEY_BAG | SHROUDED_KEY_BAG => {
                    self.keys.push(Zeroizing::new(value.raw.to_vec()));
                }
                CERTIFICATE_BAG => self.certificates.push(typed(value)?.1.value.to_vec()),
                _ => {}
            }
        }
        Ok(())
    }
}
