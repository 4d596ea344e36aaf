//! The module's hash, with HMAC and PBKDF2 over it. The generic crates for those two would add a
//! kilobyte, which the size budget cannot spare.

use jadeseal::digest::Digest;

use crate::Hash;
use crate::call::{bytes, state};
use crate::host::{output, output_state};

#[inline(never)]
fn update(hasher: &mut Hash, data: &[u8]) {
    hasher.update(data);
}

#[inline(never)]
fn digest_after(start: &Hash, first: &[u8], second: &[u8]) -> [u8; 32] {
    let mut hasher = start.clone();
    update(&mut hasher, first);
    update(&mut hasher, second);
    hasher.finalize().0
}

/// (state or a prefix of up to 32 bytes, data) -> the digest if `finish` is set, else the next state.
#[unsafe(no_mangle)]
extern "C" fn hash(finish: u32) {
    let mut fresh = Hash::new();
    let hasher = if bytes(0).len() <= 32 {
        update(&mut fresh, bytes(0));
        &mut fresh
    } else {
        // SAFETY: a state comes from the last line.
        unsafe { state::<Hash>(0) }
    };
    update(hasher, bytes(1));
    if finish == 1 { output(&digest_after(hasher, &[], &[])) } else { output_state(hasher) }
}

/// The inner and outer hashes of RFC 2104, each after its block of key.
struct Hmac([Hash; 2]);

impl Hmac {
    #[inline(never)]
    fn new(key: &[u8]) -> Self {
        let fresh = Hash::new();
        let key = if key.len() > 64 { &digest_after(&fresh, key, &[]) } else { key };
        let mut hashes = [fresh.clone(), fresh];
        for (hasher, pad) in hashes.iter_mut().zip(&[0x36, 0x5c]) {
            for i in 0..64 {
                update(hasher, &[key.get(i).unwrap_or(&0) ^ pad]);
            }
        }
        Self(hashes)
    }

    #[inline(never)]
    fn tag(&self, first: &[u8], second: &[u8]) -> [u8; 32] {
        digest_after(&self.0[1], &digest_after(&self.0[0], first, second), &[])
    }
}

/// (key, data) -> tag.
#[unsafe(no_mangle)]
extern "C" fn hmac() {
    output(&Hmac::new(bytes(0)).tag(bytes(1), &[]));
}

/// (password, salt, zeros as long as the key) -> the key of RFC 8018.
#[unsafe(no_mangle)]
extern "C" fn pbkdf2(iterations: u32) {
    let (mac, salt, key) = (Hmac::new(bytes(0)), &*bytes(1), bytes(2));
    for (number, block) in (1_u32..).zip(key.chunks_mut(32)) {
        let mut link = mac.tag(salt, &number.to_be_bytes());
        for _ in 0..iterations {
            block.iter_mut().zip(&link).for_each(|(byte, mask)| *byte ^= mask);
            link = mac.tag(&link, &[]);
        }
    }
    output(key);
}
