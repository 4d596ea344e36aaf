//! Which back end runs, and the tokens that prove a CPU can run it.

use core::fmt;
use core::sync::atomic::{AtomicU8, Ordering};

/// A set of implementations. Each x86-64 one also uses what the ones before it offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Backend {
    /// Plain Rust with 32-bit multiplications.
    Portable32,
    /// Plain Rust on 64-bit words.
    Portable,
    /// x86-64 with AVX2, BMI2, AES-NI and carry-less multiplication.
    Avx2,
    /// [`Avx2`](Self::Avx2) and the ADX carry chains.
    Adx,
    /// [`Adx`](Self::Adx) and AVX-512 with IFMA, VBMI, GFNI, VAES and VPCLMULQDQ.
    Avx512,
}

impl Backend {
    /// Every back end, slowest first.
    pub const ALL: &'static [Self] =
        &[Self::Portable32, Self::Portable, Self::Avx2, Self::Adx, Self::Avx512];

    /// The value of `JADESEAL_BACKEND` that forces this back end.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Portable32 => "portable32",
            Self::Portable => "portable",
            Self::Avx2 => "avx2",
            Self::Adx => "adx",
            Self::Avx512 => "avx512",
        }
    }

    /// Whether this CPU can run it.
    pub fn is_supported(self) -> bool {
        self as u8 <= fastest() as u8
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Why `JADESEAL_BACKEND` cannot be honoured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BackendError {
    /// It names no back end.
    Unknown,
    /// It names one that this CPU lacks.
    Unsupported(Backend),
}

impl fmt::Display for BackendError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown => f.write_str("JADESEAL_BACKEND names no back end")?,
            Self::Unsupported(backend) => {
                write!(f, "JADESEAL_BACKEND names {backend}, which this CPU lacks")?;
            }
        }
        f.write_str("; unset it or choose from:")?;
        let mut choices = Backend::ALL.iter().filter(|backend| backend.is_supported());
        choices.try_for_each(|backend| write!(f, " {backend}"))
    }
}

impl core::error::Error for BackendError {}

/// Whether one instruction multiplies two 64-bit words. WebAssembly has no such instruction.
pub(crate) const HAS_WIDE_MULTIPLIER: bool =
    cfg!(all(target_pointer_width = "64", not(target_family = "wasm")));

#[cfg(target_arch = "x86_64")]
fn fastest() -> Backend {
    cpufeatures::new!(avx2, "avx2", "bmi1", "bmi2", "aes", "pclmulqdq");
    cpufeatures::new!(adx, "adx");
    cpufeatures::new!(avx512, "avx512f", "avx512vl", "avx512bw", "avx512dq");
    cpufeatures::new!(ice_lake, "avx512ifma", "avx512vbmi", "gfni", "vaes", "vpclmulqdq");
    // Valgrind runs ADX but hides it from CPUID.
    let adx = adx::get() || cfg!(jadeseal_taint);
    match (avx2::get(), adx, avx512::get() && ice_lake::get()) {
        (true, true, true) => Backend::Avx512,
        (true, true, false) => Backend::Adx,
        (true, false, _) => Backend::Avx2,
        (false, ..) => Backend::Portable,
    }
}

#[cfg(not(target_arch = "x86_64"))]
fn fastest() -> Backend {
    if HAS_WIDE_MULTIPLIER { Backend::Portable } else { Backend::Portable32 }
}

fn requested() -> Result<Backend, BackendError> {
    #[cfg(feature = "std")]
    if let Some(name) = std::env::var_os("JADESEAL_BACKEND").filter(|name| !name.is_empty()) {
        return match Backend::ALL.iter().find(|backend| name.eq_ignore_ascii_case(backend.name())) {
            Some(&backend) if backend.is_supported() => Ok(backend),
            Some(&backend) => Err(BackendError::Unsupported(backend)),
            None => Err(BackendError::Unknown),
        };
    }
    Ok(fastest())
}

/// The back end in use: the fastest that the CPU has, unless `JADESEAL_BACKEND` was set at first use.
///
/// A program should call this at start-up and report an error. If it goes on regardless,
/// everything runs on [`Backend::Portable32`].
pub fn backend() -> Result<Backend, BackendError> {
    requested().map(|_| active())
}

/// The back end that operations dispatch on. The CPU always supports it.
#[inline]
pub fn active() -> Backend {
    static INDEX: AtomicU8 = AtomicU8::new(u8::MAX);
    #[cfg(feature = "test-hooks")]
    if let Some(backend) = FORCED.get() {
        return backend;
    }
    Backend::ALL.get(usize::from(INDEX.load(Ordering::Relaxed))).copied().unwrap_or_else(|| {
        let backend = requested().unwrap_or(Backend::Portable32);
        INDEX.store(backend as u8, Ordering::Relaxed);
        backend
    })
}

macro_rules! token {
    ($token:ident, $backend:ident) => {
        #[doc = concat!("Proof that the CPU has everything [`Backend::", stringify!($backend), "`] uses.")]
        #[cfg(target_arch = "x86_64")]
        #[derive(Clone, Copy, Debug)]
        pub struct $token(());

        #[cfg(target_arch = "x86_64")]
        impl $token {
            /// The proof, if the active back end is this one or a later one.
            #[inline]
            pub fn detect() -> Option<Self> {
                (active() as u8 >= Backend::$backend as u8).then_some(Self(()))
            }
        }
    };
}
token!(HasAvx2, Avx2);
token!(HasAdx, Adx);
token!(HasAvx512, Avx512);

#[cfg(feature = "test-hooks")]
std::thread_local!(static FORCED: core::cell::Cell<Option<Backend>> = const { core::cell::Cell::new(None) });

/// Runs `test` on this thread once for each back end that the CPU has.
#[cfg(feature = "test-hooks")]
pub fn on_each_backend(mut test: impl FnMut(Backend)) {
    for &backend in Backend::ALL.iter().filter(|backend| backend.is_supported()) {
        std::eprintln!("back end: {backend}");
        FORCED.set(Some(backend));
        test(backend);
    }
    FORCED.set(None);
}
