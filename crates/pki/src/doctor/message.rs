//! What a signer may have hashed in place of the message, and how.

use super::finding::{Finding, Guess};
use super::{curves, gateway};
use crate::asn1::magnitude;
use crate::{AnyPublicKey, text};
use alloc::{borrow::Cow, format, string::String, vec, vec::Vec};
use base64ct::{Base64, Encoding};
use jadeseal::curve::CurveId;
use jadeseal::sm2::SignerId;
use jadeseal::sm3::{self, Sm3};
use sha2::{Digest, Sha256};

/// A longer message is not respelled, since each spelling is hashed in many ways.
const RESPELLED: usize = 256 << 10;

/// The message as given, and then each other spelling of it.
pub(super) fn spellings<'a>(message: &'a [u8], key: &AnyPublicKey) -> Vec<Guess<Cow<'a, [u8]>>> {
    let mut all = vec![(Cow::Borrowed(message), Vec::new())];
    let mut add = |bytes: &[u8], cause: &str, fix: &str| {
        if all.iter().all(|(known, _)| **known != *bytes) {
            all.push((bytes.to_vec().into(), vec![Finding::anywhere(cause, fix)]));
        }
    };
    let mut hasher = crate::MessageHasher::without_z(key);
    hasher.update(message);
    let (digest, name) =
        (hasher.finalize(), if key.curve() == CurveId::Sm2 { "SM3" } else { "SHA-256" });
    let (lower, upper) = (text::hex(&digest), text::hex(&digest).to_uppercase());
    for (bytes, form) in [
        (&digest[..], "32 bytes"),
        (lower.as_bytes(), "lower-case hex text"),
        (upper.as_bytes(), "upper-case hex text"),
    ] {
        let cause = format!(
            "the message was hashed once too often: its {name} digest, as {form}, was signed"
        );
        add(bytes, &cause, &format!("pass the {name} digest, as {form}, as the message"));
    }
    if message.len() > RESPELLED {
        return all;
    }

    let (hex, base64) = (text::hex(message), Base64::encode_string(message));
    for (spelled, form) in
        [(&hex, "lower-case hex"), (&hex.to_uppercase(), "upper-case hex"), (&base64, "base64")]
    {
        let fix = format!("pass the message's {form} text as the message");
        add(spelled.as_bytes(), &format!("the message was signed as {form} text"), &fix);
    }
    for (bytes, form) in [(text::read_hex(message), "hex"), (text::read_base64(message), "base64")]
    {
        let cause = format!("the message is {form} text, and the bytes that it spells were signed");
        bytes
            .iter()
            .for_each(|bytes| add(bytes, &cause, &format!("decode the {form} and pass the bytes")));
    }

    let lines: Vec<_> = message
        .split(|&byte| byte == b'\n')
        .map(|line| line.strip_suffix(b"\r").unwrap_or(line))
        .collect();
    let cut = message
        .strip_suffix(b"\n")
        .map_or(message, |rest| rest.strip_suffix(b"\r").unwrap_or(rest));
    add(
        cut,
        "the message was signed without its final line end",
        "remove it; `echo` and editors add one, `printf %s` does not",
    );
    for (end, name) in [(&b"\n"[..], "LF"), (b"\r\n", "CRLF")] {
        let (joined, convert) = (lines.join(end), format!("convert the line ends to {name}"));
        add(&joined, &format!("the message was signed with {name} line ends"), &convert);
        let cause = format!("the message was signed with a final {name} line end");
        add(&[message, end].concat(), &cause, &format!("append {name} to the message"));
        let cause = format!("the message was signed with {name} line ends and no final one");
        add(
            joined.strip_suffix(end).unwrap_or(&joined),
            &cause,
            &format!("{convert} and remove the last"),
        );
    }

    let unmarked = text::to_string(message).unwrap_or_default();
    if encoding_rs::Encoding::for_bom(message).is_some() {
        add(
            unmarked.as_bytes(),
            "the message was signed as UTF-8 with no byte-order mark",
            "save it as plain UTF-8",
        );
    }
    if let (gbk, _, false) = encoding_rs::GBK.encode(&unmarked) {
        add(
            &gbk,
            "the message was signed in GBK, as Java's getBytes() can give",
            "pass its bytes in GBK",
        );
    }
    all
}

