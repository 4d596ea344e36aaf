//! The syntax of RFC 7512, which `sdf:` URIs share: `scheme:name=value;...?name=value&...`.
//! No error quotes a value, which could be a misplaced PIN.

use std::collections::BTreeMap;
use std::env;
use std::path::PathBuf;

use percent_encoding::percent_decode_str;

use crate::error::{Error, Result};

const LONGEST: usize = 8192;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Scheme {
    Pkcs11,
    Sdf,
}

fn split_scheme(text: &str) -> Option<(Scheme, &str)> {
    let (name, rest) = text.trim().split_once(':')?;
    let schemes = [("pkcs11", Scheme::Pkcs11), ("sdf", Scheme::Sdf)];
    let (_, scheme) = schemes.into_iter().find(|(known, _)| name.eq_ignore_ascii_case(known))?;
    Some((scheme, rest))
}

/// Whether a key's name starts with `pkcs11:` or `sdf:`.
pub fn is_uri(name: &str) -> bool {
    split_scheme(name).is_some()
}

pub(crate) fn refusal(why: impl Into<String>) -> Error {
    Error::Uri(why.into())
}

/// The attributes on one side of the question mark that have not yet been taken.
#[derive(Debug)]
pub(crate) struct Attributes(BTreeMap<String, Vec<u8>>);

impl Attributes {
    fn parse(text: &str, separator: char) -> Result<Self> {
        let mut attributes = BTreeMap::new();
        let is_name = |name: &str| {
            !name.is_empty()
                && name.bytes().all(|c| c.is_ascii_alphanumeric() || b"-_".contains(&c))
        };
        // White space around separators is dropped, so that a URI can be wrapped as the RFC's are.
        for attribute in text.split(separator).map(str::trim).filter(|part| !part.is_empty()) {
            let (name, value) = attribute
                .split_once('=')
                .filter(|(name, _)| is_name(name))
                .ok_or_else(|| refusal("an attribute is not of the form name=value"))?;
            let name = name.to_ascii_lowercase();
            let is_escape = |rest: &str| {
                rest.as_bytes()
                    .first_chunk::<2>()
                    .is_some_and(|it| it.iter().all(u8::is_ascii_hexdigit))
            };
            if !value.split('%').skip(1).all(is_escape) {
                return Err(refusal(format!(
                    "a % in {name} lacks its two hex digits; % itself is %25"
                )));
            }
            let is_repeated = attributes.contains_key(&name) && !is_another_programs(&name);
            if is_repeated {
                return Err(refusal(format!("{name} is given twice")));
            }
            attributes.insert(name, percent_decode_str(value).collect());
        }
        Ok(Self(attributes))
    }

    pub(crate) fn bytes(&mut self, name: &str) -> Option<Vec<u8>> {
        self.0.remove(name)
    }

    pub(crate) fn text(&mut self, name: &str) -> Result<Option<String>> {
        let text = self.bytes(name).map(String::from_utf8).transpose();
        text.map_err(|_| refusal(format!("{name} is not UTF-8")))
    }

    /// In decimal, or in hex after `0x`.
    pub(crate) fn number<T: TryFrom<u64>>(&mut self, name: &str) -> Result<Option<T>> {
        let parse = |text: String| {
            let text = text.to_ascii_lowercase();
            let number = match text.strip_prefix("0x") {
                Some(digits) => u64::from_str_radix(digits, 16),
                None => text.parse(),
            };
            number.ok().and_then(|number| number.try_into().ok()).ok_or_else(|| {
                let bits = 8 * size_of::<T>();
                refusal(format!("{name} is a number of up to {bits} bits, in decimal or after 0x"))
            })
        };
        self.text(name)?.map(parse).transpose()
    }

    pub(crate) fn choice<T: Copy>(
        &mut self,
        name: &str,
        choices: &[(&str, T)],
    ) -> Result<Option<T>> {
        let choose = |text: String| {
            let found = choices.iter().find(|(known, _)| text.eq_ignore_ascii_case(known));
            found.map(|&(_, value)| value).ok_or_else(|| {
                let known = Vec::from_iter(choices.iter().map(|&(known, _)| known));
                refusal(format!("{name} is one of {}", known.join(", ")))
            })
        };
        self.text(name)?.map(choose).transpose()
    }
}

