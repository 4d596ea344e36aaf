//! Time stamps (RFC 3161): asking for one, and checking what comes back.

use crate::asn1::{self, BITS, BOOLEAN, INTEGER, Node, OCTETS, SEQUENCE, UTF8, context};
use crate::hash::{self, Hash};
use crate::limits::SizeLimit;
use crate::pkcs7::SignedData;
use crate::x509::{Certificate, time};
use crate::{Error, Rule, oid, saved, text};
use alloc::{format, string::String, vec::Vec};

const MALFORMED: Error = Error::Malformed("time stamp");

/// The hash of what is stamped.
#[derive(Clone, Debug)]
pub struct Imprint {
    pub(crate) hash: String,
    pub(crate) digest: Vec<u8>,
}

impl PartialEq for Imprint {
    fn eq(&self, other: &Self) -> bool {
        let are_sm3 = hash::is_sm3(&self.hash) && hash::is_sm3(&other.hash);
        (are_sm3 || self.hash == other.hash) && self.digest == other.digest
    }
}

impl Imprint {
    fn parse(node: Node<'_>) -> Option<Self> {
        let mut fields = node.fields();
        let (hash, _) = fields.take(SEQUENCE)?.algorithm()?;
        Some(Self { hash, digest: fields.last(OCTETS)?.value.to_vec() })
    }
}

/// The hashes that a time stamp may be asked for with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ImprintHash {
    /// SM3.
    #[default]
    Sm3,
    /// SHA-256.
    Sha256,
}

/// Takes content in parts, and gives its [`Imprint`].
pub struct Imprinter(String, Hash);

impl Imprinter {
    /// Starts one for a request.
    pub fn new(hash: ImprintHash) -> Self {
        let dotted = if hash == ImprintHash::Sm3 { oid::SM3 } else { oid::SHA256 };
        Self(dotted.into(), Hash::named(dotted).expect("both are supported"))
    }

    /// Adds the next part of the content.
    pub fn update(&mut self, part: &[u8]) {
        self.1.update(part);
    }

    /// Ends the content.
    pub fn finish(self) -> Imprint {
        Imprint { hash: self.0, digest: self.1.finish() }
    }
}

/// A request for a time stamp.
#[derive(Clone, Debug)]
pub struct Request {
    pub(crate) imprint: Imprint,
    pub(crate) policy: Option<String>,
    pub(crate) nonce: Option<Vec<u8>>,
}

/// A request in DER, with a random nonce, that asks for the authority's certificate too.
#[cfg(feature = "getrandom")]
pub fn request(imprint: &Imprint, policy: Option<crate::x509::Policy>) -> Result<Vec<u8>, Error> {
    use asn1::{octets, sequence, unsigned};

    let hash = asn1::Oid::new(&imprint.hash).ok_or(MALFORMED)?;
    let imprint = sequence(&[&sequence(&[&hash.to_der(), asn1::NULL]), &octets(&imprint.digest)]);
    let policy = policy.map(|policy| policy.0.to_der()).unwrap_or_default();
    let nonce = unsigned(&crate::keyfile::pbes2::write::random()?[..8]);
    Ok(sequence(&[&unsigned(&[1]), &imprint, &policy, &nonce, &[BOOLEAN, 1, 0xff]]))
}

impl Request {
    /// Reads DER, in binary, PEM, base64 or hex.
    pub fn read(saved: &[u8]) -> Result<Self, Error> {
        const WHAT: &str = "a time-stamp request";
        Self::parse(&saved::document(saved, SizeLimit::File, WHAT)?).ok_or(Error::Expected(WHAT))
    }

    pub(crate) fn parse(der: &[u8]) -> Option<Self> {
        let mut fields = Node::whole(der, SEQUENCE)?.fields();
        fields.take(INTEGER).filter(|version| version.value == [1])?;
        let imprint = Imprint::parse(fields.take(SEQUENCE)?)?;
        let (policy, nonce) = (fields.oid(), fields.take(INTEGER).map(|it| it.value.to_vec()));
        let _certificate_and_extensions = (fields.take(BOOLEAN), fields.take(context(0)));
        fields.end().and(Some(Self { imprint, policy, nonce }))
    }
}

/// A time stamp, not yet checked.
#[derive(Clone, Debug)]
pub struct TimeStamp {
    signed: SignedData,
    pub(crate) imprint: Imprint,
    pub(crate) nonce: Option<Vec<u8>>,
    policy: String,
    serial: Vec<u8>,
    time: u64,
}

/// A response's token, or why the authority gave none. `None` if it is no response.
pub(crate) fn open_response(der: &[u8]) -> Option<Result<&[u8], String>> {
    const FAULTS: [(usize, &str); 8] = [
        (0, "the hash is not supported"),
        (2, "the request is not allowed"),
        (5, "the request is malformed"),
        (14, "it has no time source"),
        (15, "the policy is not supported"),
        (16, "an extension is not supported"),
        (17, "the information asked for is not available"),
        (25, "a system failure"),
    ];
    let mut fields = Node::whole(der, SEQUENCE)?.fields();
    let mut status = fields.take(SEQUENCE)?.fields();
    let code = status.take(INTEGER)?.count().filter(|&code| code <= 5)?;
    let (words, faults) = (status.take(SEQUENCE), status.take(BITS));
    status.end()?;
    if code <= 1 {
        return Some(Ok(fields.last(SEQUENCE)?.raw));
    }
    let is_set =
        |bit: usize| faults?.value.get(1 + bit / 8).filter(|&byte| byte << (bit % 8) >= 0x80);
    let mut why = format!("status {code}");
    for (_, fault) in FAULTS.iter().filter(|(bit, _)| is_set(*bit).is_some()) {
        why.extend([", ", fault]);
    }
    if let Some(words) = words.and_then(|words| words.fields().take(UTF8)) {
        let start = &words.value[..words.value.len().min(300)];
        why.extend([": ", &text::escaped(&String::from_utf8_lossy(start))]);
    }
    Some(Err(why))
}

