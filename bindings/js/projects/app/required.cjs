window.failed = require("./checks.cjs")({
  main: require("jadeseal"),
  nist: require("jadeseal/nist"),
  keystore: require("jadeseal/keystore"),
  smCrypto: require("jadeseal/sm-crypto"),
  compat: require("jadeseal/compat"),
  seal: require("jadeseal/seal"),
  pki: require("jadeseal/pki"),
  doctor: require("jadeseal/doctor"),
  ...require("./vues.cjs"),
});
