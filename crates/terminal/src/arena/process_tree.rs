//! A child process that takes its own children with it when it goes.

use std::{
    io,
    process::{Child, Command},
};

/// Dropping it ends the process and, on Unix, whatever that started.
pub struct ProcessTree {
    pub root: Child,
}

impl ProcessTree {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        group::spawn(command).map(|root| Self { root })
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        group::kill(&self.root);
        // These fail only if the process has gone already.
        let _ = self.root.kill();
        let _ = self.root.wait();
    }
}

#[cfg(unix)]
mod group {
    use std::{
        io,
        os::unix::process::CommandExt,
        process::{Child, Command},
        sync::{Mutex, MutexGuard, Once, PoisonError},
        thread,
    };

    use rustix::process::{Pid, Signal, kill_process_group};
    use signal_hook::{
        consts::{SIGINT, SIGTERM},
        iterator::Signals,
        low_level::emulate_default_handler,
    };

    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        static WATCHING: Once = Once::new();
        let mut watch = Ok(());
        WATCHING.call_once(|| watch = watch_for_interrupts());
        watch?;

        let mut living = living();
        let leader = command.process_group(0).spawn()?;
        living.push(Pid::from_child(&leader));
        Ok(leader)
    }

    pub fn kill(leader: &Child) {
        let group = Pid::from_child(leader);
        let mut living = living();
        living.retain(|&other| other != group);
        let _ = kill_process_group(group, Signal::KILL);
    }

    fn living() -> MutexGuard<'static, Vec<Pid>> {
        static LIVING: Mutex<Vec<Pid>> = Mutex::new(Vec::new());
        LIVING.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Ctrl-C does not reach another process group, so those must be ended before this one is.
    fn watch_for_interrupts() -> io::Result<()> {
        let mut signals = Signals::new([SIGINT, SIGTERM])?;
        thread::spawn(move || {
            signals.forever().try_for_each(|signal| {
                // The lock is held to the end, so that no other thread can start a process.
                let living = living();
                for &group in living.iter() {
                    let _ = kill_process_group(group, Signal::KILL);
                }
                emulate_default_handler(signal)
            })
        });
        Ok(())
    }
}

#[cfg(not(unix))]
mod group {
    use super::{Child, Command, io};

    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub fn kill(_leader: &Child) {}
}
