//! Literal text with `{{…}}` regular expressions in it, for other tools that use FileCheck's notation.

use crate::Haystack;
use crate::regex::{Matcher, Node, Pool};

pub struct Template {
    pool: Pool,
    nodes: Vec<Node>,
    groups: usize,
}

impl Template {
    /// Fails with the reason why a regular expression is invalid.
    pub fn parse(mut text: &str) -> Result<Template, &'static str> {
        let mut this = Template { pool: Pool::default(), nodes: Vec::new(), groups: 1 };
        while let Some((literal, rest)) = text.split_once("{{") {
            let (source, rest) = rest.split_once("}}").ok_or("no closing '}}'")?;
            this.pool.push_text(&mut this.nodes, literal.as_bytes());
            let (nodes, groups) = this.pool.parse(source.as_bytes(), this.groups)?;
            this.nodes.extend(nodes);
            this.groups += groups;
            text = rest;
        }
        this.pool.push_text(&mut this.nodes, text.as_bytes());
        Ok(this)
    }

    /// The pieces of text that every match holds.
    pub fn literals(&self) -> impl Iterator<Item = &[u8]> {
        self.nodes.iter().filter_map(|node| match *node {
            Node::Text(start, end) => Some(&self.pool.text[start..end]),
            _ => None,
        })
    }

    pub fn is_found_in(&self, text: &str) -> bool {
        let text = text.as_bytes();
        let found =
            Matcher::default().find(&self.pool, &self.nodes, self.groups, &Haystack::new(text), text, 0..text.len());
        matches!(found, Ok(Some(_)))
    }
}
