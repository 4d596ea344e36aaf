// Why a call of `jadeseal/pki` fails. Each takes the arguments of that call.

import type { Data } from "../bytes.js";
import { FILE_OPTIONS, type FileOptions, flag, type Key, known, reading } from "../files/inputs.js";
import {
  type Certificate,
  certificateFile,
  certificateFiles,
  TRUST,
  type Trust,
  trustArguments,
} from "../pki/certificate.js";
import type { VerifyOptions } from "../pki/pkcs7.js";
import type { CertificateCheck } from "../pki/x509.js";
import { type Diagnosis, diagnosis } from "./diagnose.js";
import { files } from "./module.js";

export function diagnoseCertificate(certificate: Certificate | Data, check: CertificateCheck): Diagnosis {
  const all = known(check, ...TRUST, "purpose");
  const given = { file: certificateFile(certificate), purpose: all.purpose, ...trustArguments(all) };
  return diagnosis(files.call("diagnose_certificate", given));
}

/** For `pkcs7.verify`; or, with no `anchors`, for `pkcs7.verifySignaturesOnly`. */
export function diagnoseSignedData(message: Data, options?: Partial<Trust> & VerifyOptions): Diagnosis {
  const all = known(options, ...TRUST, "content", "signers");
  const given = {
    message,
    content: all.content,
    signers: certificateFiles(all.signers),
    signaturesOnly: flag(all.anchors === undefined),
    ...trustArguments(all),
  };
  return diagnosis(files.call("diagnose_signed_data", given));
}

/** For `pkcs7.decrypt`. */
export function diagnoseEnvelope(message: Data, options: FileOptions & { key: Key }): Diagnosis {
  const all = known(options, "key", ...FILE_OPTIONS);
  return diagnosis(reading(files.call, "diagnose_envelope", all, { message }, all.key));
}
