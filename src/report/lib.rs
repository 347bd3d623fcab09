//! The consumers of a run's events: the terminal and the report files.
