//! Writing a PKCS#12 store, never with a legacy cipher.

use super::derive::{self, Derivation};
use crate::asn1::{NULL, SET, context, element, octets, oid, sequence, unsigned};
use crate::keyfile::pbes2::write::random;
use crate::keyfile::role::MOST_KEYS;
use crate::limits::SizeLimit;
use crate::oid::{
    CERTIFICATE_BAG, DATA, LOCAL_KEY_ID, SHA256, SHROUDED_KEY_BAG, SM3, X509_CERTIFICATE,
};
use crate::x509::Certificate;
use crate::{AnyPrivateKey, Error, KeyCipher, Protection};
use alloc::vec::Vec;

fn typed(kind: &'static str, value: &[u8], attributes: &[u8]) -> Vec<u8> {
    sequence(&[&oid(kind), &element(context(0), &[value]), attributes])
}

impl AnyPrivateKey {
    /// A PKCS#12 store of this key, encrypted, and of certificates among which is its own.
    pub fn to_pkcs12(
        &self,
        certificates: &[Certificate],
        protection: Protection<'_>,
    ) -> Result<Vec<u8>, Error> {
        store_keys(&[self], certificates, protection)
    }
}

/// A PKCS#12 store of up to 4 keys, such as the two of a pair, and of certificates among which is
/// each key's own.
pub fn store_keys(
    keys: &[&AnyPrivateKey],
    certificates: &[Certificate],
    protection: Protection<'_>,
) -> Result<Vec<u8>, Error> {
    if !(1..=MOST_KEYS).contains(&keys.len()) {
        return Err(Error::Limit("1 to 4 keys in a store"));
    }
    let bag = |certificate: &Certificate, attributes: &[u8]| {
        let value = typed(X509_CERTIFICATE, &octets(certificate.as_der()), &[]);
        typed(CERTIFICATE_BAG, &value, attributes)
    };
    let (mut stored, mut bags, mut key_bags) = (Vec::new(), Vec::new(), Vec::new());
    for key in keys {
        let own = Certificate::of_key(certificates, &key.public_key())?;
        if stored.contains(&own) {
            return Err(Error::Invalid("the same key is given twice"));
        }
        // Java pairs a key with its certificate by this attribute.
        let id = element(SET, &[&octets(&own.fingerprint())]);
        let pairing = element(SET, &[&sequence(&[&oid(LOCAL_KEY_ID), &id])]);
        stored.push(own);
        bags.push(bag(own, &pairing));
        key_bags.push(typed(SHROUDED_KEY_BAG, &key.to_encrypted_der(protection)?, &pairing));
    }
    for other in certificates {
        if !stored.contains(&other) {
            stored.push(other);
            bags.push(bag(other, &[]));
        }
    }
    seal_bags(&[&bags.concat(), &key_bags.concat()], protection)
}

/// A store of these bags under a MAC.
pub(crate) fn seal_bags(bags: &[&[u8]], protection: Protection<'_>) -> Result<Vec<u8>, Error> {
    SizeLimit::File.check(bags.iter().map(|bag| bag.len() as u64).sum())?;
    protection.check()?;
    let safe = sequence(&[&typed(DATA, &octets(&sequence(bags)), &[])]);

    let hash = if protection.cipher == KeyCipher::Sm4 { SM3 } else { SHA256 };
    let (salt, iterations) = (&random()?, protection.iterations);
    let wide_password = &derive::widen(protection.password);
    let mac = Derivation { wide_password, salt, iterations }.mac(hash, &safe)?;
    let mac = sequence(&[&sequence(&[&oid(hash), NULL]), &octets(&mac)]);
    let count = if iterations == 1 { Vec::new() } else { unsigned(&iterations.to_be_bytes()) };
    let mac = sequence(&[&mac, &octets(salt), &count]);
    Ok(sequence(&[&unsigned(&[3]), &typed(DATA, &octets(&safe), &[]), &mac]))
}
