"""The services for a class's pupils and grid."""
