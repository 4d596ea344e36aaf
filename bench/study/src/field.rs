//! What the point formulas ask of a field. The library's own trait is closed to other layouts.

use std::ops::Deref;

use jadeseal_arch::field::{Loose, Single, Tight};
use jadeseal_arch::words::Words;

/// A sum or difference, like [`Loose`].
pub trait Factor {
    type Element;

    fn mul(&self, other: &Self) -> Self::Element;
    fn square(&self) -> Self::Element;
    fn tighten(&self) -> Self::Element;
}

/// A reduced element, like [`Tight`].
pub trait Element: Copy + Deref<Target: Factor<Element = Self> + Sized> + 'static {
    fn from_words(number: &Words) -> Self;
    fn to_words(&self) -> Words;
    fn add(&self, other: &Self) -> Self::Target;
    fn sub(&self, other: &Self) -> Self::Target;
    fn sub_both(&self, first: &Self, second: &Self) -> Self;
    fn three_halves(&self) -> Self::Target;
    fn invert(&self) -> Self;
}

macro_rules! forward {
    ($owner:ident: $($name:ident($($argument:ident),*) -> $output:ty;)*) => { $(
        #[inline(always)]
        fn $name(&self, $($argument: &Self),*) -> $output {
            $owner::$name(self, $($argument),*)
        }
    )* };
}

impl<F: Single> Factor for Loose<F> {
    type Element = Tight<F>;

    forward!(Loose: mul(other) -> Tight<F>; square() -> Tight<F>; tighten() -> Tight<F>;);
}

impl<F: Single> Element for Tight<F> {
    fn from_words(number: &Words) -> Self {
        Tight::from_words(number)
    }

    forward!(Tight: add(other) -> Loose<F>; sub(other) -> Loose<F>; three_halves() -> Loose<F>;);
    forward!(Tight: sub_both(first, second) -> Self; invert() -> Self; to_words() -> Words;);
}
