//! Many messages under one key. Short ones share their passes through the cipher.

use alloc::vec::Vec;
use core::fmt;

use jadeseal_arch::sm4::{self, Block};
use jadeseal_arch::wiped::Wiped;

use super::Gcm;
use super::short::{PASS, Short};
use crate::Result;
use crate::sm4::Tag;

/// One message of a batch, which is encrypted or decrypted in place.
pub struct GcmRecord<'a> {
    iv: &'a [u8],
    aad: &'a [u8],
    data: &'a mut [u8],
}

impl<'a> GcmRecord<'a> {
    /// The arguments of [`Gcm::encrypt`].
    pub fn new(iv: &'a [u8], aad: &'a [u8], data: &'a mut [u8]) -> Self {
        Self { iv, aad, data }
    }
}

impl fmt::Debug for GcmRecord<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GcmRecord").field("iv", &self.iv).finish_non_exhaustive()
    }
}

impl Gcm {
    /// [`encrypt`](Self::encrypt) for each record. Those under 2 KiB with an IV of 12 bytes share
    /// the vector lanes that one alone would leave empty.
    ///
    /// ```
    /// use jadeseal::sm4::{GcmRecord, Sm4};
    ///
    /// let gcm = Sm4::from_bytes(b"sixteen byte key")?.gcm();
    /// let (mut card, mut phone) = (*b"6222021234567890", *b"13800138000");
    /// let tags = gcm.encrypt_each([
    ///     GcmRecord::new(b"the first IV", b"row 1", &mut card),
    ///     GcmRecord::new(b"a further IV", b"row 2", &mut phone),
    /// ]);
    /// gcm.decrypt(b"a further IV", b"row 2", &mut phone, &tags[1]?)?;
    /// assert_eq!(&phone, b"13800138000");
    /// # Ok::<(), jadeseal::Error>(())
    /// ```
    #[must_use]
    pub fn encrypt_each<'a>(
        &self,
        records: impl IntoIterator<Item = GcmRecord<'a>>,
    ) -> Vec<Result<Tag>> {
        let records = records.into_iter().map(|record| (record, ()));
        self.each(records, |GcmRecord { iv, aad, data }, (), stream| match stream {
            Some(stream) => Ok(self.seal_with(stream, aad, data)),
            None => self.encrypt(iv, aad, data),
        })
    }

    /// [`decrypt`](Self::decrypt) for each record and its tag. A record that fails is left as it was.
    #[must_use]
    pub fn decrypt_each<'a>(
        &self,
        records: impl IntoIterator<Item = (GcmRecord<'a>, &'a [u8])>,
    ) -> Vec<Result<()>> {
        self.each(records.into_iter(), |GcmRecord { iv, aad, data }, tag, stream| match stream {
            Some(stream) => self.open_with(stream, aad, data, tag),
            None => self.decrypt(iv, aad, data, tag),
        })
    }

    /// Calls `work` on each record in order, with its blocks if it is short.
    fn each<'a, T, R>(
        &self,
        records: impl Iterator<Item = (GcmRecord<'a>, T)>,
        work: impl Fn(GcmRecord<'a>, T, Option<&[Block]>) -> R,
    ) -> Vec<R> {
        let mut results = Vec::with_capacity(records.size_hint().0);
        let (mut records, mut waiting) = (records.peekable(), Vec::new());
        let mut stream = Wiped::<Block, PASS>::default();
        while records.peek().is_some() {
            let mut used = 0;
            while let Some((record, _)) = records.peek() {
                let (short, start) = (Short::of(record.iv, record.data), used);
                if let Some(short) = short {
                    if used + short.blocks > PASS {
                        break;
                    }
                    short.write_counters(&mut stream[used..]);
                    used += short.blocks;
                }
                waiting.extend(records.next().map(|item| (item, short.map(|_| start..used))));
            }
            // A kernel does a whole pass sooner than most of one.
            sm4::crypt(&self.keys, &mut stream[..if used > PASS * 7 / 8 { PASS } else { used }]);
            results.extend(waiting.drain(..).map(|((record, extra), blocks)| {
                work(record, extra, blocks.map(|blocks| &stream[blocks]))
            }));
        }
        results
    }
}
