"""A teacher's class: its roster and its grid."""
