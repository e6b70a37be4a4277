//! The modes, and the only ways from a board into their code.
//!
//! A table of methods keeps all of them in the wasm. Behind these gates, a build drops the modes that it lacks.

use super::{Editable, Scene, Scenes, Unfinished};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Watch,
    Edit,
    Play,
    Search,
}

impl Mode {
    /// Anything unknown is `Watch`, as with other HTML attributes.
    pub fn named(name: &str) -> Self {
        match name {
            "edit" => Self::Edit,
            "play" => Self::Play,
            "search" => Self::Search,
            _ => Self::Watch,
        }
    }

    #[inline(always)]
    pub const fn is_built(self) -> bool {
        match self {
            Self::Watch => cfg!(feature = "watch"),
            Self::Edit => cfg!(feature = "edit"),
            Self::Play => cfg!(feature = "play"),
            Self::Search => cfg!(feature = "search"),
        }
    }
}

/// Every puzzle has these, from its [`Scenes`] and [`Editable`].
pub trait Modes {
    fn scene(self: Rc<Self>, mode: Mode, algorithm: &str) -> Box<dyn Scene>;
    fn editor(&self) -> &dyn Editable;
    fn editor_mut(&mut self) -> &mut dyn Editable;
}

impl<P: Scenes + Editable> Modes for P {
    fn scene(self: Rc<Self>, mode: Mode, algorithm: &str) -> Box<dyn Scene> {
        match mode {
            Mode::Play if Mode::Play.is_built() => self.play(),
            Mode::Search if Mode::Search.is_built() => self.search(algorithm),
            Mode::Watch | Mode::Edit if Mode::Watch.is_built() => self.watch(),
            _ => Box::new(Unfinished::default()),
        }
    }

    fn editor(&self) -> &dyn Editable {
        assert!(Mode::Edit.is_built());
        self
    }

    fn editor_mut(&mut self) -> &mut dyn Editable {
        assert!(Mode::Edit.is_built());
        self
    }
}
