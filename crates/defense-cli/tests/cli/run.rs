//! Running the binary, in a folder of its own and with no settings inherited.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// Runs `defense` with the arguments in `line`, quoted as in a shell.
pub fn defense(line: &str) -> Outcome {
    Sandbox::new().run(line)
}

/// The path of one of the workspace's files.
pub fn in_workspace(path: &str) -> PathBuf {
    std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// A Minotaur of 0.29.
pub const MORGUE: &str = include_str!("../../../../examples/morgue.txt");
/// A Human with Str 20, Dex 15, defensive skills of 10, plate armour and a kite shield.
const REFERENCE: &str = include_str!("../../../../examples/characters/reference.toml");

/// That Minotaur, slain by an orc knight while it had those statuses.
pub fn dead(statuses: &str) -> String {
    let header = "1234 Brakka the Cleaver (level 14, -12/126 HPs)\n\
        \x20   Began as a Minotaur Fighter on Jan 1, 2020.\n\
        \x20   Slain by an orc knight (25 damage)\n\
        \x20   ... on level 3 of the Lair of Beasts.\n";
    let changed = |line: &str| match line.split_once('/') {
        Some((_, rest)) if line.starts_with("Health:") => format!("Health: -12/{rest}\n"),
        _ if line.starts_with("@:") => format!("@: {statuses}\n"),
        _ if line.contains("Turns:") => format!("{header}\n{line}\n"),
        _ => format!("{line}\n"),
    };
    MORGUE.lines().map(changed).collect()
}

/// What the command prints as JSON.
#[track_caller]
pub fn json_of(line: &str) -> Value {
    Sandbox::new().json(line)
}

/// The member of a list whose `key` has that value.
pub fn row_of<'v>(list: &'v Value, key: &str, value: &str) -> &'v Value {
    list.as_array().unwrap().iter().find(|row| row[key] == value).expect(value)
}

/// The `key` of each member of a list.
pub fn each<'v>(list: &'v Value, key: &str) -> Vec<&'v str> {
    list.as_array().unwrap().iter().map(|row| row[key].as_str().unwrap()).collect()
}

/// A folder to run in. It starts with `morgue.txt` and `reference.toml`.
pub struct Sandbox {
    folder: TempDir,
    variables: Vec<(String, String)>,
    stdin: Vec<u8>,
}

impl Sandbox {
    pub fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), variables: Vec::new(), stdin: Vec::new() }
            .file("morgue.txt", MORGUE)
            .file("reference.toml", REFERENCE)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn file(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn env(mut self, name: &str, value: &str) -> Self {
        self.variables.push((name.to_owned(), value.to_owned()));
        self
    }

    pub fn stdin(self, stdin: impl AsRef<[u8]>) -> Self {
        Self { stdin: stdin.as_ref().to_vec(), ..self }
    }

    /// The command, with all three streams piped.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_defense"));
        command.args(shlex::split(line).unwrap()).current_dir(&self.folder);
        command.env_clear().envs(self.variables.iter().cloned());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        self.run(&format!("{line} --format json")).json()
    }

    pub fn run(&self, line: &str) -> Outcome {
        let mut child = self.command(line).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let output = std::thread::scope(|scope| {
            // The command may rightly stop reading early.
            scope.spawn(move || stdin.write_all(&self.stdin).ok());
            child.wait_with_output().unwrap()
        });
        Outcome {
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

#[derive(Debug)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    /// Standard output, of a run that must have succeeded.
    #[track_caller]
    pub fn text(&self) -> &str {
        assert_eq!(self.status, Some(0), "{self:#?}");
        &self.stdout
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(self.text()).unwrap()
    }

    /// Each line of standard output as JSON, whatever the exit status.
    pub fn json_lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The rows of CSV, header first.
    #[track_caller]
    pub fn csv(&self) -> Vec<Vec<String>> {
        let mut reader = csv::ReaderBuilder::new();
        let reader = reader.has_headers(false).from_reader(self.text().as_bytes());
        reader.into_deserialize().map(Result::unwrap).collect()
    }

    /// Standard error, of a run that must have failed with `status` and printed no result.
    #[track_caller]
    pub fn error(&self, status: i32) -> &str {
        assert_eq!((self.status, self.stdout.as_str()), (Some(status), ""), "{self:#?}");
        &self.stderr
    }
}

/// Fails, showing the text, unless it has each of the parts.
#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no `{part}` in:\n{text}");
    }
}
