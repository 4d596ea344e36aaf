// A PKCS#11 library with one token, "SM2 token". Its signing key has the ID 01 and its encryption
// key 02; both have the label "pair".
//
// Faults: "removed", "session" (handles are invalid), "false" (it signs with another key), "vendor"
// (it has a code of its own for another key's ciphertext), "hidden" (nothing shows before login),
// "keypad", "last" (one try is left), "locked", "always" (a key wants its PIN at every use) and
// "twin" (there is a second token).
#include "device.h"

#include <openssl/evp.h>
#include <p11-kit/pkcs11.h>
#include <string.h>

#define SIGN_DIGEST 0x80000001UL
#define HASH_AND_SIGN 0x80000002UL
// With the default signer ID, and in DER.
#define SIGN_MESSAGE 0x80000003UL
#define DECRYPT_C1C3C2 0x80000004UL
#define DECRYPT_DER 0x80000005UL
#define VENDORS_MISMATCH 0x80000099UL

enum { PRIVATE_SIGN = 1, PRIVATE_ENCRYPT, PUBLIC_SIGN, PUBLIC_ENCRYPT, CERTIFICATE, OBJECTS };
enum { LONGEST = 4096 };

static bool is_initialized, is_logged_in;
static _Atomic CK_ULONG open_sessions;
// Each operation starts and ends on one thread.
static _Thread_local CK_OBJECT_HANDLE found[OBJECTS], active_key;
static _Thread_local CK_ULONG found_count, active_mechanism;

static enum role role_of(CK_OBJECT_HANDLE object) { return object % 2 ? SIGN : ENCRYPT; }

static CK_RV health(void) {
    if (has_fault("removed")) {
        return CKR_DEVICE_REMOVED;
    }
    return has_fault("session") ? CKR_SESSION_HANDLE_INVALID : CKR_OK;
}

static void pad(CK_UTF8CHAR *field, size_t size, const char *text) {
    memset(field, ' ', size);
    for (size_t i = 0; text[i]; i++) {
        field[i] = text[i];
    }
}

static CK_RV initialize(void *arguments) {
    CK_RV result = is_initialized ? CKR_CRYPTOKI_ALREADY_INITIALIZED : CKR_OK;
    is_initialized = true;
    return result;
}

static CK_RV get_info(CK_INFO *info) {
    *info = (CK_INFO){.cryptokiVersion = {2, 40}, .libraryVersion = {1, 2}};
    pad(info->manufacturerID, 32, "Jadeseal");
    pad(info->libraryDescription, 32, "Stand-in");
    return CKR_OK;
}

static CK_RV get_slot_list(CK_BBOOL with_token, CK_SLOT_ID *slots, CK_ULONG *count) {
    *count = has_fault("removed") ? 0 : 1 + has_fault("twin");
    for (CK_ULONG i = 0; slots && i < *count; i++) {
        slots[i] = 7 + i;
    }
    return CKR_OK;
}

static CK_RV get_slot_info(CK_SLOT_ID slot, CK_SLOT_INFO *info) {
    *info = (CK_SLOT_INFO){.flags = CKF_TOKEN_PRESENT};
    pad(info->slotDescription, 64, "Reader");
    pad(info->manufacturerID, 32, "Readers Ltd");
    return CKR_OK;
}

static CK_RV get_token_info(CK_SLOT_ID slot, CK_TOKEN_INFO *info) {
    *info = (CK_TOKEN_INFO){.flags = CKF_TOKEN_INITIALIZED | CKF_LOGIN_REQUIRED};
    info->flags |= has_fault("keypad") ? CKF_PROTECTED_AUTHENTICATION_PATH : 0;
    info->flags |= has_fault("last") ? CKF_USER_PIN_FINAL_TRY : 0;
    info->flags |= has_fault("locked") ? CKF_USER_PIN_LOCKED : 0;
    pad(info->label, 32, slot == 7 ? "SM2 token" : "Twin");
    pad(info->manufacturerID, 32, "Tokens Ltd");
    // Padded with zeros, as some vendors' fields are.
    memcpy(info->model, "One", 4);
    // Each copy of the library is another token.
    uint8_t point[65];
    public_point(SIGN, point);
    for (int i = 0; i < 16; i++) {
        info->serialNumber[i] = 'A' + point[1 + i] % 26;
    }
    return CKR_OK;
}

