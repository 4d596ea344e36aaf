//! Options that Python gives by name.

use jadeseal::curve::CurveId;
use jadeseal::sm2::Layout;
use jadeseal_bindings::{Fault, Scheme};
use pyo3::prelude::*;

use crate::convert::{Data, raise};

/// The value with this name, or an error that lists the names.
pub fn choose<T: Copy>(what: &str, name: &str, choices: &[(&str, T)]) -> PyResult<T> {
    let found = choices.iter().find(|choice| choice.0 == name);
    found.map(|choice| choice.1).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|choice| choice.0).collect();
        raise(Fault::argument(format!("unknown {what} {name:?}: choose from {}", names.join(", "))))
    })
}

pub fn curve(name: &str) -> PyResult<CurveId> {
    let curves = [CurveId::Sm2, CurveId::P256, CurveId::Secp256k1];
    choose("curve", name, &curves.map(|curve| (curve.name(), curve)))
}

pub fn layout(name: &str) -> PyResult<Layout> {
    let layouts = [
        ("c1c3c2", Layout::C1C3C2),
        ("c1c2c3", Layout::C1C2C3),
        ("der", Layout::Der),
        ("bare-c1c3c2", Layout::BareC1C3C2),
        ("bare-c1c2c3", Layout::BareC1C2C3),
        ("compressed-c1c3c2", Layout::CompressedC1C3C2),
        ("compressed-c1c2c3", Layout::CompressedC1C2C3),
    ];
    choose("layout", name, &layouts)
}

/// The scheme for messages with hedged nonces.
pub fn scheme<'a>(encoding: &str, id: &'a Option<Data>, low_s: bool) -> PyResult<Scheme<'a>> {
    let raw = choose("encoding", encoding, &[("der", false), ("raw", true)])?;
    Ok(Scheme { id: id.as_deref(), raw, low_s, ..Scheme::default() })
}
