//! The `shaderport` command, run as a user runs it.

mod animation;
mod build;
mod check;
#[cfg(target_os = "linux")]
mod desktop;
mod new;
#[cfg(target_os = "linux")]
mod window;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

/// A folder to run the command in.
struct Project(TempDir);

struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Project {
    fn new(files: &[(&str, &str)]) -> Self {
        let project = Self(TempDir::new().unwrap());
        files.iter().for_each(|(path, text)| project.write(path, text));
        project
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn write(&self, path: &str, text: &str) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), text).unwrap();
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    /// Every file below a folder, hidden ones too.
    fn files(&self, folder: &str) -> Vec<String> {
        let root = self.path(folder);
        let entries = walkdir::WalkDir::new(&root).sort_by_file_name().into_iter().flatten();
        let files = entries.filter(|entry| !entry.file_type().is_dir());
        files.map(|file| file.path().strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/")).collect()
    }

    /// Takes arguments that are separated by spaces.
    fn run(&self, arguments: &str) -> Run {
        let command =
            Command::new(env!("CARGO_BIN_EXE_shaderport")).args(arguments.split(' ')).current_dir(&self.0).output();
        let (output, text) = (command.unwrap(), |bytes| String::from_utf8(bytes).unwrap());
        Run { status: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    #[track_caller]
    fn succeeds(&self, arguments: &str) -> Run {
        self.exits(0, arguments, "")
    }

    #[track_caller]
    fn exits(&self, status: i32, arguments: &str, message: &str) -> Run {
        let run = self.run(arguments);
        assert!(run.status == status && run.stderr.contains(message), "exit {}: {}", run.status, run.stderr);
        run
    }
}

/// A shader whose fragments are `result`. `head` is its fourth line.
fn shader(head: &str, result: &str) -> String {
    format!(
        "Shader \"Test\" {{ SubShader {{ Pass {{ CGPROGRAM
        #pragma vertex vert
        #pragma fragment frag
        {head}
        float4 vert(float4 position : POSITION) : SV_Position {{ return position; }}
        float4 frag() : SV_Target {{ return {result}; }}
        ENDCG }} }} }}"
    )
}
