//! `inspect` and `doctor`. Their results cross as rows of UTF-8.

use jadeseal_api::doctor::{self, Diagnosis};
use jadeseal_api::inspect::{self, Report, Value};
use jadeseal_api::limits::SizeLimit;
use jadeseal_api::pkcs7::Check;
use jadeseal_api::x509::Trust;
use jadeseal_api::{KeyOptions, Layout};
use jni_sys::jint;

use crate::failure::{Result, numbered};
use crate::jvm::{Bytes, Env, Handle, Rows};
use crate::keys::key_options;
use crate::signature::scheme;

fn new_diagnosis(env: Env, diagnosis: &Diagnosis) -> Result<Rows> {
    let (text, json) = (doctor::to_text(diagnosis), doctor::to_json(diagnosis));
    let holds = diagnosis.holds.to_string();
    let mut rows = vec![&holds, &diagnosis.summary, &text, &json];
    for one in &diagnosis.findings {
        rows.extend([&one.cause, &one.jadeseal, &one.sm_crypto, &one.bouncy_castle, &one.openssl]);
    }
    env.new_rows(rows.into_iter())
}

/// A row starts with a letter for its type. A count of members follows `R` and `L`.
fn flatten_report(report: &Report, rows: &mut Vec<String>) {
    rows.push(format!("R{}", report.fields().len()));
    for (name, value) in report.fields() {
        rows.push(format!("T{name}"));
        flatten(value, rows);
    }
}

fn flatten(value: &Value, rows: &mut Vec<String>) {
    match value {
        Value::Text(text) => rows.push(format!("T{}", text.as_str())),
        Value::Number(number) => rows.push(format!("N{number}")),
        Value::Flag(flag) => rows.push(format!("F{flag}")),
        Value::Report(report) => flatten_report(report, rows),
        Value::List(values) => {
            rows.push(format!("L{}", values.len()));
            values.iter().for_each(|value| flatten(value, rows));
        }
        _ => rows.push("T?".into()),
    }
}

natives!(
    mod NativePki {
        #[throws(ByKind)]
        fn inspect(env: Env, saved: Bytes, password: Bytes) -> Result<Rows> {
            let (saved, password) =
                (env.read_within(saved, SizeLimit::Message)?, env.read_optional(password)?);
            let reports = inspect::inspect(&saved, key_options(&password), false)?;
            let json = String::from_utf8_lossy(&inspect::to_json(&reports)).into_owned();
            let mut rows = vec![inspect::to_text(&reports).to_string(), json];
            reports.iter().for_each(|report| flatten_report(report, &mut rows));
            env.new_rows(rows.iter())
        }

        #[throws(ByKind)]
        fn diagnoseSignature(
            env: Env,
            point: Bytes,
            id: Bytes,
            flags: jint,
            data: Bytes,
            signature: Bytes,
        ) -> Result<Rows> {
            let (key, id) = (env.public_key(point)?, env.read_optional(id)?);
            let (data, signature) =
                (env.read_within(data, SizeLimit::Message)?, env.read_file(signature)?);
            new_diagnosis(env, &doctor::signature(&scheme(&id, flags), &key, &signature, &data)?)
        }

        #[throws(ByKind)]
        fn diagnoseCiphertext(env: Env, key: Handle, ciphertext: Bytes) -> Result<Rows> {
            let (key, ciphertext) = (env.private_key(key)?, env.read_file(ciphertext)?);
            new_diagnosis(env, &doctor::ciphertext(&key, &ciphertext, Layout::ALL)?)
        }

        #[throws(ByKind)]
        fn diagnoseSm4(
            env: Env,
            mode: jint,
            key: Bytes,
            iv: Bytes,
            aad: Bytes,
            ciphertext: Bytes,
        ) -> Result<Rows> {
            let (key, iv) = (env.read_file(key)?, env.read_file(iv)?);
            let (aad, ciphertext) = (env.read_file(aad)?, env.read_file(ciphertext)?);
            new_diagnosis(env, &doctor::sm4(numbered(mode)?, &key, &iv, &aad, &ciphertext)?)
        }

        #[throws(ByKind)]
        fn diagnoseCertificate(
            env: Env,
            saved: Bytes,
            trust: Handle,
            purpose: jint,
        ) -> Result<Rows> {
            let (saved, purpose) = (env.read_file(saved)?, numbered(purpose)?);
            env.with(trust, |trust: &mut Trust| {
                new_diagnosis(env, &doctor::certificate(trust, &saved, KeyOptions::new(), purpose)?)
            })
        }

        #[throws(ByKind)]
        fn diagnoseSignedData(
            env: Env,
            saved: Bytes,
            content: Bytes,
            trust: Handle,
        ) -> Result<Rows> {
            let read = |bytes| env.read_within(bytes, SizeLimit::Message);
            let (saved, content) = (read(saved)?, content.optional().map(read).transpose()?);
            env.with(trust, |trust: &mut Trust| {
                new_diagnosis(
                    env,
                    &doctor::signed_data(&saved, content.as_deref(), trust, Check::Full)?,
                )
            })
        }

        #[throws(ByKind)]
        fn diagnoseEnvelope(env: Env, saved: Bytes, key: Handle) -> Result<Rows> {
            let (saved, key) = (env.read_within(saved, SizeLimit::Message)?, env.private_key(key)?);
            new_diagnosis(env, &doctor::envelope(&saved, &key)?)
        }
    }
);
