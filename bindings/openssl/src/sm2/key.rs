//! The key object that the host holds, and its passage to and from parameters.

use std::ffi::{CStr, c_int};
use std::sync::Arc;

use jadeseal::PrivateKey;
use jadeseal::zeroize::Zeroizing;

use super::curve::{self, PointForm};
use super::pair::Pair;
use crate::abi::ids::selection::{ALL, DOMAIN, OTHER, PAIR, PRIVATE, PUBLIC};
use crate::abi::{Kind, Param, Params};
use crate::failure::{Reason, Result};
use crate::host::{Host, HostKey};

/// A sequence of two integers of 33 bytes.
pub const MAX_SIGNATURE: usize = 72;

/// How the host's encoders are to write the key.
#[derive(Clone, Copy, Default)]
pub struct Style {
    point_form: PointForm,
    explicit: bool,
    decoded_from_explicit: bool,
    omits_public: bool,
}

impl Style {
    pub fn set(&mut self, params: Params) -> Result {
        for param in params {
            match param.name() {
                b"point-format" => self.point_form = PointForm::named(param)?,
                b"encoding" => {
                    self.explicit = match &*param.text()?.to_ascii_lowercase() {
                        b"explicit" => true,
                        b"named_curve" => false,
                        _ => return Err(param.unreadable("named_curve or explicit")),
                    }
                }
                b"decoded-from-explicit" => self.decoded_from_explicit = param.number()? != 0,
                b"include-public" => self.omits_public = param.number()? == 0,
                _ => {}
            }
        }
        Ok(())
    }

    fn encoding(self) -> &'static CStr {
        if self.explicit { c"explicit" } else { c"named_curve" }
    }
}

/// Without a pair, it stands for the curve alone.
#[derive(Clone, Default)]
pub struct Sm2Key {
    pub pair: Option<Arc<Pair>>,
    pub style: Style,
}

impl Sm2Key {
    pub fn import(selection: c_int, params: Params) -> Result<Self> {
        let on_curve = selection & DOMAIN != 0 && curve::is_described(params)?;
        Reason::Curve.unless(on_curve, "the key is not on the SM2 curve")?;
        let part = |name, wanted| params.named(name).filter(|_| selection & wanted != 0);
        let public = part("pub", PAIR).map(|param| curve::point(param.bytes()?)).transpose()?;
        let pair = match part("priv", PRIVATE) {
            Some(param) => Some(Pair::from(PrivateKey::from_bytes(&*param.big()?)?)),
            None => public.map(Pair::from),
        };
        let agree = public.is_none_or(|public| pair.as_ref().is_some_and(|p| p.public == public));
        Reason::Key.unless(agree, "the public key is not the private key's")?;

        let explicit = params.named("group").is_none();
        let mut style = Style { explicit, decoded_from_explicit: explicit, ..Style::default() };
        style.set(params)?;
        Ok(Self { pair: pair.map(Arc::new), style })
    }

    /// Shows the selected parts to `receive`.
    pub fn export<T>(&self, selection: c_int, receive: impl FnOnce(Params) -> T) -> T {
        let (style, selected) = (self.style, self.selected(selection));
        let public = selected.pair.as_ref().map(|pair| style.point_form.encode(&pair.public));
        let private = selected.private().map(|private| {
            let mut number: Zeroizing<_> = private.to_bytes();
            if cfg!(target_endian = "little") {
                number.reverse();
            }
            number
        });
        let decoded_from_explicit = style.decoded_from_explicit.into();
        let mut list = vec![
            Param::of_text(c"group", curve::NAME),
            Param::of_text(c"encoding", style.encoding()),
            Param::of_text(c"point-format", style.point_form.name()),
            Param::of_int(c"decoded-from-explicit", &decoded_from_explicit),
        ];
        list.extend(public.as_ref().map(|point| Param::of(c"pub", Kind::BYTES, point)));
        list.extend(private.as_ref().map(|number| Param::of(c"priv", Kind::UNSIGNED, &**number)));
        if selection & OTHER != 0 && style.omits_public {
            list.push(Param::of_int(c"include-public", &0));
        }
        list.push(Param::END);
        receive(Params::new(&list))
    }

