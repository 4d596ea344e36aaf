//! Time stamps.

use jadeseal_api::Result;
use jadeseal_api::timestamp::{self, ImprintHash};

use crate::certificates::{output_each, trust};
use crate::host::{self, bytes, optional, output};

pub fn timestamp_request() -> Result<()> {
    let hash = host::optional_choice("hash")?.unwrap_or(ImprintHash::Sm3);
    output(timestamp::request(&bytes("content")?, hash, host::parsed("policy")?)?);
    Ok(())
}

/// Gives the time, the serial number, the policy and the authority.
pub fn timestamp_verify() -> Result<()> {
    let stamp = timestamp::read(&bytes("response")?)?;
    let (content, request) = (optional("content"), optional("request"));
    let authority = timestamp::verify(&stamp, content.as_deref(), request.as_deref(), &trust()?)?;
    output(stamp.time().to_string());
    output(stamp.serial());
    output(stamp.policy());
    output_each(&[authority]);
    Ok(())
}
