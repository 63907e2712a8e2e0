mod bank;
mod expert;
mod levels;
mod notation;
mod records;
mod rules;
mod solver;
