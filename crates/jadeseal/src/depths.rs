//! How much stack is wiped after each kind of secret work: a quarter to a half more than is
//! reached, which `make test-residue` prints.

use jadeseal_arch::scrub::Depth;

/// Hashing a key, or one inversion.
pub const SCALAR: Depth = Depth::kib(2);
/// A multiple of the generator or of a prepared key.
pub const TABLE: Depth = Depth::kib(5).on_avx2(14);
/// A multiple of any point, and SM2's key stream.
pub const ANY_POINT: Depth = Depth::kib(14).on_avx2(16);
/// A batch of multiples of the generator, with their nonces.
pub const TABLE_BATCH: Depth = Depth::kib(9).on_avx2(30).on_avx512f(52);
/// A batch of multiples of any points.
pub const ANY_POINT_BATCH: Depth = Depth::kib(14).on_avx2(23).on_avx512f(40);
