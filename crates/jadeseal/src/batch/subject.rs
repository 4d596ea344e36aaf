//! What a signature covers, and the hashing of many such.

use alloc::vec::Vec;

use sha2::{Digest, Sha256};

use crate::curve::group::Point;
use crate::sm2::SignerId;
use crate::sm3::{self, Sm3, Stream};

#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Message(&'a [u8]),
    Digest(&'a [u8; 32]),
}

impl Subject<'_> {
    pub fn ecdsa_digest(self) -> [u8; 32] {
        match self {
            Self::Message(message) => Sha256::digest(message).into(),
            Self::Digest(digest) => *digest,
        }
    }
}

/// Where the Z before an SM2 message comes from.
#[derive(Clone, Copy)]
pub enum Z<'a> {
    Known(&'a [u8; 32]),
    Of(SignerId<'a>, &'a Point),
}

pub fn sm2_digests(items: &[(Subject, Z)]) -> Vec<[u8; 32]> {
    let mut digests = alloc::vec![[0; 32]; items.len()];
    let (mut messages, mut signers) = (Vec::with_capacity(items.len()), Vec::new());
    for (position, &(subject, z)) in items.iter().enumerate() {
        match subject {
            Subject::Digest(digest) => digests[position] = *digest,
            Subject::Message(message) => {
                messages.push((position, message, z));
                if let Z::Of(id, key) = z {
                    signers.push((id, key));
                }
            }
        }
    }
    let (computed, start) = (SignerId::z_each(&signers), Sm3::new());
    let mut computed = computed.iter();
    let streams = messages.iter().map(|&(_, message, z)| {
        let z = match z {
            Z::Known(z) => z,
            Z::Of(..) => computed.next().expect("each signer has a Z"),
        };
        Stream::new(&start, [z, message])
    });
    sm3::finish_each(streams, |index, digest| digests[messages[index].0] = *digest);
    digests
}
