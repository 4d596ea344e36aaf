//! Why SM4 does not decrypt. Without a tag, a guess is judged by its padding and by giving text.

use super::finding::{Diagnosis, Finding, Guess};
use crate::limits::SizeLimit;
use crate::{Error, text};
use alloc::{format, vec, vec::Vec};
use jadeseal::sm4::{Direction, Mode, Padding, Sm4, Stream, XtsStandard, pkcs7};
use zeroize::Zeroizing;

type Bytes = Zeroizing<Vec<u8>>;

/// The evidence, in bits, that a guess needs. A few hundred guesses are made at most.
const CONVINCING: usize = 20;
const TAG: usize = usize::MAX;

/// A mode of SM4.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sm4Mode {
    /// A mode without a tag.
    Plain(Mode),
    /// GCM, with a tag of 16 bytes after the ciphertext.
    Gcm,
    /// CCM, likewise.
    Ccm,
}

/// What a decryption was given.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Sm4Attempt<'a> {
    /// The mode.
    pub mode: Sm4Mode,
    /// The key's file.
    pub key_file: &'a [u8],
    /// The key that was read from it, if one was.
    pub key: Option<&'a [u8]>,
    /// The IV as typed, meant to be hex.
    pub iv: &'a [u8],
    /// The associated data as typed, meant to be hex.
    pub aad: &'a [u8],
    /// The ciphertext's file.
    pub file: &'a [u8],
    /// The ciphertext that was read from it, if one was.
    pub ciphertext: Option<&'a [u8]>,
}

impl<'a> Sm4Attempt<'a> {
    /// An attempt that took both files for raw bytes, with no IV or associated data.
    pub fn new(mode: Sm4Mode, key_file: &'a [u8], file: &'a [u8]) -> Self {
        Self {
            mode,
            key_file,
            key: Some(key_file),
            iv: &[],
            aad: &[],
            file,
            ciphertext: Some(file),
        }
    }
}

/// The ways to take a key, IV or associated data that was typed as `typed` and read as `given`.
fn spellings(
    what: &str,
    typed: &[u8],
    given: Option<&[u8]>,
    length: Option<usize>,
) -> Vec<Guess<Bytes>> {
    let mut all: Vec<_> =
        given.iter().map(|bytes| (Zeroizing::new(bytes.to_vec()), Vec::new())).collect();
    let mut add = |bytes: &[u8], cause: &str, wanted: &str| {
        if length.is_none_or(|length| length == bytes.len())
            && all.iter().all(|known| **known.0 != *bytes)
        {
            let hex = format!("give the hex of {wanted}");
            let fixes = [&hex[..], &hex, &format!("pass {wanted}"), &hex];
            all.push((
                Zeroizing::new(bytes.to_vec()),
                vec![Finding::new(&format!("the {what} {cause}"), fixes)],
            ));
        }
    };
    let decoded = text::to_string(typed).unwrap_or_default();
    let line = decoded.trim_end_matches(['\r', '\n']).as_bytes();
    add(line, "was used as text, and not as hex", "the text's own bytes");
    if let Some(start) = length.and_then(|length| line.get(..length)) {
        add(
            start,
            "was used as text, and not as hex, and cut to length",
            &format!("the text's first {} bytes", start.len()),
        );
    }
    if let Ok(bytes) = text::read_hex(line) {
        add(&bytes, "was used as hex, and not as text", "the bytes that the hex spells");
        if let Ok(inner) = text::read_hex(&bytes) {
            add(&inner, "was put into hex twice", "the bytes that remain after decoding it twice");
        }
        if let Some(length) = length.filter(|&length| bytes.len() < length) {
            let padded = Zeroizing::new([&bytes[..], &[0; 32][..length - bytes.len()]].concat());
            add(
                &padded,
                "was used as hex, and not as text, and filled up with zeros",
                "the bytes that the hex spells, and then zeros",
            );
        }
    }
    if let Ok(bytes) = text::read_base64(line) {
        add(&bytes, "is base64", "the bytes that the base64 spells");
    }
    if let Some(length) = length {
        add(
            &[0; 32][..length],
            "was all zeros, as when it is left out or is not the hex that a library expects",
            &format!("{length} zero bytes"),
        );
    }
    all
}

