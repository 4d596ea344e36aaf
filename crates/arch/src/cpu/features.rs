//! Sets of CPU features, and the set that this CPU has.

/// Whether one instruction multiplies two 64-bit words. WebAssembly has no such instruction.
pub(crate) const HAS_WIDE_MULTIPLIER: bool =
    cfg!(all(target_pointer_width = "64", not(target_family = "wasm")));

/// Each flag stands for extensions that CPUs have together, or that a kernel needs together.
#[derive(Clone, Copy)]
pub struct Features(pub u16);

impl Features {
    pub const NONE: Self = Self(0);
    pub const WIDE_MULTIPLIER: Self = Self(1);

    /// With BMI1, BMI2, AES-NI and PCLMULQDQ.
    pub const AVX2: Self = Self(1 << 1);
    pub const ADX: Self = Self(1 << 2);
    /// With VPCLMULQDQ.
    pub const VAES: Self = Self(1 << 3);
    pub const GFNI: Self = Self(1 << 4);
    /// F, VL, BW and DQ.
    pub const AVX512: Self = Self(1 << 5);
    /// AVX-512's IFMA and VBMI.
    pub const IFMA: Self = Self(1 << 6);

    pub const NEON: Self = Self(1 << 8);
    /// With PMULL.
    pub const AES: Self = Self(1 << 9);
    /// For its three-way XOR.
    pub const SHA3: Self = Self(1 << 10);
    /// SM3 and SM4.
    pub const SM: Self = Self(1 << 11);
    pub const DIT: Self = Self(1 << 12);

    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn within(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    pub fn detect() -> Self {
        let general = [(Self::WIDE_MULTIPLIER, HAS_WIDE_MULTIPLIER)];
        let present = general.into_iter().chain(extensions()).filter(|&(_, present)| present);
        present.fold(Self::NONE, |all, (feature, _)| all.with(feature))
    }
}

#[cfg(all(native_vectors, not(all(arm64, windows, feature = "std"))))]
macro_rules! has {
    ($($feature:tt),+) => {{
        cpufeatures::new!(probe, $($feature),+);
        probe::get()
    }};
}
// `cpufeatures` does not ask Windows about Arm.
#[cfg(all(arm64, windows, feature = "std"))]
use std::arch::is_aarch64_feature_detected as has;

#[cfg(target_arch = "x86_64")]
fn extensions() -> [(Features, bool); 6] {
    [
        (Features::AVX2, has!("avx2", "bmi1", "bmi2", "aes", "pclmulqdq")),
        // Valgrind runs ADX but hides it from CPUID.
        (Features::ADX, has!("adx") || cfg!(jadeseal_taint)),
        (Features::VAES, has!("vaes", "vpclmulqdq")),
        (Features::GFNI, has!("gfni")),
        (Features::AVX512, has!("avx512f", "avx512vl", "avx512bw", "avx512dq")),
        (Features::IFMA, has!("avx512ifma", "avx512vbmi")),
    ]
}

#[cfg(arm64)]
fn extensions() -> [(Features, bool); 5] {
    [
        (Features::NEON, true),
        (Features::AES, has!("aes")),
        (Features::SHA3, has!("sha3")),
        (Features::SM, has!("sm4")),
        (Features::DIT, has!("dit")),
    ]
}

#[cfg(not(native_vectors))]
fn extensions() -> [(Features, bool); 0] {
    []
}
