//! The numbers of `<openssl/core_dispatch.h>`.

macro_rules! numbers {
    ($($group:ident { $($name:ident = $number:literal),* $(,)? })*) => {$(
        pub mod $group {
            $(pub const $name: std::ffi::c_int = $number;)*
        }
    )*};
}

numbers! {
    core {
        GET_PARAMS = 2, NEW_ERROR = 5, SET_ERROR_DEBUG = 6, VSET_ERROR = 7,
        REGISTER_CHILD = 105, DEREGISTER_CHILD = 106,
        PROVIDER_NAME = 107, PROVIDER_CONTEXT = 108, PROVIDER_DISPATCH = 109,
    }
    provider {
        TEARDOWN = 1024, GETTABLE = 1025, GET = 1026, QUERY = 1027, CAPABILITIES = 1030,
    }
    operation {
        DIGEST = 1, CIPHER = 2, KEYS = 10, EXCHANGE = 11, SIGNATURE = 12, ENCRYPTION = 13,
    }
    digest {
        NEW = 1, INIT = 2, UPDATE = 3, FINAL = 4, FREE = 6, DUP = 7,
        GET_CONSTANTS = 8, CONSTANTS = 11, COPY = 15,
    }
    cipher {
        NEW = 1, ENCRYPT_INIT = 2, DECRYPT_INIT = 3, UPDATE = 4, FINAL = 5, RAW = 6, FREE = 7,
        DUP = 8,
        GET_CONSTANTS = 9, GET = 10, SET = 11, CONSTANTS = 12, GETTABLE = 13, SETTABLE = 14,
    }
    keys {
        NEW = 1, GEN_INIT = 2, GEN_TEMPLATE = 3, GEN_SET = 4, GEN_SETTABLE = 5, GEN = 6,
        GEN_FREE = 7, FREE = 10, GET = 11, GETTABLE = 12, SET = 13, SETTABLE = 14,
        OPERATION_NAME = 20, HAS = 21, VALIDATE = 22, MATCH = 23,
        IMPORT = 40, IMPORT_TYPES = 41, EXPORT = 42, EXPORT_TYPES = 43, DUP = 44,
    }
    selection {
        PRIVATE = 0x01, PUBLIC = 0x02, PAIR = 0x03, DOMAIN = 0x04, OTHER = 0x80, ALL = 0x87,
    }
    exchange {
        NEW = 1, INIT = 2, DERIVE = 3, SET_PEER = 4, FREE = 5, DUP = 6,
        SET = 7, SETTABLE = 8, GET = 9, GETTABLE = 10,
    }
    signature {
        NEW = 1, SIGN_INIT = 2, SIGN = 3, VERIFY_INIT = 4, VERIFY = 5,
        DIGEST_SIGN_INIT = 8, DIGEST_SIGN_UPDATE = 9, DIGEST_SIGN_FINAL = 10,
        DIGEST_VERIFY_INIT = 12, DIGEST_VERIFY_UPDATE = 13, DIGEST_VERIFY_FINAL = 14,
        FREE = 16, DUP = 17, GET = 18, GETTABLE = 19, SET = 20, SETTABLE = 21,
    }
    encryption {
        NEW = 1, ENCRYPT_INIT = 2, ENCRYPT = 3, DECRYPT_INIT = 4, DECRYPT = 5, FREE = 6, DUP = 7,
        GET = 8, GETTABLE = 9, SET = 10, SETTABLE = 11,
    }
}
