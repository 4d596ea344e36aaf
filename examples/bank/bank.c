// The bank task of README.md, in C.
#include <jadeseal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HOLDS = 0, DOES_NOT_HOLD = 1, TROUBLE = 2 };

typedef struct {
    uint8_t *data;
    size_t len;
} file;

// A service would return the status instead, and free what it holds.
static void check(jadeseal_status status) {
    if (status == JADESEAL_ERR_REJECTED) {
        fprintf(stderr, "%s: %s\n", jadeseal_last_rule(), jadeseal_last_error());
        exit(DOES_NOT_HOLD);
    }
    if (status != JADESEAL_OK) {
        fprintf(stderr, "%s\n", jadeseal_last_error());
        exit(TROUBLE);
    }
}

static void check_io(bool succeeded, const char *path) {
    if (!succeeded) {
        perror(path);
        exit(TROUBLE);
    }
}

static file read_file(const char *path) {
    FILE *stream = fopen(path, "rb");
    check_io(stream != NULL, path);
    file whole = {0};
    for (size_t room = 4096; !feof(stream); room *= 2) {
        uint8_t *larger = realloc(whole.data, room);
        check_io(larger != NULL, path);
        whole.data = larger;
        whole.len += fread(whole.data + whole.len, 1, room - whole.len, stream);
        check_io(!ferror(stream), path);
    }
    fclose(stream);
    return whole;
}

static void write_file(const char *path, const jadeseal_blob *contents) {
    FILE *stream = fopen(path, "wb");
    check_io(stream != NULL, path);
    check_io(fwrite(contents->data, 1, contents->len, stream) == contents->len, path);
    check_io(fclose(stream) == 0, path);
}