fn typed_hex(typed: &[u8]) -> Option<Bytes> {
    if typed.is_empty() { Some(Bytes::default()) } else { text::read_hex(typed).ok() }
}

/// The mode as given, and each that it is confused with. Padding is judged apart.
fn modes(given: Sm4Mode) -> Vec<Guess<Sm4Mode>> {
    let others: &[_] = match given {
        Sm4Mode::Gcm | Sm4Mode::Ccm => &[(Sm4Mode::Gcm, "gcm"), (Sm4Mode::Ccm, "ccm")],
        Sm4Mode::Plain(Mode::Xts(_)) => &[
            (Sm4Mode::Plain(Mode::Xts(XtsStandard::Ieee)), "xts"),
            (Sm4Mode::Plain(Mode::Xts(XtsStandard::Gb)), "xts-gb"),
        ],
        Sm4Mode::Plain(_) => &[
            (Sm4Mode::Plain(Mode::Ecb(Padding::None)), "ecb"),
            (Sm4Mode::Plain(Mode::Cbc(Padding::None)), "cbc"),
            (Sm4Mode::Plain(Mode::Ctr), "ctr"),
            (Sm4Mode::Plain(Mode::Cfb), "cfb"),
            (Sm4Mode::Plain(Mode::Ofb), "ofb"),
        ],
    };
    let unpadded = match given {
        Sm4Mode::Plain(Mode::Ecb(_)) => Sm4Mode::Plain(Mode::Ecb(Padding::None)),
        Sm4Mode::Plain(Mode::Cbc(_)) => Sm4Mode::Plain(Mode::Cbc(Padding::None)),
        other => other,
    };
    let mut all = vec![(unpadded, Vec::new())];
    for &(mode, name) in others.iter().filter(|(mode, _)| *mode != unpadded) {
        let upper = name.to_uppercase();
        let sm_crypto = match name {
            "ecb" => "leave out mode; any mode but exactly 'cbc' silently gives ECB",
            "cbc" => "pass {mode: 'cbc', iv}",
            _ => "it has only ECB and CBC, and sm-crypto-v2 GCM",
        };
        let (java, openssl) = match name {
            "xts" | "xts-gb" => ("it has no SM4-XTS".into(), "`openssl enc` has no XTS".into()),
            "gcm" | "ccm" => {
                (format!("use SM4/{upper}/NoPadding"), format!("`openssl enc` has no {upper}"))
            }
            _ => (
                format!("use SM4/{upper}/...; the bare name SM4 is ECB"),
                format!("use `enc -d -sm4-{name}`"),
            ),
        };
        let fixes = [&format!("use --mode {name}"), sm_crypto, &java, &openssl];
        all.push((mode, vec![Finding::new(&format!("the mode is {upper}"), fixes)]));
    }
    all
}

/// Decrypts with any padding left on. `None` if a length is wrong or a tag fails.
fn open(mode: Sm4Mode, key: &[u8], iv: &[u8], aad: &[u8], data: &[u8]) -> Option<Bytes> {
    if let Sm4Mode::Plain(mode) = mode {
        let mut stream = Stream::new(mode, Direction::Decrypt, key, iv).ok()?;
        let mut plain = Zeroizing::new(Vec::with_capacity(data.len() + 32));
        stream.update(data, &mut plain);
        return stream.finish(&mut plain).ok().and(Some(plain));
    }
    let (cipher, (body, tag)) = (Sm4::from_bytes(key).ok()?, data.split_last_chunk::<16>()?);
    let mut plain = Zeroizing::new(body.to_vec());
    let opened = match mode {
        Sm4Mode::Gcm => cipher.gcm().decrypt(iv, aad, &mut plain, tag),
        _ => cipher.ccm().decrypt(iv, aad, &mut plain, tag),
    };
    opened.ok().and(Some(plain))
}

/// Random bytes pass for text about two times in five, which is 4/3 of a bit each.
fn text_evidence(bytes: &[u8]) -> usize {
    let is_text = |text: &str| text.chars().all(|c| !c.is_control() || c.is_ascii_whitespace());
    if str::from_utf8(bytes).is_ok_and(is_text) { bytes.len() * 4 / 3 } else { 0 }
}

