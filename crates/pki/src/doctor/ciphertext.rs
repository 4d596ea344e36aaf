//! Why an SM2 ciphertext does not decrypt.

use super::finding::{Diagnosis, Finding, Guess};
use super::{curves, gateway, message::with_sign_byte};
use crate::asn1::magnitude;
use crate::{AnyPrivateKey, Error, read_ciphertext, repair, text};
use alloc::{format, vec, vec::Vec};
use jadeseal::sm2::{self, Ciphertext, Layout};
use jadeseal::{PrivateKey, PublicKey, curve::Sm2, sm3::Sm3};
use sha2::Digest;
use zeroize::Zeroizing;

fn layout_finding(layout: Layout) -> Finding {
    use Layout::*;
    let is_old = matches!(layout, C1C2C3 | BareC1C2C3 | CompressedC1C2C3);
    let (order, mode) = if is_old { ("C1C2C3", 0) } else { ("C1C3C2", 1) };
    let lower = order.to_lowercase();
    let convert = format!("run `jadeseal convert ciphertext --from {lower} --to");
    let (form, sm_crypto, bouncy_castle) = match layout {
        Der => {
            return Finding::new(
                "the layout is DER",
                [
                    "use --layout der, or no --layout",
                    "run `jadeseal convert ciphertext --to c1c3c2 --bare --encoding hex` first; sm-crypto-v2 takes {asn1: true}",
                    "run `jadeseal convert ciphertext --to c1c2c3` first",
                    "none: it reads DER",
                ],
            );
        }
        C1C3C2 | C1C2C3 => ("with the 04 prefix", "remove the leading 04, and ".into(), ""),
        BareC1C3C2 | BareC1C2C3 => {
            ("without the 04 prefix", "".into(), "put the byte 04 in front, and ")
        }
        _ => (
            "with C1 compressed",
            format!("{convert} {lower} --bare`, and "),
            "uncompress C1, and ",
        ),
    };
    Finding::new(
        &format!("the layout is {order}, {form}"),
        [
            &format!("use --layout {lower}, or no --layout"),
            &format!("{sm_crypto}pass cipherMode {mode}"),
            &format!("{bouncy_castle}use new SM2Engine(SM2Engine.Mode.{order})"),
            &format!("{convert} der` first"),
        ],
    )
}

/// The bytes as given, and each repair of them.
fn readings(bytes: &[u8]) -> Vec<Guess<Vec<u8>>> {
    let mut all = vec![(bytes.to_vec(), Vec::new())];
    let mut add = |bytes: Vec<u8>, cause: &str, fix: &str| {
        all.push((bytes, vec![Finding::anywhere(cause, fix)]))
    };
    if let Some((joined, _)) = repair::loose_der_ciphertext(bytes) {
        let cause = "the DER is malformed: it has a wrong sign byte, extra bytes, or C2 before C3";
        add(joined, cause, "run `jadeseal convert ciphertext --repair --key KEY --to der` first");
    }
    if text::is_text(bytes)
        && let Ok(inner) = read_ciphertext(bytes)
    {
        add(inner.into(), "the ciphertext was encoded as text twice", "decode it once first");
    }
    if let [4, 4, ..] = bytes {
        add(bytes[1..].into(), "the 04 prefix was added twice", "remove the first byte");
    }
    if let Some(cut) = bytes.strip_suffix(b"\n") {
        let cut = cut.strip_suffix(b"\r").unwrap_or(cut);
        add(cut.into(), "a line end follows the binary ciphertext", "remove it");
    }
    let starts = [Some(bytes), bytes.strip_prefix(&[4])].into_iter().flatten();
    for (body, length) in starts.flat_map(|body| [60, 61, 62, 63, 65, 66, 128].map(|n| (body, n))) {
        let Some((c1, rest)) = body.split_at_checked(length) else { continue };
        let mut pairs = repair::pairs(text::hex(c1).as_bytes()).into_iter();
        let Some(point) = pairs.find(|point| PublicKey::<Sm2>::from_bytes(point).is_ok()) else {
            continue;
        };
        let fix = format!("replace C1 by 04{}", text::hex(&point));
        match (length, rest.split_at_checked(36)) {
            (128, Some((c3, c2))) => {
                let cause =
                    "it is a token's ECCCipher structure, with 64-byte coordinates and a length";
                add(
                    [&[4], &point[..], &c3[..32], c2].concat(),
                    cause,
                    &format!("{fix}, and drop the 4 bytes after C3"),
                );
            }
            (..64, _) => {
                add([&[4], &point[..], rest].concat(), "leading zeros were dropped from C1", &fix)
            }
            _ => add(
                [&[4], &point[..], rest].concat(),
                "C1's coordinates carry Java's sign bytes",
                &fix,
            ),
        }
    }
    if let Some(point) = bytes.first_chunk::<63>()
        && PublicKey::<Sm2>::from_bytes(&[&[4], &point[..]].concat()).is_ok()
    {
        let cause = "x starts with 04, and that byte was removed as if it were the prefix";
        add(
            [&[4, 4], bytes].concat(),
            cause,
            "put the byte 04 back, and tell a prefix by length alone",
        );
    }
    all
}

