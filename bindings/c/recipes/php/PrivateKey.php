<?php

declare(strict_types=1);

namespace Jadeseal;

/** Signs and decrypts. */
final class PrivateKey
{
    private Handle $key;

    /** Takes the contents of a key file or a PFX, or an SM2 number in hex. */
    public function __construct(#[\SensitiveParameter] string $saved, #[\SensitiveParameter] ?string $password = null)
    {
        $this->key = new Handle('jadeseal_private_key');
        Library::check(Library::ffi()->jadeseal_private_key_load(
            Library::CURVE_ANY,
            $saved,
            strlen($saved),
            $password,
            strlen($password ?? ''),
            $this->key->slot
        ));
    }

    /** A signature in DER. The default SM2 signer ID is "1234567812345678". */
    public function sign(string $message, ?string $id = null): string
    {
        return Library::output(Library::SIGNATURE_MAX, fn ($out, $length): int => Library::withId(
            $id,
            fn ($options): int => Library::ffi()
                ->jadeseal_sign($this->key->slot[0], $options, $message, strlen($message), $out, $length)
        ));
    }

    /** The plaintext of an SM2 ciphertext in any layout. */
    public function decrypt(string $ciphertext): string
    {
        $size = strlen($ciphertext);
        return Library::output($size, fn ($out, $length): int => Library::ffi()
            ->jadeseal_sm2_decrypt($this->key->slot[0], Library::LAYOUT_ANY, $ciphertext, $size, $out, $length));
    }
}
