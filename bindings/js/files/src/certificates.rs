//! Certificates, requests, and keys that are stored with certificates.

use jadeseal_api::x509::{self, Certificate, Credential, Purpose, Trust};
use jadeseal_api::{KeyFormat, KeyOptions, Result};

use crate::host::{self, bytes, list, optional, output, warned, with_key_options};

/// In the order that `src/pki/certificate.ts` reads.
pub(crate) fn output_each(certificates: &[Certificate]) {
    for certificate in certificates {
        let alt_names: Vec<_> = certificate.alt_names().iter().map(ToString::to_string).collect();
        output(certificate.as_der());
        output(certificate.to_pem());
        output(certificate.subject().to_string());
        output(certificate.issuer().to_string());
        // A name's own line ends are escaped.
        output(alt_names.join("\n"));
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

pub(crate) fn trust() -> Result<Trust> {
    let crls = list("crls").map(|saved| x509::read_crls(&saved)).collect::<Result<Vec<_>>>()?;
    // The module has no clock.
    let at = host::parsed("at")?.ok_or_else(|| host::missing("at"))?;
    let ids: Vec<_> = list("id").collect();
    Trust::new(all_in("anchors")?)
        .intermediates(all_in("intermediates")?)
        .signers(all_in("signers")?)
        .crls(crls.concat())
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
    output(key.to_pkcs12(&all_in("certificates")?, host::protection(&password)?)?);
    Ok(())
}

pub fn write_request() -> Result<()> {
    let subject = host::parsed("subject")?.ok_or_else(|| host::missing("subject"))?;
    let alt_names = host::each_parsed("altNames")?;
    let (key, id) = (host::private_key()?, optional("id"));
    output(x509::request(&key, &subject, &alt_names, id.as_deref())?.to_pem());
    Ok(())
}