/// Goes through the less likely messages, which are many: a gateway's rewriting in each other
/// spelling, and then every order of a small object.
pub(super) fn find_distant<T>(
    message: &[u8],
    key: &AnyPublicKey,
    fits: impl Fn(&[u8]) -> Option<T>,
) -> Option<Guess<T>> {
    let respelled = gateway::rewritings(message).into_iter().find_map(|(rewritten, assumed)| {
        let mut all = spellings(&rewritten, key).into_iter();
        all.find_map(|(bytes, more)| Some((fits(&bytes)?, [&assumed[..], &more].concat())))
    });
    let reordered = || {
        gateway::reorderings(message)
            .into_iter()
            .find_map(|(bytes, assumed)| Some((fits(&bytes)?, assumed)))
    };
    respelled.or_else(reordered)
}

/// The schemes that are right but for the ID.
pub(super) fn usual_schemes(key: &AnyPublicKey, given: SignerId<'_>) -> Vec<Guess<Scheme>> {
    let AnyPublicKey::Sm2(key) = key else { return vec![(Scheme::Sha256(Vec::new()), Vec::new())] };
    let others = [SignerId::DEFAULT, SignerId::EMPTY].into_iter().filter(|&id| id != given);
    let others = others.map(|id| (id, vec![id_finding(id.as_bytes())]));
    [(given, Vec::new())]
        .into_iter()
        .chain(others)
        .map(|(id, assumed)| (Scheme::Sm3(id.z(key).into()), assumed))
        .collect()
}

/// A way from a message to the number e.
pub(super) enum Scheme {
    /// SM3 of this prefix, which is Z or nothing, and the message.
    Sm3(Vec<u8>),
    /// The caller worked out e with this Z, and the library took e for a message.
    Repeated([u8; 32]),
    Sha256(Vec<u8>),
    Unhashed(CurveId),
}

impl Scheme {
    pub(super) fn digest(&self, message: &[u8]) -> Option<[u8; 32]> {
        let sm3 = |prefix: &[u8], message: &[u8]| -> [u8; 32] {
            Sm3::new_with_prefix(prefix).chain_update(message).finalize().into()
        };
        Some(match self {
            Self::Sm3(prefix) => sm3(prefix, message),
            Self::Repeated(z) => sm3(z, &sm3(z, message)),
            Self::Sha256(z) => Sha256::new_with_prefix(z).chain_update(message).finalize().into(),
            Self::Unhashed(_) if message.len() > RESPELLED => return None,
            Self::Unhashed(CurveId::Sm2) => curves::reduce(message, CurveId::Sm2),
            // ECDSA keeps the leftmost 256 bits.
            Self::Unhashed(curve) => curves::reduce(&message[..message.len().min(32)], *curve),
        })
    }
}

pub(super) fn id_finding(id: &[u8]) -> Finding {
    let shown = text::escaped(&String::from_utf8_lossy(id));
    // The fixes get pasted into code and into shells.
    let literal = |quote: char| shown.replace('\\', r"\\").replace(quote, &format!("\\{quote}"));
    let (java, script, shell) = (literal('"'), literal('\''), shown.replace('\'', r"'\''"));
    let bouncy_castle =
        format!("signature.setParameter(new SM2ParameterSpec(\"{java}\".getBytes(UTF_8)))");
    let (sm_crypto, openssl) = (
        format!("pass {{hash: true, userId: '{script}'}}"),
        format!("add -pkeyopt 'distid:{shell}'"),
    );
    match id {
        b"" => Finding::new(
            "the signer used the empty ID, as OpenSSL 3.0 does by default",
            ["add --id ''", &sm_crypto, &bouncy_castle, "give no distid"],
        ),
        b"1234567812345678" => Finding::new(
            "the signer used the default ID 1234567812345678",
            [
                "leave out --id",
                "leave out userId, and pass {hash: true}",
                "use SM3withSM2 with no SM2ParameterSpec",
                &openssl,
            ],
        ),
        _ => Finding::new(
            &format!("the signer used the ID {shown}"),
            [&format!("add --id '{shell}'"), &sm_crypto, &bouncy_castle, &openssl],
        ),
    }
}

/// A mismatch that is worked around by computing e outside the library.
fn by_digest(cause: &str) -> Finding {
    Finding::new(
        cause,
        [
            "have the signer fix it; until then, compute e that way and give it with --digest",
            "compute e that way, and pass its bytes with {hash: false}",
            "SM2Signer always adds the standard Z, so the signer must change",
            "compute e that way, and give it to `pkeyutl -verify` without -rawin",
        ],
    )
}

