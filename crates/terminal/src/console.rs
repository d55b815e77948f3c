//! Talking to a person, at a terminal or through pipes.

use std::{
    fmt::Display,
    io::{self, BufRead, IsTerminal, Write},
};

use anstyle::Style;
use rustyline::{Config, DefaultEditor, error::ReadlineError};

pub const BOLD: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
const REFUSAL: Style = anstyle::AnsiColor::Yellow.on_default();

/// Why a conversation ends early.
pub enum Stop {
    /// The person typed `quit`, or their input ran out.
    Left,
    Failed(anyhow::Error),
}

impl<E: Into<anyhow::Error>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

pub fn is_leaving(answer: &str) -> bool {
    matches!(answer.to_lowercase().as_str(), "q" | "quit" | "exit")
}

/// Says goodbye after a game, however far it got.
pub fn farewell(played: Result<(), Stop>) -> anyhow::Result<()> {
    match played {
        Ok(()) | Err(Stop::Left) => Ok(say("Fair winds!")?),
        Err(Stop::Failed(error)) => Err(error),
    }
}

/// Writes a line to standard output. Styles are stripped unless it is a terminal that wants them.
pub fn say(text: impl Display) -> io::Result<()> {
    let mut out = anstream::stdout().lock();
    out.write_all(format!("{text}\n").as_bytes())?;
    out.flush()
}

/// Writes an error to standard error. It is always one line, so that a script can pass it on.
pub fn complain(cause: &str) {
    let cause = cause.split_whitespace().collect::<Vec<_>>().join(" ");
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "wardroom: {cause}");
}

/// Tells the person why their answer will not do.
pub fn refuse(reason: impl Display) -> io::Result<()> {
    say(paint(REFUSAL, reason))
}

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// The next line, without the space around it or a byte order mark, unless the input has ended.
pub fn read_line(mut input: impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    input.read_until(b'\n', &mut bytes)?;
    let line = String::from_utf8_lossy(&bytes);
    Ok((!line.is_empty()).then(|| line.trim_start_matches('\u{feff}').trim().to_owned()))
}

#[derive(Clone, Copy)]
pub struct Window {
    pub columns: usize,
    pub rows: usize,
}

/// Asks questions, with line editing and history at a terminal.
pub struct Console {
    editor: Option<DefaultEditor>,
    typed_ahead: Option<String>,
}

impl Console {
    pub fn open() -> rustyline::Result<Self> {
        let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        let config = Config::builder().auto_add_history(true).build();
        let editor = is_terminal.then(|| DefaultEditor::with_config(config)).transpose()?;
        Ok(Self { editor, typed_ahead: None })
    }

    /// How much can be seen at once, if this is a terminal.
    pub fn window(&mut self) -> Option<Window> {
        let (columns, rows) = self.editor.as_mut()?.dimensions()?;
        Some(Window { columns: columns.into(), rows: rows.into() })
    }

    /// The answer to `prompt`, trimmed. Any question can be answered with `quit`.
    pub fn ask(&mut self, prompt: &str) -> Result<String, Stop> {
        Some(self.hear(prompt)?).filter(|answer| !is_leaving(answer)).ok_or(Stop::Left)
    }

    /// Like [`Self::ask`], where `quit` might mean something else.
    pub fn hear(&mut self, prompt: &str) -> Result<String, Stop> {
        match (self.typed_ahead.take(), &mut self.editor) {
            (Some(answer), _) => {
                say(format_args!("{prompt}{answer}"))?;
                Ok(answer)
            }
            (None, Some(editor)) => edit(editor, prompt),
            (None, None) => read(prompt),
        }
    }

    /// Wipes a terminal's screen, and what has scrolled off it or can be recalled.
    pub fn clear(&mut self) -> Result<(), Stop> {
        if let Some(editor) = &mut self.editor {
            editor.clear_history()?;
            editor.clear_screen()?;
            write!(io::stdout(), "\x1b[3J")?;
        }
        Ok(())
    }

    /// Waits for Enter. Anything typed before it answers the next question, and so is not lost.
    pub fn pause(&mut self, prompt: &str) -> Result<(), Stop> {
        self.typed_ahead = Some(self.ask(prompt)?).filter(|answer| !answer.is_empty());
        Ok(())
    }
}

fn edit(editor: &mut DefaultEditor, prompt: &str) -> Result<String, Stop> {
    match editor.readline(prompt) {
        Err(ReadlineError::Eof | ReadlineError::Interrupted) => Err(Stop::Left),
        line => Ok(line?.trim().to_owned()),
    }
}

fn read(prompt: &str) -> Result<String, Stop> {
    write!(io::stdout(), "{prompt}")?;
    io::stdout().flush()?;
    let answer = read_line(io::stdin().lock())?;
    // A terminal echoes what is typed. Doing so for a pipe makes its transcript read the same.
    if !io::stdin().is_terminal() {
        say(answer.as_deref().unwrap_or_default())?;
    }
    answer.ok_or(Stop::Left)
}
