//! Finds the certificates, CRLs and requests in a file, whatever holds them.

use super::{Certificate, Crl, Request, time};
use crate::asn1::ber;
use crate::asn1::{BITS, Fields, INTEGER, Node, OID, SEQUENCE, SET, context};
use crate::keyfile::document::{Document, Kind};
use crate::keyfile::{cfca, password::Password, pkcs12};
use crate::limits::SizeLimit;
use crate::{Error, KeyOptions, Warning, saved};
use alloc::vec::Vec;

const EXPECTED: Error = Error::Expected("a certificate, CRL or certificate request");

/// Something that X.509 signs.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(clippy::large_enum_variant)]
pub enum Object {
    /// A certificate.
    Certificate(Certificate),
    /// A revocation list.
    Crl(Crl),
    /// A request for a certificate.
    Request(Request),
}

impl Object {
    /// Reads at least one, from DER, PEM, base64 or hex, or out of a PKCS#7 bundle, a PKCS#12
    /// store or a CFCA file. Keys beside them are passed over.
    pub fn read_all(saved: &[u8], options: KeyOptions<'_>) -> Result<Vec<Self>, Error> {
        Ok(Self::read_all_with_warnings(saved, options)?.0)
    }

    /// [`Self::read_all`], with what its user should be told.
    pub fn read_all_with_warnings(
        saved: &[u8],
        options: KeyOptions<'_>,
    ) -> Result<(Vec<Self>, Vec<Warning>), Error> {
        Self::read_with(saved, &Password::or_empty(options.password))
    }

    fn read_with(
        saved: &[u8],
        password: &Password<'_>,
    ) -> Result<(Vec<Self>, Vec<Warning>), Error> {
        let documents = saved::documents(saved, SizeLimit::File)
            .map_err(|error| if error == Error::NotHexOrBase64 { EXPECTED } else { error })?;
        let (mut found, mut warnings) = (Vec::new(), Vec::new());
        for document in &documents {
            match Document::recognise(document).map(|document| document.kind) {
                Some(Kind::Pkcs12) if documents.len() > 1 => return Err(Error::SeveralBlocks),
                Some(Kind::Pkcs12) => {
                    let store = pkcs12::open(document, password)?;
                    warnings.extend(store.warning);
                    add_each(&store.certificates.concat(), &mut found)?;
                }
                Some(Kind::Cfca) => add_each(cfca::parts(document)?.1, &mut found)?,
                Some(kind) if is_key(kind) => {}
                _ if is_content_info(document) => {
                    for list in bundled(&ber::to_der(document)?).ok_or(EXPECTED)? {
                        add_each(list.map_or(&[], |list| list.value), &mut found)?;
                    }
                }
                _ => add_each(document, &mut found)?,
            }
        }
        if found.is_empty() { Err(EXPECTED) } else { Ok((found, warnings)) }
    }

    /// `None` if it has the shape of none of them.
    pub(crate) fn from_der(der: &[u8]) -> Option<Result<Self, Error>> {
        let mut outer = Fields(der).take(SEQUENCE)?.fields();
        let mut body = outer.take(SEQUENCE)?.fields();
        outer.take(SEQUENCE).and(outer.last(BITS))?;
        let _version_and_serial = (body.take(context(0)), body.take(INTEGER));
        body.take(SEQUENCE).and(body.take(SEQUENCE))?;
        Some(if time::take(&mut body).is_some() {
            Crl::from_der(der).map(Self::Crl)
        } else if body.take(SEQUENCE).is_some() {
            Certificate::from_der(der).map(Self::Certificate)
        } else {
            Request::from_der(der).map(Self::Request)
        })
    }
}

pub(super) fn check_count(count: usize) -> Result<(), Error> {
    if count > 4096 { Err(Error::Limit("4,096 certificates or CRLs in a file")) } else { Ok(()) }
}

