//! Tests of the real binary, on sites in temporary folders.

mod analyse;
mod blocks;
mod commands;
mod errors;
mod files;
mod fixture;
mod hosting;
mod limits;
mod output;
mod pages;
mod release_1;
