//! Tests of the real binary, on sites in temporary folders.

mod addresses;
mod analyse;
mod blocks;
mod commands;
mod drafts;
mod errors;
mod files;
mod fixture;
mod front_matter;
mod github;
mod headers;
mod hosting;
mod limits;
mod lists;
mod look;
mod output;
mod pages;
mod release_1;