/// How Java's BigInteger.toByteArray writes a number.
pub(super) fn with_sign_byte(number: &[u8]) -> Vec<u8> {
    let number = magnitude(number);
    [&[0][..usize::from(number.first().is_some_and(|&byte| byte >= 0x80))], number].concat()
}

/// The scheme that was asked for, and then the others.
pub(super) fn schemes(key: &AnyPublicKey, given: SignerId<'_>) -> Vec<Guess<Scheme>> {
    let unhashed = Finding::new(
        "the message was not hashed: its bytes were signed as the number e, as sm-crypto-v2 and sm-crypto before 0.4 do by default",
        [
            "add --digest if it is 32 bytes; otherwise have the signer turn hashing on, since such signatures can be forged",
            "pass {hash: false}, or better, sign with {hash: true}",
            "SM2Signer always hashes, so the signer must change; for ECDSA use NONEwithECDSA",
            "use `pkeyutl -verify` without -rawin, if it is 32 bytes",
        ],
    );
    let unhashed = (Scheme::Unhashed(key.curve()), vec![unhashed]);
    let AnyPublicKey::Sm2(key) = key else {
        let fixes = [
            "give the message's SM3 digest with --digest",
            "it has no ECDSA",
            "use NONEwithECDSA on the SM3 digest",
            "give the SM3 digest to `pkeyutl -verify`",
        ];
        let sm3 = Finding::new("the ECDSA signer hashed with SM3 and not SHA-256", fixes);
        return vec![
            (Scheme::Sha256(Vec::new()), Vec::new()),
            (Scheme::Sm3(Vec::new()), vec![sm3]),
            unhashed,
        ];
    };

    let (as_hex, unhexed) =
        (text::hex(given.as_bytes()), text::read_hex(given.as_bytes()).unwrap_or_default());
    let ids: [&[u8]; 6] = [
        given.as_bytes(),
        b"1234567812345678",
        b"",
        as_hex.as_bytes(),
        b"ALICE123@YAHOO.COM",
        &unhexed,
    ];
    let (curve, x, y) = (CurveId::Sm2.parameters(), key.x(), key.y());
    let numbers = [curve.a, curve.b, curve.gx, curve.gy, x, y];
    let mut all = Vec::new();
    for (index, id) in ids.into_iter().enumerate() {
        let (Ok(id), false) = (SignerId::new(id), ids[..index].contains(&id)) else { continue };
        let base = match index {
            0 => Vec::new(),
            5 => vec![by_digest(
                "the signer took the ID for hex, and put the bytes that it spells into Z",
            )],
            _ => vec![id_finding(id.as_bytes())],
        };
        let mut add = |scheme, finding: Option<Finding>| {
            all.push((scheme, base.iter().cloned().chain(finding).collect()))
        };
        // `write` spells the numbers from `first` on.
        let z_input = |first: usize, write: fn(&[u8]) -> Vec<u8>| {
            let bits = (8 * id.as_bytes().len() as u16).to_be_bytes();
            let respelled: Vec<u8> =
                numbers[first..].iter().flat_map(|number| write(number)).collect();
            [&bits, id.as_bytes(), numbers[..first].as_flattened(), &respelled].concat()
        };
        add(Scheme::Sm3(id.z(key).into()), None);
        if index > 2 {
            continue;
        }
        for (input, cause) in [
            (
                z_input(4, |number| magnitude(number).to_vec()),
                "the signer dropped the key's leading zeros inside Z",
            ),
            (
                z_input(4, with_sign_byte),
                "the signer put Java's sign bytes before the key's coordinates inside Z",
            ),
            (
                z_input(0, with_sign_byte),
                "the signer put Java's sign bytes before all the numbers inside Z",
            ),
        ] {
            add(Scheme::Sm3(sm3::hash(&input).into()), Some(by_digest(cause)));
        }
        let twice =
            "the message was hashed once too often: e = SM3(Z, message) was signed as a message";
        add(
            Scheme::Repeated(id.z(key)),
            Some(Finding::anywhere(
                twice,
                "pass the 32 bytes of e as the message, or have the signer pass the message itself",
            )),
        );
        let mut sha256 = by_digest("the signer used SHA-256 for both Z and e");
        sha256.bouncy_castle = "use SHA256withSM2".into();
        add(Scheme::Sha256(Sha256::digest(z_input(6, with_sign_byte)).to_vec()), Some(sha256));
    }
    all.push((
        Scheme::Sm3(Vec::new()),
        vec![by_digest("the signer used no Z: e is the SM3 digest of the message alone")],
    ));
    all.push(unhashed);
    all
}
