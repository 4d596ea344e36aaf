//! Certificates, requests, and keys that are stored with certificates.

use jadeseal_api::x509::{self, Certificate, Credential, Crl, Purpose, Trust};
use jadeseal_api::{KeyFormat, KeyOptions, Result};

use crate::host::{self, bytes, list, optional, output, warned, with_key_options};

/// In the order that `src/pki/certificate.ts` reads.
pub(crate) fn output_each(certificates: &[Certificate]) {
    for certificate in certificates {
        output(certificate.as_der());
        output(certificate.to_pem());
        output(certificate.subject().to_string());
        output(certificate.issuer().to_string());
        host::output_lines(certificate.alt_names());
        output(certificate.serial());
        output(certificate.fingerprint());
        output(certificate.validity().start().to_string());
        output(certificate.validity().end().to_string());
    }
}

/// Every certificate in every file of an argument.
pub(crate) fn all_in(name: &str) -> Result<Vec<Certificate>> {
    let read = |saved: Vec<u8>| x509::read_certificates(&saved, KeyOptions::new()).map(warned);
    Ok(list(name).map(read).collect::<Result<Vec<_>>>()?.concat())
}

/// Every CRL in every file of an argument.
pub(crate) fn crls_in(name: &str) -> Result<Vec<Crl>> {
    Ok(list(name).map(|saved| x509::read_crls(&saved)).collect::<Result<Vec<_>>>()?.concat())
}

pub(crate) fn trust() -> Result<Trust> {
    // The module has no clock.
    let at = host::required("at")?;
    let ids: Vec<_> = list("id").collect();
    Trust::new(all_in("anchors")?)
        .intermediates(all_in("intermediates")?)
        .signers(all_in("signers")?)
        .crls(crls_in("crls")?)
        .at(Some(at))
        .subject(host::parsed("subject")?)
        .names(host::each_parsed("names")?)
        .policies(host::each_parsed("policies")?)
        .ids(&ids.iter().map(Vec::as_slice).collect::<Vec<_>>())
}

pub fn read_certificates() -> Result<()> {
    let found = with_key_options(|options| x509::read_certificates(&bytes("file")?, options))?;
    output_each(&warned(found));
    Ok(())
}

pub fn read_leaf() -> Result<()> {
    let found = with_key_options(|options| x509::read_leaf(&bytes("file")?, options))?;
    output_each(&[warned(found)]);
    Ok(())
}

pub fn verify_certificate() -> Result<()> {
    let purpose = host::optional_choice("purpose")?.unwrap_or(Purpose::Any);
    output_each(&warned(trust()?.verify_file(&bytes("file")?, KeyOptions::new(), purpose)?));
    Ok(())
}

pub fn read_credential() -> Result<()> {
    let found = with_key_options(|options| Credential::read(&bytes("file")?, options))?;
    output(warned((found.key, found.warnings)).export(KeyFormat::Der, None)?);
    output_each(&found.certificates);
    Ok(())
}

pub fn write_pkcs12() -> Result<()> {
    let (key, password) = (host::private_key()?, bytes("newPassword")?);
    let second = optional("secondKey").map(|saved| host::read_key(&saved)).transpose()?;
    let keys = Vec::from_iter([&key].into_iter().chain(&second));
    output(x509::store_keys(&keys, &all_in("certificates")?, host::protection(&password)?)?);
    Ok(())
}

pub fn write_request() -> Result<()> {
    let (subject, names) = (host::required("subject")?, host::each_parsed("altNames")?);
    let challenge: Option<String> = host::parsed("challenge")?;
    let (key, id) = (host::private_key()?, optional("id"));
    let (challenge, id) = (challenge.as_deref(), id.as_deref());
    output(x509::request_with_challenge(&key, &subject, &names, challenge, id)?.to_pem());
    Ok(())
}