    pub fn selected(&self, selection: c_int) -> Self {
        let pair = self.pair.as_ref().filter(|_| selection & PAIR != 0).map(|pair| {
            let keeps_all = selection & PRIVATE != 0 || pair.private.is_none();
            if keeps_all { pair.clone() } else { Arc::new(pair.public.into()) }
        });
        Self { pair, style: self.style }
    }

    pub fn pair(&self) -> Result<&Arc<Pair>> {
        self.pair.as_ref().ok_or(Reason::NoKey.because("the key holds only the curve"))
    }

    fn private(&self) -> Option<&PrivateKey<jadeseal::curve::Sm2>> {
        self.pair.as_ref()?.private.as_ref()
    }

    pub fn has(&self, selection: c_int) -> bool {
        (selection & PUBLIC == 0 || self.pair.is_some())
            && (selection & PRIVATE == 0 || self.private().is_some())
    }

    /// Equal public keys mean equal private keys, so no secret is compared.
    pub fn matches(&self, other: &Self, selection: c_int) -> bool {
        let public = |key: &Self| key.pair.as_ref().map(|pair| pair.public);
        let comparable =
            |key: &Self| key.has(if selection & PUBLIC != 0 { PUBLIC } else { PRIVATE });
        selection & PAIR == 0
            || (comparable(self) && comparable(other) && public(self) == public(other))
    }

    pub fn answer(&self, request: &mut Param) -> Result {
        let style = self.style;
        match (request.name(), self.pair.as_ref().map(|pair| &pair.public), self.private()) {
            (b"max-size", ..) => request.set_number(MAX_SIGNATURE as u32),
            (b"encoded-pub-key", ..) => request.set_bytes(&self.pair()?.public.to_uncompressed()),
            (b"pub", Some(public), _) => request.set_bytes(&style.point_form.encode(public)),
            (b"qx", Some(public), _) => request.set_big(&public.x()),
            (b"qy", Some(public), _) => request.set_big(&public.y()),
            (b"priv", _, Some(private)) => request.set_big(&*private.to_bytes()),
            (b"encoding", ..) => request.set_text(style.encoding()),
            (b"point-format", ..) => request.set_text(style.point_form.name()),
            (b"decoded-from-explicit", ..) => {
                request.set_number(style.decoded_from_explicit.into())
            }
            (b"include-public", ..) if style.omits_public => request.set_number(0),
            _ => curve::answer(request, style.point_form),
        }
    }

    pub fn set(&mut self, params: Params) -> Result {
        if let Some(param) = params.named("encoded-pub-key") {
            let public = curve::point(param.bytes()?)?;
            if self.pair.as_ref().is_none_or(|pair| pair.public != public) {
                self.pair = Some(Arc::new(public.into()));
            }
        }
        self.style.set(params)
    }
}

#[derive(Clone)]
pub enum Key {
    Sm2(Sm2Key),
    /// An EC key on another curve, which is the default provider's in all but name.
    Foreign(Arc<HostKey>),
}

impl Key {
    pub fn pair(&self) -> Result<&Arc<Pair>> {
        match self {
            Self::Sm2(key) => key.pair(),
            Self::Foreign(_) => Err(Reason::Curve.because("the key is not on the SM2 curve")),
        }
    }

    /// The same key in the default provider.
    pub fn for_host(&self, host: &Host) -> Result<Arc<HostKey>> {
        match self {
            Self::Foreign(key) => Ok(key.clone()),
            Self::Sm2(key) => {
                let copy = HostKey::new(host.builtin()?.sm2_keys)?;
                key.export(ALL, |params| copy.import(ALL, params))?;
                Ok(copy.into())
            }
        }
    }
}

/// What the host's `keydata` points at.
pub struct KeyObject {
    pub host: &'static Host,
    pub key: Key,
}