static CK_RV open_session(CK_SLOT_ID slot, CK_FLAGS flags, void *application, CK_NOTIFY notify,
                          CK_SESSION_HANDLE *session) {
    *session = ++open_sessions;
    return CKR_OK;
}

static CK_RV close_session(CK_SESSION_HANDLE session) {
    log_line("closed");
    if (--open_sessions == 0) {
        is_logged_in = false;
    }
    return CKR_OK;
}

static CK_RV login(CK_SESSION_HANDLE session, CK_USER_TYPE user, CK_UTF8CHAR *pin,
                   CK_ULONG length) {
    if (is_logged_in) {
        return CKR_USER_ALREADY_LOGGED_IN;
    }
    is_logged_in = user == CKU_USER && (pin ? is_right_pin(pin, length) : has_fault("keypad"));
    return is_logged_in ? CKR_OK : CKR_PIN_INCORRECT;
}

static CK_ULONG put(uint8_t *out, const void *value, size_t length) {
    memcpy(out, value, length);
    return length;
}

static CK_ULONG attribute(CK_OBJECT_HANDLE object, CK_ATTRIBUTE_TYPE type, uint8_t out[LONGEST]) {
    const bool is_private = object <= PRIVATE_ENCRYPT, signs = role_of(object) == SIGN;
    CK_OBJECT_CLASS class = is_private ? CKO_PRIVATE_KEY : CKO_PUBLIC_KEY;
    class = object == CERTIFICATE ? CKO_CERTIFICATE : class;
    switch (type) {
    case CKA_CLASS:
        return put(out, &class, sizeof class);
    case CKA_LABEL:
        return put(out, "pair", 4);
    case CKA_ID:
        return put(out, signs ? "\1" : "\2", 1);
    case CKA_SIGN:
    case CKA_VERIFY:
        return put(out, &(CK_BBOOL){signs}, 1);
    case CKA_DECRYPT:
    case CKA_ENCRYPT:
        return put(out, &(CK_BBOOL){!signs}, 1);
    case CKA_ALWAYS_AUTHENTICATE:
        return has_fault("always") ? put(out, "\1", 1) : CK_UNAVAILABLE_INFORMATION;
    case CKA_VALUE:
        return object == CERTIFICATE ? read_beside("sign.der", out, LONGEST)
                                     : CK_UNAVAILABLE_INFORMATION;
    case CKA_EC_POINT:
        if (class != CKO_PUBLIC_KEY) {
            return CK_UNAVAILABLE_INFORMATION;
        }
        // Bare, as some vendors leave it. SoftHSM has the standard's OCTET STRING.
        public_point(role_of(object), out);
        return 65;
    default:
        return CK_UNAVAILABLE_INFORMATION;
    }
}

static CK_RV get_attributes(CK_SESSION_HANDLE session, CK_OBJECT_HANDLE object,
                            CK_ATTRIBUTE *wanted, CK_ULONG count) {
    CK_RV result = health();
    for (CK_ULONG i = 0; i < count; i++) {
        uint8_t value[LONGEST];
        wanted[i].ulValueLen = attribute(object, wanted[i].type, value);
        if (wanted[i].ulValueLen == CK_UNAVAILABLE_INFORMATION) {
            result = CKR_ATTRIBUTE_TYPE_INVALID;
        } else if (wanted[i].pValue) {
            put(wanted[i].pValue, value, wanted[i].ulValueLen);
        }
    }
    return result;
}

static CK_RV find_start(CK_SESSION_HANDLE session, CK_ATTRIBUTE *wanted, CK_ULONG count) {
    uint8_t value[LONGEST];
    found_count = 0;
    for (CK_OBJECT_HANDLE object = 1; object < OBJECTS; object++) {
        bool fits = is_logged_in || (object > PRIVATE_ENCRYPT && !has_fault("hidden"));
        fits = fits && attribute(object, CKA_VALUE, value) != 0;
        for (CK_ULONG i = 0; fits && i < count; i++) {
            fits = attribute(object, wanted[i].type, value) == wanted[i].ulValueLen &&
                   memcmp(value, wanted[i].pValue, wanted[i].ulValueLen) == 0;
        }
        if (fits) {
            found[found_count++] = object;
        }
    }
    return health();
}