fn is_another_programs(name: &str) -> bool {
    name.starts_with("x-")
}

#[derive(Debug)]
pub(crate) struct Uri {
    pub(crate) scheme: Scheme,
    /// Which key is meant.
    pub(crate) path: Attributes,
    /// How it is reached.
    pub(crate) query: Attributes,
}

impl Uri {
    pub(crate) fn parse(text: &str) -> Result<Self> {
        if text.len() > LONGEST {
            return Err(refusal("it passes the limit of 8,192 bytes"));
        }
        let (scheme, rest) =
            split_scheme(text).ok_or_else(|| refusal("it starts with neither pkcs11: nor sdf:"))?;
        // Wherever it stands, since a wrong separator would make it part of a value that is quoted.
        if rest.to_ascii_lowercase().contains("pin-value=") {
            return Err(refusal(
                "pin-value is refused, as arguments and logs would show the PIN; pin-source names a file that holds it",
            ));
        }
        let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
        Ok(Self {
            scheme,
            path: Attributes::parse(path, ';')?,
            query: Attributes::parse(query, '&')?,
        })
    }

    /// The library to load: by its path, by a name for the system to look up, or as `variable` says.
    pub(crate) fn library(&mut self, variable: &str) -> Result<PathBuf> {
        let path = match (self.query.text("module-path")?, self.query.text("module-name")?) {
            (Some(path), _) => PathBuf::from(path),
            (None, Some(name)) if name.is_empty() || name.contains(['/', '\\']) => {
                return Err(refusal("module-name is a bare name; a path goes in module-path"));
            }
            (None, Some(name)) => return Ok(libloading::library_filename(name).into()),
            (None, None) if self.path.0.contains_key("module-path") => {
                return Err(refusal("module-path belongs after the ?"));
            }
            (None, None) => env::var_os(variable).map(PathBuf::from).ok_or_else(|| {
                refusal(format!("it names no library: add ?module-path=PATH, or set {variable}"))
            })?,
        };
        // A relative one would run whatever lies in the working folder.
        if path.is_absolute() {
            Ok(path)
        } else {
            Err(refusal("the library's path must be absolute"))
        }
    }

    /// Refuses whatever was not taken, since a misspelt attribute could otherwise select another key.
    pub(crate) fn finish(self) -> Result<()> {
        let in_path = self.path.0.keys().map(|name| (name, "before"));
        let in_query = self.query.0.keys().filter(|name| !is_another_programs(name));
        match in_path.chain(in_query.map(|name| (name, "after"))).next() {
            Some((name, side)) => {
                Err(refusal(format!("no attribute {name} is known {side} the ?")))
            }
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// From section 3 of RFC 7512, wrapped as it is there.
    #[test]
    fn the_rfcs_longest_example_is_read() {
        let mut uri = Uri::parse(
            "pkcs11:token=The%20Software%20PKCS%2311%20Softtoken;
             manufacturer=Snake%20Oil,%20Inc.;
             model=1.0;
             object=my-certificate;
             type=cert;
             id=%69%95%3E%5C%F4%BD%EC%91;
             serial=
             ?pin-source=file:/etc/token_pin",
        )
        .unwrap();
        let texts = ["token", "manufacturer", "model", "object", "type", "serial"];
        assert_eq!(
            texts.map(|name| uri.path.text(name).unwrap().unwrap()),
            [
                "The Software PKCS#11 Softtoken",
                "Snake Oil, Inc.",
                "1.0",
                "my-certificate",
                "cert",
                ""
            ]
        );
        assert_eq!(uri.path.bytes("id").unwrap(), [0x69, 0x95, 0x3e, 0x5c, 0xf4, 0xbd, 0xec, 0x91]);
        assert_eq!(uri.query.text("pin-source").unwrap().unwrap(), "file:/etc/token_pin");
        uri.finish().unwrap();
    }

    #[test]
    fn escapes_may_spell_separators_and_any_letter() {
        let mut uri = Uri::parse("PKCS11:Token=a%3Bb%25%C3%A1;object=签名?x-a=1&x-a=2").unwrap();
        assert_eq!(uri.path.text("token").unwrap().unwrap(), "a;b%á");
        assert_eq!(uri.path.text("object").unwrap().unwrap(), "签名");
        uri.finish().unwrap();
    }
}
