//! What the host does for the module: it gives arguments and randomness, and takes results.

use std::fmt::Display;
use std::str::FromStr;

use jadeseal_api::{CurveId, Error, KeyOptions, Named, PrivateKey, Protection, Result, Warning};

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Selects one value of an argument, and gives its length, or -1 if there is none.
    fn select(name: *const u8, name_length: usize, index: usize) -> isize;
    fn read_selected(start: *mut u8);
    #[link_name = "output"]
    fn host_output(start: *const u8, length: usize);
    #[link_name = "warn"]
    fn host_warn(start: *const u8, length: usize);
    /// Marks the last three outputs as an error's kind, rule and message.
    safe fn fail();
    pub(crate) safe fn out_of_memory() -> !;
    fn random(start: *mut u8, length: usize) -> u32;
}

fn value(name: &str, index: usize) -> Option<Vec<u8>> {
    // SAFETY: the host only reads the name.
    let length = unsafe { select(name.as_ptr(), name.len(), index) };
    let mut bytes = vec![0; length.try_into().ok()?];
    // SAFETY: the host writes as many bytes as it has just said.
    unsafe { read_selected(bytes.as_mut_ptr()) };
    Some(bytes)
}

pub fn optional(name: &str) -> Option<Vec<u8>> {
    value(name, 0)
}

pub fn bytes(name: &str) -> Result<Vec<u8>> {
    optional(name).ok_or_else(|| missing(name))
}

pub fn list(name: &str) -> impl Iterator<Item = Vec<u8>> {
    (0..).map_while(move |index| value(name, index))
}

pub fn flag(name: &str) -> bool {
    optional(name).is_some()
}

pub fn optional_choice<T: Named>(name: &str) -> Result<Option<T>> {
    optional(name).map(|text| T::from_name(&String::from_utf8_lossy(&text))).transpose()
}

pub fn choice<T: Named>(name: &str) -> Result<T> {
    optional_choice(name)?.ok_or_else(|| missing(name))
}

pub fn parse<T: FromStr<Err: Display>>(name: &str, text: &[u8]) -> Result<T> {
    let parsed = String::from_utf8_lossy(text).parse();
    parsed.map_err(|error| Error::argument(format!("{name}: {error}")))
}

pub fn parsed<T: FromStr<Err: Display>>(name: &str) -> Result<Option<T>> {
    optional(name).map(|text| parse(name, &text)).transpose()
}

pub fn required<T: FromStr<Err: Display>>(name: &str) -> Result<T> {
    parse(name, &bytes(name)?)
}

pub fn each_parsed<T: FromStr<Err: Display>>(name: &str) -> Result<Vec<T>> {
    list(name).map(|text| parse(name, &text)).collect()
}

fn missing(name: &str) -> Error {
    Error::argument(format!("{name} is missing"))
}

pub fn curve() -> Result<CurveId> {
    Ok(optional_choice("curve")?.unwrap_or(CurveId::Sm2))
}

/// Reads with the arguments `password`, `curve` and `role`.
pub fn with_key_options<T>(read: impl FnOnce(KeyOptions) -> Result<T>) -> Result<T> {
    let options = KeyOptions::new().curve(curve()?).role(optional_choice("role")?);
    read(optional("password").as_deref().map_or(options, |password| options.password(password)))
}

pub fn read_key(saved: &[u8]) -> Result<PrivateKey> {
    with_key_options(|options| PrivateKey::read(saved, options)).map(warned)
}

/// The argument `key`.
pub fn private_key() -> Result<PrivateKey> {
    read_key(&bytes("key")?)
}

/// By the arguments `cipher` and `iterations`.
pub fn protection(password: &[u8]) -> Result<Protection<'_>> {
    let iterations = parsed("iterations")?.unwrap_or(Protection::DEFAULT_ITERATIONS);
    let cipher = optional_choice("cipher")?.unwrap_or_default();
    Ok(Protection::new(password).cipher(cipher).iterations(iterations))
}

pub fn output(bytes: impl AsRef<[u8]>) {
    let bytes = bytes.as_ref();
    // SAFETY: the host only reads the range.
    unsafe { host_output(bytes.as_ptr(), bytes.len()) }
}

/// For names, whose own line ends are escaped.
pub fn output_lines(items: &[impl Display]) {
    output(items.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"));
}

/// Passes a reader's warnings on, and gives what it read.
pub fn warned<T>((value, warnings): (T, Vec<Warning>)) -> T {
    for text in warnings.iter().map(Warning::to_string) {
        // SAFETY: the host only reads the range.
        unsafe { host_warn(text.as_ptr(), text.len()) }
    }
    value
}

pub fn report(outcome: Result<()>) {
    if let Err(error) = outcome {
        output(error.kind().name());
        output(error.rule().map_or("", Named::name));
        output(error.message());
        fail();
    }
}

/// The random source, under the name that `getrandom` looks for.
#[unsafe(no_mangle)]
unsafe extern "Rust" fn __getrandom_v03_custom(
    start: *mut u8,
    length: usize,
) -> std::result::Result<(), getrandom::Error> {
    // SAFETY: the caller owns the range, and the host only writes it.
    let is_filled = unsafe { random(start, length) } == 1;
    if is_filled { Ok(()) } else { Err(getrandom::Error::UNSUPPORTED) }
}
