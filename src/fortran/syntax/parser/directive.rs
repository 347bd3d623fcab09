//! OpenMP and OpenACC directives.

use super::Parser;
use crate::ast::*;

impl Parser<'_> {
    /// A line that starts with a sentinel, with all that it governs.
    pub(super) fn directive(&mut self) -> Option<StmtKind> {
        if self.token("!$cuf") {
            return self.cuf_kernel();
        }
        if self.token("!dir$") {
            return Some(self.compiler_directive());
        }
        self.fail("OpenMP and OpenACC directives are not supported yet")
    }

    pub(super) fn lone_directive(&mut self) -> Option<StmtKind> {
        self.directive()
    }

    pub(super) fn at_directive_block_end(&mut self) -> bool {
        false
    }

    pub(super) fn at_directive_between_units(&mut self) -> bool {
        self.at("!dir$")
    }
}
