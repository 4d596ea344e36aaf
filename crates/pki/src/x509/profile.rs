//! What each kind of new certificate may be used for.

use super::alt_name::{AltName, Form};
use crate::{AnyPublicKey, Error, oid};
use x509_cert::ext::pkix::{KeyUsage, KeyUsages::*};

/// What a new certificate's key is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Profile {
    /// Signing certificates and CRLs.
    Ca,
    /// The signing half of a pair.
    Sign,
    /// The encryption half of a pair.
    Encrypt,
    /// A TLS server, which needs a DNS name or an IP address.
    TlsServer,
    /// A TLS client.
    TlsClient,
    /// The signing half of a TLCP server's pair (GB/T 38636).
    TlcpServerSign,
    /// Its encryption half.
    TlcpServerEncrypt,
    /// The signing half of a TLCP client's pair.
    TlcpClientSign,
    /// Its encryption half.
    TlcpClientEncrypt,
    /// A time-stamping authority.
    TimeStamp,
}

impl Profile {
    /// Refuses a certificate that no peer would accept.
    pub(super) fn check(self, key: &AnyPublicKey, names: &[AltName]) -> Result<(), Error> {
        use Profile::*;
        let is_tlcp =
            matches!(self, TlcpServerSign | TlcpServerEncrypt | TlcpClientSign | TlcpClientEncrypt);
        if is_tlcp && !matches!(key, AnyPublicKey::Sm2(_)) {
            return Err(Error::Invalid("TLCP needs an SM2 key"));
        }
        if self == TlsServer
            && !names.iter().any(|name| matches!(name.0, Form::Dns(_) | Form::Ip(_)))
        {
            return Err(Error::Invalid(
                "a TLS server needs a DNS name or an IP address among its other names",
            ));
        }
        Ok(())
    }

    pub(super) fn key_usage(self, key: &AnyPublicKey) -> KeyUsage {
        use Profile::*;
        KeyUsage(match (self, key) {
            (Ca, _) => KeyCertSign | CRLSign,
            (Sign | TlcpServerSign | TlcpClientSign | TimeStamp, _) => {
                DigitalSignature | NonRepudiation
            }
            (TlsServer | TlsClient, _) => DigitalSignature.into(),
            (Encrypt | TlcpServerEncrypt | TlcpClientEncrypt, AnyPublicKey::Sm2(_)) => {
                KeyEncipherment | DataEncipherment | KeyAgreement
            }
            (Encrypt | TlcpServerEncrypt | TlcpClientEncrypt, _) => KeyAgreement.into(),
        })
    }

    pub(super) fn extended_usage(self) -> Option<&'static str> {
        use Profile::*;
        match self {
            Ca | Sign | Encrypt => None,
            TlsServer | TlcpServerSign | TlcpServerEncrypt => Some(oid::SERVER_AUTH),
            TlsClient | TlcpClientSign | TlcpClientEncrypt => Some(oid::CLIENT_AUTH),
            TimeStamp => Some(oid::TIME_STAMPING),
        }
    }
}
