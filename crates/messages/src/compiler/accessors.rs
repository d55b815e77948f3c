use super::{Locale, is_html, plurals::is_numeric};

impl Locale {
    /// Rust with a struct for each message, whose fields are its arguments and whose `text` is the
    /// message. So a message or argument that is missing does not compile, and one that is never
    /// used is dead code. The functions `text`, `format` and `format_html` must be in scope.
    pub fn accessors(&self) -> String {
        let accessors = self.public().enumerate().map(|(index, (id, message))| {
            let (name, arguments) = (id.replace('-', "_"), message.pattern.arguments());
            let field = |argument: &&str| {
                let mut selects = message.pattern.selects();
                let is_count = selects.any(|by| by.argument == *argument && by.keys().any(is_numeric));
                format!("pub {argument}: &'a dyn messages::{}", if is_count { "Count" } else { "Argument" })
            };
            let fields = arguments.iter().map(field).collect::<Vec<_>>().join(", ");
            let values = arguments.iter().map(|name| format!("self.{name}")).collect::<Vec<_>>().join(", ");
            let lifetime = if arguments.is_empty() { "" } else { "<'a>" };
            let body = match (is_html(id), arguments.is_empty()) {
                (_, true) => format!("&'static str {{ text({index}) }}"),
                (false, false) => format!("String {{ format({index}, &[{values}]) }}"),
                (true, false) => format!("String {{ format_html({index}, &[{values}]) }}"),
            };
            format!(
                "pub struct {name}{lifetime} {{ {fields} }}\n\
                 impl{lifetime} {name}{lifetime} {{ #[inline(always)] pub fn text(self) -> {body} }}\n"
            )
        });
        format!("pub const COUNT: usize = {};\n", self.ids().count())
            + &accessors.collect::<String>()
    }
}