/// The length of the padding that the plaintext seems to have, and any mismatch in it.
fn padding(plain: &[u8], expects_pkcs7: bool) -> (usize, Option<Finding>) {
    if let Ok(body) = pkcs7::unpad(plain) {
        let fixes =
            ["leave out --no-pad", "leave out padding", "use PKCS7Padding", "leave out -nopad"];
        return (
            plain.len() - body.len(),
            (!expects_pkcs7).then(|| Finding::new("the padding is PKCS#7", fixes)),
        );
    }
    let zeros = |bytes: &[u8]| bytes.iter().rev().take(16).take_while(|&&byte| byte == 0).count();
    let (length, name, java) = match (plain.split_last(), zeros(plain)) {
        (Some((&last @ 2..=16, rest)), _) if zeros(rest) >= usize::from(last - 1) => {
            (last.into(), "ANSI X9.23", "X923Padding")
        }
        (_, count) if plain[..plain.len() - count].ends_with(&[0x80]) && count > 0 => {
            (count + 1, "ISO 7816-4", "ISO7816-4Padding")
        }
        (_, 0) => (0, "absent", "NoPadding"),
        (_, count) => (count, "zeros", "ZeroBytePadding"),
    };
    let trim = if length == 0 { "" } else { ", and remove it yourself" };
    let fixes = [
        format!("add --no-pad{trim}"),
        format!("pass {{padding: 'none'}}{trim}"),
        format!("use {java}"),
        format!("add -nopad{trim}"),
    ];
    let cause = format!("the padding is {name}, not PKCS#7");
    (length, expects_pkcs7.then(|| Finding::new(&cause, fixes.each_ref().map(|fix| &fix[..]))))
}

/// The evidence for a plaintext in bits, and the mismatches that it shows.
fn judge(mode: Sm4Mode, given: Sm4Mode, plain: &[u8]) -> Guess<usize> {
    let Sm4Mode::Plain(mode) = mode else { return (TAG, Vec::new()) };
    let unpadded =
        matches!(given, Sm4Mode::Plain(Mode::Ecb(Padding::None) | Mode::Cbc(Padding::None)));
    let (length, finding) = match mode {
        Mode::Ecb(_) | Mode::Cbc(_) => padding(plain, !unpadded),
        _ => (0, None),
    };
    let (body, mut findings) = (&plain[..plain.len() - length], Vec::from_iter(finding));
    let mut evidence = text_evidence(body);
    if evidence == 0 && matches!(mode, Mode::Cbc(_) | Mode::Cfb) && body.len() > 16 {
        // The second block may start inside a character.
        let rest = body[16..].iter().take(3).take_while(|&&byte| byte & 0xc0 == 0x80).count();
        evidence = text_evidence(&body[16 + rest..]);
        if evidence >= CONVINCING {
            // In these modes the two faults give the same plaintext.
            findings.push(Finding::anywhere(
                "only the first block is not text: the IV seems wrong, or stands in front of the ciphertext",
                "take the first 16 bytes off and give them as the IV; if the text then lacks its start, ask the sender for the IV",
            ));
        } else {
            evidence = 0;
        }
    }
    (evidence + 8 * length, findings)
}

