//! Making requests, certificates and CRLs.

use jadeseal_api::memory;
use jadeseal_api::x509::{self, Authority, CrlOrder, Order, Reason, Request};
use jni_sys::{jint, jlong};

use crate::failure::{Result, numbered};
use crate::jvm::{Bytes, Env, Handle, Rows};
use crate::x509::time;

fn optional_text(env: Env, text: Bytes) -> Result<Option<String>> {
    text.optional().map(|text| env.read_text(text)).transpose()
}

/// Pairs each item with the reason whose code Java gives.
fn with_reasons<T>(
    env: Env,
    items: impl IntoIterator<Item = T>,
    codes: Bytes,
) -> Result<Vec<(T, Option<Reason>)>> {
    Ok(items.into_iter().zip(env.read(codes)?.iter().copied().map(Reason::from_code)).collect())
}

natives!(
    mod NativePki {
        #[throws(ByKind)]
        fn request(
            env: Env,
            key: Handle,
            subject: Bytes,
            alt_names: Rows,
            challenge: Bytes,
            id: Bytes,
        ) -> Result<Bytes> {
            let (key, subject) = (env.signer(key)?, env.read_text(subject)?.parse()?);
            let (names, id) = (env.parse_each(alt_names)?, env.read_optional(id)?);
            let challenge = optional_text(env, challenge)?;
            let made = x509::request_with_challenge(
                &*key,
                &subject,
                &names,
                challenge.as_deref(),
                id.as_deref(),
            )?;
            env.new_bytes(made.as_der())
        }

        #[throws(ByKind)]
        fn issue(
            env: Env,
            key: Handle,
            issuer: Rows,
            id: Bytes,
            request: Bytes,
            challenge: Bytes,
            subject: Bytes,
            subject_key: Bytes,
            alt_names: Rows,
            profile: jint,
            usages: Rows,
            crl_urls: Rows,
            issuer_urls: Rows,
            ocsp_urls: Rows,
            path_length: jint,
            start: jlong,
            days: jint,
        ) -> Result<Bytes> {
            let (key, id) = (env.signer(key)?, env.read_optional(id)?);
            let request =
                env.read_optional(request)?.map(|der| Request::from_der(&der)).transpose()?;
            let subject_key =
                subject_key.optional().map(|point| env.public_key(point)).transpose()?;
            let challenge = optional_text(env, challenge)?;
            let urls = |rows| env.map(rows, |url| env.read_text(url));
            let mut order = Order::default();
            (order.request, order.challenge) = (request.as_ref(), challenge.as_deref());
            (order.subject, order.key) = (env.optional_name(subject)?, subject_key.as_ref());
            (order.alt_names, order.profile) = (env.parse_each(alt_names)?, numbered(profile)?);
            order.extended_usages = env.parse_each(usages)?;
            order.locations.crls = urls(crl_urls)?;
            order.locations.issuers = urls(issuer_urls)?;
            order.locations.ocsp = urls(ocsp_urls)?;
            (order.path_length, order.start) = (path_length.try_into().ok(), time(start));
            order.days = days.try_into().unwrap_or(order.days);
            let Some(issuer) = issuer.optional() else {
                return env.new_bytes(order.self_sign(&*key, id.as_deref())?.as_der());
            };
            let certificates = env.certificates(issuer)?;
            let authority = Authority::new(&*key, &certificates, id.as_deref())?;
            let made = authority.issue(&order)?;
            env.new_bytes(env.warned((made.as_der(), authority.warnings(&made)))?)
        }

        #[throws(ByKind)]
        fn issueCrl(
            env: Env,
            key: Handle,
            issuer: Rows,
            id: Bytes,
            revoked: Rows,
            reasons: Bytes,
            serials: Rows,
            serial_reasons: Bytes,
            previous: Rows,
            start: jlong,
            days: jint,
        ) -> Result<Bytes> {
            let (key, id) = (env.signer(key)?, env.read_optional(id)?);
            let (issuer, revoked) = (env.certificates(issuer)?, env.certificates(revoked)?);
            let serials = env.map(serials, |serial| Ok(memory::copy(&env.read_file(serial)?)?))?;
            let previous = env.crls(previous)?;
            let mut order = CrlOrder::default();
            order.revoke = with_reasons(env, &revoked, reasons)?;
            order.serials = with_reasons(env, serials, serial_reasons)?;
            (order.previous, order.start) = (&previous, time(start));
            order.days = days.try_into().unwrap_or(order.days);
            env.new_bytes(Authority::new(&*key, &issuer, id.as_deref())?.crl(&order)?.as_der())
        }
    }
);
