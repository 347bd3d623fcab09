//! On a system that the preloaded library is not written for, no server ever starts.

pub(crate) enum Server {}

impl Server {
    pub fn new(_: std::process::Command) -> Option<Server> {
        None
    }

    pub fn start(&mut self, _: &crate::Request) -> Option<rustix::process::Pid> {
        match *self {}
    }
}
