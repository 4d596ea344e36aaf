//! Writing a PKCS#12 store, never with a legacy cipher.

use super::derive::{self, Derivation};
use super::{CERTIFICATE_BAG, DATA, SHROUDED_KEY_BAG, X509_CERTIFICATE};
use crate::keyfile::pbes2::write::random;
use crate::limits::SizeLimit;
use crate::tlv::{NULL, SET, context, element, octets, oid, sequence, unsigned};
use crate::x509::Certificate;
use crate::{AnyPrivateKey, Error, KeyCipher, Protection};
use alloc::vec::Vec;

const LOCAL_KEY_ID: &str = "1.2.840.113549.1.9.21";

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
        let own = Certificate::of_key(certificates, &self.public_key())?;
        // Java pairs a key with its certificate by this attribute.
        let id = element(SET, &[&octets(&own.fingerprint())]);
        let pairing = element(SET, &[&sequence(&[&oid(LOCAL_KEY_ID), &id])]);
        let bag = |certificate: &Certificate, attributes: &[u8]| {
            let value = typed(X509_CERTIFICATE, &octets(certificate.as_der()), &[]);
            typed(CERTIFICATE_BAG, &value, attributes)
        };
        let others = certificates.iter().filter(|other| *other != own);
        let others: Vec<u8> = others.flat_map(|other| bag(other, &[])).collect();
        let key = typed(SHROUDED_KEY_BAG, &self.to_encrypted_der(protection)?, &pairing);
        seal_bags(&[&bag(own, &pairing), &others, &key], protection)
    }
}

/// A store of these bags under a MAC.
pub(crate) fn seal_bags(bags: &[&[u8]], protection: Protection<'_>) -> Result<Vec<u8>, Error> {
    SizeLimit::File.check(bags.iter().map(|bag| bag.len() as u64).sum())?;
    protection.check()?;
    let safe = sequence(&[&typed(DATA, &octets(&sequence(bags)), &[])]);

    let hash =
        if protection.cipher == KeyCipher::Sm4 { crate::oid::SM3 } else { crate::oid::SHA256 };
    let (salt, iterations) = (&random()?, protection.iterations);
    let wide_password = &derive::widen(protection.password);
    let mac = Derivation { wide_password, salt, iterations }.mac(hash, &safe)?;
    let mac = sequence(&[&sequence(&[&oid(hash), NULL]), &octets(&mac)]);
    let count = if iterations == 1 { Vec::new() } else { unsigned(&iterations.to_be_bytes()) };
    let mac = sequence(&[&mac, &octets(salt), &count]);
    Ok(sequence(&[&unsigned(&[3]), &typed(DATA, &octets(&safe), &[]), &mac]))
}
