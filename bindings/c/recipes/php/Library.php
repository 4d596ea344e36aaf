<?php

declare(strict_types=1);

namespace Jadeseal;

/** The C library, with its buffers and errors in PHP's terms. */
final class Library
{
    public const CURVE_ANY = 0;
    public const LAYOUT_ANY = 0;
    public const LAYOUT_C1C3C2 = 1;
    public const LAYOUT_C1C2C3 = 2;
    public const LAYOUT_DER = 3;
    public const SIGNATURE_MAX = 72;
    public const ERR_SIGNATURE = 5;

    private const TYPES = '
        typedef int jadeseal_status;
        typedef struct { uint32_t flags; const uint8_t *id; size_t id_len; } jadeseal_signature_options;
    ';

    private static ?\FFI $ffi = null;

    public static function ffi(): \FFI
    {
        // FFI passes a string, with any NULs in it, only where a call takes `char *`.
        return self::$ffi ??= \FFI::cdef(
            self::TYPES . str_replace('const uint8_t *', 'const char *', file_get_contents(__DIR__ . '/calls.h')),
            'libjadeseal.so.0'
        );
    }

    /** @throws \RuntimeException with the cause as its message, and the JADESEAL_ERR_* number as its code */
    public static function check(int $status): void
    {
        if ($status !== 0) {
            throw new \RuntimeException(self::ffi()->jadeseal_last_error(), $status);
        }
    }

    /** Runs a call that takes `out` and `out_len`, with room for this many bytes. */
    public static function output(int $room, callable $call): string
    {
        // FFI has no empty arrays.
        $out = self::ffi()->new('uint8_t[' . max($room, 1) . ']');
        $length = self::ffi()->new('size_t[1]');
        $length[0] = $room;
        self::check($call($out, $length));
        return \FFI::string($out, $length[0]);
    }

    /** Runs a call that takes signature options, with this SM2 signer ID or else the default one. */
    public static function withId(?string $id, callable $call): int
    {
        if ($id === null) {
            return $call(null);
        }
        // A field cannot point at a PHP string. The spare byte keeps the empty ID from being NULL.
        $copy = self::ffi()->new('uint8_t[' . (strlen($id) + 1) . ']');
        \FFI::memcpy($copy, $id, strlen($id));
        $options = self::ffi()->new('jadeseal_signature_options');
        $options->id = \FFI::addr($copy[0]);
        $options->id_len = strlen($id);
        return $call(\FFI::addr($options));
    }
}
