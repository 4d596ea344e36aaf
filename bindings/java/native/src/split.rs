//! The shares of a split SM2 key, and the exchanges between its two sides.

use jadeseal_api::limits::SizeLimit;
use jadeseal_api::split::{Exchange, Request, Share};
use jadeseal_api::{KeyFormat, Layout, Named};
use jni_sys::jint;

use crate::failure::{Result, numbered};
use crate::jvm::{Bytes, Env, Handle, Rows};
use crate::keys::{point_of, protection};
use crate::signature::scheme;

/// Gives the share to a handle, and returns its facts as `org.jadeseal.KeyShare` reads them.
fn keep_share(env: Env, share: Share, handle: Handle) -> Result<Bytes> {
    let facts = share.facts();
    let numbers = [facts.role.number(), facts.purpose.number(), facts.epoch, facts.revision];
    let (numbers, point) = (numbers.map(u32::to_be_bytes), point_of(&share.public_key()));
    let described = [&point, numbers.as_flattened(), &[facts.is_refreshing.into()]].concat();
    env.put(handle, share)?;
    env.new_bytes(&described)
}

natives!(
    mod NativeSplit {
        #[throws(ByKind)]
        fn readShare(env: Env, saved: Bytes, password: Bytes, share: Handle) -> Result<Bytes> {
            let read = Share::read(&env.read_file(saved)?, env.read_optional(password)?.as_deref());
            keep_share(env, read?, share)
        }

        #[throws(Argument)]
        fn writeShare(
            env: Env,
            share: Handle,
            password: Bytes,
            cipher: jint,
            iterations: jint,
        ) -> Result<Bytes> {
            let password = env.read_optional(password)?;
            let locked = password.as_deref().map(|word| protection(word, cipher, iterations));
            env.new_bytes(&env.get::<Share>(share)?.export(KeyFormat::Pem, locked.transpose()?)?)
        }

        #[throws(ByKind)]
        fn readRequest(env: Env, message: Bytes) -> Result<Rows> {
            let request = Request::read(&env.read(message)?)?;
            let numbers =
                [request.operation().number(), request.purpose().map_or(0, Named::number)];
            let point = request.public_key().as_ref().map(point_of);
            let rows = [
                Some(&numbers.map(|number| number as u8)[..]),
                Some(request.exchange_id()),
                point.as_ref().map(|point| &point[..]),
                request.digest().map(|digest| &digest[..]),
                request.signer_id(),
                request.message(),
            ];
            env.new_sparse_rows(rows.into_iter())
        }

        #[throws(Provider)]
        fn generate(env: Env, state: Handle, purpose: jint) -> Result<()> {
            env.put(state, Exchange::generate(numbered(purpose)?)?)
        }

        #[throws(ByKind)]
        fn sign(
            env: Env,
            state: Handle,
            share: Handle,
            id: Bytes,
            flags: jint,
            data: Bytes,
        ) -> Result<()> {
            let (id, data) = (env.read_optional(id)?, env.read(data)?);
            env.put(state, Exchange::sign(&env.get(share)?, scheme(&id, flags), &data)?)
        }

        #[throws(ByKind)]
        fn decrypt(env: Env, state: Handle, share: Handle, ciphertext: Bytes) -> Result<()> {
            let ciphertext = env.read_within(ciphertext, SizeLimit::Ciphertext)?;
            env.put(state, Exchange::decrypt(&env.get(share)?, &ciphertext, Layout::ALL)?)
        }

        #[throws(ByKind)]
        fn refresh(env: Env, state: Handle, share: Handle) -> Result<()> {
            env.put(state, Exchange::refresh(&env.get(share)?)?)
        }

        #[throws(ByKind)]
        fn answer(env: Env, state: Handle, message: Bytes, share: Handle) -> Result<()> {
            let share = share.optional().map(|share| env.get(share)).transpose()?;
            let request = Request::read(&env.read(message)?)?;
            env.put(state, Exchange::answer(&request, share.as_ref())?)
        }

        #[throws(ByKind)]
        fn receive(env: Env, state: Handle, message: Bytes) -> Result<()> {
            let message = env.read(message)?;
            env.with(state, |exchange: &mut Exchange| Ok(exchange.receive(&message)?))
        }

        #[throws(Provider)]
        fn takeShare(env: Env, state: Handle, share: Handle) -> Result<Bytes> {
            let taken = env.with(state, |exchange: &mut Exchange| Ok(exchange.take_share()))?;
            taken.map_or(Ok(Bytes::default()), |taken| keep_share(env, taken, share))
        }

        #[throws(State)]
        fn outgoing(env: Env, state: Handle) -> Result<Bytes> {
            env.with(state, |exchange: &mut Exchange| env.new_bytes(exchange.outgoing()?))
        }

        #[throws(Provider)]
        fn isFinished(env: Env, state: Handle) -> Result<bool> {
            env.with(state, |exchange: &mut Exchange| Ok(exchange.is_finished()))
        }

        #[throws(State)]
        fn result(env: Env, state: Handle) -> Result<Bytes> {
            env.with(state, |exchange: &mut Exchange| env.new_bytes(exchange.result()?))
        }
    }
);
