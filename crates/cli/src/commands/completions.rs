use crate::failure::Result;
use crate::output::Output;
use clap::Args;
use clap_complete::Shell;

/// Print a completion script for a shell
#[derive(Args)]
#[command(after_help = "\
Examples:
  source <(jadeseal completions bash)
  jadeseal completions fish > ~/.config/fish/completions/jadeseal.fish")]
pub struct Completions {
    /// The shell that will load it
    shell: Shell,
}

impl Completions {
    pub fn run(self, mut program: clap::Command) -> Result {
        // The generator panics if a write fails, so it is given memory to write to.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "jadeseal", &mut script);
        Output::stdout()?.write(script)
    }
}
