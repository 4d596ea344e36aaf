<?php

declare(strict_types=1);

namespace Jadeseal;

/** An SM4-GCM key. A nonce must never recur under it: take random_bytes(12) for each message. */
final class Sm4Gcm
{
    private const TAG_LENGTH = 16;

    private Handle $aead;

    /** Takes 16 bytes. */
    public function __construct(#[\SensitiveParameter] string $key)
    {
        $this->aead = new Handle('jadeseal_aead');
        Library::check(Library::ffi()->jadeseal_aead_new_gcm($key, strlen($key), self::TAG_LENGTH, $this->aead->slot));
    }

    /** The ciphertext, then the tag. */
    public function encrypt(string $nonce, #[\SensitiveParameter] string $plaintext, string $aad = ''): string
    {
        return $this->apply('jadeseal_aead_encrypt', $nonce, $plaintext, $aad);
    }

    /** The plaintext, if the tag holds. */
    public function decrypt(string $nonce, string $sealed, string $aad = ''): string
    {
        return $this->apply('jadeseal_aead_decrypt', $nonce, $sealed, $aad);
    }

    private function apply(string $call, string $nonce, #[\SensitiveParameter] string $data, string $aad): string
    {
        return Library::output(strlen($data) + self::TAG_LENGTH, fn ($out, $length): int => Library::ffi()->$call(
            $this->aead->slot[0],
            $nonce,
            strlen($nonce),
            $aad,
            strlen($aad),
            $data,
            strlen($data),
            $out,
            $length
        ));
    }
}
