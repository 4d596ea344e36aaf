//! Every object identifier that is read or written, in dots.

/// Declares the constants, and has the compiler check that each is well formed.
macro_rules! oids {
    ($($(#[$doc:meta])* $name:ident = $dotted:literal;)*) => {
        $($(#[$doc])* pub(crate) const $name: &str = $dotted;)*
        const _: () = { $(der::asn1::ObjectIdentifier::new_unwrap($name);)* };
    };
}

// Keys and curves.
oids! {
    EC_PUBLIC_KEY = "1.2.840.10045.2.1";
    PRIME_FIELD = "1.2.840.10045.1.1";
    P256 = "1.2.840.10045.3.1.7";
    SECP256K1 = "1.3.132.0.10";
    SM2 = "1.2.156.10197.1.301";
    SM2_SIGNATURE = "1.2.156.10197.1.301.1";
    SM2_EXCHANGE = "1.2.156.10197.1.301.2";
    SM2_ENCRYPTION = "1.2.156.10197.1.301.3";
    SM2_ENCRYPTION_WITH_SM3 = "1.2.156.10197.1.301.3.2.1";
    SM9 = "1.2.156.10197.1.302";
    SM9_SIGNATURE = "1.2.156.10197.1.302.1";
    SM9_EXCHANGE = "1.2.156.10197.1.302.2";
    SM9_ENCRYPTION = "1.2.156.10197.1.302.3";
    SM2_WITH_SM3 = "1.2.156.10197.1.501";
    ECDSA_WITH_SHA256 = "1.2.840.10045.4.3.2";
}

// Hashes and MACs.
oids! {
    SM3 = "1.2.156.10197.1.401";
    SM3_WITHOUT_KEY = "1.2.156.10197.1.401.1";
    HMAC_SM3 = "1.2.156.10197.1.401.2";
    /// Later versions of OpenSSL write this one.
    HMAC_SM3_OPENSSL = "1.2.156.10197.1.401.3.1";
    SHA1 = "1.3.14.3.2.26";
    SHA224 = "2.16.840.1.101.3.4.2.4";
    SHA256 = "2.16.840.1.101.3.4.2.1";
    SHA384 = "2.16.840.1.101.3.4.2.2";
    SHA512 = "2.16.840.1.101.3.4.2.3";
    HMAC_SHA1 = "1.2.840.113549.2.7";
    HMAC_SHA224 = "1.2.840.113549.2.8";
    HMAC_SHA256 = "1.2.840.113549.2.9";
    HMAC_SHA384 = "1.2.840.113549.2.10";
    HMAC_SHA512 = "1.2.840.113549.2.11";
}

// Ciphers, and schemes that key them from a password.
oids! {
    SM4 = "1.2.156.10197.1.104";
    SM4_ECB = "1.2.156.10197.1.104.1";
    SM4_CBC = "1.2.156.10197.1.104.2";
    SM4_GCM = "1.2.156.10197.1.104.8";
    AES128_CBC = "2.16.840.1.101.3.4.1.2";
    AES192_CBC = "2.16.840.1.101.3.4.1.22";
    AES256_CBC = "2.16.840.1.101.3.4.1.42";
    TRIPLE_DES_CBC = "1.2.840.113549.3.7";
    PBES2 = "1.2.840.113549.1.5.13";
    PBKDF2 = "1.2.840.113549.1.5.12";
    GM_PBES = "1.2.156.10197.6.4.1.5.2";
    GM_PBKDF = "1.2.156.10197.6.4.1.5.1";
    PKCS12_THREE_KEY_DES = "1.2.840.113549.1.12.1.3";
    PKCS12_TWO_KEY_DES = "1.2.840.113549.1.12.1.4";
    PKCS12_RC2_128 = "1.2.840.113549.1.12.1.5";
    PKCS12_RC2_40 = "1.2.840.113549.1.12.1.6";
}

// Content types of PKCS#7 and of GB/T 35275, and the bags of PKCS#12.
oids! {
    DATA = "1.2.840.113549.1.7.1";
    SIGNED_DATA = "1.2.840.113549.1.7.2";
    ENVELOPED_DATA = "1.2.840.113549.1.7.3";
    SIGNED_AND_ENVELOPED_DATA = "1.2.840.113549.1.7.4";
    ENCRYPTED_DATA = "1.2.840.113549.1.7.6";
    GB_ARC = "1.2.156.10197.6.1.4.2";
    GB_DATA = "1.2.156.10197.6.1.4.2.1";
    GB_SIGNED_DATA = "1.2.156.10197.6.1.4.2.2";
    GB_ENVELOPED_DATA = "1.2.156.10197.6.1.4.2.3";
    GB_SIGNED_AND_ENVELOPED_DATA = "1.2.156.10197.6.1.4.2.4";
    GB_ENCRYPTED_DATA = "1.2.156.10197.6.1.4.2.5";
    TIME_STAMP_INFO = "1.2.840.113549.1.9.16.1.4";
    KEY_BAG = "1.2.840.113549.1.12.10.1.1";
    SHROUDED_KEY_BAG = "1.2.840.113549.1.12.10.1.2";
    CERTIFICATE_BAG = "1.2.840.113549.1.12.10.1.3";
    X509_CERTIFICATE = "1.2.840.113549.1.9.22.1";
}

// Attributes of signers, requests and bags.
oids! {
    CONTENT_TYPE = "1.2.840.113549.1.9.3";
    MESSAGE_DIGEST = "1.2.840.113549.1.9.4";
    SIGNING_TIME = "1.2.840.113549.1.9.5";
    CHALLENGE_PASSWORD = "1.2.840.113549.1.9.7";
    EXTENSION_REQUEST = "1.2.840.113549.1.9.14";
    SIGNING_CERTIFICATE = "1.2.840.113549.1.9.16.2.12";
    SIGNING_CERTIFICATE_V2 = "1.2.840.113549.1.9.16.2.47";
    LOCAL_KEY_ID = "1.2.840.113549.1.9.21";
}

// Parts of names.
oids! {
    COMMON_NAME = "2.5.4.3";
    EMAIL = "1.2.840.113549.1.9.1";
    UTF8_MAILBOX = "1.3.6.1.5.5.7.8.9";
}

/// The short name of each part of a distinguished name that has one.
pub(crate) const NAME_PARTS: [(&str, &str); 14] = [
    (COMMON_NAME, "CN"),
    ("2.5.4.4", "SN"),
    ("2.5.4.5", "serialNumber"),
    ("2.5.4.6", "C"),
    ("2.5.4.7", "L"),
    ("2.5.4.8", "ST"),
    ("2.5.4.9", "street"),
    ("2.5.4.10", "O"),
    ("2.5.4.11", "OU"),
    ("2.5.4.12", "title"),
    ("2.5.4.42", "givenName"),
    ("0.9.2342.19200300.100.1.1", "UID"),
    ("0.9.2342.19200300.100.1.25", "DC"),
    (EMAIL, "emailAddress"),
];

// Extensions of certificates, of CRLs and of their entries.
oids! {
    KEY_ID = "2.5.29.14";
    KEY_USAGE = "2.5.29.15";
    ALT_NAMES = "2.5.29.17";
    ISSUER_ALT_NAMES = "2.5.29.18";
    BASIC_CONSTRAINTS = "2.5.29.19";
    CRL_NUMBER = "2.5.29.20";
    REASON_CODE = "2.5.29.21";
    INVALIDITY_DATE = "2.5.29.24";
    DELTA_CRL = "2.5.29.27";
    ISSUING_DISTRIBUTION_POINT = "2.5.29.28";
    CERTIFICATE_ISSUER = "2.5.29.29";
    NAME_CONSTRAINTS = "2.5.29.30";
    DISTRIBUTION_POINTS = "2.5.29.31";
    POLICIES = "2.5.29.32";
    ANY_POLICY = "2.5.29.32.0";
    POLICY_MAPPINGS = "2.5.29.33";
    ISSUER_KEY_ID = "2.5.29.35";
    POLICY_CONSTRAINTS = "2.5.29.36";
    EXTENDED_USAGE = "2.5.29.37";
    INHIBIT_ANY_POLICY = "2.5.29.54";
    ISSUER_ACCESS = "1.3.6.1.5.5.7.1.1";
    OCSP = "1.3.6.1.5.5.7.48.1";
    CA_ISSUERS = "1.3.6.1.5.5.7.48.2";
}

// Extended key usages.
oids! {
    ANY_USAGE = "2.5.29.37.0";
    SERVER_AUTH = "1.3.6.1.5.5.7.3.1";
    CLIENT_AUTH = "1.3.6.1.5.5.7.3.2";
    CODE_SIGNING = "1.3.6.1.5.5.7.3.3";
    EMAIL_PROTECTION = "1.3.6.1.5.5.7.3.4";
    TIME_STAMPING = "1.3.6.1.5.5.7.3.8";
    OCSP_SIGNING = "1.3.6.1.5.5.7.3.9";
    DOCUMENT_SIGNING = "1.3.6.1.5.5.7.3.36";
    MICROSOFT_DOCUMENT_SIGNING = "1.3.6.1.4.1.311.10.3.12";
}

/// An algorithm's usual name, if users are likely to meet it; else its OID.
pub(crate) fn describe(dotted: &str) -> &str {
    match dotted {
        SM2_WITH_SM3 => "SM2 with SM3",
        SM2_SIGNATURE => "SM2",
        SM9 | SM9_SIGNATURE | SM9_EXCHANGE | SM9_ENCRYPTION => "SM9",
        ECDSA_WITH_SHA256 => "ECDSA with SHA-256",
        SM3 => "SM3",
        SHA1 => "SHA-1",
        SHA256 => "SHA-256",
        SHA384 => "SHA-384",
        SHA512 => "SHA-512",
        SM4 => "SM4",
        SM4_ECB => "SM4-ECB",
        SM4_CBC => "SM4-CBC",
        SM4_GCM => "SM4-GCM",
        PBES2 => "PBES2",
        GM_PBES => "GM/T 0091",
        TRIPLE_DES_CBC | PKCS12_THREE_KEY_DES => "Triple DES",
        "1.2.840.113549.1.1.11" => "RSA with SHA-256",
        "1.2.840.113549.1.1.1" | "1.2.840.113549.1.1.10" => "RSA",
        "1.2.840.10040.4.1" => "DSA",
        "1.3.101.110" => "X25519",
        "1.3.101.112" => "Ed25519",
        "1.3.132.0.34" => "P-384",
        "1.3.132.0.35" => "P-521",
        "1.3.6.1.4.1.11591.4.11" => "scrypt",
        other => other,
    }
}
