"""A class's roster and its grid."""
