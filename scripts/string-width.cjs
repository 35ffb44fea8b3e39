// Stands in for the package of this name, which builds Unicode tables at every start. Only the help
// text and the progress bar are measured, and both are ASCII.
module.exports = (text) => text.length;
