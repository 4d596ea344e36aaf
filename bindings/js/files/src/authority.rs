//! Issuing certificates and CRLs, and reading what a CA works from.

use jadeseal_api::x509::{self, Authority, Crl, CrlOrder, Order, Reason};
use jadeseal_api::{KeyFormat, KeyOptions, PublicKey, Result};

use crate::certificates::{all_in, crls_in, output_each};
use crate::host::{self, bytes, each_parsed, list, optional, output, parsed, required, warned};

pub fn read_request() -> Result<()> {
    let request = x509::read_request(&bytes("file")?)?;
    output(request.as_der());
    output(request.to_pem());
    output(request.subject().to_string());
    host::output_lines(request.alt_names());
    output(PublicKey::from(request.public_key()?).export(KeyFormat::Der)?);
    request.challenge_password().into_iter().for_each(output);
    Ok(())
}

/// Self-signed if the argument `selfSigned` is given.
pub fn issue_certificate() -> Result<()> {
    let request = optional("request").map(|saved| x509::read_request(&saved)).transpose()?;
    let read_key = |saved: Vec<u8>| PublicKey::read(&saved, host::curve()?);
    let (subject_key, challenge) =
        (optional("subjectKey").map(read_key).transpose()?, parsed::<String>("challenge")?);

    let mut order = Order::default();
    order.request = request.as_ref();
    order.challenge = challenge.as_deref();
    order.key = subject_key.as_ref();
    order.subject = parsed("subject")?;
    order.alt_names = each_parsed("altNames")?;
    order.profile = host::optional_choice("profile")?.unwrap_or(order.profile);
    order.path_length = parsed("pathLength")?;
    order.extended_usages = each_parsed("extendedUsages")?;
    order.locations.crls = each_parsed("crlUrls")?;
    order.locations.issuers = each_parsed("issuerUrls")?;
    order.locations.ocsp = each_parsed("ocspUrls")?;
    order.start = Some(required("start")?);
    order.days = parsed("days")?.unwrap_or(order.days);

    let (key, id) = (host::private_key()?, optional("id"));
    let issued = if host::flag("selfSigned") {
        order.self_sign(&key, id.as_deref())?
    } else {
        let own = all_in("issuer")?;
        let authority = Authority::new(&key, &own, id.as_deref())?;
        let issued = authority.issue(&order)?;
        warned(((), authority.warnings(&issued)));
        issued
    };
    output_each(&[issued]);
    Ok(())
}

/// In the order that `src/pki/crl.ts` reads.
fn output_crl(crl: &Crl) {
    output(crl.as_der());
    output(crl.to_pem());
    output(crl.issuer().to_string());
    output(crl.this_update().to_string());
    output(crl.next_update().map(|time| time.to_string()).unwrap_or_default());
    output(crl.entries().count().to_string());
    for entry in crl.revocations() {
        output(entry.serial());
        output(entry.time().to_string());
        output(entry.reason().map_or("", Reason::name));
    }
}

pub fn read_crls() -> Result<()> {
    x509::read_crls(&bytes("file")?)?.iter().for_each(output_crl);
    Ok(())
}

/// An empty value stands for no reason.
fn reasons(name: &str) -> Result<Vec<Option<Reason>>> {
    list(name).map(|it| (!it.is_empty()).then(|| host::parse("reason", &it)).transpose()).collect()
}

pub fn issue_crl() -> Result<()> {
    let leaf = |saved: Vec<u8>| x509::read_leaf(&saved, KeyOptions::new()).map(warned);
    let certificates: Vec<_> = list("certificates").map(leaf).collect::<Result<_>>()?;
    let serials = list("serials").map(|hex| x509::parse_serial(&String::from_utf8_lossy(&hex)));
    let (serials, previous) = (serials.collect::<Result<Vec<_>>>()?, crls_in("previous")?);

    let mut order = CrlOrder::default();
    order.revoke = certificates.iter().zip(reasons("certificateReasons")?).collect();
    order.serials = serials.into_iter().zip(reasons("serialReasons")?).collect();
    order.previous = &previous;
    order.start = Some(required("start")?);
    order.days = parsed("days")?.unwrap_or(order.days);

    let (key, own, id) = (host::private_key()?, all_in("issuer")?, optional("id"));
    output_crl(&Authority::new(&key, &own, id.as_deref())?.crl(&order)?);
    Ok(())
}
