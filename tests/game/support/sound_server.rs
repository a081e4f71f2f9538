//! A private PulseAudio server with a null sink. The benchmark uses it too.

use std::io::Read;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

/// Killed when it is dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = (self.0.kill(), self.0.wait());
    }
}

pub struct SoundServer {
    /// The time of each millisecond or so in which something was heard.
    heard: Receiver<Instant>,
    _processes: [Running; 2],
}

/// Makes a program use the server in `folder`, whether or not it is running yet.
pub fn connect<'a>(command: &'a mut Command, folder: &Path) -> &'a mut Command {
    let alsa = folder.join("alsa.conf");
    std::fs::write(&alsa, "pcm.default { type pulse }").unwrap();
    command.env("PULSE_SERVER", format!("unix:{}/sound", folder.display()));
    command.env("ALSA_CONFIG_PATH", alsa).env("HOME", folder).env("XDG_RUNTIME_DIR", folder)
}

impl SoundServer {
    pub fn start(folder: &Path) -> Self {
        let program = |name| {
            let mut command = Command::new(name);
            connect(&mut command, folder).stdout(Stdio::null()).stderr(Stdio::null());
            command
        };
        let socket = format!(
            "module-native-protocol-unix socket={}/sound auth-anonymous=1",
            folder.display()
        );
        let mut server = program("pulseaudio");
        server.args([
            "-n",
            "--exit-idle-time=-1",
            "--disable-shm",
            "--use-pid-file=no",
            "-L",
            &socket,
        ]);
        server.args(["-L", "module-null-sink norewinds=1 rate=48000"]);
        let mut server = Running(server.spawn().expect("install pulseaudio"));
        while !program("pactl").arg("info").status().unwrap().success() {
            assert_eq!(server.0.try_wait().unwrap(), None);
        }

        let mut ear = program("parec");
        ear.args(["-d", "null.monitor", "--latency-msec=5", "--format=s16le", "--rate=48000"]);
        let mut ear = Running(ear.stdout(Stdio::piped()).spawn().unwrap());
        let (mut samples, (tell, heard)) = (ear.0.stdout.take().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut moment = [0; 192];
            while samples.read_exact(&mut moment).is_ok() {
                if moment.iter().any(|&byte| byte != 0) {
                    tell.send(Instant::now()).ok();
                }
            }
        });
        Self { heard, _processes: [ear, server] }
    }

    /// When the next sound comes, if one does in time.
    pub fn next_sound(&self, patience: Duration) -> Option<Instant> {
        self.heard.recv_timeout(patience).ok()
    }
}
