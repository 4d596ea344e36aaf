//! What web frameworks and gateways do to a request on its way.

use super::finding::{Diagnosis, Finding, Guess};
use super::json::{DEEPEST, Escapes, Json, Order, Spacing};
use crate::{Error, text};
use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};
use percent_encoding::percent_decode;

/// A longer message is not rewritten, since it would be in thousands of ways.
const REWRITTEN: usize = 16 << 10;
/// The most orders of JSON's keys that are tried: those of six, or of fewer in nested objects.
const PERMUTED: usize = 720;
/// The fields that carry a request's own signature.
const SIGNATURE_FIELDS: [&[&str]; 3] =
    [&[], &["sign", "signature"], &["sign", "signature", "sign_type", "signType"]];

fn with<T>(value: T, earlier: &[Finding], cause: &str, fix: &str) -> Guess<T> {
    (value, [earlier, &[Finding::anywhere(cause, fix)]].concat())
}

/// Base64 as it was before it went through a URL or a form.
fn before_transport(saved: &[u8], what: &str) -> Vec<Guess<Vec<u8>>> {
    if saved.len() > crate::limits::SizeLimit::File.bytes() || !text::is_text(saved) {
        return Vec::new();
    }
    let line =
        saved.strip_suffix(b"\n").map_or(saved, |line| line.strip_suffix(b"\r").unwrap_or(line));
    let mut all = vec![(line.to_vec(), Vec::new())];
    for times in ["", " twice"] {
        let last = &all[all.len() - 1].0;
        let decoded: Vec<u8> = percent_decode(last).collect();
        if decoded != *last {
            let fix = format!("URL-decode it{times}, leaving each + as it is");
            all.push(with(decoded, &[], &format!("{what} is URL-encoded{times}"), &fix));
        }
    }
    let (last, assumed) = all[all.len() - 1].clone();
    if last.contains(&b' ') {
        let mended = last.iter().map(|&byte| if byte == b' ' { b'+' } else { byte }).collect();
        let cause =
            format!("each + in {what} became a space, as when it is URL-decoded once too often");
        all.push(with(
            mended,
            &assumed,
            &cause,
            "put + back for each space, and URL-encode it before sending",
        ));
    }
    all.split_off(1)
}

/// Diagnoses `saved`, and if that finds nothing, what it may have been before it was sent.
pub(super) fn through(
    saved: &[u8],
    what: &str,
    diagnose: impl Fn(&[u8]) -> Result<Diagnosis, Error>,
) -> Result<Diagnosis, Error> {
    let is_useful = |found: &Diagnosis| found.holds || !found.findings.is_empty();
    let mut outcome = diagnose(saved);
    if outcome.as_ref().is_ok_and(is_useful) {
        return outcome;
    }
    for (text, mut assumed) in before_transport(saved, what).into_iter().rev() {
        let Ok(found) = diagnose(&text) else { continue };
        if is_useful(&found) {
            assumed.extend(found.findings.into_iter().filter(|_| !found.holds));
            return Ok(Diagnosis::fails(&format!("{what} was changed on its way"), assumed));
        }
        // It can be read, so calling it unreadable would point at the wrong input.
        outcome = outcome.or(Ok(found));
    }
    outcome
}

fn without(dropped: &[&str], present: &[&str]) -> String {
    let names: Vec<_> = dropped.iter().copied().filter(|name| present.contains(name)).collect();
    if names.is_empty() { String::new() } else { format!(", without {}", names.join(" and ")) }
}

const SPACINGS: [(Spacing, &str); 4] = [
    (Spacing::None, "with no spaces"),
    (Spacing::AfterSeparators, "with a space after each comma and colon"),
    (Spacing::Indented(2), "indented by 2"),
    (Spacing::Indented(4), "indented by 4"),
];
const JSON_FIX: &str = "verify the body's bytes as they were sent, before anything parses them; or write the JSON that way";

/// The JSON as it is, and without the fields that carry a signature.
fn unsigned<'a>(json: &Json<'a>) -> Vec<(Json<'a>, String)> {
    let Json::Object(members) = json else { return vec![(json.clone(), String::new())] };
    let present: Vec<_> = members.iter().map(|member| member.0.as_str()).collect();
    let mut all = Vec::from(SIGNATURE_FIELDS.map(|dropped| {
        let kept = members.iter().filter(|member| !dropped.contains(&member.0.as_str()));
        (Json::Object(kept.cloned().collect()), without(dropped, &present))
    }));
    all.dedup_by(|a, b| a.1 == b.1);
    all
}

fn as_json(json: &Json<'_>, add: &mut dyn FnMut(String, String, &str)) {
    let orders = [
        (Order::Given, ""),
        (Order::Sorted, ", with its keys sorted"),
        (Order::TopSorted, ", with its outermost keys sorted"),
        (Order::JavaHashMap, ", with its keys in the order of a Java HashMap"),
    ];
    let escapes = [
        (Escapes::Given, ""),
        (Escapes::Fewest, ", with no needless escapes"),
        (Escapes::Ascii, ", with \\u escapes for all but ASCII"),
        (Escapes::AsciiAndSlash, ", with \\u escapes and \\/, as PHP writes"),
    ];
    for (json, dropped) in unsigned(json) {
        for (order, ordered) in orders {
            let mut json = json.clone();
            json.reorder(order);
            for (escapes, escaped) in escapes {
                for (spacing, spaced) in SPACINGS {
                    let cause = format!("the JSON was signed {spaced}{ordered}{escaped}{dropped}");
                    add(json.write(spacing, escapes, 0), cause, JSON_FIX);
                }
            }
        }
    }
}

