use crate::Rejection;
use crate::limits::{PBKDF2_ITERATIONS, SizeLimit};
use alloc::string::String;
use core::fmt;
use jadeseal::curve::CurveId;

/// Why something could not be read or written. No variant holds secret or unescaped input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// There is nothing but white space.
    Empty,
    /// The input passes a size limit.
    TooLarge(SizeLimit),
    /// The text is not hex, where only hex will do.
    NotHex,
    /// The text is neither hex nor base64.
    NotHexOrBase64,
    /// The hex digits do not pair up into bytes.
    OddHex,
    /// A PEM block has no END line.
    PemTruncated,
    /// A PEM block's body is not base64.
    PemBody,
    /// There are several PEM blocks where one value was expected.
    SeveralBlocks,
    /// The named structure is cut short or damaged.
    Malformed(&'static str),
    /// The input is in none of the forms that a key can take.
    NotAKey,
    /// The input is the named thing, which no key is read from.
    OtherContent(&'static str),
    /// The file holds several keys, and nothing says which is meant.
    SeveralKeys,
    /// A bare number or point has this many hex digits, which fits neither.
    KeyLength(usize),
    /// A public key or certificate stands where a private key is needed.
    PrivateKeyNeeded,
    /// The private number is not a key on this curve.
    PrivateKeyRange(CurveId),
    /// The public key stored with a private key is another's.
    KeyMismatch,
    /// The point is not on the curve.
    PointNotOnCurve {
        /// The curve that it should lie on.
        expected: CurveId,
        /// A curve that it does lie on.
        found: Option<CurveId>,
    },
    /// Two keys, or two parts of one key, are on different curves.
    CurveMismatch(CurveId, CurveId),
    /// The key belongs to another algorithm, such as RSA, given by name or OID.
    UnsupportedAlgorithm(String),
    /// The key is on another curve, given by name or OID.
    UnsupportedCurve(String),
    /// Explicit parameters differ from those of every supported curve.
    UnknownParameters,
    /// The key is encrypted by another scheme, given by name or OID.
    UnsupportedEncryption(String),
    /// The key is encrypted and no password was given.
    PasswordNeeded,
    /// The password does not open the key.
    WrongPassword,
    /// A key cannot be protected by an empty password.
    EmptyPassword,
    /// The key derivation's iteration count is zero or beyond the limit.
    Iterations,
    /// A raw signature has this many bytes instead of 64.
    SignatureLength(usize),
    /// A digest has this many bytes instead of 32.
    DigestLength(usize),
    /// A signer ID was given for a key on this curve, which signs by ECDSA.
    IdWithEcdsa(CurveId),
    /// The input is not the named thing.
    Expected(&'static str),
    /// A count or depth passes the limit that the text states.
    Limit(&'static str),
    /// The named algorithm or structure is not supported.
    Unsupported(String),
    /// The arguments do not fit together, for the stated reason.
    Invalid(&'static str),
    /// A certificate, CRL, request or message was read, and does not hold.
    Rejected(Rejection),
    /// The core library refused.
    Core(jadeseal::Error),
    /// A private key or a key store stands where only a public key will do.
    PublicKeyNeeded,
    /// A bare number stands where only a public key will do.
    HalfPublicKey,
    /// A [`DigestSigner`](crate::DigestSigner) failed, for the stated reason. `Display` escapes it.
    Signer(String),
    /// A [`Decrypter`](crate::Decrypter) failed, for the stated reason. `Display` escapes it.
    Decrypter(String),
    /// A token or its library failed, for the stated reason. `Display` escapes it.
    Token(String),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const CURVES: &str = "SM2, P-256 and secp256k1";
        match self {
            Self::Empty => f.write_str("it is empty"),
            Self::TooLarge(limit) => write!(f, "too large: {limit}"),
            Self::NotHex => f.write_str("the text is not hex"),
            Self::NotHexOrBase64 => f.write_str("the text is neither hex nor base64"),
            Self::OddHex => {
                f.write_str("an odd number of hex digits: it is cut short, or a zero was dropped")
            }
            Self::PemTruncated => f.write_str("the PEM block is truncated: it has no END line"),
            Self::PemBody => f.write_str("the PEM block is damaged: its body is not base64"),
            Self::SeveralBlocks => f.write_str("it holds several PEM blocks, where one is needed"),
            Self::Malformed(what) => write!(f, "the {what} is truncated or damaged"),
            Self::NotAKey => f.write_str(
                "not a key: expected PEM, DER, or a private number or point in hex or base64",
            ),
            Self::OtherContent(what) => write!(f, "it holds {what}, which is not read as a key"),
            Self::SeveralKeys => f.write_str("it holds several keys"),
            Self::KeyLength(digits @ ..56) => write!(
                f,
                "the key is truncated: {digits} hex digits, where a private number has 64"
            ),
            Self::KeyLength(digits) => write!(
                f,
                "{digits} hex digits are no key: a private number has 64, a point 66, 128 or 130"
            ),
            Self::PrivateKeyNeeded => {
                f.write_str("it holds a public key, but a private key is needed")
            }
            Self::PrivateKeyRange(curve) => {
                let margin = if *curve == CurveId::Sm2 { 2 } else { 1 };
                write!(f, "the private number is out of range: on {curve} it is 1 to n-{margin}")
            }
            Self::KeyMismatch => {
                f.write_str("the public key stored with the private key does not match it")
            }
            Self::PointNotOnCurve { expected, found } => {
                write!(f, "the point is not on the {expected} curve")?;
                found.map_or(Ok(()), |found| write!(f, "; it lies on {found}"))
            }
            Self::CurveMismatch(a, b) => write!(f, "the curves differ: {a} and {b}"),
            Self::UnsupportedAlgorithm(name) => {
                write!(f, "the key's algorithm is {name}; only keys on {CURVES} are supported")
            }
            Self::UnsupportedCurve(name) => {
                write!(f, "the key's curve is {name}; only {CURVES} are supported")
            }
            Self::UnknownParameters => {
                write!(f, "the explicit curve parameters match none of {CURVES}")
            }
            Self::UnsupportedEncryption(name) => write!(
                f,
                "the key is encrypted with {name}; only PBKDF2 with SM4 or AES-CBC, and the older \
                 schemes of PKCS#12 and OpenSSL, are supported"
            ),
            Self::PasswordNeeded => f.write_str("the key is encrypted and needs a password"),
            Self::WrongPassword => f.write_str("the password is wrong, or the key is damaged"),
            Self::EmptyPassword => f.write_str("the password is empty"),
            Self::Iterations => write!(
                f,
                "the iteration count is outside the limit of 1 to {},000,000",
                PBKDF2_ITERATIONS / 1_000_000
            ),
            Self::SignatureLength(bytes) => {
                write!(f, "the signature has {bytes} bytes, where the raw form has 64")
            }
            Self::DigestLength(bytes) => write!(f, "the digest has {bytes} bytes instead of 32"),
            Self::IdWithEcdsa(curve) => {
                write!(f, "a key on {curve} signs by ECDSA, which has no signer ID")
            }
            Self::Expected(what) => write!(f, "it is not {what}"),
            Self::Limit(limit) => write!(f, "it passes the limit of {limit}"),
            Self::Unsupported(what) => write!(f, "{what} is not supported"),
            Self::Invalid(why) => f.write_str(why),
            Self::Rejected(rejection) => rejection.fmt(f),
            Self::Core(error) => error.fmt(f),
            Self::PublicKeyNeeded => f.write_str(
                "it holds a private key or a key store, where only a public key or certificate will do",
            ),
            Self::HalfPublicKey => f.write_str(
                "a bare number is a private key or half a public key: a public key has both x and y",
            ),
            Self::Signer(why) => write!(f, "the signer failed: {}", crate::text::escaped(why)),
            Self::Decrypter(why) => write!(f, "the decrypter failed: {}", crate::text::escaped(why)),
            Self::Token(why) => f.write_str(&crate::text::escaped(why)),
        }
    }
}

impl core::error::Error for Error {}

impl From<jadeseal::Error> for Error {
    fn from(error: jadeseal::Error) -> Self {
        Self::Core(error)
    }
}
