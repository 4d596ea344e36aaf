//! Clearing what the compiler leaves behind: spills and moved-from copies on the dead stack, and
//! the registers that a call may change. It is done on x86-64 and 64-bit Arm.

use crate::dit::SecretWork;

/// How far beneath its caller an optimised operation reaches, with room for other compilers.
/// `make test-residue` prints the true figure, and fails if it is the greater.
#[derive(Clone, Copy)]
#[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
pub struct Depth {
    usual: usize,
    avx2: usize,
    avx512f: usize,
}

impl Depth {
    /// The same on every back end. Each KiB costs about 32 cycles.
    pub const fn kib(kib: usize) -> Self {
        Self { usual: kib << 10, avx2: kib << 10, avx512f: kib << 10 }
    }

    /// Another depth with AVX2, whose lanes hold four elements where other code holds one.
    pub const fn on_avx2(self, kib: usize) -> Self {
        Self { avx2: kib << 10, avx512f: kib << 10, ..self }
    }

    /// Another depth on `avx512f`, whose elements are twice the size of AVX2's or IFMA's.
    pub const fn on_avx512f(self, kib: usize) -> Self {
        Self { avx512f: kib << 10, ..self }
    }
}

/// Runs `work` as [`SecretWork`], then zeroes `depth` of stack and the scratch registers.
///
/// Only what happens inside `work` is covered, so it should be the whole body of a public function.
#[inline(always)]
pub fn scrubbed<R>(depth: Depth, work: impl FnOnce() -> R) -> R {
    let _secret = SecretWork::begin();
    #[cfg(native_vectors)]
    {
        // As a guard it lets the result go straight to the caller's memory, with no copy here.
        let _scrub = Scrub(depth);
        beneath(work)
    }
    #[cfg(not(native_vectors))]
    {
        let _ = depth;
        work()
    }
}

/// Keeps the work's variables out of the frame that stays.
#[cfg(native_vectors)]
#[inline(never)]
fn beneath<R>(work: impl FnOnce() -> R) -> R {
    work()
}

#[cfg(native_vectors)]
struct Scrub(Depth);

#[cfg(target_arch = "x86_64")]
impl Drop for Scrub {
    #[inline(always)]
    fn drop(&mut self) {
        // The CPU decides, not the back end: the C library's `memcpy` uses every register there is.
        cpufeatures::new!(avx, "avx");
        cpufeatures::new!(evex, "avx512f", "avx512vl");
        let depth = match (crate::cpu::HasAvx512F::detect(), crate::cpu::HasAvx2::detect()) {
            (Some(_), _) if crate::cpu::HasAvx512::detect().is_none() => self.0.avx512f,
            (_, Some(_)) if !crate::cpu::shuns_lanes() => self.0.avx2,
            _ => self.0.usual,
        };
        // SAFETY: both features were detected.
        unsafe { clear(depth, avx::get(), evex::get()) }
    }
}

#[cfg(arm64)]
impl Drop for Scrub {
    #[inline(always)]
    fn drop(&mut self) {
        clear(self.0.usual);
    }
}