/// `fields` are names and values, in each form that the values may have been signed in.
fn as_form(fields: &[(Vec<(String, String)>, &str)], add: &mut dyn FnMut(String, String, &str)) {
    for (fields, values) in fields {
        let present: Vec<_> = fields.iter().map(|field| field.0.as_str()).collect();
        for (is_sorted, sorted) in [(false, ""), (true, " sorted by name")] {
            for (keeps_empty, empty) in [(true, ""), (false, ", leaving out empty ones")] {
                for dropped in SIGNATURE_FIELDS {
                    let is_kept = |field: &&(String, String)| {
                        !dropped.contains(&field.0.as_str()) && (keeps_empty || !field.1.is_empty())
                    };
                    let mut kept: Vec<_> = fields.iter().filter(is_kept).collect();
                    if is_sorted {
                        kept.sort_by_key(|field| &field.0);
                    }
                    let pairs: Vec<_> =
                        kept.iter().map(|(name, value)| format!("{name}={value}")).collect();
                    let dropped = without(dropped, &present);
                    let cause = format!(
                        "the fields were signed as a=1&b=2{sorted}{values}{empty}{dropped}"
                    );
                    add(
                        pairs.join("&"),
                        cause,
                        "build that text from the fields, and pass it as the message",
                    );
                }
            }
        }
    }
}

fn url_encoded(bytes: &[u8]) -> String {
    form_urlencoded::byte_serialize(bytes).collect()
}

/// The message, and it again if all of it is URL-encoded.
fn bodies(message: &[u8]) -> Vec<Guess<String>> {
    let Some(body) = str::from_utf8(message).ok().filter(|_| message.len() <= REWRITTEN) else {
        return Vec::new();
    };
    let body = body.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']);
    let mut all = vec![(body.to_string(), Vec::new())];
    for spaced in [body.to_string(), body.replace('+', " ")] {
        let decoded = percent_decode(spaced.as_bytes()).decode_utf8().map(String::from);
        if let Some(decoded) = decoded.ok().filter(|text| all.iter().all(|known| known.0 != *text))
        {
            all.push(with(
                decoded,
                &[],
                "the message is URL-encoded, and was signed before that",
                "URL-decode it",
            ));
        }
    }
    if body.contains(' ') {
        all.push(with(
            body.replace(' ', "+"),
            &[],
            "each + in the message became a space",
            "put + back for each space",
        ));
    }
    all
}

/// What the signer may have had, where the verifier has this message.
pub(super) fn rewritings(message: &[u8]) -> Vec<Guess<Vec<u8>>> {
    let (bodies, mut all) = (bodies(message), Vec::<Guess<Vec<u8>>>::new());
    all.extend(bodies.iter().skip(1).map(|(body, assumed)| (body.clone().into(), assumed.clone())));
    for (body, assumed) in &bodies {
        let add = &mut |text: String, cause: String, fix: &str| {
            if text != *body && all.iter().all(|known| known.0 != text.as_bytes()) {
                all.push(with(text.into(), assumed, &cause, fix));
            }
        };
        if assumed.is_empty() {
            add(
                url_encoded(body.as_bytes()),
                "the message was signed URL-encoded".into(),
                "URL-encode it",
            );
        }
        if let Some(json) = Json::parse(body) {
            as_json(&json, add);
            let Json::Object(members) = json else { continue };
            let value = |json: &Json<'_>| match json {
                Json::Text(text, _) => text.clone(),
                Json::Other("null") => String::new(),
                other => other.write(Spacing::None, Escapes::Given, 0),
            };
            as_form(
                &[(members.iter().map(|(name, json)| (name.clone(), value(json))).collect(), "")],
                add,
            );
        } else if body.contains('&') && body.contains('=') {
            let split = |field: &str| field.split_once('=').map(|(a, b)| (a.into(), b.into()));
            let decoded: Vec<_> = form_urlencoded::parse(body.as_bytes()).into_owned().collect();
            let encoded = decoded
                .iter()
                .map(|(name, value)| (name.clone(), url_encoded(value.as_bytes())))
                .collect();
            let given = body.split('&').filter_map(split).collect();
            as_form(
                &[
                    (given, ""),
                    (decoded, ", with values URL-decoded"),
                    (encoded, ", with values URL-encoded"),
                ],
                add,
            );
        }
    }
    all
}

/// Small JSON with its members in every other order, as many levels down as the limit allows.
pub(super) fn reorderings(message: &[u8]) -> Vec<Guess<Vec<u8>>> {
    let mut all = Vec::new();
    for (body, assumed) in bodies(message).iter().take(2) {
        for (json, dropped) in Json::parse(body).iter().flat_map(unsigned) {
            let few_enough = |levels: &usize| json.orders(*levels) <= PERMUTED;
            let Some(levels) = (1..=DEEPEST).take_while(few_enough).last() else { continue };
            for mut number in 1..json.orders(levels) {
                let mut json = json.clone();
                let names = json.permute(&mut number, levels).join(", ");
                for &(spacing, spaced) in &SPACINGS[..2] {
                    let cause = format!(
                        "the JSON was signed {spaced}, with its keys in the order {names}{dropped}"
                    );
                    all.push(with(
                        json.write(spacing, Escapes::Given, 0).into(),
                        assumed,
                        &cause,
                        JSON_FIX,
                    ));
                }
            }
        }
    }
    all
}
