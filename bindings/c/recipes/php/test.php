<?php

declare(strict_types=1);

use Jadeseal\Library;
use Jadeseal\PrivateKey;
use Jadeseal\PublicKey;
use Jadeseal\Sm4Gcm;

require __DIR__ . '/autoload.php';

$expect = fn (bool $holds) => $holds or throw new LogicException('the test fails');
$fails = function (string $cause, callable $call) use ($expect): RuntimeException {
    try {
        $call();
    } catch (RuntimeException $failure) {
        $expect(str_contains($failure->getMessage(), $cause));
        return $failure;
    }
    $expect(false);
};
preg_match_all('/^([a-z-]+) (\w+)$/m', file_get_contents(__DIR__ . '/../examples.txt'), $lines);
$example = array_combine($lines[1], array_map('hex2bin', $lines[2]));

$header = file_get_contents(__DIR__ . '/../../include/jadeseal.h');
foreach ((new ReflectionClass(Library::class))->getConstants(ReflectionClassConstant::IS_PUBLIC) as $name => $value) {
    $expect(preg_match("/JADESEAL_$name (= )?$value\\b/", $header) === 1);
}

$key = new PrivateKey($example['encrypted'], 'word');
$public = new PublicKey(bin2hex($example['public']));
$fails('password', fn () => new PrivateKey($example['encrypted']));
$fails('half', fn () => new PublicKey(bin2hex(substr($example['public'], 1, 32))));
ini_set('zend.exception_ignore_args', '0');
$trace = $fails('password', fn () => new PrivateKey($example['encrypted'], 'ward'))->getTraceAsString();
$expect(PHP_VERSION_ID < 80200 || !str_contains($trace, 'ward'));

$expect($public->verify('message digest', $example['signature']));
$expect($public->verify('message digest', $example['signature'], '1234567812345678'));
$expect(!$public->verify('message digest.', $example['signature']) && !$public->verify('', ''));
$expect($public->verify('order', $example['openssl-signature'], ''));
$expect(!$public->verify('order', $example['openssl-signature']));
$expect($public->verify("a\0b", (clone $key)->sign("a\0b", '柜员'), '柜员'));
$expect($public->verify('', (new PrivateKey(bin2hex($example['private'])))->sign('')));
$fails('ID', fn () => $public->verify('', $example['signature'], str_repeat('x', 8192)));

$expect($key->decrypt($example['ciphertext']) === 'encryption standard');
$expect(strlen($public->encrypt('order')) === 102 && $public->encrypt('order', Library::LAYOUT_DER)[0] === "\x30");
$expect($key->decrypt($public->encrypt("a\0b", Library::LAYOUT_C1C2C3)) === "a\0b");
$fails('ciphertext', fn () => $key->decrypt(''));
$fails('empty', fn () => $public->encrypt(''));

$gcm = new Sm4Gcm($example['key']);
$expect($gcm->encrypt($example['nonce'], $example['plaintext'], $example['aad']) === $example['sealed']);
$expect($gcm->decrypt($example['nonce'], $example['sealed'], $example['aad']) === $example['plaintext']);
$expect($gcm->decrypt($example['nonce'], $gcm->encrypt($example['nonce'], '')) === '');
$expect($fails('tag', fn () => $gcm->decrypt($example['nonce'], $example['sealed']))->getCode() === 7);
$fails('16', fn () => new Sm4Gcm(bin2hex($example['key'])));
echo "The PHP recipe passes\n";
