//! SM4's modes. Java gathers whole blocks where a mode needs them.

use jadeseal::sm4::{Cbc, Cfb, Ctr, Direction, GcmEncryptor, Ofb, Sm4, pkcs7};
use jni_sys::jint;

use crate::failure::Failure;
use crate::jvm::Bytes;
use crate::state::{Flat, State};

#[derive(Clone, Copy)]
pub enum Mode {
    Ecb,
    Cbc,
    Ctr,
    Cfb,
    Ofb,
    Gcm,
}

/// In the order of `org.jadeseal.Sm4Mode`, whose last, CCM, only takes whole messages.
pub const MODES: [Mode; 6] = [Mode::Ecb, Mode::Cbc, Mode::Ctr, Mode::Cfb, Mode::Ofb, Mode::Gcm];

/// One message under way.
#[allow(clippy::large_enum_variant, reason = "a box would not be flat")]
pub enum Engine {
    Ecb(Sm4, Direction),
    Cbc(Cbc),
    Ctr(Ctr),
    Cfb(Cfb),
    Ofb(Ofb),
    Gcm(GcmEncryptor),
}

// SAFETY: these are round keys, blocks and counters, and only safe code indexes by a counter.
unsafe impl Flat for Engine {}

impl Engine {
    pub fn new(
        mode: Mode,
        direction: Direction,
        key: &[u8],
        iv: &[u8],
        aad: &[u8],
        tag_length: usize,
    ) -> jadeseal::Result<Self> {
        let cipher = Sm4::from_bytes(key)?;
        Ok(match mode {
            Mode::Ecb => Self::Ecb(cipher, direction),
            Mode::Cbc => Self::Cbc(cipher.cbc(direction, iv)?),
            Mode::Ctr => Self::Ctr(cipher.ctr(iv)?),
            Mode::Cfb => Self::Cfb(cipher.cfb(direction, iv)?),
            Mode::Ofb => Self::Ofb(cipher.ofb(iv)?),
            Mode::Gcm => {
                let mut message = cipher.gcm().with_tag_length(tag_length)?.encryptor(iv)?;
                message.add_aad(aad)?;
                Self::Gcm(message)
            }
        })
    }

    fn apply(&mut self, data: &mut [u8]) -> jadeseal::Result<()> {
        match self {
            Self::Ecb(cipher, direction) => cipher.ecb(*direction, data)?,
            Self::Cbc(message) => message.apply(data)?,
            Self::Ctr(message) => message.apply(data),
            Self::Cfb(message) => message.apply(data),
            Self::Ofb(message) => message.apply(data),
            Self::Gcm(message) => message.apply(data)?,
        }
        Ok(())
    }
}

natives! {
    fn sm4Start(env, mode: jint, encrypt: bool, key: Bytes, iv: Bytes, aad: Bytes, tag_length: jint)
    -> Bytes where throws: ARGUMENT {
        let direction = if encrypt { Direction::Encrypt } else { Direction::Decrypt };
        let (key, iv, aad) = (env.read(key)?, env.read(iv)?, env.read(aad)?);
        env.keep(&Engine::new(MODES[mode as usize], direction, &key, &iv, &aad, tag_length as usize)?)
    }

    fn sm4Apply(
        env,
        state: State<Engine>,
        input: Bytes,
        offset: jint,
        length: jint,
        output: Bytes,
        output_offset: jint,
    ) -> () where throws: PROVIDER {
        let mut engine = env.load(state)?;
        env.each_piece(input, offset, length, |done, piece| {
            engine.apply(piece)?;
            env.write(output, output_offset.saturating_add(done), piece)
        })?;
        env.store(state.array, &engine)
    }

    fn gcmTag(env, state: State<Engine>, output: Bytes, offset: jint) -> () where throws: PROVIDER {
        match env.load(state)? {
            Engine::Gcm(message) => env.write(output, offset, &message.finish()),
            _ => Err(Failure::refused("only GCM has a tag")),
        }
    }

    fn unpaddedLength(env, data: Bytes) -> jint where throws: BAD_PADDING {
        let start = (env.length(data)? as jint - 16).max(0);
        let last = env.read_range(data, start, 16)?;
        Ok(start + pkcs7::unpad(&last)?.len() as jint)
    }

    fn ccmSeal(
        env,
        key: Bytes,
        nonce: Bytes,
        aad: Bytes,
        tag_length: jint,
        input: Bytes,
        offset: jint,
        length: jint,
        output: Bytes,
        output_offset: jint,
    ) -> () where throws: BLOCK_SIZE {
        let ccm = Sm4::from_bytes(&env.read(key)?)?.ccm().with_tag_length(tag_length as usize)?;
        let mut data = env.read_range(input, offset, length)?;
        let tag = ccm.encrypt(&env.read(nonce)?, &env.read(aad)?, &mut data)?;
        env.write(output, output_offset, &data)?;
        env.write(output, output_offset.saturating_add(length), &tag)
    }

    fn open(
        env,
        is_ccm: bool,
        key: Bytes,
        iv: Bytes,
        aad: Bytes,
        tag_length: jint,
        input: Bytes,
        offset: jint,
        length: jint,
        output: Bytes,
        output_offset: jint,
    ) -> () where throws: BAD_TAG {
        let (cipher, iv, aad) = (Sm4::from_bytes(&env.read(key)?)?, env.read(iv)?, env.read(aad)?);
        let mut sealed = env.read_range(input, offset, length)?;
        let tag_length = tag_length as usize;
        let end = sealed.len().checked_sub(tag_length);
        let end = end.ok_or_else(|| Failure::refused("the ciphertext is shorter than its tag"))?;
        let (data, tag) = sealed.split_at_mut(end);
        if is_ccm {
            cipher.ccm().with_tag_length(tag_length)?.decrypt(&iv, &aad, data, tag)?;
        } else {
            cipher.gcm().with_tag_length(tag_length)?.decrypt(&iv, &aad, data, tag)?;
        }
        env.write(output, output_offset, data)
    }
}
