<?php

/** Loads the recipe. Under PHP-FPM, name this file in `opcache.preload`. */

declare(strict_types=1);

require_once __DIR__ . '/Library.php';
require_once __DIR__ . '/Handle.php';
require_once __DIR__ . '/PrivateKey.php';
require_once __DIR__ . '/PublicKey.php';
require_once __DIR__ . '/Sm4Gcm.php';
