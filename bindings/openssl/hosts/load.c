/* Usage: load PORT COUNT SUITE PATH
 * Fetches PATH from 127.0.0.1 that many times, each with a full handshake that is checked against
 * ca.pem, and prints the bytes received. A TLCP suite shows the client's pair if it is asked for.
 */
#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <openssl/err.h>
#include <openssl/ssl.h>
#include <string.h>
#include <unistd.h>

enum { SECONDS_FOR_EACH = 60 };

static void require(int holds, const char *step) {
    if (!holds) {
        fprintf(stderr, "load: could not %s\n", step);
        ERR_print_errors_fp(stderr);
        exit(1);
    }
}

static SSL_CTX *context_for(const char *suite) {
    if (strncmp(suite, "TLS_", 4) == 0) {
        SSL_CTX *context = SSL_CTX_new(TLS_client_method());
        require(SSL_CTX_set_ciphersuites(context, suite) &&
                    SSL_CTX_set1_groups_list(context, "curveSM2"),
                "choose RFC 8998");
        return context;
    }
#ifdef NTLS_VERSION
    SSL_CTX *context = SSL_CTX_new(NTLS_client_method());
    SSL_CTX_enable_ntls(context);
    require(SSL_CTX_set_cipher_list(context, suite) &&
                SSL_CTX_use_sign_certificate_file(context, "client-sign.pem", SSL_FILETYPE_PEM) &&
                SSL_CTX_use_sign_PrivateKey_file(context, "client-sign.key", SSL_FILETYPE_PEM) &&
                SSL_CTX_use_enc_certificate_file(context, "client-enc.pem", SSL_FILETYPE_PEM) &&
                SSL_CTX_use_enc_PrivateKey_file(context, "client-enc.key", SSL_FILETYPE_PEM),
            "choose TLCP");
    return context;
#else
    return NULL;
#endif
}

static size_t fetch(SSL_CTX *context, uint16_t port, const char *request) {
    struct sockaddr_in server = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {0}};
    int stream = socket(AF_INET, SOCK_STREAM, 0), on = 1;
    setsockopt(stream, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    require(connect(stream, (struct sockaddr *)&server, sizeof server) == 0, "connect");
    SSL *tls = SSL_new(context);
    require(SSL_set_fd(tls, stream) == 1 && SSL_connect(tls) == 1, "shake hands");
    require(SSL_write(tls, request, (int)strlen(request)) > 0, "send");

    static char page[1 << 14];
    size_t total = 0, count = 0;
    for (; SSL_read_ex(tls, page, sizeof page, &count) == 1; total += count) {
        require(total > 0 || strncmp(page + 8, " 200", 4) == 0, "get the page");
    }
    require(total > 0 && SSL_get_error(tls, 0) == SSL_ERROR_ZERO_RETURN, "read to the end");
    SSL_free(tls);
    close(stream);
    return total;
}

int main(int count, char **arguments) {
    char request[200];
    require(count == 5, "read the arguments");
    snprintf(request, sizeof request, "GET %s HTTP/1.0\r\n\r\n", arguments[4]);
    SSL_CTX *context = context_for(arguments[3]);
    require(context != NULL && SSL_CTX_load_verify_file(context, "ca.pem"), "set up");
    SSL_CTX_set_verify(context, SSL_VERIFY_PEER, NULL);
    size_t total = 0;
    for (long left = strtol(arguments[2], NULL, 10); left > 0; left--) {
        alarm(SECONDS_FOR_EACH);
        total += fetch(context, (uint16_t)strtol(arguments[1], NULL, 10), request);
    }
    printf("%zu\n", total);
    SSL_CTX_free(context);
    return 0;
}
