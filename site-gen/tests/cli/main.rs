//! Tests of the real binary, on sites in temporary folders. `fixture` has the helpers, and every
//! other file covers one topic.

mod addresses;
mod analyse;
mod appearance;
mod blocks;
mod build_script;
mod commands;
mod data;
mod drafts;
mod embed;
mod errors;
mod feeds;
mod files;
mod fixture;
mod front_matter;
mod github;
mod headers;
mod hosting;
mod languages;
mod limits;
mod lists;
mod metadata;
mod mistakes;
mod navigation;
mod offline;
mod output;
mod pages;
mod pagination;
mod permalinks;
mod photos;
mod published_names;
mod puzzles;
mod selection;
mod styles;
mod tags;
mod update;