static jadeseal_bytes first_line(file text) {
    // Notepad may begin a file with a byte-order mark.
    size_t start = text.len >= 3 && memcmp(text.data, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    size_t end = start;
    while (end < text.len && text.data[end] != '\r' && text.data[end] != '\n') {
        end++;
    }
    return (jadeseal_bytes){text.data + start, end - start};
}

// The role chooses between the keys of a PFX that holds a pair.
static void open_pfx(const char *path, const char *password_path, jadeseal_role role,
                     jadeseal_private_key **key, jadeseal_certificates **certificates) {
    file pfx = read_file(path), saved = read_file(password_path);
    jadeseal_bytes password = first_line(saved);
    jadeseal_pkcs12_options options = {
        .size = sizeof options,
        .password = password.data,
        .password_len = password.len,
        .role = role,
    };
    check(jadeseal_pkcs12_load(&options, pfx.data, pfx.len, key, certificates));
    free(saved.data);
    free(pfx.data);
}

static jadeseal_certificates *read_certificates(const char *path) {
    file saved = read_file(path);
    jadeseal_certificates *certificates;
    check(jadeseal_certificates_load(saved.data, saved.len, NULL, 0, &certificates));
    free(saved.data);
    return certificates;
}

static jadeseal_certificates *read_leaf(const char *path, jadeseal_role role) {
    jadeseal_certificates *chain = read_certificates(path), *leaf;
    check(jadeseal_certificates_leaf(chain, role, &leaf));
    jadeseal_certificates_free(chain);
    return leaf;
}

static jadeseal_trust *read_trust(const char *root_path, const char *crl_path) {
    jadeseal_certificates *roots = read_certificates(root_path);
    file saved = read_file(crl_path);
    jadeseal_crls *crls;
    check(jadeseal_crls_load(saved.data, saved.len, &crls));

    jadeseal_trust_options options = {.size = sizeof options, .crls = crls};
    jadeseal_trust *trust;
    check(jadeseal_trust_new(roots, &options, &trust));

    jadeseal_crls_free(crls);
    free(saved.data);
    jadeseal_certificates_free(roots);
    return trust;
}

static int sign(const char *pfx, const char *password, const char *order_path, const char *out) {
    jadeseal_private_key *key;
    jadeseal_certificates *certificates;
    jadeseal_signer *signer;
    open_pfx(pfx, password, JADESEAL_ROLE_SIGN, &key, &certificates);
    check(jadeseal_signer_from_key(key, &signer));

    file order = read_file(order_path);
    jadeseal_pkcs7_options options = {
        .size = sizeof options,
        .oids = JADESEAL_OIDS_PKCS,
        .flags = JADESEAL_PKCS7_DETACHED | JADESEAL_PKCS7_ATTRIBUTES,
    };
    jadeseal_blob *signature;
    check(jadeseal_pkcs7_sign(signer, certificates, &options, order.data, order.len, &signature));
    write_file(out, signature);

    jadeseal_blob_free(signature);
    free(order.data);
    jadeseal_signer_free(signer);
    jadeseal_certificates_free(certificates);
    jadeseal_private_key_free(key);
    return HOLDS;
}

static int verify(const char *root, const char *crl, const char *content_path,
                  const char *signature_path) {
    jadeseal_trust *trust = read_trust(root, crl);
    file content = read_file(content_path), signature = read_file(signature_path);
    jadeseal_verified *verified;
    check(jadeseal_pkcs7_verify_detached(trust, 0, signature.data, signature.len, content.data,
                                         content.len, &verified));
    for (size_t i = 0; i < jadeseal_certificates_count(verified->signers); i++) {
        jadeseal_certificate_info *signer;
        check(jadeseal_certificates_describe(verified->signers, i, &signer));
        puts(signer->subject);
        jadeseal_certificate_info_free(signer);
    }

    jadeseal_verified_free(verified);
    free(signature.data);
    free(content.data);
    jadeseal_trust_free(trust);
    return HOLDS;
}

static int envelope(const char *certificate, const char *content_path, const char *out) {
    jadeseal_certificates *recipient = read_leaf(certificate, JADESEAL_ROLE_ENCRYPT);
    file content = read_file(content_path);
    jadeseal_envelope_options options = {.size = sizeof options,
                                         .oids = JADESEAL_OIDS_BOUNCY_CASTLE};
    jadeseal_blob *message;
    check(jadeseal_pkcs7_encrypt(recipient, &options, content.data, content.len, &message));
    write_file(out, message);

    jadeseal_blob_free(message);
    free(content.data);
    jadeseal_certificates_free(recipient);
    return HOLDS;
}

static int open_envelope(const char *pfx, const char *password, const char *envelope_path,
                         const char *out) {
    jadeseal_private_key *key;
    jadeseal_certificates *certificates;
    open_pfx(pfx, password, JADESEAL_ROLE_ENCRYPT, &key, &certificates);
    file message = read_file(envelope_path);
    jadeseal_blob *content;
    check(jadeseal_pkcs7_decrypt(key, message.data, message.len, &content));
    write_file(out, content);

    jadeseal_blob_free(content);
    free(message.data);
    jadeseal_certificates_free(certificates);
    jadeseal_private_key_free(key);
    return HOLDS;
}

static int explain(const char *certificate, const char *message_path, const char *signature_path) {
    jadeseal_certificates *signer = read_leaf(certificate, JADESEAL_ROLE_SIGN);
    jadeseal_public_key *key;
    check(jadeseal_certificates_public_key(signer, 0, &key));
    file message = read_file(message_path), signature = read_file(signature_path);

    int outcome = HOLDS;
    if (jadeseal_verify(key, NULL, message.data, message.len, signature.data, signature.len) ==
        JADESEAL_OK) {
        puts("valid");
    } else {
        jadeseal_diagnosis *diagnosis;
        check(jadeseal_doctor_verify(key, NULL, message.data, message.len, signature.data,
                                     signature.len, &diagnosis));
        puts(diagnosis->summary);
        for (size_t i = 0; i < diagnosis->finding_count; i++) {
            puts(diagnosis->findings[i].cause);
        }
        jadeseal_diagnosis_free(diagnosis);
        outcome = DOES_NOT_HOLD;
    }

    free(signature.data);
    free(message.data);
    jadeseal_public_key_free(key);
    jadeseal_certificates_free(signer);
    return outcome;
}

int main(int argc, char **argv) {
    if (argc == 6 && strcmp(argv[1], "sign") == 0) {
        return sign(argv[2], argv[3], argv[4], argv[5]);
    }
    if (argc == 6 && strcmp(argv[1], "verify") == 0) {
        return verify(argv[2], argv[3], argv[4], argv[5]);
    }
    if (argc == 5 && strcmp(argv[1], "envelope") == 0) {
        return envelope(argv[2], argv[3], argv[4]);
    }
    if (argc == 6 && strcmp(argv[1], "open") == 0) {
        return open_envelope(argv[2], argv[3], argv[4], argv[5]);
    }
    if (argc == 5 && strcmp(argv[1], "explain") == 0) {
        return explain(argv[2], argv[3], argv[4]);
    }
    fputs("usage: bank sign PFX PASSWORD_FILE ORDER OUT\n"
          "       bank verify ROOT CRL CONTENT SIGNATURE\n"
          "       bank envelope CERT CONTENT OUT\n"
          "       bank open PFX PASSWORD_FILE ENVELOPE OUT\n"
          "       bank explain CERT MESSAGE SIGNATURE\n",
          stderr);
    return TROUBLE;
}
