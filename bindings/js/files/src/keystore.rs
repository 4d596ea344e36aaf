//! Keys under a password.

use jadeseal_api::{Result, formats};

use crate::host::{bytes, output};

pub fn unlock() -> Result<()> {
    output(formats::unlock(&bytes("file")?, &bytes("password")?)?);
    Ok(())
}