/// A GeneralizedTime, whose fraction of a second is dropped.
fn whole_seconds(time: Node<'_>) -> Option<u64> {
    let (seconds, rest) = time.value.split_at_checked(14)?;
    let digits = match rest {
        [b'Z'] => &[][..],
        [b'.', digits @ .., b'Z'] => digits,
        _ => return None,
    };
    let whole = asn1::element(time.tag, &[seconds, b"Z"]);
    time::take(&mut asn1::Fields(&whole)).filter(|_| digits.iter().all(u8::is_ascii_digit))
}

impl TimeStamp {
    /// Reads a response or the token inside one, in binary, PEM, base64 or hex.
    pub fn read(saved: &[u8]) -> Result<Self, Error> {
        const WHAT: &str = "a time-stamp response or token";
        let der = saved::document(saved, SizeLimit::File, WHAT)?;
        let refused =
            |why| Rule::Content.broken(format_args!("the authority gave no time stamp: {why}"));
        let token = open_response(&der).unwrap_or(Ok(&der)).map_err(refused)?;
        match SignedData::from_der(token) {
            Ok(signed) if signed.content_type() == oid::TIME_STAMP_INFO => {
                Self::from_signed(signed)
            }
            Ok(_) | Err(Error::Expected(_)) => Err(Error::Expected(WHAT)),
            Err(error) => Err(error),
        }
    }

    pub(crate) fn from_signed(signed: SignedData) -> Result<Self, Error> {
        let read = || {
            let content = signed.content().filter(|content| content.len() <= 64 << 10)?;
            let mut fields = Node::whole(content, SEQUENCE)?.fields();
            fields.take(INTEGER).filter(|version| version.value == [1])?;
            let (policy, imprint) = (fields.oid()?, Imprint::parse(fields.take(SEQUENCE)?)?);
            let (serial, time) =
                (fields.take(INTEGER)?.value.to_vec(), whole_seconds(fields.take(0x18)?)?);
            let _accuracy_and_ordering = (fields.take(SEQUENCE), fields.take(BOOLEAN));
            let nonce = fields.take(INTEGER).map(|nonce| nonce.value.to_vec());
            let (_name, extensions) = (fields.take(context(0)), fields.take(context(1)));
            let is_critical = extensions.map_or(Some(false), crate::x509::has_critical)?;
            fields.end().and(Some((policy, imprint, serial, time, nonce, is_critical)))
        };
        match read().ok_or(MALFORMED)? {
            (.., true) => Err(Error::Unsupported("a time stamp with a critical extension".into())),
            (policy, imprint, serial, time, nonce, _) => {
                Ok(Self { signed, imprint, nonce, policy, serial, time })
            }
        }
    }

    /// The token, whose signature is checked like any message's.
    pub fn signed(&self) -> &SignedData {
        &self.signed
    }

    /// The second that it vouches for, since 1970.
    pub fn time(&self) -> u64 {
        self.time
    }

    /// Its serial number as it was encoded.
    pub fn serial(&self) -> &[u8] {
        &self.serial
    }

    /// The authority's policy, as an OID in dots.
    pub fn policy(&self) -> &str {
        &self.policy
    }

    /// Starts hashing content as this stamp did. SHA-1 is refused, since its collisions can be made.
    pub fn imprinter(&self) -> Result<Imprinter, Error> {
        if self.imprint.hash == oid::SHA1 {
            return Err(Error::Unsupported("a time stamp of a SHA-1 digest".into()));
        }
        Ok(Imprinter(self.imprint.hash.clone(), Hash::named(&self.imprint.hash)?))
    }

    /// Checks that it is of this content.
    pub fn check_imprint(&self, imprint: &Imprint) -> Result<(), Error> {
        if self.imprint == *imprint {
            Ok(())
        } else {
            Err(Rule::Content.broken("the time stamp is of other content"))
        }
    }

    /// Checks that it answers this request, and so is no replay.
    pub fn check_request(&self, request: &Request) -> Result<(), Error> {
        self.imprinter()?;
        self.check_imprint(&request.imprint)?;
        if request.nonce.is_some() && request.nonce != self.nonce {
            return Err(
                Rule::Content.broken("the time stamp answers another request: its nonce differs")
            );
        }
        match &request.policy {
            Some(asked) if *asked != self.policy => Err(Rule::Policy
                .broken(format_args!("the time stamp's policy is {}, not {asked}", self.policy))),
            _ => Ok(()),
        }
    }

    /// Checks what RFC 3161 asks of a token beyond a valid signature by `authority`.
    pub fn check_authority(&self, authority: &Certificate) -> Result<(), Error> {
        let [signer] = &self.signed.signers[..] else {
            return Err(Rule::Signer.broken("a time stamp has exactly one signer"));
        };
        if !signer.attributes().is_some_and(|attributes| attributes.name_certificate()) {
            return Err(Rule::Signer.broken("the time stamp does not name its signing certificate"));
        }
        if authority.validity().contains(&self.time) {
            return Ok(());
        }
        let rule = if self.time < *authority.validity().start() {
            Rule::NotYetValid
        } else {
            Rule::Expired
        };
        let (subject, time) = (authority.subject(), time::show(self.time));
        Err(rule.broken(format_args!("\"{subject}\" was not valid at the time stamped, {time}")))
    }
}
