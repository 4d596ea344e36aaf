use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

pub const CURVES: [&str; 3] = ["sm2", "p256", "secp256k1"];

/// A temporary folder to run commands in. Their arguments are split at spaces; `''` is empty.
pub struct Folder(tempfile::TempDir);

impl Folder {
    /// Holds a `message`, a new private `key` and its `public` key.
    pub fn with_key(curve: &str) -> Self {
        let folder = Self::empty();
        folder.write("message", "登录\r\n\0 bytes, never altered\n");
        folder.ok(&format!("keygen --curve {curve} -o key"));
        folder.ok("pubkey key -o public");
        folder
    }

    pub fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn file_count(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }

    pub fn program(&self, program: &str, line: &str) -> Command {
        let mut command = Command::new(program);
        command.args(line.split(' ').map(|word| word.trim_matches('\''))).current_dir(&self.0);
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn command(&self, line: &str) -> Command {
        self.program(env!("CARGO_BIN_EXE_jadeseal"), line)
    }

    #[track_caller]
    pub fn ok(&self, line: &str) -> Vec<u8> {
        succeeded(self.command(line).output().unwrap())
    }

    #[track_caller]
    pub fn text(&self, line: &str) -> String {
        String::from_utf8(self.ok(line)).unwrap()
    }

    #[track_caller]
    pub fn fails(&self, line: &str, code: i32, words: &[&str]) {
        failed(self.command(line).output().unwrap(), code, words);
    }

    /// Succeeds, and gives what went to standard error.
    #[track_caller]
    pub fn notes(&self, line: &str) -> String {
        let output = self.command(line).output().unwrap();
        let notes = String::from_utf8(output.stderr.clone()).unwrap();
        succeeded(output);
        notes
    }

    /// Runs a script in which `j` is the program.
    pub fn shell(&self, script: &str) -> Output {
        let script = format!("j() {{ \"$0\" \"$@\"; }}; {script}");
        self.program("sh", "-c").args([&script, env!("CARGO_BIN_EXE_jadeseal")]).output().unwrap()
    }

    pub fn piped(&self, line: &str, input: &[u8]) -> Output {
        let mut child = self.command(line).stdin(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input).unwrap();
        child.wait_with_output().unwrap()
    }

    #[track_caller]
    pub fn openssl(&self, line: &str) -> Vec<u8> {
        succeeded(self.program("openssl", line).output().expect("openssl is installed"))
    }
}

#[track_caller]
pub fn succeeded(output: Output) -> Vec<u8> {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

/// Asserts the exit code, an empty standard output, and each word in the message.
#[track_caller]
pub fn failed(output: Output, code: i32, words: &[&str]) {
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(code), "{message}");
    assert_eq!(output.stdout, b"");
    for word in words {
        assert!(message.contains(word), "{word:?} is not in {message:?}");
    }
}

pub fn hex(bytes: &[u8]) -> String {
    base16ct::lower::encode_string(bytes)
}
