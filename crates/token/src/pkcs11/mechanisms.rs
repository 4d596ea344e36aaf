//! How a token signs and decrypts. PKCS#11 has no SM2, so each vendor's choices are settings.

use std::borrow::Cow;
use std::ffi::c_ulong;

use cryptoki::context::Function;
use cryptoki::error::{Error as Fault, Rv, RvError};
use cryptoki::mechanism::vendor_defined::VendorDefinedMechanism;
use cryptoki::mechanism::{Mechanism, MechanismType};
use jadeseal::sm2::{Ciphertext, Layout, SignerId};
use jadeseal_pki::AnyPublicKey;

use crate::device::Subject;
use crate::error::{Error, Result};
use crate::uri::{Uri, refusal};

/// What an SM2 signing mechanism is given.
#[derive(Clone, Copy, PartialEq)]
enum Input {
    /// e.
    Digest,
    /// Z and the message, which it hashes.
    ZAndMessage,
    /// The message. It computes Z with the default signer ID.
    Message,
}

const INPUTS: [(&str, Input); 3] =
    [("digest", Input::Digest), ("z-message", Input::ZAndMessage), ("message", Input::Message)];
const LAYOUTS: [(&str, Layout); 5] = [
    ("c1c3c2", Layout::C1C3C2),
    ("c1c2c3", Layout::C1C2C3),
    ("der", Layout::Der),
    ("bare-c1c3c2", Layout::BareC1C3C2),
    ("bare-c1c2c3", Layout::BareC1C2C3),
];

pub(super) struct Mechanisms {
    sign: Option<MechanismType>,
    input: Input,
    decrypt: Option<MechanismType>,
    layout: Layout,
    mismatch: Option<c_ulong>,
}

fn take_mechanism(uri: &mut Uri, name: &str) -> Result<Option<MechanismType>> {
    let known = |number: c_ulong| {
        let mechanism = MechanismType::new_vendor_defined(number).or_else(|_| number.try_into());
        mechanism.map_err(|_| {
            refusal(format!("{name} is neither a standard mechanism nor one from 0x80000000 up"))
        })
    };
    uri.query.number(name)?.map(known).transpose()
}

fn without_parameter(number: Option<MechanismType>, name: &str) -> Result<Mechanism<'static>> {
    let number = number.ok_or_else(|| {
        refusal(format!("SM2's mechanisms differ by vendor, so add {name}=NUMBER from its header"))
    })?;
    Ok(Mechanism::VendorDefined(VendorDefinedMechanism::new::<()>(number, None)))
}

impl Mechanisms {
    pub(super) fn take(uri: &mut Uri) -> Result<Self> {
        Ok(Self {
            sign: take_mechanism(uri, "sm2-sign")?,
            input: uri.query.choice("sm2-input", &INPUTS)?.unwrap_or(Input::Digest),
            decrypt: take_mechanism(uri, "sm2-decrypt")?,
            layout: uri.query.choice("sm2-layout", &LAYOUTS)?.unwrap_or(Layout::C1C3C2),
            mismatch: uri.query.number("sm2-mismatch")?,
        })
    }

    pub(super) fn needs_message(&self, key: &AnyPublicKey) -> bool {
        matches!(key, AnyPublicKey::Sm2(_)) && self.input != Input::Digest
    }

    /// The mechanism, and what it is given.
    pub(super) fn signing<'a>(
        &self,
        key: &AnyPublicKey,
        subject: Subject<'a>,
    ) -> Result<(Mechanism<'static>, Cow<'a, [u8]>)> {
        let input = match (subject, key) {
            (Subject::Digest(_), _) if self.needs_message(key) => {
                return Err(Error::Key(
                    "this token hashes by itself, so it cannot sign a digest".into(),
                ));
            }
            (Subject::Digest(digest), _) => digest[..].into(),
            (Subject::Message(message, id), AnyPublicKey::Sm2(key))
                if self.input == Input::ZAndMessage =>
            {
                [&id.z(key), message].concat().into()
            }
            (Subject::Message(message, SignerId::DEFAULT), _) => message.into(),
            (Subject::Message(..), _) => {
                return Err(Error::Key(
                    "this token computes Z, so it takes only the default signer ID".into(),
                ));
            }
        };
        match key {
            AnyPublicKey::Sm2(_) => Ok((without_parameter(self.sign, "sm2-sign")?, input)),
            _ => Ok((Mechanism::Ecdsa, input)),
        }
    }

    /// The mechanism, and what it is given.
    pub(super) fn decryption(
        &self,
        parts: &Ciphertext<'_>,
    ) -> Result<(Mechanism<'static>, Vec<u8>)> {
        let mechanism = without_parameter(self.decrypt, "sm2-decrypt")?;
        let input =
            parts.to_bytes(self.layout).map_err(|error| Error::Device(error.to_string()))?;
        Ok((mechanism, input))
    }

    pub(super) fn is_mismatch(&self, fault: &Fault) -> bool {
        let &Fault::Pkcs11(value, Function::Decrypt) = fault else { return false };
        matches!(value, RvError::EncryptedDataInvalid | RvError::DataInvalid)
            || self.mismatch.is_some_and(|code| Rv::from(code) == Rv::Error(value))
    }
}
