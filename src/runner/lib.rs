//! Suites, test discovery, RUN scripts and scheduling.
