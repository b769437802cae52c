//! A web page to print. It is kept as a tree until it is written, so that no text can become a tag.

use std::fmt;

use quick_xml::escape::escape;

use crate::glyphs::printable;

pub struct Printout {
    pub title: String,
    pub style: &'static str,
    pub body: Node,
}

pub enum Node {
    Text(String),
    Element { tag: &'static str, children: Vec<Node> },
}

impl Node {
    pub fn element(tag: &'static str, children: impl IntoIterator<Item = Self>) -> Self {
        Self::Element { tag, children: children.into_iter().collect() }
    }

    pub fn with_text(tag: &'static str, text: &str) -> Self {
        Self::element(tag, [Self::Text(printable(text))])
    }
}

impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Text(text) => f.write_str(&escape(text)),
            Self::Element { tag, children } => {
                write!(f, "<{tag}>")?;
                children.iter().try_for_each(|child| child.fmt(f))?;
                write!(f, "</{tag}>")
            }
        }
    }
}

impl fmt::Display for Printout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (title, Self { style, body, .. }) = (Node::with_text("title", &self.title), self);
        writeln!(f, "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n{title}")?;
        writeln!(f, "<style>\n{style}</style>\n{body}\n</html>")
    }
}
