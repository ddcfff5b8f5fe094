//! `shaderport run` on a virtual X display of its own, for the tests and the reload benchmark.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::FileExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::TempDir;

/// Long enough for a busy machine. Only a failure waits for so long.
const PATIENCE: Duration = Duration::from_secs(120);
const SCREEN: [usize; 2] = [1280, 800];
/// Where the window has the top of its picture. With no window manager, it lies in the screen's corner.
pub const PICTURE_TOP: usize = 36;

pub type Rgb = [u8; 3];

pub struct Desktop {
    pub window: Child,
    server: Child,
    display: String,
    /// The screen as an XWD image, which the server keeps up to date.
    screen: File,
    _folder: TempDir,
}

impl Desktop {
    /// Starts the command in a folder, and returns once its window has been drawn.
    pub fn run(binary: &Path, folder: &Path, arguments: &str) -> Self {
        let scratch = TempDir::new().unwrap();
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nocursor", "-noreset", "-nolisten", "tcp", "-screen", "0"])
            .args([&format!("{}x{}x24", SCREEN[0], SCREEN[1]), "-fbdir"])
            .arg(scratch.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("tests/setup installs Xvfb");
        let number = BufReader::new(server.stdout.as_mut().unwrap()).lines().next().expect("Xvfb starts").unwrap();
        let (display, screen) = (format!(":{number}"), File::open(scratch.path().join("Xvfb_screen0")).unwrap());
        let window = Command::new(binary)
            .arg("run")
            .args(arguments.split(' '))
            .current_dir(folder)
            .envs([("DISPLAY", display.as_str()), ("WINIT_X11_SCALE_FACTOR", "1")])
            .env_remove("WAYLAND_DISPLAY")
            .spawn()
            .unwrap();
        let desktop = Self { window, server, display, screen, _folder: scratch };
        desktop.wait_for("the window", || desktop.row(2)[2] != [0; 3]);
        desktop.xdotool("search --onlyvisible --name shaderport windowfocus --sync");
        desktop
    }

    /// Takes commands and arguments that are separated by spaces.
    pub fn xdotool(&self, commands: &str) {
        let status = Command::new("xdotool").args(commands.split(' ')).env("DISPLAY", &self.display).status();
        assert!(status.expect("tests/setup installs xdotool").success(), "xdotool {commands}");
    }

    /// One line of the screen.
    pub fn row(&self, y: usize) -> Vec<Rgb> {
        let mut bytes = vec![0; 4 * SCREEN[0]];
        let from_end = (SCREEN[1] - y) * bytes.len();
        self.screen.read_exact_at(&mut bytes, self.screen.metadata().unwrap().len() - from_end as u64).unwrap();
        bytes.chunks(4).map(|pixel| [pixel[2], pixel[1], pixel[0]]).collect()
    }

    #[track_caller]
    pub fn wait_for(&self, what: &str, mut has_happened: impl FnMut() -> bool) {
        let start = Instant::now();
        while !has_happened() {
            assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
            sleep(Duration::from_millis(2));
        }
    }

    /// The processor time that the command's threads use during a span of time.
    pub fn cpu_during(&self, span: Duration) -> Duration {
        let nanoseconds = || -> u64 {
            let threads = fs::read_dir(format!("/proc/{}/task", self.window.id())).unwrap().flatten();
            let statistics = threads.filter_map(|thread| fs::read_to_string(thread.path().join("schedstat")).ok());
            statistics.map(|line| line.split(' ').next().unwrap().parse::<u64>().unwrap()).sum()
        };
        let before = nanoseconds();
        sleep(span);
        Duration::from_nanos(nanoseconds().abs_diff(before))
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        let _ = (self.window.kill(), self.window.wait());
        // Asked politely, the server removes its socket.
        let _ = (Command::new("kill").arg(self.server.id().to_string()).status(), self.server.wait());
    }
}
