//! XML and HTML as a tree, with limits on its size and depth.

use std::borrow::Cow;

use api::{message, questions::QuizError};
use html_escape::decode_html_entities;
use quick_xml::{
    Reader,
    events::{BytesStart, Event},
};

use crate::unreadable;

/// Twice what a spreadsheet with the most questions takes.
const MAX_NODES: usize = 3_000_000;
const MAX_DEPTH: usize = 100;

pub enum Node<'a> {
    Text(Cow<'a, str>),
    Element(Element<'a>),
}

/// Names are taken without their namespace.
pub struct Element<'a> {
    tag: BytesStart<'a>,
    pub nodes: Vec<Node<'a>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Syntax {
    Xml,
    /// Elements need not be closed.
    Html,
}

impl<'a> Element<'a> {
    /// An element with no name, which holds the document.
    pub fn parse(text: &'a str, syntax: Syntax) -> Result<Self, QuizError> {
        let invalid = |at: u64| {
            let line = text.bytes().take(at as usize).filter(|byte| *byte == b'\n').count() + 1;
            unreadable(message!(cause_import_xml, line = line))
        };
        let mut reader = Reader::from_str(text);
        reader.config_mut().allow_dangling_amp = true;
        reader.config_mut().check_end_names = syntax == Syntax::Xml;
        reader.config_mut().allow_unmatched_ends = syntax == Syntax::Html;
        let new = |tag| Self { tag, nodes: Vec::new() };
        let (mut open, mut outer) = (new(BytesStart::new("")), Vec::new());
        for _ in 0..MAX_NODES {
            let is_void = |tag: &BytesStart| {
                syntax == Syntax::Html
                    && ["br", "img", "hr", "input", "source", "col", "meta", "link", "wbr"]
                        .contains(&&*tag.local_name().as_ref().to_lowercase())
            };
            let event = reader.read_event().map_err(|_| invalid(reader.error_position()))?;
            let has_ended = matches!(event, Event::Eof);
            match event {
                Event::Start(_) if outer.len() == MAX_DEPTH => break,
                Event::Start(tag) if !is_void(&tag) => {
                    outer.push(std::mem::replace(&mut open, new(tag)))
                }
                Event::Start(tag) | Event::Empty(tag) => open.nodes.push(Node::Element(new(tag))),
                Event::Eof if syntax == Syntax::Xml && !outer.is_empty() => {
                    return Err(unreadable(message!(cause_import_cut_short)));
                }
                Event::End(_) | Event::Eof => match outer.pop() {
                    Some(parent) => {
                        open.nodes.shrink_to_fit();
                        let closed = std::mem::replace(&mut open, parent);
                        open.nodes.push(Node::Element(closed));
                    }
                    None if has_ended => return Ok(open),
                    None => {}
                },
                Event::Text(text) => open.nodes.push(Node::Text(text.xml10_content())),
                Event::CData(text) => open.nodes.push(Node::Text(text.xml10_content())),
                Event::GeneralRef(name) => {
                    let text =
                        decode_html_entities(&format!("&{};", name.into_inner())).into_owned();
                    open.nodes.push(Node::Text(text.into()));
                }
                _ => {}
            }
        }
        Err(QuizError::TooLarge)
    }

    pub fn name(&self) -> &str {
        self.tag.local_name().into_inner()
    }

    pub fn attribute(&self, name: &str) -> Option<String> {
        attribute(&self.tag, name)
    }

    pub fn elements(&self) -> impl Iterator<Item = &Self> {
        self.nodes
            .iter()
            .filter_map(|node| if let Node::Element(element) = node { Some(element) } else { None })
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.elements().find(|element| element.name() == name)
    }

    /// The `val` of a child, as Office writes its properties.
    pub fn value(&self, name: &str) -> Option<String> {
        self.child(name)?.attribute("val")
    }

    /// The outermost elements of this name inside it, in order.
    pub fn all(&self, name: &str) -> Vec<&Self> {
        self.elements()
            .flat_map(
                |element| if element.name() == name { vec![element] } else { element.all(name) },
            )
            .collect()
    }

    pub fn text(&self) -> String {
        let text = |node: &Node| match node {
            Node::Text(text) => text.to_string(),
            Node::Element(element) => element.text(),
        };
        self.nodes.iter().map(text).collect()
    }
}

pub fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let found =
        tag.html_attributes().flatten().find(|found| found.key.local_name().as_ref() == name)?;
    Some(decode_html_entities(&found.value).into_owned())
}
