//! Key generation, which also makes the empty key that a peer's point is put into.

use std::ffi::{c_int, c_void};
use std::sync::Arc;

use jadeseal::PrivateKey;

use super::curve;
use super::key::{Key, KeyObject, Sm2Key, Style};
use crate::abi::ids::selection::PAIR;
use crate::abi::{Callback, Params, described};
use crate::failure::{Reason, Result};
use crate::host::{Host, HostGenerator};
use crate::trace::Work;

pub struct Generator {
    host: &'static Host,
    selection: c_int,
    on_sm2: bool,
    style: Style,
    /// Where other curves are allowed, this is told everything too.
    foreign: Option<HostGenerator>,
}

impl Generator {
    fn apply(&mut self, params: Params) -> Result {
        if let Some(group) = params.named("group") {
            self.on_sm2 = curve::is_named(group)?;
        }
        match &self.foreign {
            Some(foreign) => foreign.set(params)?,
            None => Reason::Curve.unless(self.on_sm2, "an SM2 key must be on the SM2 curve")?,
        }
        self.style.set(params)
    }

    pub fn new(
        host: &'static Host,
        any_curve: bool,
        selection: c_int,
        params: Params,
    ) -> Result<Self> {
        let foreign = any_curve.then(|| HostGenerator::new(host.builtin()?.ec_keys, selection));
        let (foreign, style) = (foreign.transpose()?, Style::default());
        let mut generator = Self { host, selection, on_sm2: !any_curve, style, foreign };
        generator.apply(params).map(|()| generator)
    }

    pub extern "C" fn free(_: Option<Box<Self>>) {}

    pub extern "C" fn set(&mut self, params: Params) -> c_int {
        self.host.status(|| self.apply(params))
    }

    pub extern "C" fn settable(_: *mut c_void, _: *mut c_void) -> Params<'static> {
        Params::new(described![
            c"group": text, c"use-cofactor-flag": int, c"encoding": text, c"point-format": text,
            c"field-type": text, c"p": big, c"a": big, c"b": big, c"generator": bytes,
            c"order": big, c"cofactor": big, c"seed": bytes, c"dhkem-ikm": bytes,
        ])
    }

    pub extern "C" fn follow(&mut self, template: Option<&KeyObject>) -> c_int {
        let Some(template) = template else { return 0 };
        self.on_sm2 = matches!(template.key, Key::Sm2(_));
        self.host.status(|| match (&template.key, &self.foreign) {
            (Key::Sm2(key), _) => {
                self.style = key.style;
                Ok(())
            }
            (Key::Foreign(key), Some(foreign)) => foreign.follow(key),
            (Key::Foreign(_), None) => Err(Reason::Curve.because("the template is not SM2's")),
        })
    }

    pub extern "C" fn generate(
        &mut self,
        progress: Option<Callback>,
        argument: *mut c_void,
    ) -> Option<Box<KeyObject>> {
        self.host.attempt(|| {
            let key = match &self.foreign {
                Some(foreign) if !self.on_sm2 => {
                    Key::Foreign(foreign.generate(progress, argument)?.into())
                }
                _ if self.selection & PAIR == 0 => {
                    Key::Sm2(Sm2Key { pair: None, style: self.style })
                }
                _ => {
                    Work::Sm2Generate.note();
                    let pair = Some(Arc::new(PrivateKey::generate()?.into()));
                    Key::Sm2(Sm2Key { pair, style: self.style })
                }
            };
            Ok(Box::new(KeyObject { host: self.host, key }))
        })
    }
}
