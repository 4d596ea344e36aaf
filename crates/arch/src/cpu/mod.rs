//! The CPU features in use, and the tokens that prove them.

mod backend;
mod features;

use core::sync::atomic::{AtomicU16, Ordering};

pub use backend::{Backend, BackendError};
use features::Features;
pub(crate) use features::HAS_WIDE_MULTIPLIER;

fn requested() -> Result<Features, BackendError> {
    #[cfg(feature = "std")]
    if let Some(name) = std::env::var_os("JADESEAL_BACKEND").filter(|name| !name.is_empty()) {
        return match Backend::ALL.iter().find(|backend| name.eq_ignore_ascii_case(backend.name())) {
            Some(&backend) if backend.is_supported() => Ok(backend.forced()),
            Some(&backend) => Err(BackendError::Unsupported(backend)),
            None => Err(BackendError::Unknown),
        };
    }
    Ok(Features::detect())
}

/// The back end in use: the fastest that the CPU has, unless `JADESEAL_BACKEND` was set at first use.
///
/// A program should call this at start-up and report an error. If it goes on regardless,
/// everything runs on [`Backend::Portable32`].
pub fn backend() -> Result<Backend, BackendError> {
    requested().map(|_| active())
}

/// The fastest back end whose features are all in use.
pub fn active() -> Backend {
    let fastest = Backend::ALL.iter().rfind(|backend| in_use().contains(backend.needs()));
    fastest.copied().unwrap_or(Backend::Portable32)
}

const UNDECIDED: u16 = u16::MAX;
static IN_USE: AtomicU16 = AtomicU16::new(UNDECIDED);

/// What operations dispatch on. The CPU always has all of it.
#[inline]
fn in_use() -> Features {
    #[cfg(feature = "test-hooks")]
    if let Some(features) = FORCED.get() {
        return features;
    }
    match IN_USE.load(Ordering::Relaxed) {
        UNDECIDED => decide(),
        bits => Features(bits),
    }
}

#[cold]
fn decide() -> Features {
    let features = requested().unwrap_or_else(|_| Backend::Portable32.forced());
    IN_USE.store(features.0, Ordering::Relaxed);
    features
}

/// Whether 64-bit words may be multiplied.
#[inline]
pub(crate) fn multiplies_wide() -> bool {
    in_use().contains(Features::WIDE_MULTIPLIER)
}

/// Whether the curves keep to the ADX assembly, although AVX2's lanes could run.
#[cfg(target_arch = "x86_64")]
#[inline]
pub(crate) fn shuns_lanes() -> bool {
    let features = in_use();
    features.contains(Features::ADX)
        && (features.contains(Features::SLOW_LANES) || !features.contains(Features::LANES))
}

#[cfg(native_vectors)]
macro_rules! tokens {
    ($($token:ident: $($feature:ident)+;)*) => { $(
        #[doc = concat!("Proof that the CPU has:", $(" ", stringify!($feature),)+ ".")]
        #[derive(Clone, Copy, Debug)]
        pub struct $token(());

        impl $token {
            /// The proof, if those features are in use.
            #[inline]
            pub fn detect() -> Option<Self> {
                in_use().contains(Features::NONE$(.with(Features::$feature))+).then_some(Self(()))
            }
        }
    )* };
}

#[cfg(target_arch = "x86_64")]
tokens! {
    HasAvx2: AVX2;
    HasAdx: AVX2 ADX;
    HasVaes: AVX2 VAES;
    HasGfni: AVX2 GFNI;
    HasAvx512F: AVX2 ADX AVX512;
    HasAvx512: AVX2 ADX VAES GFNI AVX512 IFMA;
}

#[cfg(arm64)]
tokens! {
    HasNeon: NEON;
    HasAes: NEON AES;
    HasSha3: NEON AES SHA3;
    HasSm: NEON SM;
    HasDit: DIT;
}

#[cfg(feature = "test-hooks")]
std::thread_local!(static FORCED: core::cell::Cell<Option<Features>> = const { core::cell::Cell::new(None) });

/// Runs `test` on this thread once for each back end that the CPU has. `JADESEAL_TEST_BACKENDS`, a list
/// of names, spares a slow emulator the others.
#[cfg(feature = "test-hooks")]
pub fn on_each_backend(mut test: impl FnMut(Backend)) {
    let listed = std::env::var("JADESEAL_TEST_BACKENDS");
    let wanted = |backend: &&Backend| match &listed {
        Ok(names) => names.split(' ').any(|name| name == backend.name()),
        Err(_) => backend.is_supported(),
    };
    for &backend in Backend::ALL.iter().filter(wanted) {
        assert!(backend.is_supported(), "this CPU lacks {backend}");
        std::eprintln!("back end: {backend}");
        FORCED.set(Some(backend.forced()));
        test(backend);
    }
    FORCED.set(None);
}
