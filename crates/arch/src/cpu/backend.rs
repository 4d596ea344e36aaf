//! The names by which users see and limit the CPU features in use.

use core::fmt;

use super::features::Features;

/// A named set of CPU features. Curves, SM3, SM4 and GHASH each take the fastest code that the
/// features in use allow.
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
    /// [`Gfni`](Self::Gfni), and AVX-512 with IFMA and VBMI.
    Avx512,
    /// [`Adx`](Self::Adx), VAES and VPCLMULQDQ.
    Vaes,
    /// Any 64-bit Arm: assembly and NEON.
    Neon,
    /// [`Neon`](Self::Neon), AES and PMULL.
    NeonAes,
    /// [`NeonAes`](Self::NeonAes) and the SM3 and SM4 instructions.
    NeonSm,
    /// [`Adx`](Self::Adx) and AVX-512 F, VL, BW and DQ, as in Xeons before Ice Lake.
    Avx512F,
    /// [`Vaes`](Self::Vaes) and GFNI, as in Intel's desktop CPUs since Alder Lake.
    Gfni,
    /// [`Adx`](Self::Adx) with no vector lanes for the curves, which is how Zen 1 and Hygon run it.
    AdxScalar,
}

impl Backend {
    /// Every back end. Those of one architecture come slowest first.
    pub const ALL: &'static [Self] = &[
        Self::Portable32,
        Self::Portable,
        Self::Avx2,
        Self::AdxScalar,
        Self::Adx,
        Self::Avx512F,
        Self::Vaes,
        Self::Gfni,
        Self::Avx512,
        Self::Neon,
        Self::NeonAes,
        Self::NeonSm,
    ];

    /// The value of `JADESEAL_BACKEND` that forces this back end.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Portable32 => "portable32",
            Self::Portable => "portable",
            Self::Avx2 => "avx2",
            Self::AdxScalar => "adx-scalar",
            Self::Adx => "adx",
            Self::Avx512F => "avx512f",
            Self::Vaes => "vaes",
            Self::Gfni => "gfni",
            Self::Avx512 => "avx512",
            Self::Neon => "neon",
            Self::NeonAes => "neon-aes",
            Self::NeonSm => "neon-sm",
        }
    }

    /// Whether this CPU can run it.
    pub fn is_supported(self) -> bool {
        Features::detect().contains(self.needs())
    }

    pub(super) const fn needs(self) -> Features {
        match self {
            Self::Portable32 => Features::NONE,
            Self::Portable => Features::WIDE_MULTIPLIER,
            Self::Avx2 => Self::Portable.needs().with(Features::AVX2),
            Self::AdxScalar => Self::Avx2.needs().with(Features::ADX),
            Self::Adx => Self::AdxScalar.needs().with(Features::LANES),
            Self::Avx512F => Self::Adx.needs().with(Features::AVX512),
            Self::Vaes => Self::Adx.needs().with(Features::VAES),
            Self::Gfni => Self::Vaes.needs().with(Features::GFNI),
            Self::Avx512 => Self::Gfni.needs().with(Features::AVX512).with(Features::IFMA),
            Self::Neon => Self::Portable.needs().with(Features::NEON),
            Self::NeonAes => Self::Neon.needs().with(Features::AES),
            Self::NeonSm => Self::NeonAes.needs().with(Features::SM),
        }
    }

    /// The features in use when this back end is forced. No name decides on those added here.
    pub(super) fn forced(self) -> Features {
        let unnamed = Features::SHA3.with(Features::DIT).with(Features::SLOW_LANES);
        Features::detect().within(self.needs().with(unnamed))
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
