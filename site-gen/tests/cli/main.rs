//! Tests of the real binary, on sites in temporary folders. `fixture` has the helpers, and every
//! other file covers one topic.

mod addresses;
mod analyse;
mod appearance;
mod blocks;
mod build_script;
mod code;
mod commands;
mod drafts;
mod embed;
mod errors;
mod files;
mod fixture;
mod formulas;
mod front_matter;
mod github;
mod headers;
mod hosting;
mod languages;
mod limits;
mod lists;
mod metadata;
mod mistakes;
mod offline;
mod output;
mod pages;
mod published_names;
mod puzzles;
mod selection;
mod styles;
