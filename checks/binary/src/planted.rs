//! Leaks that the stepping must catch, each named for its kind. They are in assembly, so that the
//! compiler cannot mend them.

use std::arch::asm;

use jadeseal::curve::Sm2;
use jadeseal::sm4::Sm4;
use jadeseal::{Backend, sm2, sm3};

use crate::secrets::Secrets;
use crate::watch::{Case, Watch, Watched};

static TABLE: [u8; 256] = [0; 256];

/// Runs the lines with a byte of a secret's hash in rax, and [`TABLE`] in rsi.
macro_rules! leak {
    ($kind:literal: $($line:literal),+) => {
        Case::unscrubbed($kind, |secrets, watch| {
            let message = secrets.bytes(32);
            watch.this(|| {
                let byte = u64::from(sm3::hash(&message)[0]);
                // SAFETY: the lines read within the table, and write only scratch registers.
                unsafe { asm!($($line),+, in("rax") byte, in("rsi") &TABLE, clobber_abi("C")) }
            })
        })
    };
}

const LEAKS: [Case; 6] = [
    // Both ways are equally long, and touch no memory.
    leak!("branch": "test al, al", "jp 2f", "nop", "jmp 3f", "2: nop", "jmp 3f", "3:"),
    // Within one cache line, and from a register that is overwritten at once.
    leak!("address": "and eax, 7", "movzx eax, byte ptr [rsi + rax]"),
    leak!("address": "add rsi, rax", "prefetcht0 [rsi]", "xor esi, esi"),
    leak!("operand": "xor edx, edx", "mov ecx, 3", "div ecx"),
    leak!("operand": "cvtsi2sd xmm3, eax", "xorps xmm2, xmm2", "divsd xmm2, xmm3"),
    leak!("operand": "kmovw k1, eax", "vmovdqu64 zmm0 {{k1}}, [rsi]", "vzeroupper"),
];

/// The last needs AVX-512.
pub fn leaks(backend: Backend) -> &'static [Case] {
    &LEAKS[..LEAKS.len() - usize::from(!backend.name().starts_with("avx512"))]
}

/// No leak: a short stretch of every kind of code, for comparing the ways of walking. It copies
/// nothing long, since single steps would see each round of a `rep movs`.
pub const MIXTURE: Case = Case::unscrubbed("mixture", mixture);

fn mixture(secrets: &mut Secrets, watch: Watch) -> Watched {
    let (key, cipher_key) = (secrets.key::<Sm2>(), secrets.bytes(16));
    let point = key.public_key().to_uncompressed();
    watch.ok(|| {
        jadeseal::PublicKey::<Sm2>::from_bytes(&point)?;
        std::hint::black_box(sm2::SigningKey::new(&key));
        Sm4::from_bytes(&cipher_key)
    })
}
