//! Keys that a `pkcs11:` or `sdf:` URI names in place of a file.

use crate::failure::{Failure, Result};
use crate::password;
use jadeseal_api::token::{self, Options, TokenError, TokenKey};
use jadeseal_api::{Cause, Error, KeyFormat, Kind};
use std::path::Path;

pub fn uri(path: &Path) -> Option<&str> {
    path.to_str().filter(|name| token::is_uri(name))
}

/// No message quotes the URI, into which a PIN may have strayed.
fn failure(error: Error) -> Failure {
    let hint = match (error.kind(), error.cause()) {
        (_, Some(Cause::Token(TokenError::PinNeeded(_)))) => "give it with --pass-file",
        (Kind::Password, _) => {
            "check the PIN before trying again, since a few wrong ones lock a token"
        }
        (Kind::Argument, _) => "`jadeseal pubkey --help` shows the form of a URI",
        (Kind::Key, _) => "select the key by object= or id=; of a pair, --role takes one",
        _ => "check that the token is connected, and that module-path is its library",
    };
    Failure::new(error).hint(hint)
}

/// Calls `reach`, and again with a typed PIN if there was none and one is needed. So one PIN is sent.
fn with_pin<T>(
    options: Options<'_>,
    reach: impl Fn(Options<'_>) -> jadeseal_api::Result<T>,
) -> Result<T> {
    let typed = |error: Error| {
        let Some(Cause::Token(TokenError::PinNeeded(name))) = error.cause() else {
            return Err(error);
        };
        let pin = password::prompt(&format!("PIN for {name}: ")).ok_or(error)?;
        reach(options.pin(Some(&pin)))
    };
    reach(options).or_else(typed).map_err(failure)
}

pub fn open(uri: &str, options: Options<'_>) -> Result<TokenKey> {
    with_pin(options, |options| TokenKey::open(uri, options))
}

/// What the token shows of a key, as a file would hold it: its certificates, or else its public key.
pub fn public_file(uri: &str, options: Options<'_>) -> Result<Vec<u8>> {
    let (key, certificates) = with_pin(options, |options| token::read_public(uri, options))?;
    if certificates.is_empty() {
        return Ok(key.export(KeyFormat::Pem)?);
    }
    Ok(certificates.iter().flat_map(|certificate| certificate.to_pem().into_bytes()).collect())
}
