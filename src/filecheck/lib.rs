//! FileCheck: matches a text against the patterns of a check file.