impl Sm4Attempt<'_> {
    fn ciphertexts(&self) -> Vec<Guess<Vec<u8>>> {
        let mut all: Vec<_> =
            self.ciphertext.iter().map(|bytes| (bytes.to_vec(), Vec::new())).collect();
        let decoded = match text::read_hex(self.file) {
            Ok(bytes) => (bytes.to_vec(), "hex"),
            Err(_) => text::read_base64(self.file)
                .map_or((self.file.to_vec(), "binary"), |bytes| (bytes.to_vec(), "base64")),
        };
        let (bytes, form) = decoded;
        if self.ciphertext != Some(&bytes) {
            let fixes = [
                &format!("use --encoding {form}"),
                "pass it as hex text",
                "pass it as bytes",
                "pass it as bytes, or as base64 with -a",
            ];
            all.push((bytes, vec![Finding::new(&format!("the ciphertext is {form}"), fixes)]));
        }
        all
    }

    /// Each IV to try, with the part of `data` that it decrypts.
    fn ivs<'d>(&self, mode: Sm4Mode, data: &'d [u8]) -> Vec<Guess<(Bytes, &'d [u8])>> {
        let length = match mode {
            Sm4Mode::Plain(Mode::Ecb(_)) => {
                let needless = Finding::anywhere("ECB takes no IV", "leave the IV out");
                return vec![(
                    (Bytes::default(), data),
                    Vec::from_iter((!self.iv.is_empty()).then_some(needless)),
                )];
            }
            Sm4Mode::Plain(_) => Some(16),
            _ => None,
        };
        let typed =
            spellings("IV", self.iv, typed_hex(self.iv).as_deref().map(|iv| &iv[..]), length);
        let mut all: Vec<_> =
            typed.into_iter().map(|(iv, findings)| ((iv, data), findings)).collect();
        // One block of CBC with a zero IV is ECB, which is the likelier cause.
        if matches!(mode, Sm4Mode::Plain(Mode::Cbc(_))) && data.len() == 16 {
            all.retain(|((iv, _), assumed)| assumed.is_empty() || iv[..] != [0; 16]);
        }
        if let Some((iv, rest)) = data.split_at_checked(length.unwrap_or(12)) {
            let fix = format!("take the first {} bytes off, and give them as the IV", iv.len());
            let finding = Finding::anywhere("the IV stands in front of the ciphertext", &fix);
            all.push(((Zeroizing::new(iv.to_vec()), rest), vec![finding]));
        }
        all
    }

    fn best_guess(&self) -> Option<Guess<usize>> {
        let key_length = if matches!(self.mode, Sm4Mode::Plain(Mode::Xts(_))) { 32 } else { 16 };
        let keys = spellings("key", self.key_file, self.key, Some(key_length));
        let aads = spellings(
            "associated data",
            self.aad,
            typed_hex(self.aad).as_deref().map(|aad| &aad[..]),
            None,
        );
        let mut guesses = Vec::new();
        for (data, reread) in &self.ciphertexts() {
            for (mode, remoded) in &modes(self.mode) {
                for ((iv, data), other_iv) in &self.ivs(*mode, data) {
                    for (key, aad) in
                        keys.iter().flat_map(|key| aads.iter().map(move |aad| (key, aad)))
                    {
                        let Some(plain) = open(*mode, &key.0, iv, &aad.0, data) else { continue };
                        let (evidence, shown) = judge(*mode, self.mode, &plain);
                        guesses.push((
                            evidence,
                            [&reread[..], remoded, &key.1, other_iv, &aad.1, &shown].concat(),
                        ));
                    }
                }
            }
        }
        // Each assumption must earn its place, and of equals the first is kept.
        guesses
            .into_iter()
            .rev()
            .max_by_key(|(evidence, findings)| evidence.saturating_sub(4 * findings.len()))
    }

    /// Exactly what decryption does.
    fn succeeds(&self) -> Option<Bytes> {
        open(self.mode, self.key?, &typed_hex(self.iv)?, &typed_hex(self.aad)?, self.ciphertext?)
    }
}

/// Diagnoses an SM4 decryption. No plaintext or key is given out.
pub fn sm4(attempt: &Sm4Attempt<'_>) -> Result<Diagnosis, Error> {
    SizeLimit::File.check(attempt.file.len() as u64)?;
    let best = attempt.best_guess().filter(|(evidence, _)| *evidence >= CONVINCING);
    Ok(match (attempt.succeeds(), best) {
        (_, Some((TAG, findings))) if !findings.is_empty() => {
            Diagnosis::fails("it does not decrypt as given; the tag confirms this", findings)
        }
        (_, Some((_, findings))) if !findings.is_empty() => Diagnosis::fails(
            "it does not decrypt properly as given; this fits the padding and text, but the mode has no tag to confirm it",
            findings,
        ),
        (Some(_), Some((TAG, _))) => {
            Diagnosis::holds("it decrypts as given, and the tag holds", Vec::new())
        }
        (Some(_), Some(_)) => {
            Diagnosis::holds("it decrypts as given, to text or with sound padding", Vec::new())
        }
        (Some(_), None) => Diagnosis::holds(
            "it decrypts as given, but nothing confirms that the result is right",
            Vec::new(),
        ),
        (None, _) => Diagnosis::fails(
            "it does not decrypt, and no known mismatch fits: the key is another, or the data was altered or cut short",
            Vec::new(),
        ),
    })
}
