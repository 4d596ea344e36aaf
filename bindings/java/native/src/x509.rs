//! Reading and validating certificates, CRLs and requests. Each crosses as its DER.

use std::str::FromStr;

use jadeseal_api::x509::{self, AltName, Certificate, Crl, Name, Object, Request, Trust};
use jadeseal_api::{Error, KeyOptions, formats};
use jni_sys::{jint, jlong};

use crate::failure::{Result, numbered};
use crate::jvm::{Bytes, Env, Handle, Rows};
use crate::keys::{key_options, point_of};

/// Java gives a time before 1970 for none.
pub fn time(seconds: jlong) -> Option<u64> {
    seconds.try_into().ok()
}

impl Env {
    pub fn certificate(self, der: Bytes) -> Result<Certificate> {
        Ok(Certificate::from_der(&self.read_file(der)?)?)
    }

    pub fn certificates(self, rows: Rows) -> Result<Vec<Certificate>> {
        self.map(rows, |der| self.certificate(der))
    }

    pub fn new_certificates(self, certificates: &[Certificate]) -> Result<Rows> {
        self.new_rows(certificates.iter().map(Certificate::as_der))
    }

    pub fn crls(self, rows: Rows) -> Result<Vec<Crl>> {
        self.map(rows, |der| Ok(Crl::from_der(&self.read_file(der)?)?))
    }

    pub fn parse_each<T: FromStr<Err = formats::Error>>(self, rows: Rows) -> Result<Vec<T>> {
        self.map(rows, |text| Ok(self.read_text(text)?.parse()?))
    }

    pub fn optional_name(self, text: Bytes) -> Result<Option<Name>> {
        text.optional().map(|text| Ok(self.read_text(text)?.parse()?)).transpose()
    }

    fn object(self, der: Bytes) -> Result<Object> {
        Ok(x509::read_object(&self.read_file(der)?, KeyOptions::new())?.0)
    }
}

fn unexpected<T>() -> Result<T> {
    Err(Error::argument("it is not a certificate, CRL or request of the expected kind").into())
}

natives!(
    mod NativePki {
        #[throws(Certificate)]
        fn readCertificates(env: Env, saved: Bytes, password: Bytes) -> Result<Rows> {
            let (saved, password) = (env.read_file(saved)?, env.read_optional(password)?);
            env.new_certificates(
                &env.warned(x509::read_certificates(&saved, key_options(&password))?)?,
            )
        }

        #[throws(Certificate)]
        fn leaf(env: Env, chain: Rows) -> Result<Bytes> {
            env.new_bytes(Certificate::leaf(&env.certificates(chain)?)?.as_der())
        }

        #[throws(Certificate)]
        fn readCrls(env: Env, saved: Bytes) -> Result<Rows> {
            env.new_rows(x509::read_crls(&env.read_file(saved)?)?.iter().map(Crl::as_der))
        }

        #[throws(Certificate)]
        fn readRequest(env: Env, saved: Bytes) -> Result<Bytes> {
            env.new_bytes(x509::read_request(&env.read_file(saved)?)?.as_der())
        }

        #[throws(Key)]
        fn requestedKey(env: Env, der: Bytes) -> Result<Bytes> {
            env.new_bytes(&point_of(&Request::from_der(&env.read_file(der)?)?.public_key()?.into()))
        }

        #[throws(Argument)]
        fn challenge(env: Env, der: Bytes) -> Result<Rows> {
            let request = Request::from_der(&env.read_file(der)?)?;
            env.new_sparse_rows([request.challenge_password()].into_iter())
        }

        #[throws(Argument)]
        fn names(env: Env, der: Bytes) -> Result<Rows> {
            let object = env.object(der)?;
            let (subject, others) = match &object {
                Object::Certificate(certificate) => {
                    (certificate.subject(), certificate.alt_names())
                }
                Object::Request(request) => (request.subject(), request.alt_names()),
                _ => unexpected()?,
            };
            let mut names = vec![subject.to_string()];
            names.extend(others.iter().map(AltName::to_string));
            env.new_rows(names.iter())
        }

        #[throws(Argument)]
        fn toPem(env: Env, der: Bytes) -> Result<Bytes> {
            let pem = match env.object(der)? {
                Object::Certificate(certificate) => certificate.to_pem(),
                Object::Crl(crl) => crl.to_pem(),
                Object::Request(request) => request.to_pem(),
                _ => unexpected()?,
            };
            env.new_bytes(pem.as_bytes())
        }

        #[throws(Signature)]
        fn checkSignature(env: Env, der: Bytes, point: Bytes, id: Bytes) -> Result<()> {
            let id = env.read_optional(id)?;
            let (key, id) = (env.public_key(point)?, jadeseal_api::signer_id(id.as_deref())?);
            match env.object(der)? {
                Object::Certificate(certificate) => Ok(certificate.check_signature(key.any(), id)?),
                Object::Crl(crl) => Ok(crl.check_signature(key.any(), id)?),
                _ => unexpected(),
            }
        }

        #[throws(Signature)]
        fn checkRequest(env: Env, der: Bytes, id: Bytes) -> Result<()> {
            Ok(x509::check_signature(&env.object(der)?, &[], env.read_optional(id)?.as_deref())?)
        }

        #[throws(ByKind)]
        fn trust(
            env: Env,
            trust: Handle,
            anchors: Rows,
            others: Rows,
            crls: Rows,
            at: jlong,
            ids: Rows,
        ) -> Result<()> {
            let made =
                Trust::new(env.certificates(anchors)?).intermediates(env.certificates(others)?);
            let (made, ids) = (made.crls(env.crls(crls)?).at(time(at)), env.read_rows(ids)?);
            env.put(trust, made.ids(&ids.iter().map(|id| &**id).collect::<Vec<_>>())?)
        }

        #[throws(ByKind)]
        fn expect(
            env: Env,
            trust: Handle,
            policies: Rows,
            names: Rows,
            subject: Bytes,
            signers: Rows,
        ) -> Result<()> {
            env.with(trust, |trust: &mut Trust| {
                let made = std::mem::take(trust).policies(env.parse_each(policies)?);
                let made = made.names(env.parse_each(names)?).subject(env.optional_name(subject)?);
                *trust = made.signers(env.certificates(signers)?);
                Ok(())
            })
        }

        #[throws(ByKind)]
        fn validate(env: Env, trust: Handle, leaf: Bytes, purpose: jint) -> Result<Rows> {
            env.with(trust, |trust: &mut Trust| {
                env.new_certificates(&trust.verify(
                    &env.certificate(leaf)?,
                    &[],
                    numbered(purpose)?,
                )?)
            })
        }
    }
);