static CK_RV find_next(CK_SESSION_HANDLE session, CK_OBJECT_HANDLE *objects, CK_ULONG room,
                       CK_ULONG *count) {
    for (*count = 0; *count < room && found_count > 0; ++*count) {
        objects[*count] = found[--found_count];
    }
    return CKR_OK;
}

static CK_RV find_end(CK_SESSION_HANDLE session) { return CKR_OK; }

static CK_RV start(CK_MECHANISM *mechanism, CK_OBJECT_HANDLE key, CK_ULONG first, CK_ULONG last) {
    if (mechanism->mechanism < first || mechanism->mechanism > last) {
        return CKR_MECHANISM_INVALID;
    }
    active_mechanism = mechanism->mechanism;
    active_key = key;
    return is_logged_in ? health() : CKR_USER_NOT_LOGGED_IN;
}

static CK_RV sign_start(CK_SESSION_HANDLE session, CK_MECHANISM *mechanism, CK_OBJECT_HANDLE key) {
    return key == PRIVATE_SIGN ? start(mechanism, key, SIGN_DIGEST, SIGN_MESSAGE)
                               : CKR_KEY_FUNCTION_NOT_PERMITTED;
}

static CK_RV sign(CK_SESSION_HANDLE session, CK_BYTE *data, CK_ULONG length, CK_BYTE *out,
                  CK_ULONG *out_length) {
    uint8_t digest[32], der[72];
    if (!out || active_mechanism == SIGN_MESSAGE) {
        *out_length = out ? sign_message(data, length, out) : 72;
        return CKR_OK;
    }
    if (active_mechanism == HASH_AND_SIGN) {
        EVP_Digest(data, length, digest, NULL, EVP_sm3(), NULL);
        data = digest;
    } else if (length != 32) {
        return CKR_DATA_LEN_RANGE;
    }
    split_signature(der, sign_digest(data, der), out, out + 32);
    *out_length = 64;
    return CKR_OK;
}

static CK_RV decrypt_start(CK_SESSION_HANDLE session, CK_MECHANISM *mechanism,
                           CK_OBJECT_HANDLE key) {
    return start(mechanism, key, DECRYPT_C1C3C2, DECRYPT_DER);
}

static CK_RV decrypt(CK_SESSION_HANDLE session, CK_BYTE *data, CK_ULONG length, CK_BYTE *out,
                     CK_ULONG *out_length) {
    const enum role role = role_of(active_key);
    size_t written = length;
    bool is_open = true;
    if (out && active_mechanism == DECRYPT_DER) {
        is_open = decrypt_der(role, data, length, out, &written);
    } else if (out) {
        written = length - 97;
        is_open = length > 97 && data[0] == 4 &&
                  decrypt_parts(role, data + 1, data + 33, data + 65, data + 97, written, out);
    }
    *out_length = written;
    if (is_open) {
        return CKR_OK;
    }
    return has_fault("vendor") ? VENDORS_MISMATCH : CKR_ENCRYPTED_DATA_INVALID;
}

CK_RV C_GetFunctionList(CK_FUNCTION_LIST **list) {
    static CK_FUNCTION_LIST functions = {
        .version = {2, 40},
        .C_Initialize = initialize,
        .C_GetInfo = get_info,
        .C_GetSlotList = get_slot_list,
        .C_GetSlotInfo = get_slot_info,
        .C_GetTokenInfo = get_token_info,
        .C_OpenSession = open_session,
        .C_CloseSession = close_session,
        .C_Login = login,
        .C_GetAttributeValue = get_attributes,
        .C_FindObjectsInit = find_start,
        .C_FindObjects = find_next,
        .C_FindObjectsFinal = find_end,
        .C_SignInit = sign_start,
        .C_Sign = sign,
        .C_DecryptInit = decrypt_start,
        .C_Decrypt = decrypt,
    };
    *list = &functions;
    return CKR_OK;
}
