import * as main from "jadeseal";
import * as compat from "jadeseal/compat";
import * as doctor from "jadeseal/doctor";
import * as keystore from "jadeseal/keystore";
import * as nist from "jadeseal/nist";
import * as pki from "jadeseal/pki";
import * as seal from "jadeseal/seal";
import smCrypto from "jadeseal/sm-crypto";

import check from "./checks.cjs";
import vues from "./vues.cjs";

window.failed = check({ main, nist, keystore, smCrypto, compat, seal, pki, doctor, ...vues });
