//! The group and the signature scheme of RFC 8998, as libssl learns of them.

use crate::abi::{Param, Params};
use crate::host::Dialect;

pub fn capability(name: &[u8], dialect: Dialect) -> Option<Params<'static>> {
    match (&*name.to_ascii_uppercase(), dialect) {
        // The other hosts declare the group themselves.
        (b"TLS-GROUP", Dialect::OpenSsl3) => Some(Params::new(CURVE_SM2)),
        // OpenSSL 4 takes a scheme only from the provider that manages its keys, so it drops its
        // own.
        (b"TLS-SIGALG", Dialect::OpenSsl4) => Some(Params::new(SM2SIG_SM3)),
        _ => None,
    }
}

const FROM_TLS_1_3: Param = Param::of_int(c"tls-min-tls", &0x0304);
const NO_LAST_VERSION: Param = Param::of_int(c"tls-max-tls", &0);
const NO_FIRST_DTLS: Param = Param::of_int(c"tls-min-dtls", &-1);
const NO_LAST_DTLS: Param = Param::of_int(c"tls-max-dtls", &-1);

const CURVE_SM2: &[Param] = &[
    Param::of_text(c"tls-group-name", c"curveSM2"),
    Param::of_text(c"tls-group-name-internal", c"SM2"),
    Param::of_text(c"tls-group-alg", c"curveSM2"),
    Param::of_int(c"tls-group-id", &41),
    Param::of_int(c"tls-group-sec-bits", &128),
    FROM_TLS_1_3,
    NO_LAST_VERSION,
    NO_FIRST_DTLS,
    NO_LAST_DTLS,
    Param::END,
];

const SM2SIG_SM3: &[Param] = &[
    Param::of_text(c"tls-sigalg-iana-name", c"sm2sig_sm3"),
    Param::of_text(c"tls-sigalg-name", c"SM2"),
    Param::of_text(c"tls-sigalg-oid", c"1.2.156.10197.1.501"),
    Param::of_int(c"tls-sigalg-code-point", &0x0708),
    Param::of_int(c"tls-sigalg-sec-bits", &128),
    FROM_TLS_1_3,
    NO_LAST_VERSION,
    NO_FIRST_DTLS,
    NO_LAST_DTLS,
    Param::END,
];
