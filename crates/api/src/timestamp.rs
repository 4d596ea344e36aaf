//! Time stamps (RFC 3161). Sending a request to an authority is left to the caller.

use jadeseal_pki::timestamp::{self, Imprinter, Request};
use jadeseal_pki::x509::{Certificate, Policy, Purpose};

pub use jadeseal_pki::timestamp::{ImprintHash, TimeStamp};

use crate::named::named;
use crate::pkcs7::{Sink, verify_for};
use crate::x509::Trust;
use crate::{Error, Result};

named!(ImprintHash, "hash": "sm3" => Sm3, "sha256" => Sha256);

type Fed<E> = std::result::Result<(), E>;

fn hash_parts<E>(
    mut imprinter: Imprinter,
    feed: impl FnOnce(Sink) -> Fed<E>,
) -> std::result::Result<timestamp::Imprint, E> {
    feed(&mut |part| {
        imprinter.update(part);
        Ok(())
    })?;
    Ok(imprinter.finish())
}

/// A request in DER for a stamp of this content, with a random nonce.
pub fn request(content: &[u8], hash: ImprintHash, policy: Option<Policy>) -> Result<Vec<u8>> {
    request_parts(|sink| sink(content), hash, policy)
}

/// [`request`] for content that `feed` hands over in parts.
pub fn request_parts<E: From<Error>>(
    feed: impl FnOnce(Sink) -> Fed<E>,
    hash: ImprintHash,
    policy: Option<Policy>,
) -> std::result::Result<Vec<u8>, E> {
    Ok(timestamp::request(&hash_parts(Imprinter::new(hash), feed)?, policy).map_err(Error::from)?)
}

/// Refuses a file that is no request, so that a front end can say which file is at fault.
pub fn check_request(saved: &[u8]) -> Result<()> {
    Ok(Request::read(saved).map(drop)?)
}

/// Reads a response, or the token inside one. Do not believe it until [`verify`] succeeds.
pub fn read(saved: &[u8]) -> Result<TimeStamp> {
    Ok(TimeStamp::read(saved)?)
}

/// Checks that a trusted authority stamped this content, or answered this saved request, or both. Gives
/// the authority's certificate.
pub fn verify(
    stamp: &TimeStamp,
    content: Option<&[u8]>,
    request: Option<&[u8]>,
    trust: &Trust,
) -> Result<Certificate> {
    verify_parts(stamp, content.map(|content| |sink: Sink| sink(content)), request, trust)
}

/// [`verify`] for content that `feed` hands over in parts.
pub fn verify_parts<E: From<Error>>(
    stamp: &TimeStamp,
    feed: Option<impl FnOnce(Sink) -> Fed<E>>,
    request: Option<&[u8]>,
    trust: &Trust,
) -> std::result::Result<Certificate, E> {
    if feed.is_none() && request.is_none() {
        Err(Error::argument("a time stamp is checked against its content or its request"))?;
    }
    let attached = None::<fn(Sink) -> Result<()>>;
    let authority =
        verify_for(stamp.signed(), attached, trust, Some(Purpose::TimeStamp))?.remove(0);
    stamp.check_authority(&authority).map_err(Error::from)?;
    if let Some(saved) = request {
        Request::read(saved)
            .and_then(|request| stamp.check_request(&request))
            .map_err(Error::from)?;
    }
    if let Some(feed) = feed {
        let imprint = hash_parts(stamp.imprinter().map_err(Error::from)?, feed)?;
        stamp.check_imprint(&imprint).map_err(Error::from)?;
    }
    Ok(authority)
}