/// Tries the shared point's coordinates at the wrong width in the KDF, in C3 or in both.
fn wrong_width(key: &PrivateKey<Sm2>, standard: &[u8]) -> Option<Finding> {
    type Spell = fn(&[u8]) -> Vec<u8>;
    let (c1, rest) = standard.split_at(65);
    let (c3, c2) = rest.split_at(32);
    let x = key.diffie_hellman(&PublicKey::<Sm2>::from_bytes(c1).ok()?);
    let faults: [(&str, Spell); 2] = [
        ("dropped leading zeros from", |number| magnitude(number).to_vec()),
        ("put Java's sign bytes before", with_sign_byte),
    ];
    // ECDH gives only x, so both points with that x are tried.
    for parity in [2, 3] {
        let y = Zeroizing::new(
            PublicKey::<Sm2>::from_bytes(&Zeroizing::new([&[parity], &x[..]].concat())).ok()?.y(),
        );
        let right = Zeroizing::new([x.to_vec(), y.to_vec()]);
        for (fault, spell) in faults {
            let wrong = Zeroizing::new([spell(&x[..]), spell(&y[..])]);
            let places = [
                (&wrong, &wrong, "the KDF and C3"),
                (&wrong, &right, "the KDF"),
                (&right, &wrong, "C3"),
            ];
            for (in_kdf, in_c3, place) in places.into_iter().filter(|_| wrong != right) {
                let seeded = Sm3::new_with_prefix(&in_kdf[0]).chain_update(&in_kdf[1]);
                let mut check = Sm3::new_with_prefix(&in_c3[0]);
                for (counter, chunk) in (1_u32..).zip(c2.chunks(32)) {
                    let mut block = Zeroizing::new(
                        seeded.clone().chain_update(counter.to_be_bytes()).finalize().0,
                    );
                    block.iter_mut().zip(chunk).for_each(|(mask, byte)| *mask ^= byte);
                    check.update(&block[..chunk.len()]);
                }
                if check.chain_update(&in_c3[1]).finalize()[..] == *c3 {
                    let cause =
                        format!("the sender {fault} the shared point's coordinates inside {place}");
                    let fix = "no setting reads it: the sender must write each coordinate as 32 bytes, and encrypt again";
                    return Some(Finding::anywhere(&cause, fix));
                }
            }
        }
    }
    None
}

/// Diagnoses the decryption of a saved ciphertext in one of `layouts`. No plaintext is given out.
pub fn decrypt(key: &AnyPrivateKey, saved: &[u8], layouts: &[Layout]) -> Result<Diagnosis, Error> {
    gateway::through(saved, "the ciphertext", |saved| diagnose(key, saved, layouts))
}

fn diagnose(key: &AnyPrivateKey, saved: &[u8], layouts: &[Layout]) -> Result<Diagnosis, Error> {
    const FAILS: &str = "the ciphertext does not decrypt as given";
    let AnyPrivateKey::Sm2(key) = key else {
        let finding = curves::foreign("the key", &key.public_key().to_uncompressed());
        return Ok(Diagnosis::fails(FAILS, finding.into_iter().collect()));
    };
    let (bytes, base) = match read_ciphertext(saved) {
        Err(Error::OddHex) => {
            let digits = [b"0", &repair::digits(saved)?[..]].concat();
            let finding = Finding::anywhere(
                "a leading zero was dropped from the hex",
                "put the digit 0 in front",
            );
            (text::bytes_of_digits(&digits)?.to_vec().into(), vec![finding])
        }
        bytes => (bytes?, Vec::new()),
    };
    let opens =
        |bytes: &[u8], layout| sm2::decrypt_as(key, bytes, &[layout]).map(Zeroizing::new).is_ok();
    if base.is_empty()
        && let Some(&layout) = layouts.iter().find(|&&layout| opens(&bytes, layout))
    {
        return Ok(Diagnosis::holds(
            "the ciphertext decrypts as given",
            vec![layout_finding(layout)],
        ));
    }

    let mut has_point = false;
    for (reading, assumed) in readings(&bytes) {
        for &layout in Layout::ALL {
            let Ok(parts) = Ciphertext::parse(&reading, layout) else { continue };
            has_point = true;
            let mut findings = [&base[..], &assumed].concat();
            if !layouts.contains(&layout) && assumed.is_empty() {
                findings.push(layout_finding(layout));
            }
            if !opens(&reading, layout) {
                let Some(finding) = wrong_width(key, &parts.to_bytes(Layout::C1C3C2)?) else {
                    continue;
                };
                findings.push(finding);
            }
            return Ok(Diagnosis::fails(FAILS, findings));
        }
    }
    let foreign =
        curves::foreign("C1", &repair::der_point(&bytes).map_or(bytes, |c1| c1.to_vec().into()));
    let summary = match (has_point, &foreign) {
        (_, Some(_)) => FAILS,
        (true, None) => {
            "C1 is sound, but no known mismatch fits: the ciphertext is for another key, such as the other half of a pair, or was altered or cut short"
        }
        (false, None) => {
            "no known mismatch fits: this is too short or has no point C1 at its start, so it is not a whole SM2 ciphertext"
        }
    };
    Ok(Diagnosis::fails(summary, foreign.into_iter().collect()))
}
