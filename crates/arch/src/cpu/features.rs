//! Sets of CPU features, and the set that this CPU has.

#[cfg(target_arch = "x86_64")]
use core::sync::atomic::{AtomicU8, Ordering};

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
    /// Leave for the curves to use AVX2 beside ADX. Every CPU with both has it, so that a name can
    /// withhold it.
    pub const LANES: Self = Self(1 << 7);
    /// A vector multiplier too slow for those lanes to pay.
    pub const SLOW_LANES: Self = Self(1 << 13);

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
fn extensions() -> [(Features, bool); 8] {
    [
        (Features::AVX2, has!("avx2", "bmi1", "bmi2", "aes", "pclmulqdq")),
        // Valgrind runs ADX but hides it from CPUID.
        (Features::ADX, has!("adx") || cfg!(jadeseal_taint)),
        (Features::VAES, has!("vaes", "vpclmulqdq")),
        (Features::GFNI, has!("gfni")),
        (Features::AVX512, has!("avx512f", "avx512vl", "avx512bw", "avx512dq")),
        (Features::IFMA, has!("avx512ifma", "avx512vbmi")),
        (Features::LANES, true),
        (Features::SLOW_LANES, splits_vectors()),
    ]
}

/// Zen 1, and Hygon's CPUs that are built on it, run a 256-bit instruction as two halves.
#[cfg(target_arch = "x86_64")]
fn splits_vectors() -> bool {
    // A hypervisor takes tens of microseconds over each CPUID.
    static ANSWER: AtomicU8 = AtomicU8::new(0);
    if ANSWER.load(Ordering::Relaxed) == 0 {
        // SAFETY: every x86-64 CPU has this leaf. Later compilers call the function safe.
        #[allow(unused_unsafe)]
        let signature = unsafe { core::arch::x86_64::__cpuid(1) }.eax;
        ANSWER.store(1 + u8::from(is_zen_1(signature)), Ordering::Relaxed);
    }
    ANSWER.load(Ordering::Relaxed) == 2
}

/// AMD has family 0x17 to itself, in which Zen 2 starts at model 0x30. Hygon has 0x18.
#[cfg(target_arch = "x86_64")]
fn is_zen_1(signature: u32) -> bool {
    let family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
    let model = signature >> 12 & 0xf0 | signature >> 4 & 0xf;
    matches!((family, model), (0x17, ..0x30) | (0x18, _))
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

#[cfg(target_arch = "x86_64")]
#[test]
fn zen_1_is_told_from_its_successors() {
    let (naples, picasso, dhyana) = (0x0080_0f12, 0x0081_0f81, 0x0090_0f01);
    let (rome, milan, skylake) = (0x0083_0f10, 0x00a0_0f11, 0x0005_06e3);
    assert!([naples, picasso, dhyana].into_iter().all(is_zen_1));
    assert!(![rome, milan, skylake].into_iter().any(is_zen_1));
}
