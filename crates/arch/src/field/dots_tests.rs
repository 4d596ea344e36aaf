//! SM9's part of the carry test.

use super::dots::{Arithmetic, InRust};
use super::saturated::Saturated;
use super::{Portable, Sm9P};
use crate::words::Words;

fn common<A: Arithmetic>(routine: &str, inputs: &[Words]) -> Option<Words> {
    fn dot<A: Arithmetic, const N: usize>(inputs: &[Words]) -> Words {
        let ([a, b], []) = inputs.as_chunks::<N>() else { panic!("not {N} pairs") };
        A::dot(a, b)
    }
    Some(match (routine, inputs) {
        ("add", [a, b]) => A::add(a, b),
        ("sub", [a, b]) => A::sub(a, b),
        ("mul", [a, b]) => A::mul(a, b),
        ("dot2", _) => dot::<A, 2>(inputs),
        ("dot3", _) => dot::<A, 3>(inputs),
        ("dot4", _) => dot::<A, 4>(inputs),
        ("dot6", _) => dot::<A, 6>(inputs),
        _ => return None,
    })
}

pub fn check(routine: &str, inputs: &[Words], expected: &Words, line: &str) {
    let portable = common::<InRust>(routine, inputs).unwrap_or_else(|| match routine {
        "half" => Portable::<Sm9P>::half(&inputs[0]),
        _ => Portable::<Sm9P>::square(&inputs[0]),
    });
    assert_eq!(&portable, expected, "wrong on: {line}");
    #[cfg(native_vectors)]
    if super::dots::native::Needs::detect().is_some() {
        use super::{Assembly, dots::native::InAssembly};
        #[cfg_attr(arm64, allow(unused_unsafe))]
        let native = common::<InAssembly>(routine, inputs).unwrap_or_else(|| match routine {
            "half" => <Sm9P as Assembly>::half(&inputs[0]),
            // SAFETY: the CPU's features were just detected.
            _ => unsafe { <Sm9P as Assembly>::square(&inputs[0]) },
        });
        assert_eq!(&native, expected, "wrong on: {line}");
    }
}
