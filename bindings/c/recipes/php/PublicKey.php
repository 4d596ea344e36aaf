<?php

declare(strict_types=1);

namespace Jadeseal;

/** Verifies and encrypts. */
final class PublicKey
{
    /** The most that any layout adds to a plaintext. */
    private const OVERHEAD = 116;

    private Handle $key;

    /** Takes a public key, a certificate, which is not validated, or an SM2 point in hex. */
    public function __construct(string $saved)
    {
        $this->key = new Handle('jadeseal_public_key');
        Library::check(
            Library::ffi()->jadeseal_public_key_read(Library::CURVE_ANY, $saved, strlen($saved), $this->key->slot)
        );
    }

    /** Whether a signature in DER holds. The default SM2 signer ID is "1234567812345678". */
    public function verify(string $message, string $signature, ?string $id = null): bool
    {
        $status = Library::withId($id, fn ($options): int => Library::ffi()->jadeseal_verify(
            $this->key->slot[0],
            $options,
            $message,
            strlen($message),
            $signature,
            strlen($signature)
        ));
        if ($status === Library::ERR_SIGNATURE) {
            return false;
        }
        Library::check($status);
        return true;
    }

    /** An SM2 ciphertext in one of Library::LAYOUT_*. */
    public function encrypt(#[\SensitiveParameter] string $plaintext, int $layout = Library::LAYOUT_C1C3C2): string
    {
        $size = strlen($plaintext);
        return Library::output($size + self::OVERHEAD, fn ($out, $length): int => Library::ffi()
            ->jadeseal_sm2_encrypt($this->key->slot[0], $layout, $plaintext, $size, $out, $length));
    }
}
