"""A simulation: learners whose true knowledge is known, taught with and without memory."""