/// Zeroes at least `bytes` beneath its return address. Having no frame, it leaves no gap. It goes
/// downwards with the stack pointer, so it meets a guard page as any call would.
///
/// # Safety
/// The CPU must have AVX if `avx`, and AVX-512 with VL if `evex`.
#[cfg(target_arch = "x86_64")]
#[unsafe(naked)]
pub unsafe extern "sysv64" fn clear(bytes: usize, avx: bool, evex: bool) {
    core::arch::naked_asm!(
        "mov r8, rsp",
        "mov rcx, rsp",
        "sub rcx, rdi",
        // Round the stack pointer to a whole vector, within what is already zero.
        "xor eax, eax",
        "push rax; push rax; push rax; push rax",
        "add rsp, 24",
        "and rsp, -32",
        "test sil, sil",
        "jnz 3f",
        ".irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15",
        "pxor xmm\\n, xmm\\n",
        ".endr",
        "2: sub rsp, 64",
        ".irp offset, 48,32,16,0",
        "movaps [rsp + \\offset], xmm0",
        ".endr",
        "cmp rsp, rcx",
        "ja 2b",
        "jmp 5f",
        // Writing the low 128 bits with VEX or EVEX zeroes the rest, and is quicker than VZEROALL.
        "3:",
        ".irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15",
        "vpxor xmm\\n, xmm\\n, xmm\\n",
        ".endr",
        "4: sub rsp, 128",
        ".irp offset, 96,64,32,0",
        "vmovaps [rsp + \\offset], ymm0",
        ".endr",
        "cmp rsp, rcx",
        "ja 4b",
        "vzeroupper",
        "test dl, dl",
        "jz 5f",
        ".irp n, 16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31",
        "vpxord xmm\\n, xmm\\n, xmm\\n",
        ".endr",
        ".irp n, 0,1,2,3,4,5,6,7",
        "kxorw k\\n, k\\n, k\\n",
        ".endr",
        "5: mov rsp, r8",
        ".irp name, ecx,edx,esi,edi,r8d,r9d,r10d,r11d",
        "xor \\name, \\name",
        ".endr",
        "ret",
    )
}

/// Zeroes at least `bytes` beneath the stack pointer. x18 is the platform's on some systems.
#[cfg(arm64)]
#[unsafe(naked)]
extern "C" fn clear(bytes: usize) {
    core::arch::naked_asm!(
        ".irp n, 0,1,2,3,4,5,6,7,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31",
        "movi v\\n\\().2d, #0",
        ".endr",
        // The low halves of these are the caller's.
        ".irp n, 8,9,10,11,12,13,14,15",
        "fmov d\\n, d\\n",
        ".endr",
        "mov x1, sp",
        "sub x2, sp, x0",
        "2: stp q0, q0, [sp, #-64]!",
        "stp q0, q0, [sp, #32]",
        "cmp sp, x2",
        "b.hi 2b",
        "mov sp, x1",
        ".irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17",
        "mov x\\n, xzr",
        ".endr",
        "ret",
    )
}

/// The whole library is checked by `checks/binary`, on x86-64 alone. This also runs on Arm.
#[cfg(all(test, native_vectors))]
mod tests {
    use core::arch::asm;
    use core::hint::black_box;

    use super::*;

    const SECRET: u64 = 0x5ec2_e75e_c2e7_5ec2;

    /// Leaves the secret in a vector register and on the stack, and says where.
    #[inline(never)]
    fn careless() -> usize {
        let copies = black_box([SECRET; 256]);
        let place = black_box(&copies[8]) as *const u64 as usize;
        // SAFETY: it writes the declared register.
        unsafe {
            #[cfg(target_arch = "x86_64")]
            asm!("movq xmm5, {}", in(reg) SECRET, out("xmm5") _);
            #[cfg(arm64)]
            asm!("fmov d29, {}", in(reg) SECRET, out("v29") _);
        }
        place
    }

    /// The word at `place`, and that register.
    #[inline(always)]
    fn left_at(place: usize) -> [u64; 2] {
        let (word, register);
        // SAFETY: the address is in this thread's stack, which stays mapped.
        unsafe {
            #[cfg(target_arch = "x86_64")]
            asm!("mov {0}, [{0}]", "movq {1}, xmm5", inout(reg) place as u64 => word, out(reg) register);
            #[cfg(arm64)]
            asm!("ldr {0}, [{0}]", "fmov {1}, d29", inout(reg) place as u64 => word, out(reg) register);
        }
        [word, register]
    }

    #[test]
    fn the_stack_and_a_vector_register_are_cleared_as_deep_as_asked() {
        assert_eq!(left_at(careless()), [SECRET; 2]);
        assert_eq!(left_at(scrubbed(Depth::kib(1), careless)), [SECRET, 0]);
        assert_eq!(left_at(scrubbed(Depth::kib(8), careless)), [0; 2]);
    }
}
