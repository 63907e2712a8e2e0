// As wide as rustfmt's lines.
export default { printWidth: 100 };
