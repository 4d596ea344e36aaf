//! GeneralName: a subject's other names, and the bases of name constraints.

use super::Name;
use crate::asn1::{self, Fields, Node, SEQUENCE, UTF8, context};
use crate::{Error, oid, text};
use alloc::{string::String, vec::Vec};
use core::{fmt, net::IpAddr, str::FromStr};

/// A subject alternative name. It is shown and parsed as `DNS:host`, `email:box@host`,
/// `URI:https://host/` or `IP:address`. Only the part of a mail address before its `@` may be other
/// than ASCII.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AltName(pub(super) Form);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Email(String),
    Dns(String),
    Uri(String),
    /// An address, followed in a constraint by its mask.
    Ip(Vec<u8>),
    Directory(Name),
    /// A tag and value that are not understood.
    Other(u8, Vec<u8>),
}

impl AltName {
    pub(super) fn parse(node: Node<'_>) -> Option<Self> {
        let ascii = || String::from_utf8(node.value.to_vec()).ok().filter(|text| text.is_ascii());
        Some(Self(match node.tag {
            0x81 => Form::Email(ascii()?),
            0x82 => Form::Dns(ascii()?),
            0x86 => Form::Uri(ascii()?),
            0x87 => Form::Ip(node.value.to_vec()),
            0xa4 => Form::Directory(Name::parse(node.fields().last(SEQUENCE)?)?),
            0xa0 | 0xa3 | 0xa5 | 0x88 => Form::Other(node.tag, node.value.to_vec()),
            _ => return None,
        }))
    }

    /// The names inside a GeneralNames.
    pub(super) fn list(names: Node<'_>) -> Option<Vec<Self>> {
        names.all()?.map(Self::parse).collect()
    }

    /// The address in a mail name of either form. A damaged SmtpUTF8Mailbox (RFC 9598) gives the
    /// empty one, which no constraint on mail allows.
    pub(super) fn mailbox(&self) -> Option<&str> {
        let mut fields = match &self.0 {
            Form::Email(address) => return Some(address),
            Form::Other(0xa0, value) => Fields(value),
            _ => return None,
        };
        fields.oid().filter(|dotted| dotted == oid::UTF8_MAILBOX)?;
        let text = fields.last(context(0)).and_then(|value| value.fields().last(UTF8));
        Some(text.and_then(|text| str::from_utf8(text.value).ok()).unwrap_or(""))
    }

    pub(super) fn tag_and_value(&self) -> (u8, &[u8]) {
        match &self.0 {
            Form::Email(text) => (0x81, text.as_bytes()),
            Form::Dns(text) => (0x82, text.as_bytes()),
            Form::Uri(text) => (0x86, text.as_bytes()),
            Form::Ip(bytes) => (0x87, bytes),
            Form::Directory(name) => (context(4), name.as_der()),
            Form::Other(tag, value) => (*tag, value),
        }
    }

    pub(super) fn to_der(&self) -> Vec<u8> {
        let (tag, value) = self.tag_and_value();
        asn1::element(tag, &[value])
    }
}

impl fmt::Display for AltName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Form::Email(name) => write!(f, "email:{}", text::escaped(name)),
            Form::Dns(name) => write!(f, "DNS:{}", text::escaped(name)),
            Form::Uri(name) => write!(f, "URI:{}", text::escaped(name)),
            Form::Ip(bytes) => {
                let short = <[u8; 4]>::try_from(&bytes[..]).map(IpAddr::from);
                match short.or(<[u8; 16]>::try_from(&bytes[..]).map(IpAddr::from)) {
                    Ok(address) => write!(f, "IP:{address}"),
                    Err(_) => write!(f, "IP:#{}", text::hex(bytes)),
                }
            }
            Form::Directory(name) => write!(f, "dirName:{name}"),
            Form::Other(..) => match self.mailbox().filter(|address| !address.is_empty()) {
                Some(address) => write!(f, "email:{}", text::escaped(address)),
                None => write!(f, "other:#{}", text::hex(&self.to_der())),
            },
        }
    }
}

impl FromStr for AltName {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        const BAD: Error =
            Error::Expected("DNS:host, email:box@host, URI:address or IP:address, in ASCII");
        let is_plain =
            |value: &str| !value.is_empty() && value.bytes().all(|b| b.is_ascii_graphic());
        let (kind, value) = text.split_once(':').ok_or(BAD)?;
        if let Some((mailbox, host)) = value.split_once('@')
            && kind.eq_ignore_ascii_case("email")
            && is_plain(host)
            && !mailbox.is_ascii()
            && text::escaped(mailbox) == mailbox
        {
            let address = [mailbox.as_bytes(), b"@", &host.as_bytes().to_ascii_lowercase()];
            let value = asn1::element(context(0), &[&asn1::element(UTF8, &address)]);
            return Ok(Self(Form::Other(
                context(0),
                [asn1::oid(oid::UTF8_MAILBOX), value].concat(),
            )));
        }
        if !is_plain(value) {
            return Err(BAD);
        }
        Ok(Self(match kind.to_ascii_lowercase().as_str() {
            "dns" if !value.contains([',', ':', '/']) => Form::Dns(value.into()),
            "email" if value.contains('@') => Form::Email(value.into()),
            "uri" => Form::Uri(value.into()),
            "ip" => Form::Ip(match value.parse().map_err(|_| BAD)? {
                IpAddr::V4(address) => address.octets().into(),
                IpAddr::V6(address) => address.octets().into(),
            }),
            _ => return Err(BAD),
        }))
    }
}
