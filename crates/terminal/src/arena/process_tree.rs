//! A child process that takes its own children with it when it goes.

use std::{
    io,
    process::{Child, Command},
};

pub use group::{defer_interrupt, end_all_programs};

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
        io::{self, IsTerminal},
        mem,
        os::unix::process::CommandExt,
        process::{Child, Command},
        sync::{Mutex, MutexGuard, Once, PoisonError},
        thread,
    };

    use rustix::process::{Pid, Signal, kill_process_group};
    use signal_hook::{
        consts::{SIGHUP, SIGINT, SIGTERM},
        iterator::Signals,
        low_level::emulate_default_handler,
    };

    static LIVING: Mutex<Vec<Pid>> = Mutex::new(Vec::new());
    static FIRST_INTERRUPT: Mutex<Option<Box<dyn FnOnce() + Send>>> = Mutex::new(None);

    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        watch_for_signals()?;
        let mut living = lock(&LIVING);
        let leader = command.process_group(0).spawn()?;
        living.push(Pid::from_child(&leader));
        Ok(leader)
    }

    pub fn kill(leader: &Child) {
        let group = Pid::from_child(leader);
        let mut living = lock(&LIVING);
        living.retain(|&other| other != group);
        let _ = kill_process_group(group, Signal::KILL);
    }

    /// Has the next Ctrl-C or `SIGTERM` call `handler`, so that only the one after it ends the process.
    pub fn defer_interrupt(handler: impl FnOnce() + Send + 'static) -> io::Result<()> {
        *lock(&FIRST_INTERRUPT) = Some(Box::new(handler));
        watch_for_signals()
    }

    /// For a process that is about to exit. Any thread that then starts or drops a program blocks,
    /// so none is started too late, and none that is ended here is reported to have crashed.
    pub fn end_all_programs() {
        let living = lock(&LIVING);
        for &group in living.iter() {
            let _ = kill_process_group(group, Signal::KILL);
        }
        mem::forget(living);
    }

    /// Ctrl-C does not reach another process group, so those must be ended before this one is.
    fn watch_for_signals() -> io::Result<()> {
        static WATCHING: Once = Once::new();
        let mut started = Ok(());
        WATCHING.call_once(|| started = start_watching());
        started
    }

    fn start_watching() -> io::Result<()> {
        // Under `nohup` there is no terminal, and a hang-up must stay ignored.
        let hang_up = io::stderr().is_terminal().then_some(SIGHUP);
        let mut signals = Signals::new([SIGINT, SIGTERM].into_iter().chain(hang_up))?;
        thread::spawn(move || signals.forever().try_for_each(obey));
        Ok(())
    }

    fn obey(signal: i32) -> io::Result<()> {
        if let Some(handler) = lock(&FIRST_INTERRUPT).take_if(|_| signal != SIGHUP) {
            handler();
            return Ok(());
        }
        end_all_programs();
        emulate_default_handler(signal)
    }

    fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
        mutex.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Elsewhere Ctrl-C reaches the children too, and ends everything at once.
#[cfg(not(unix))]
mod group {
    use super::{Child, Command, io};

    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub fn kill(_leader: &Child) {}

    pub fn defer_interrupt(_handler: impl FnOnce() + Send + 'static) -> io::Result<()> {
        Ok(())
    }

    pub fn end_all_programs() {}
}
