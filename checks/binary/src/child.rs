//! Forked copies of this process, under `ptrace`.

use std::arch::x86_64::__cpuid_count;
use std::fs::File;
use std::os::unix::fs::FileExt;
use std::{io, mem, panic};

use libc::{pid_t, user_regs_struct};

use crate::Result;
use crate::secrets::Secrets;
use crate::watch::{Case, PAINT, STACK_SIZE, Watch};

const INT3: u8 = 0xcc;
/// The register set that is laid out as XSAVE writes it.
const NT_X86_XSTATE: usize = 0x202;
/// XSAVE's numbers for its parts: XMM, the tops of YMM, masks, the tops of ZMM, and ZMM16 to 31.
pub const VECTOR_PARTS: [u32; 5] = [XMM_PART, 2, MASK_PART, 6, 7];
pub const XMM_PART: u32 = 1;
pub const MASK_PART: u32 = 5;

/// A stopped child, which is killed when dropped.
pub struct Child {
    pid: pid_t,
    memory: File,
    /// The lowest address of the watched call's stack.
    pub stack: u64,
}

impl Child {
    /// One child for each kind of secret, stopped just before the case's watched call. They are forked
    /// with nothing allocated in between, so their addresses agree.
    pub fn fork_each<const N: usize>(case: &Case, kinds: [u8; N]) -> Result<Vec<Self>> {
        // Builds the tables and detects the CPU, once for all.
        case.run_here(0);
        let mut stack = vec![u128::from_ne_bytes([PAINT; 16]); STACK_SIZE / 16];
        let range = stack.as_mut_ptr_range();
        let mut pids = [0; N];
        for (pid, kind) in pids.iter_mut().zip(kinds) {
            // SAFETY: this process has one thread.
            *pid = unsafe { libc::fork() };
            if *pid == 0 {
                be_child(case, kind, range.end as usize);
            }
        }
        pids.into_iter().map(|pid| Self::adopt(pid, range.start as u64)).collect()
    }

    fn adopt(pid: pid_t, stack: u64) -> Result<Self> {
        if pid < 0 {
            return Err("fork failed".into());
        }
        wait_for_trap(pid)?;
        let memory = File::options().read(true).write(true).open(format!("/proc/{pid}/mem"))?;
        let child = Self { pid, memory, stack };
        child.request(libc::PTRACE_SETOPTIONS, 0, libc::PTRACE_O_EXITKILL as usize)?;
        Ok(child)
    }

    fn request(&self, request: libc::c_uint, address: usize, data: usize) -> Result<()> {
        // SAFETY: each caller passes what its request takes, and pointers to enough room.
        match unsafe { libc::ptrace(request as _, self.pid, address, data) } {
            -1 => Err(format!("ptrace: {}", io::Error::last_os_error()).into()),
            _ => Ok(()),
        }
    }

    pub fn step(&self) -> Result<()> {
        self.request(libc::PTRACE_SINGLESTEP, 0, 0)?;
        wait_for_trap(self.pid)
    }

    /// Runs to the next trap.
    pub fn resume(&self) -> Result<()> {
        self.request(libc::PTRACE_CONT, 0, 0)?;
        wait_for_trap(self.pid)
    }

    /// Runs until the instruction at `address`, whose first byte is `original`, is next.
    pub fn run_to(&self, address: u64, original: u8) -> Result<user_regs_struct> {
        self.write(address, INT3)?;
        self.resume()?;
        self.write(address, original)?;
        let registers = self.registers()?;
        if registers.rip != address + 1 {
            return Err("a child missed its breakpoint".into());
        }
        let rip = mem::offset_of!(user_regs_struct, rip);
        self.request(libc::PTRACE_POKEUSER, rip, address as usize)?;
        Ok(user_regs_struct { rip: address, ..registers })
    }

    pub fn registers(&self) -> Result<user_regs_struct> {
        // SAFETY: it is all integers.
        let mut registers: user_regs_struct = unsafe { mem::zeroed() };
        self.request(libc::PTRACE_GETREGS, 0, (&raw mut registers) as usize)?;
        Ok(registers)
    }

    /// One of [`VECTOR_PARTS`], which is empty if the CPU lacks it.
    pub fn vector_part(&self, part: u32) -> Result<Vec<u8>> {
        let mut state = vec![0_u8; 16 << 10];
        let mut room = libc::iovec { iov_base: state.as_mut_ptr().cast(), iov_len: state.len() };
        self.request(libc::PTRACE_GETREGSET, NT_X86_XSTATE, (&raw mut room) as usize)?;
        // Intel and AMD place the later parts differently.
        #[allow(unused_unsafe, reason = "Rust 1.89 needs it")]
        // SAFETY: every x86-64 CPU has CPUID.
        let place = unsafe { __cpuid_count(0xd, part) };
        let (start, length) = if part == XMM_PART { (160, 256) } else { (place.ebx, place.eax) };
        Ok(state[start as usize..][..length as usize].to_vec())
    }

    /// As many of the bytes as are mapped.
    pub fn read(&self, address: u64, length: usize) -> Result<Vec<u8>> {
        let mut bytes = vec![0; length];
        let count = self.memory.read_at(&mut bytes, address)?;
        bytes.truncate(count);
        Ok(bytes)
    }

    pub fn write(&self, address: u64, byte: u8) -> Result<()> {
        Ok(self.memory.write_all_at(&[byte], address)?)
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        // SAFETY: the pid is that of our own child.
        unsafe {
            libc::kill(self.pid, libc::SIGKILL);
            libc::waitpid(self.pid, std::ptr::null_mut(), 0);
        }
    }
}

fn be_child(case: &Case, kind: u8, stack_top: usize) -> ! {
    // SAFETY: it takes no pointer.
    if unsafe { libc::ptrace(libc::PTRACE_TRACEME, 0, 0_usize, 0_usize) } == -1 {
        eprintln!("this system does not let a process be traced: {}", io::Error::last_os_error());
    } else {
        // A panic must not unwind into the copy of the parent's work.
        _ = panic::catch_unwind(|| {
            (case.run)(&mut Secrets::of_kind(kind), Watch::Trap { stack_top })
        });
    }
    // SAFETY: it takes no pointer.
    unsafe { libc::_exit(1) }
}

fn wait_for_trap(pid: pid_t) -> Result<()> {
    let mut status = 0;
    // SAFETY: it writes the status alone.
    unsafe { libc::waitpid(pid, &mut status, 0) };
    match libc::WIFSTOPPED(status) && libc::WSTOPSIG(status) == libc::SIGTRAP {
        true => Ok(()),
        false => Err(format!("a child ended or faulted, with wait status {status:#x}").into()),
    }
}

/// Parent and child take turns, which is quicker when no other core has to be woken.
pub fn stay_on_this_core() {
    // SAFETY: an empty set is all zeros, and the size passed is its own.
    unsafe {
        let mut cores: libc::cpu_set_t = mem::zeroed();
        libc::CPU_SET(libc::sched_getcpu().max(0) as usize, &mut cores);
        libc::sched_setaffinity(0, size_of_val(&cores), &cores);
    }
}
