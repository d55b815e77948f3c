//! Reads the routes from the app's `<Routes>`, which is the one list of them.

use anyhow::{Context, Result, ensure};

use crate::files::read_text;

const SOURCE: &str = "src/app.rs";

#[derive(Debug, PartialEq)]
pub struct Route {
    /// The file that a static host serves for it.
    pub file: String,
    /// The lazy module that holds its page.
    pub module: String,
}

/// Every route, and the fallback.
pub fn read() -> Result<Vec<Route>> {
    parse(&read_text(SOURCE)?).with_context(|| format!("cannot read the routes in {SOURCE}"))
}

fn parse(source: &str) -> Result<Vec<Route>> {
    let list = between(source, "<Routes ", "</Routes>")?;
    let mut elements = list.split("<Route");
    // GitHub Pages and others serve this file for an unknown path.
    let fallback = module(elements.next().unwrap_or_default())?;
    let mut routes = vec![Route { file: "404.html".into(), module: fallback }];
    for element in elements {
        let path = between(element, "path!(\"", "\")")?.trim_matches('/');
        ensure!(!path.contains([':', '*']), "no file can stand for /{path}; use the fragment");
        let file = match path {
            "" => "index.html".into(),
            folder => format!("{folder}/index.html"),
        };
        routes.push(Route { file, module: module(element)? });
    }
    Ok(routes)
}

fn module(element: &str) -> Result<String> {
    let page = between(element, "lazy!(", ")")?;
    let (_, module) = page.split_once(" in ").context("expected `lazy!(Page in module)`")?;
    Ok(module.trim().into())
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> Result<&'a str> {
    let inside = text.split_once(start).and_then(|(_, rest)| rest.split_once(end));
    Ok(inside.with_context(|| format!("expected `{start}…{end}`"))?.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse_list(list: &str) -> Result<Vec<Route>> {
        parse(&format!("<Routes fallback=lazy!(Lost in extras)>{list}</Routes>"))
    }

    #[test]
    fn each_route_has_a_file_and_a_module() -> Result<()> {
        let routes = parse_list(
            r#"<Route path=path!("/") view=lazy!(Menu in battle) />
               <Route
                   path=path!("/chess")
                   view=lazy!(Chess in chess)
               />"#,
        )?;
        let found: Vec<_> = routes.iter().map(|route| (&*route.file, &*route.module)).collect();
        assert_eq!(
            found,
            [("404.html", "extras"), ("index.html", "battle"), ("chess/index.html", "chess")]
        );
        Ok(())
    }

    #[test]
    fn a_route_that_cannot_be_served_is_refused() {
        assert!(parse_list(r#"<Route path=path!("/game/:id") view=lazy!(A in b) />"#).is_err());
        assert!(parse_list(r#"<Route path=path!("/eager") view=Eager />"#).is_err());
    }

    #[test]
    fn the_apps_own_list_is_readable() -> Result<()> {
        let routes = parse(include_str!("../../src/app.rs"))?;
        let module =
            |file| routes.iter().find(|route| route.file == file).map(|route| &*route.module);
        assert_eq!(module("index.html"), Some(crate::code::FRONT));
        let bundled = Some(crate::code::AFTER_FRONT);
        assert_eq!(module("play/index.html"), bundled, "a battle must need no fetch");
        Ok(())
    }
}