fn is_key(kind: Kind) -> bool {
    kind.is_private() || kind.is_public() || kind == Kind::Rsa
}

/// Reads DER objects that follow one another, and passes over keys among them.
pub(crate) fn add_each(der: &[u8], found: &mut Vec<Object>) -> Result<(), Error> {
    let mut fields = Fields(der);
    while !ber::is_filler(fields.0) {
        check_count(found.len() + 1)?;
        let is_cut = fields.0[0] == SEQUENCE;
        let cut = if is_cut { Error::Malformed("DER structure") } else { EXPECTED };
        let next = fields.take(SEQUENCE).ok_or(cut)?.raw;
        match Object::from_der(next) {
            Some(object) => found.push(object?),
            None if Document::recognise(next).is_some_and(|it| is_key(it.kind)) => {}
            None => return Err(EXPECTED),
        }
    }
    Ok(())
}

pub(crate) fn is_content_info(mut bytes: &[u8]) -> bool {
    matches!(ber::take_header(&mut bytes), Some((SEQUENCE, _))) && bytes.first() == Some(&OID)
}

/// The certificates and CRLs of PKCS#7 signed data.
fn bundled(der: &[u8]) -> Option<[Option<Node<'_>>; 2]> {
    let mut info = Node::whole(der, SEQUENCE)?.fields();
    let mut fields = info.take(OID).and(info.last(context(0)))?.fields().last(SEQUENCE)?.fields();
    fields.take(INTEGER).and(fields.take(SET)).and(fields.take(SEQUENCE))?;
    Some([fields.take(context(0)), fields.take(context(1))])
}

fn read_only<T>(
    saved: &[u8],
    password: &Password<'_>,
    what: &'static str,
    pick: fn(Object) -> Option<T>,
) -> Result<(Vec<T>, Vec<Warning>), Error> {
    let (all, warnings) = match Object::read_with(saved, password) {
        Err(EXPECTED) => Default::default(),
        all => all?,
    };
    let picked: Vec<_> = all.into_iter().filter_map(pick).collect();
    if picked.is_empty() { Err(Error::Expected(what)) } else { Ok((picked, warnings)) }
}

impl Certificate {
    /// The certificates, at least one, that [`Object::read_all`] finds.
    pub fn read_all(saved: &[u8], options: KeyOptions<'_>) -> Result<Vec<Self>, Error> {
        Ok(Self::read_all_with_warnings(saved, options)?.0)
    }

    /// [`Self::read_all`], with what its user should be told.
    pub fn read_all_with_warnings(
        saved: &[u8],
        options: KeyOptions<'_>,
    ) -> Result<(Vec<Self>, Vec<Warning>), Error> {
        Self::read_with(saved, &Password::or_empty(options.password))
    }

    pub(super) fn read_with(
        saved: &[u8],
        password: &Password<'_>,
    ) -> Result<(Vec<Self>, Vec<Warning>), Error> {
        read_only(saved, password, "a certificate", |object| match object {
            Object::Certificate(certificate) => Some(certificate),
            _ => None,
        })
    }
}

impl Crl {
    /// The CRLs, at least one, that [`Object::read_all`] finds.
    pub fn read_all(saved: &[u8]) -> Result<Vec<Self>, Error> {
        read_only(saved, &Password::or_empty(None), "a CRL", |object| match object {
            Object::Crl(crl) => Some(crl),
            _ => None,
        })
        .map(|(crls, _)| crls)
    }
}

impl Request {
    /// The one request that [`Object::read_all`] finds.
    pub fn read(saved: &[u8]) -> Result<Self, Error> {
        let (all, _) =
            read_only(saved, &Password::or_empty(None), "a certificate request", |object| {
                match object {
                    Object::Request(request) => Some(request),
                    _ => None,
                }
            })?;
        let [only] = all.try_into().map_err(|_| Error::SeveralBlocks)?;
        Ok(only)
    }
}
