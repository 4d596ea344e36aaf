//! A public key for the npm package, whose module keeps nothing between calls.

use alloc::borrow::Cow;

use crate::curve::group::{Base, HasGroup};
use crate::curve::{Curve, Row, Sm2, Table};
use crate::keys::HasBase;
use crate::{AsPublicKey, Error, PublicKey, Result, Signature, sm2};

/// A key with or without a table that its caller stores. The rows are plain numbers.
pub struct LentKey<C: Curve> {
    public: PublicKey<C>,
    table: Table,
}

impl<C: Curve> LentKey<C> {
    /// The rows to store for this key.
    pub fn table(key: &PublicKey<C>) -> Cow<'static, [Row]> {
        C::group().table(&key.point).rows
    }

    /// `rows` must be this key's, or empty.
    pub fn new(public: PublicKey<C>, rows: &'static [Row]) -> Self {
        Self { public, table: Table { rows: Cow::Borrowed(rows) } }
    }
}

impl LentKey<Sm2> {
    /// Like [`sm2::VerifyingKey::verify_digest`], without first computing a Z that it would not use.
    pub fn verify_digest(&self, digest: &[u8; 32], signature: &Signature) -> Result<()> {
        let group = Sm2::group();
        let claim = sm2::claim(group.order(), self.base(), digest, signature)?;
        if group.holds_vartime(&claim) { Ok(()) } else { Err(Error::SignatureMismatch) }
    }
}

impl<C: Curve> HasBase for LentKey<C> {
    fn base(&self) -> Base<'_> {
        let table = Some(&self.table).filter(|table| !table.rows.is_empty());
        Base { point: &self.public.point, table }
    }
}

impl<C: Curve> AsPublicKey for LentKey<C> {
    type Curve = C;
}
