//! The reasons why a pasted game or a link cannot be opened on the analysis board.

use engine::rules::ArrangeError;

use super::annotated::TreeError;
use super::golem::GolemError;
use crate::catalogue::{Localize, say};
use crate::session::correspondence;
use crate::session::link::LinkError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("{0}")]
    Tree(#[from] TreeError),
    #[error("{0}")]
    Link(#[from] LinkError),
    #[error("{0}")]
    GameLink(#[from] correspondence::GameLinkError),
    #[error("{0}")]
    Golem(#[from] GolemError),
    #[error("{}", .0.localized())]
    Impossible(#[from] ArrangeError),
    #[error("{}", say!(AnalysisFaultCutShort))]
    CutShort,
    #[error("{}", say!(AnalysisFaultNoPosition))]
    NoPosition,
    #[error("{}", say!(AnalysisFaultTooLong))]
    TooLong,
    #[error("{}", say!(AnalysisFaultByLink))]
    GameByLink,
}
