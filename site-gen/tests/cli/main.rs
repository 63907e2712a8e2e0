//! Tests of the real binary, on sites in temporary folders.

mod addresses;
mod analyse;
mod blocks;
mod build_script;
mod commands;
mod drafts;
mod embed;
mod errors;
mod files;
mod fixture;
mod front_matter;
mod github;
mod headers;
mod hosting;
mod languages;
mod limits;
mod lists;
mod look;
mod metadata;
mod offline;
mod output;
mod pages;
mod published_names;
mod puzzles;
mod selection;
mod slips;
